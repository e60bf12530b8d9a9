"""How puzzles and dilemmas are counted in progress."""

from time import monotonic

from cardwidgets.progress import Attempt, journal, new_id
from cardwidgets.wording.rulebook import STRATEGY
from rules.avinas import Deal
from rules.avinas.record import Record, dumps


class Tries:
    """One learner's tries at one position, which is stored as a record of the deal so far."""

    def __init__(self, exercise: str, deal: Deal, learner: str) -> None:
        self._exercise, self._learner = exercise, learner
        self._task = dumps(Record(deal.ruleset, (deal,)))
        self._round, self._started = new_id(), monotonic()
        self.hints = self._wrong = 0
        self.solved_before = journal().solved(exercise, learner=learner)
        # A restart must not turn a second try into a clean first one.
        for last in journal().recent(1, exercise=exercise, learner=learner):
            if not last.solves:
                self._round, self.hints, self._wrong = last.round, last.hints, last.tries + 1

    def record(self, answer: str, correct: bool, revealed: bool = False) -> Attempt:
        attempt = Attempt(
            exercise=self._exercise,
            round=self._round,
            rule=STRATEGY,
            task=self._task,
            answer=answer,
            correct=correct,
            hints=self.hints,
            revealed=revealed,
            tries=self._wrong,
            seconds=round(monotonic() - self._started, 2),
        )
        journal().record(attempt, learner=self._learner)
        self._wrong += not correct
        return attempt
