"""Practice at real Avinas: drills, counting, and what each day brings."""

from cardwidgets.avinas.drills import counting, endless, today
from cardwidgets.hosts.cells import for_cells

CountingRush = for_cells(counting.CountingRush)
Drills = for_cells(endless.Drills)
Today = for_cells(today.open_today)

__all__ = ["CountingRush", "Drills", "Today"]
