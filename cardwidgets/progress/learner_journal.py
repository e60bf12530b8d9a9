"""The journal as one page uses it: for one learner."""

from cardwidgets.progress.attempt import Attempt
from cardwidgets.progress.learner import Learner, Value
from cardwidgets.progress.people import NOBODY
from cardwidgets.progress.store import Journal


class LearnerJournal(Journal):
    """Wherever a method takes `learner`, None means its own learner.

    `NOBODY`'s is empty, and stores nothing.
    """

    def __init__(self, journal: Journal, learner: str) -> None:
        self._database = journal._database
        self.id = learner
        self.answers_stored = 0
        self._watched: dict[str, str | None] = {}

    @property
    def learner(self) -> Learner:
        return self._known(None)

    @property
    def is_removed(self) -> bool:
        """False for an id that was never known here."""
        return self._read(None, lambda db, who: who == NOBODY)

    def record(self, attempt: Attempt, *, learner: str | None = None) -> bool:
        self.answers_stored += 1
        return super().record(attempt, learner=learner)

    def watch(self, key: str) -> str | None:
        """Like `recall`, for a value that the page builds on: see `overtaken`."""
        self._watched[key] = self.recall(key)
        return self._watched[key]

    @property
    def overtaken(self) -> bool:
        """Whether another page has changed a watched value."""
        return any(self.recall(key) != text for key, text in self._watched.items())

    def _set(self, value: Value, learner: str | None) -> bool:
        if value.key in self._watched and learner in (None, self.id):
            self._watched[value.key] = value.text
        return super()._set(value, learner)

    def _whose(self, learner: str | None) -> str:
        return learner or self.id
