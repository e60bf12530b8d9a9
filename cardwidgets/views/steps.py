"""A lesson's ending, which also shows it a step at a time, and the start of a new lesson."""

from cardwidgets.course import ending, new_lesson
from cardwidgets.hosts.cells import for_cells

Ending = for_cells(ending.Ending)
NewLesson = for_cells(new_lesson.NewLesson)

__all__ = ["Ending", "NewLesson"]
