"""Which of a learner's graded deals make their rating. Only the game can read a grade."""

from cardwidgets.progress.attempt import Attempt
from cardwidgets.progress.store import Journal
from cardwidgets.wording.rulebook import GRADED

RATED = 30
"""The latest deals, so that old faults are outgrown."""


def graded_deals(journal: Journal, most: int = RATED) -> list[Attempt]:
    """Oldest first. Where an import has brought the same cards twice, the first play counts."""
    latest = journal.recent(most, GRADED)[::-1]
    return [each for each in latest if journal.solved(each.exercise) == each]
