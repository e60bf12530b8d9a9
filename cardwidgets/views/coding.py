"""The Python track's panels and charts. They run a learner's code, and so need a kernel."""

from cardwidgets.avinas.coding.bot_table import BotTable
from cardwidgets.avinas.coding.class_tournament import ClassTournament
from cardwidgets.avinas.coding.measuring import league, measure, plot_estimates

__all__ = ["BotTable", "ClassTournament", "league", "measure", "plot_estimates"]
