"""What a teacher uses with a class, and the quiz that pupils take."""

from cardwidgets.classroom.marks.report_panel import ClassReport
from cardwidgets.classroom.printing.worksheet_panel import WorksheetMaker
from cardwidgets.classroom.quiz.maker import QuizMaker
from cardwidgets.classroom.quiz.quiz_panel import Quiz
from cardwidgets.classroom.quiz.typed_example import typed_example

__all__ = ["ClassReport", "Quiz", "QuizMaker", "WorksheetMaker", "typed_example"]
