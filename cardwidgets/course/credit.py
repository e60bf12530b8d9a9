"""What an exercise has earned towards its lesson's stars, and whether more can be won."""

from collections.abc import Collection
from fractions import Fraction
from typing import Literal

from cardwidgets.game import games
from cardwidgets.progress import Attempt, Journal
from cardwidgets.progress.days import before_today
from cardwidgets.wording.rulebook import FUNCTIONS, is_strategy

HINTS = 2
"""Those for a function. Its solution is stored as one more."""


def is_long(exercise: str) -> bool:
    return any(exercise in game.long_exercises for game in games().values())


def credit(progress: Journal, exercise: str, solved: Collection[str]) -> Fraction:
    """From 0 to 1, for one of the exercises that have been `solved`."""
    if is_long(exercise):
        parts = (progress.attempts(each) for each in solved if each.startswith(exercise))
        return _best_run(exercise, [attempt for part in parts for attempt in part])
    if progress.ever_clean(exercise):
        return Fraction(1)
    # Failed runs and hints are how a function gets written.
    first = progress.solved(exercise)
    return Fraction(bool(first and first.rule == FUNCTIONS and first.hints <= HINTS))


def _best_run(last: str, attempts: list[Attempt]) -> Fraction:
    best, run = Fraction(0), []
    for attempt in sorted(attempts, key=lambda each: each.order):
        if attempt.solves:
            run.append(attempt.outcome == "clean")
            if attempt.exercise == last:
                best, run = max(best, Fraction(sum(run), len(run))), []
    return best


def next_chance(progress: Journal, last: Attempt) -> Literal["now", "another day", "never"]:
    """When an exercise that has not earned its share can do so, given its last attempt."""
    if last.rule == FUNCTIONS:
        return "never" if progress.solved(last.exercise) else "now"
    no_other = is_strategy(last.rule) or last.context.get("fixed")
    if no_other and progress.solved(last.exercise):
        return "now" if before_today(last.time) else "another day"
    return "now"
