"""Quizzes, worksheets and the class report. Plain Python, with no widgets."""

from cardwidgets.classroom.lists.class_lists import read_class_list
from cardwidgets.classroom.marks.hand_ins import HandIns
from cardwidgets.classroom.marks.report import Report, build_report
from cardwidgets.classroom.marks.spreadsheet import write_csv
from cardwidgets.classroom.printing.worksheets import Worksheets
from cardwidgets.classroom.quiz.codes import ClassCode, parse_code
from cardwidgets.classroom.quiz.quizzes import Quiz, read_quiz, write_quiz

__all__ = [
    "ClassCode",
    "HandIns",
    "Quiz",
    "Report",
    "Worksheets",
    "build_report",
    "parse_code",
    "read_class_list",
    "read_quiz",
    "write_csv",
    "write_quiz",
]
