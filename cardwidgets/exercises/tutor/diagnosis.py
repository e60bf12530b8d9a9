"""From answers to beliefs: which misconceptions fit one answer, and which a run of them."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from cardwidgets.exercises.task import Answer, Task
from cardwidgets.exercises.tutor.misconception import MISCONCEPTIONS, Misconception
from cardwidgets.game import game_of, load
from cardwidgets.language import _
from cardwidgets.wording.rulebook import QUESTIONS

# The odds that a learner holds a misconception. People slip about one time in ten, and a slip
# may land on a misconception's very answer one time in three: hence 0.9 / (0.1 / 3) for a fit.
UNTESTED = 0.05
FITS = 27.0
REFUTES = 1 / FITS
OTHER_MISTAKE = 0.7  # Or a learner who is simply lost would be followed up for ever.
SUSPECTED = 0.5
SURE = 19.0
# People learn and forget, so that old answers must not outweigh new ones for long.
LOWEST, HIGHEST = 0.03, 100.0
CLEAR_LEAD = 5.0


def fitting(task: Task, answer: Answer) -> tuple[Misconception, ...]:
    """The misconceptions under which a wrong answer would be right. None for a right one."""
    if task.is_right(answer) or task.rule.startswith(QUESTIONS):
        return ()
    known = load(game_of(task.rule).misconceptions)
    return tuple(each for each in known if answer in each.answers(task))


def diagnosed(task: Task, answer: Answer, objection: str = "") -> str:
    """The objection to a wrong answer, with what that answer shows and no more."""
    fits = fitting(task, answer)
    if len(fits) < 2:
        lines = [*(each.sentence() for each in fits), objection]
    else:
        beliefs = (_("• “{belief}”", belief=each.title()) for each in fits)
        lines = [objection, _("More than one common mistake leads to that answer:"), *beliefs]
    return "\n".join(filter(None, lines))


def mistakes(belief: Misconception, task: Task) -> tuple[Answer, ...]:
    """A believer's answers, if every one is wrong: only then is the task a test of the belief."""
    believed = belief.answers(task)
    return () if any(map(task.is_right, believed)) else believed


@dataclass
class Evidence:
    odds: float = UNTESTED
    tests: int = 0
    witnesses: set[Task] = field(default_factory=set)
    """The tasks answered as a believer would, since the belief last looked unlikely."""

    @property
    def repeated(self) -> bool:
        """Whether it has shown on two tasks. From then on the same cards again count too."""
        return len(self.witnesses) > 1

    def weigh(self, ratio: float) -> None:
        self.odds = min(max(self.odds * ratio, LOWEST), HIGHEST)
        self.tests += 1
        if self.odds <= UNTESTED:
            self.witnesses.clear()


class Diagnosis:
    """The evidence in one learner's first, unaided answers, oldest first."""

    def __init__(self, answers: Iterable[tuple[Task, Answer]] = ()) -> None:
        self.evidence = {each: Evidence() for each in MISCONCEPTIONS.values()}
        for task, answer in answers:
            self.observe(task, answer)

    def observe(self, task: Task, answer: Answer) -> None:
        self.weigh(task, answer, task.is_right(answer), self.evidence)

    def weigh(
        self, task: Task, answer: Answer, right: bool, beliefs: Iterable[Misconception]
    ) -> None:
        for belief in beliefs:
            evidence = self.evidence[belief]
            if right:
                if mistakes(belief, task):
                    evidence.weigh(REFUTES)
            elif (evidence.repeated or task not in evidence.witnesses) and (
                answer in belief.answers(task)
            ):
                evidence.witnesses.add(task)
                evidence.weigh(FITS)
            elif evidence.odds >= SUSPECTED and answer not in (mistakes(belief, task) or (answer,)):
                evidence.weigh(OTHER_MISTAKE)

    def suspected(self) -> tuple[Misconception, ...]:
        """Likeliest first, without those whose every sign another accounts for better."""
        likely = [
            belief
            for belief, evidence in self.evidence.items()
            if evidence.odds >= SUSPECTED
            and not any(rival.witnesses > evidence.witnesses for rival in self._rivals(belief))
        ]
        return tuple(sorted(likely, key=lambda belief: -self.evidence[belief].odds))

    def named(self) -> tuple[Misconception, ...]:
        """Those that are sure: shown on two tasks at least, and with no rival left."""
        return tuple(
            belief
            for belief in self.suspected()
            if self.evidence[belief].odds >= SURE and not self._rivals(belief)
        )

    def _rivals(self, belief: Misconception) -> list[Evidence]:
        own = self.evidence[belief]
        return [
            other
            for other in self.evidence.values()
            if other is not own
            and other.witnesses >= own.witnesses
            and other.odds * CLEAR_LEAD > own.odds
        ]
