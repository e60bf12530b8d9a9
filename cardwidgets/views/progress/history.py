"""Stored attempts, read back as tasks and answers."""

from collections.abc import Iterator
from typing import NamedTuple

from cardwidgets.exercises import Answer, Task, parse_answer, parse_task
from cardwidgets.progress import Attempt, journal
from cardwidgets.wording.errors import EXPECTED

RECENT = 100


class FirstTry(NamedTuple):
    task: Task
    answer: Answer | None
    """None if a hint or "show me" came first."""
    attempt: Attempt


def first_tries(
    learner: str | None, limit: int = RECENT, exercise: str | None = None
) -> Iterator[FirstTry]:
    """Those among the latest `limit` attempts, oldest first."""
    for attempt in reversed(journal().recent(limit, exercise=exercise, learner=learner)):
        if attempt.tries:
            continue
        try:
            task, answer = parse_task(attempt.task), parse_answer(attempt.answer)
        except EXPECTED:
            continue  # A puzzle, or a kind of task from another release.
        yield FirstTry(task, answer if attempt.clean else None, attempt)
