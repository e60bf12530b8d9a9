"""Every kind of question, by the name that starts its one-line form."""

from cardwidgets.exercises.task import Task
from cardwidgets.game import Gathered

KINDS: Gathered[type[Task]] = Gathered(lambda game: game.kinds)
