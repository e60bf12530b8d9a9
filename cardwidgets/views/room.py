"""The teacher's controls of a room."""

from cardwidgets.classroom.live import roster
from cardwidgets.hosts.cells import for_cells

Roster = for_cells(roster.Roster)

__all__ = ["Roster"]
