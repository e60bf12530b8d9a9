"""Quizzes, worksheets and the class report. Plain Python, with no widgets."""

from cardwidgets.classroom.class_lists import read_class_list
from cardwidgets.classroom.codes import ClassCode, parse_code
from cardwidgets.classroom.hand_ins import HandIns
from cardwidgets.classroom.quizzes import Quiz, read_quiz, write_quiz
from cardwidgets.classroom.report import Report, build_report
from cardwidgets.classroom.spreadsheet import write_csv
from cardwidgets.classroom.worksheets import Worksheets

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
