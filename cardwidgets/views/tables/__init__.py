"""Whole games: tables to play at, and helpers for a real table."""

from cardwidgets.views.tables.avinas_scorekeeper import AvinasScorekeeper
from cardwidgets.views.tables.avinas_table import AvinasTable
from cardwidgets.views.tables.ging_scorekeeper import GingScorekeeper
from cardwidgets.views.tables.ging_table import GingTable
from cardwidgets.views.tables.referee import Referee
from cardwidgets.views.tables.replay import Replay

__all__ = ["AvinasScorekeeper", "AvinasTable", "GingScorekeeper", "GingTable", "Referee", "Replay"]
