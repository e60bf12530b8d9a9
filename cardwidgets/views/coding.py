"""The Python track's panels and charts. They run a learner's code, so a room has none of them."""

from typing import Any

from cardwidgets.avinas.coding import bot_table
from cardwidgets.avinas.coding.measuring import league, measure, plot_estimates
from cardwidgets.hosts.cells import for_cells

BotTable = for_cells(bot_table.BotTable)


def ClassTournament() -> Any:
    from cardwidgets.avinas.coding import class_tournament  # It needs processes: not on the site.

    return for_cells(class_tournament.ClassTournament)()


__all__ = ["BotTable", "ClassTournament", "league", "measure", "plot_estimates"]
