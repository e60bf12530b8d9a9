"""A game's rules on one page."""

from cardwidgets.course import reference_panel
from cardwidgets.hosts.cells import for_cells

Reference = for_cells(reference_panel.Reference)

__all__ = ["Reference"]
