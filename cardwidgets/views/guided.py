"""Whole games with a commentary: the first of each kind, and a deal that tests every rule."""

from cardwidgets.avinas.first_game.panel import FirstDeal
from cardwidgets.avinas.guided.panel import GuidedDeal
from cardwidgets.ging.first_game.panel import FirstGame

__all__ = ["FirstDeal", "FirstGame", "GuidedDeal"]
