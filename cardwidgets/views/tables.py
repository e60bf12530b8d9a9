"""Whole games: tables to play at, and helpers for a real table."""

from cardwidgets.avinas import scorekeeper as avinas_scorekeeper
from cardwidgets.avinas.table import panel as avinas_table
from cardwidgets.ging import scorekeeper as ging_scorekeeper
from cardwidgets.ging.table import panel as ging_table
from cardwidgets.hosts.cells import for_cells
from cardwidgets.play import referee, replay

AvinasScorekeeper = for_cells(avinas_scorekeeper.AvinasScorekeeper)
AvinasTable = for_cells(avinas_table.AvinasTable)
GingScorekeeper = for_cells(ging_scorekeeper.GingScorekeeper)
GingTable = for_cells(ging_table.GingTable)
Referee = for_cells(referee.Referee)
Replay = for_cells(replay.Replay)

__all__ = ["AvinasScorekeeper", "AvinasTable", "GingScorekeeper", "GingTable", "Referee", "Replay"]
