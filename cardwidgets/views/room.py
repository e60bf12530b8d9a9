"""The teacher's controls of a room."""

from cardwidgets.classroom.live.roster import Roster

__all__ = ["Roster"]
