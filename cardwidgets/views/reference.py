"""A game's rules on one page."""

from cardwidgets.course.reference_panel import Reference

__all__ = ["Reference"]
