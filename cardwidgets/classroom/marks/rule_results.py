"""How much of each rule one pupil gets right, and where they are stuck."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from cardwidgets.classroom.marks.marking import Go, Marked, is_quiz_answer, mark
from cardwidgets.game import rule_ids
from cardwidgets.progress import Attempt
from cardwidgets.wording.rulebook import FUNCTIONS, STRATEGY

RECENT = 5  # A pupil is stuck on a rule if, of this many latest answers on it,
MISSES = 3  # this many were wrong or shown by "Show me", the very last among them.
LOST = 50  # Under this percentage in all, over `RECENT` questions or more, is stuck too.
SECURE = 80  # A rule that the class gets right less often than this is worth teaching again.


class Share(NamedTuple):
    right: int = 0
    asked: int = 0

    @property
    def percent(self) -> int:
        return round(100 * self.right / self.asked) if self.asked else 0


NO_SHARE = Share()


def total(shares: Iterable[Share]) -> Share:
    return Share(*map(sum, zip(*shares, strict=True)))


def evidence(attempts: Iterable[Attempt], quizzes: Iterable[Sequence[Go]]) -> list[Marked]:
    """The answers that count, oldest first. Outside drills, none does once its task is solved."""
    marked = [answer for goes in quizzes for answer in _unseen(goes)]
    solved = set()
    for attempt in sorted(attempts, key=lambda attempt: attempt.order):
        task = attempt.exercise, attempt.task
        if task not in solved and not is_quiz_answer(attempt) and (answer := mark(attempt)):
            marked.append(answer)
            if not attempt.drill and (answer.right or attempt.revealed):
                solved.add(task)
    return sorted(marked, key=lambda answer: answer.attempt.order)


def _unseen(goes: Sequence[Go]) -> Iterator[Marked]:
    """A retake repeats the teacher's own exercises and, on another computer, the cards too."""
    seen: set[str] = set()
    for go in goes:
        answers = go.dealt_answers if go.take else go.answers
        yield from (each for each in answers if each.attempt.task not in seen)
        seen.update(each.task for each in go.attempts)


def rule_shares(marked: list[Marked]) -> dict[str, Share]:
    firsts: dict[str, Marked] = {}
    for answer in marked:
        firsts.setdefault(answer.attempt.round, answer)
    asked = Counter(answer.rule for answer in firsts.values())
    right = Counter(answer.rule for answer in firsts.values() if answer.unaided)
    return {rule: Share(right[rule], count) for rule, count in asked.items()}


def puzzle_share(attempts: Iterable[Attempt]) -> Share:
    firsts: dict[str, Attempt] = {}
    for attempt in sorted(attempts, key=lambda attempt: attempt.order):
        if attempt.rule == STRATEGY:
            firsts.setdefault(attempt.exercise, attempt)
    return Share(sum(each.correct and each.clean for each in firsts.values()), len(firsts))


class Functions(NamedTuple):
    tried: int = 0
    passed: int = 0
    unaided: int = 0
    """Passed with no hint or solution. Failed runs do not matter: that is how code is written."""


NO_FUNCTIONS = Functions()


def functions_written(attempts: Iterable[Attempt]) -> Functions:
    own = [attempt for attempt in attempts if attempt.rule == FUNCTIONS]
    passed = [attempt for attempt in own if attempt.correct]
    unaided = [attempt for attempt in passed if not attempt.hints]
    return Functions(*(len({each.exercise for each in some}) for some in (own, passed, unaided)))


def stuck_on(marked: list[Marked]) -> tuple[str, ...]:
    missed = defaultdict(list)
    for answer in marked:
        missed[answer.rule].append(not answer.right)
    return tuple(
        rule for rule in rule_ids() if sum(missed[rule][-RECENT:]) >= MISSES and missed[rule][-1]
    )
