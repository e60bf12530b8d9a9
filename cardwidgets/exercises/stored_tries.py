"""How a task with no fresh cards, such as a puzzle or a function, is counted in progress."""

from time import monotonic

from cardwidgets.progress import Attempt, Journal, new_id
from cardwidgets.progress.days import before_today
from cardwidgets.progress.people import DRAFT
from cardwidgets.wording.rulebook import is_strategy


class StoredTries:
    """One learner's tries at one task.

    Hints and wrong tries are counted in the store alone, so that neither a reload nor another
    page can turn an assisted solution into a clean one. A solved position starts afresh each day.
    """

    def __init__(self, progress: Journal, exercise: str, task: str, rule: str) -> None:
        self._progress, self._exercise, self._rule = progress, exercise, rule
        self._task = task
        self._hints_key = f"{DRAFT}hints.{exercise}"
        self._started = monotonic()

    def earlier_solution(self) -> Attempt | None:
        return self._progress.solved(self._exercise)

    @property
    def hints(self) -> int:
        """All that have been taken."""
        return self._new_hints() + (last.hints if (last := self._last()) else 0)

    def take_hint(self) -> None:
        self._progress.remember(self._hints_key, str(self._new_hints() + 1))

    def record(self, answer: str, correct: bool, revealed: bool = False) -> None:
        last, new_hints = self._last(), self._new_hints()
        attempt = Attempt(
            exercise=self._exercise,
            round=last.round if last else new_id(),
            rule=self._rule,
            task=self._task,
            answer=answer,
            correct=correct,
            hints=new_hints + (last.hints if last else 0),
            revealed=revealed,
            tries=last.tries + (not last.correct) if last else 0,
            seconds=round(monotonic() - self._started, 2),
        )
        self._progress.record(attempt)
        if new_hints:
            self._progress.forget(self._hints_key)

    def _last(self) -> Attempt | None:
        """The latest attempt of this round."""
        for last in self._progress.recent(1, exercise=self._exercise):
            past = is_strategy(self._rule) and before_today(last.time)
            return None if past and self.earlier_solution() else last
        return None

    def _new_hints(self) -> int:
        """Those that no attempt has recorded yet."""
        return int(self._progress.recall(self._hints_key) or 0)
