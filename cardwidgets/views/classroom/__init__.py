"""What a teacher uses with a class, and the quiz that pupils take."""

from cardwidgets.views.classroom.maker import QuizMaker
from cardwidgets.views.classroom.quiz import Quiz
from cardwidgets.views.classroom.report import ClassReport
from cardwidgets.views.classroom.sheets import WorksheetMaker
from cardwidgets.views.classroom.typed import typed_example

__all__ = ["ClassReport", "Quiz", "QuizMaker", "WorksheetMaker", "typed_example"]
