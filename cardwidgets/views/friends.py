"""Tables for several people: at one device on any host, and each at their own in a room."""

from cardwidgets.avinas.table.friends_panel import FriendsAvinas
from cardwidgets.classroom.live.class_tables import ClassTables
from cardwidgets.ging.table.friends_panel import FriendsGing

__all__ = ["ClassTables", "FriendsAvinas", "FriendsGing"]
