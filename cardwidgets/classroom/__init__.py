"""A teacher's classes, their lists, quizzes, worksheets and marks, and the live class."""

from cardwidgets.classroom.marks.hand_ins import HandIns
from cardwidgets.classroom.marks.report import Report
from cardwidgets.classroom.marks.spreadsheet import write_csv
from cardwidgets.classroom.printing.worksheets import Worksheets
from cardwidgets.classroom.quiz.codes import ClassCode, parse_code
from cardwidgets.classroom.quiz.quiz_files import read_quiz, write_quiz
from cardwidgets.classroom.quiz.quizzes import Quiz

__all__ = [
    "ClassCode",
    "HandIns",
    "Quiz",
    "Report",
    "Worksheets",
    "parse_code",
    "read_quiz",
    "write_csv",
    "write_quiz",
]
