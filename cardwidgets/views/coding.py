"""The Python track's panels and charts. They run a learner's code, and so need a kernel."""

from cardwidgets.avinas.coding import bot_table, class_tournament
from cardwidgets.avinas.coding.measuring import league, measure, plot_estimates
from cardwidgets.hosts.cells import for_cells

BotTable = for_cells(bot_table.BotTable)
ClassTournament = for_cells(class_tournament.ClassTournament)

__all__ = ["BotTable", "ClassTournament", "league", "measure", "plot_estimates"]
