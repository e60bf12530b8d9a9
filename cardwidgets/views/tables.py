"""Whole games: tables to play at, and helpers for a real table."""

from cardwidgets.avinas.scorekeeper import AvinasScorekeeper
from cardwidgets.avinas.table.panel import AvinasTable
from cardwidgets.ging.scorekeeper import GingScorekeeper
from cardwidgets.ging.table.panel import GingTable
from cardwidgets.play.referee import Referee
from cardwidgets.play.replay import Replay

__all__ = ["AvinasScorekeeper", "AvinasTable", "GingScorekeeper", "GingTable", "Referee", "Replay"]
