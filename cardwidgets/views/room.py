"""The teacher's controls of a room."""

from cardwidgets.classroom.live import door_panel
from cardwidgets.hosts.cells import for_cells

Roster = for_cells(door_panel.DoorPanel)

__all__ = ["Roster"]
