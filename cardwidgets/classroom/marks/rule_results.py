"""How much of each rule a pupil gets right, where they are stuck, and what a class has wrong."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from hashlib import blake2b
from operator import add
from typing import NamedTuple, Self

from cardwidgets.classroom.marks.marking import SKIPPED, Marked, QuizGo, is_quiz_answer, mark
from cardwidgets.exercises.tutor import MISCONCEPTIONS, Misconception
from cardwidgets.exercises.tutor.diagnosis import LOWEST, Diagnosis
from cardwidgets.progress import Attempt
from cardwidgets.progress.graded_deals import RATED
from cardwidgets.wording.rulebook import FUNCTIONS, GRADED, in_order, is_strategy
from rules.pauses import with_pauses

RECENT = 5  # A pupil is stuck on a rule if, of this many latest answers on it,
MISSES = 3  # this many were wrong or shown by "Show me", the very last among them.
LOST = 50  # Under this percentage in all, over `RECENT` questions or more, is stuck too.
SECURE = 80  # A rule that the class gets right less often than this is worth teaching again.


class Score(NamedTuple):
    right: int = 0
    asked: int = 0

    @property
    def percent(self) -> int:
        return round(100 * self.right / self.asked) if self.asked else 0


NO_SCORE = Score()


def total(scores: Iterable[Score]) -> Score:
    return Score(*map(sum, zip(*scores, strict=True)))


class FunctionCounts(NamedTuple):
    tried: int = 0
    passed: int = 0
    unaided: int = 0
    """Passed with no hint or solution. Failed runs do not matter: that is how code is written."""


NO_FUNCTIONS = FunctionCounts()


class Assessment:
    """One pupil's running totals. Answers are added oldest first, and none of them is kept."""

    def __init__(self) -> None:
        self.scores: dict[str, Score] = {}
        self.puzzles, self.functions = NO_SCORE, NO_FUNCTIONS
        self.diagnosis = Diagnosis()
        self.graded = deque[Attempt](maxlen=RATED)
        self._missed: dict[str, tuple[bool, ...]] = {}
        self._digests = [bytearray() for _bucket in range(32)]

    @property
    def stuck_on(self) -> tuple[str, ...]:
        stuck = {rule for rule, last in self._missed.items() if sum(last) >= MISSES and last[-1]}
        return in_order(stuck)

    def add(self, attempts: Iterable[Attempt], goes: Iterable[QuizGo]) -> Self:
        """`goes` are all that the pupil has had at the quizzes among `attempts`."""
        in_quizzes = {answer.attempt.id: answer for answer in _unseen(goes)}
        for attempt in with_pauses(sorted(attempts, key=lambda attempt: attempt.order)):
            if attempt.rule == FUNCTIONS or is_strategy(attempt.rule):
                self._add_unmarked(attempt)
            if attempt.rule == GRADED and self._is_new("deal", attempt.exercise):
                self.graded.append(attempt)
            if is_quiz_answer(attempt):
                answer = in_quizzes.get(attempt.id)
            elif (answer := mark(attempt)) and not attempt.drill:
                # Outside drills, no answer counts once its task is solved.
                solves = answer.right or attempt.revealed
                if not self._is_new("task", attempt.exercise, attempt.task, note=solves):
                    continue
            if answer:
                self._add_marked(answer)
        return self

    def _add_marked(self, answer: Marked) -> None:
        rule = answer.rule
        self._missed[rule] = (*self._missed.get(rule, ()), not answer.right)[-RECENT:]
        if self._is_new("round", answer.attempt.round):
            right, asked = self.scores.get(rule, NO_SCORE)
            self.scores[rule] = Score(right + answer.unaided, asked + 1)
        if answer.attempt.clean and answer.answer != SKIPPED:
            evidence = self.diagnosis.evidence
            beliefs = [x for x in _touching(rule) if not answer.right or evidence[x].odds > LOWEST]
            self.diagnosis.weigh(answer.task, answer.answer, answer.right, beliefs)

    def _add_unmarked(self, attempt: Attempt) -> None:
        if attempt.rule == FUNCTIONS:
            met = (True, attempt.correct, attempt.correct and not attempt.hints)
            new = (so and self._is_new(str(n), attempt.exercise) for n, so in enumerate(met))
            self.functions = FunctionCounts(*map(add, self.functions, new))
        elif self._is_new("puzzle", attempt.exercise):
            self.puzzles = total([self.puzzles, Score(attempt.correct and attempt.clean, 1)])

    def _is_new(self, *key: str, note: bool = True) -> bool:
        """Eight bytes for each key: a set of them would take a hundred, for a million answers."""
        digest = blake2b("\0".join(key).encode(errors="replace"), digest_size=9).digest()
        bucket = self._digests[digest[0] % len(self._digests)]
        if (new := digest[1:] not in bucket) and note:
            bucket += digest[1:]
        return new


@cache
def _touching(rule: str) -> list[Misconception]:
    return [each for each in MISCONCEPTIONS.values() if rule in each.rules_touched]


def _unseen(goes: Iterable[QuizGo]) -> Iterator[Marked]:
    """A retake repeats the teacher's own exercises and, on another computer, the cards too."""
    seen: set[tuple[str, str]] = set()
    for go in with_pauses(goes):
        answers = go.dealt_answers if go.take else go.answers
        yield from (each for each in answers if (go.quiz, each.attempt.task) not in seen)
        seen.update((go.quiz, each.task) for each in go.attempts)


class Mistake(NamedTuple):
    belief: Misconception
    pupils: tuple[str, ...]


def common_mistakes(held: Iterable[tuple[str, Sequence[Misconception]]]) -> tuple[Mistake, ...]:
    """The commonest first."""
    believers = defaultdict(list)
    for name, beliefs in held:
        for belief in beliefs:
            believers[belief].append(name)
    mistakes = (Mistake(belief, tuple(names)) for belief, names in believers.items())
    return tuple(sorted(mistakes, key=lambda each: (-len(each.pupils), each.belief.id)))
