"""A lesson's ending, and the script and style sheet that show a lesson a step at a time."""

from cardwidgets.course import ending
from cardwidgets.hosts.cells import for_cells

Ending = for_cells(ending.Ending)

__all__ = ["Ending"]
