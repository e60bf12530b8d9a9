"""A game's rules on one page."""

from cardwidgets.course import reference_pages
from cardwidgets.hosts.cells import for_cells

Reference = for_cells(reference_pages.Reference)

__all__ = ["Reference"]
