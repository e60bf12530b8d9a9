"""The Avinas coach as a learner meets it: hints, review, puzzles and measured advice."""

from cardwidgets.avinas.coach import measurements
from cardwidgets.avinas.coach.coached import CoachedReplay, CoachedTable
from cardwidgets.avinas.coach.dilemma import Dilemma
from cardwidgets.avinas.coach.puzzles import Puzzles
from cardwidgets.avinas.coach.study import Study

__all__ = ["CoachedReplay", "CoachedTable", "Dilemma", "Puzzles", "Study", "measurements"]
