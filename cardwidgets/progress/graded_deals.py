"""Which of a learner's graded deals make their rating. Only the game can read a grade."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cardwidgets.game import offered
from cardwidgets.progress.attempt import Attempt
from cardwidgets.progress.store import Journal
from cardwidgets.wording.rulebook import GRADED

RATED = 30
"""The latest deals, so that old faults are outgrown."""


class Rated(NamedTuple):
    mean: int
    error: int
    deals: int
    level: Callable[[], str]
    """The name of the nearest computer level."""

    def __str__(self) -> str:
        return f"{self.mean}\u00a0±\u00a0{self.error}".replace("-", "−")


def rating_from(graded: Sequence[Attempt]) -> Rated | None:
    readers = offered(lambda game: game.rating).values() if graded else ()
    return next(filter(None, (read(graded) for read in readers)), None)


def graded_deals(journal: Journal, most: int = RATED) -> list[Attempt]:
    """Oldest first. Where an import has brought the same cards twice, the first play counts."""
    latest = journal.recent(most, GRADED)[::-1]
    return [each for each in latest if journal.solved(each.exercise) == each]
