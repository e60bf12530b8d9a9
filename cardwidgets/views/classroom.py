"""What a teacher uses with a class, and the quiz that pupils take."""

from cardwidgets.classroom.marks import report_panel
from cardwidgets.classroom.pictures import typed_example
from cardwidgets.classroom.printing import worksheet_panel
from cardwidgets.classroom.quiz import maker, quiz_panel
from cardwidgets.hosts.cells import for_cells

ClassReport = for_cells(report_panel.ClassReport)
Quiz = for_cells(quiz_panel.Quiz)
QuizMaker = for_cells(maker.QuizMaker)
WorksheetMaker = for_cells(worksheet_panel.WorksheetMaker)

__all__ = ["ClassReport", "Quiz", "QuizMaker", "WorksheetMaker", "typed_example"]
