"""How puzzles and dilemmas are counted in progress."""

from cardwidgets.exercises.stored_tries import StoredTries
from cardwidgets.progress import Journal
from rules.avinas import Deal
from rules.avinas.record import Record, dumps


class PuzzleTries(StoredTries):
    """At a position, which is stored as a record of the deal so far."""

    def __init__(self, progress: Journal, exercise: str, task: Deal | str) -> None:
        text = task if isinstance(task, str) else dumps(Record(task.ruleset, (task,)))
        super().__init__(progress, exercise, text, "avinas.strategy")
