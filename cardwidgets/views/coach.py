"""The Avinas coach as a learner meets it: hints, review, puzzles and measured advice."""

from cardwidgets.avinas.coach import coached, dilemma, measurements, puzzles, study
from cardwidgets.avinas.rating import panel
from cardwidgets.hosts.cells import for_cells

CoachedReplay = for_cells(coached.CoachedReplay)
CoachedTable = for_cells(coached.CoachedTable)
Dilemma = for_cells(dilemma.Dilemma)
Puzzles = for_cells(puzzles.Puzzles)
Rating = for_cells(panel.Rating)
Study = for_cells(study.Study)

__all__ = ["CoachedReplay", "CoachedTable", "Dilemma", "Puzzles", "Rating", "Study", "measurements"]
