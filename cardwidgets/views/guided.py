"""Whole games with a commentary: the first of each kind, and a deal that tests every rule."""

from cardwidgets.avinas.first_game import panel as avinas_first_game
from cardwidgets.avinas.guided import panel as avinas_guided
from cardwidgets.ging.first_game import panel as ging_first_game
from cardwidgets.hosts.cells import for_cells

FirstDeal = for_cells(avinas_first_game.FirstDeal)
FirstGame = for_cells(ging_first_game.FirstGame)
GuidedDeal = for_cells(avinas_guided.GuidedDeal)

__all__ = ["FirstDeal", "FirstGame", "GuidedDeal"]
