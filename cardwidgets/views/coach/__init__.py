"""The Avinas coach as a learner meets it: hints, review, puzzles and measured advice."""

from cardwidgets.views.coach import measurements
from cardwidgets.views.coach.coached import CoachedReplay, CoachedTable
from cardwidgets.views.coach.dilemma import Dilemma
from cardwidgets.views.coach.puzzles import Puzzles
from cardwidgets.views.coach.study import Study

__all__ = ["CoachedReplay", "CoachedTable", "Dilemma", "Puzzles", "Study", "measurements"]
