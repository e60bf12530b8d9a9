"""Tables for several people: at one device on any host, and each at their own in a room."""

from cardwidgets.avinas.table import friends_panel as avinas_table_friends
from cardwidgets.classroom.live import class_tables
from cardwidgets.ging.table import friends_panel as ging_table_friends
from cardwidgets.hosts.cells import for_cells

ClassTables = for_cells(class_tables.ClassTables)
FriendsAvinas = for_cells(avinas_table_friends.FriendsAvinas)
FriendsGing = for_cells(ging_table_friends.FriendsGing)

__all__ = ["ClassTables", "FriendsAvinas", "FriendsGing"]
