"""Quizzes, worksheets and the class report. Plain Python, with no widgets."""

from cardwidgets.classroom.codes import ClassCode, parse_code

__all__ = ["ClassCode", "parse_code"]
