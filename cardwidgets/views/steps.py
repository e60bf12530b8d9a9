"""A lesson's ending, and the script and style sheet that show a lesson a step at a time."""

from cardwidgets.course.ending import Ending

__all__ = ["Ending"]
