"""Which task practice asks next."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from random import Random

from cardwidgets.exercises.generators import generate
from cardwidgets.exercises.task import Answer, Task
from cardwidgets.exercises.tutor.diagnosis import Diagnosis, mistakes
from cardwidgets.exercises.tutor.misconception import Misconception
from cardwidgets.exercises.tutor.probes import most_telling, probe
from cardwidgets.game import game_of, rules_of

RETRY_AFTER_TASKS = 2
RETRY_AFTER_SECONDS = 120
RETEST_AFTER_TASKS = 3
RETEST_AFTER_SECONDS = 3600
SECOND_LOOK = 0.1
"""The weight of a misconception that one answer has cleared, which may have been luck."""
LEAST_WEIGHT = 0.15
"""Of a rule that is fully mastered, where an unknown one has 1 more."""


class Reason(Enum):
    """Why a task was chosen, most pressing first."""

    RETEST = auto()
    FOLLOW_UP = auto()
    RETRY = auto()
    REVIEW = auto()
    CHECK = auto()
    FRESH = auto()


@dataclass
class _Retry:
    tasks_left: int
    time: float

    def is_due(self, now: float) -> bool:
        return self.tasks_left <= 0 or self.time <= now


_NEVER_TESTED = _Retry(-1000, 0)


def syllabus(game: str, ruleset: str) -> tuple[str, ...]:
    """The rules of a game under a ruleset; of every game if `game` is empty."""
    return game_of(game).rules_of(ruleset) if game else rules_of(ruleset)


class Tutor:
    """It is told what is being practised, and then only what the learner answers."""

    def __init__(
        self,
        rules: Sequence[str],
        ruleset: str,
        rng: Random,
        due: Iterable[str] = (),
        mastery: Mapping[str, float] | None = None,
        diagnosis: Diagnosis | None = None,
    ) -> None:
        self.rules, self.ruleset, self._rng = rules, ruleset, rng
        self.diagnosis = diagnosis or Diagnosis()
        self._due = [rule for rule in due if rule in rules]
        self._mastery = dict(mastery or {})
        self._retries: dict[str, _Retry] = {}
        self._retests: dict[Misconception, _Retry] = {}
        self._last = ""
        self._helped = False

    def recall(self, task: Task, answer: Answer | None, now: float) -> None:
        """Take in how a task went. The answer is the first one, or None if help came first."""
        if answer is not None:
            self.diagnosis.observe(task, answer)
        self.pace(task, answer, now)

    def pace(self, task: Task, answer: Answer | None, now: float) -> None:
        """Like `recall`, for an answer that the diagnosis has in it already."""
        for retry in (*self._retries.values(), *self._retests.values()):
            retry.tasks_left -= 1
        right = answer is not None and task.is_right(answer)
        for belief in self._held():
            if mistakes(belief, task):
                wait = 0 if right else RETEST_AFTER_TASKS  # One more right answer will clear it.
                self._retests[belief] = _Retry(wait, now + RETEST_AFTER_SECONDS)
        self._retries.pop(task.rule, None)
        if task.rule in self.rules and not right:
            self._retries[task.rule] = _Retry(RETRY_AFTER_TASKS, now + RETRY_AFTER_SECONDS)
        self._last, self._helped = task.rule, answer is None

    def observe(self, task: Task, answer: Answer | None, now: float) -> None:
        """Like `recall`, for an answer given now, which `due` and `mastery` did not include."""
        self.recall(task, answer, now)
        self._due = [rule for rule in self._due if rule != task.rule]
        right = answer is not None and task.is_right(answer)
        self._mastery[task.rule] = (self._mastery.get(task.rule, 0) + right) / 2

    def choose(self, now: float) -> tuple[Task, Reason]:
        if task := self._retest(now):
            return task, Reason.RETEST
        named = self.diagnosis.named()
        unsure = {each: odds for each, odds in self._suspects().items() if each not in named}
        # An answer found with help settles nothing, so the same probe would come round for ever.
        probing = not self._helped
        if probing and (task := self._telling(unsure, self.rules)):
            return task, Reason.FOLLOW_UP
        for rule, retry in self._retries.items():
            if retry.is_due(now):
                return self._on(rule), Reason.RETRY
        if self._due:
            return self._on(self._due[0]), Reason.REVIEW
        if probing and (task := self._telling(self._unsettled(), self.rules)):
            return task, Reason.CHECK
        others = [rule for rule in self.rules if rule != self._last] or self.rules
        weights = [LEAST_WEIGHT + 1 - self._mastery.get(rule, 0) for rule in others]
        return self._on(self._rng.choices(others, weights)[0]), Reason.FRESH

    def _held(self) -> list[Misconception]:
        """Those that are named, or nearly, or were until one right answer that may be luck."""
        evidence = self.diagnosis.evidence
        return [belief for belief in self.diagnosis.suspected() if evidence[belief].repeated]

    def _retest(self, now: float) -> Task | None:
        """A test of the held belief that has waited longest, if it has waited long enough."""
        waits = {belief: self._retests.get(belief, _NEVER_TESTED) for belief in self._held()}
        for belief in sorted(waits, key=lambda belief: waits[belief].tasks_left):
            if waits[belief].is_due(now):
                # Some beliefs show on so few positions that the new ones run out.
                for seen in (self.diagnosis.evidence[belief].witnesses, ()):
                    if task := probe(belief, self.rules, self.ruleset, self._rng, seen):
                        return task
        return None

    def _unsettled(self) -> dict[Misconception, float]:
        """Those that get one of these very rules wrong, and have had few chances to show."""
        return {
            belief: evidence.odds * (SECOND_LOOK if evidence.tests else 1)
            for belief, evidence in self.diagnosis.evidence.items()
            if evidence.tests < 2 and belief.rules_touched[0] in self.rules
        }

    def _suspects(self) -> dict[Misconception, float]:
        return {each: self.diagnosis.evidence[each].odds for each in self.diagnosis.suspected()}

    def _on(self, rule: str) -> Task:
        telling = self._telling(self._unsettled() | self._suspects(), [rule])
        return telling or generate(rule, self._rng, self.ruleset)

    def _telling(self, odds: Mapping[Misconception, float], rules: Sequence[str]) -> Task | None:
        at_issue = {
            belief: weight
            for belief, weight in odds.items()
            if self.ruleset in belief.rulesets and set(belief.rules_touched) & set(rules)
        }
        # The same cards again would be no new evidence.
        seen = {task for each in at_issue for task in self.diagnosis.evidence[each].witnesses}
        return most_telling(at_issue, rules, self.ruleset, self._rng, seen) if at_issue else None
