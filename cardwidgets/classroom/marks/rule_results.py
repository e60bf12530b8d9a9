"""How much of each rule a pupil gets right, where they are stuck, and what a class has wrong."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from hashlib import blake2b
from operator import add
from typing import NamedTuple, Self

from cardwidgets.classroom.marks.marking import SKIPPED, Marked, QuizGo, is_quiz_answer, mark
from cardwidgets.exercises import Task
from cardwidgets.exercises.tutor import MISCONCEPTIONS, Misconception
from cardwidgets.exercises.tutor.diagnosis import LOWEST, Diagnosis
from cardwidgets.progress import Attempt
from cardwidgets.progress.graded_deals import RATED, Rated, rating_from
from cardwidgets.wording.rulebook import FUNCTIONS, GRADED, QUESTIONS, in_order, is_strategy
from rules.pauses import with_pauses

RECENT = 5  # A pupil is stuck on a rule if, of this many latest answers on it,
MISSES = 3  # this many were wrong or shown by "Show me", the very last among them.
LOST = 50  # Under this percentage in all, over `RECENT` questions or more, is stuck too.
SECURE = 80  # A rule that the class gets right less often than this is worth teaching again.

Mistake = tuple[Misconception, list[str]]  # With those who make it.


class Score(NamedTuple):
    right: int = 0
    asked: int = 0

    @property
    def percent(self) -> int:
        return round(100 * self.right / self.asked) if self.asked else 0


def total(scores: Iterable[Score]) -> Score:
    return Score(*map(sum, zip(*scores, strict=True)))


class FunctionCounts(NamedTuple):
    tried: int = 0
    passed: int = 0
    unaided: int = 0
    """Passed with no hint or solution. Failed runs do not matter: that is how code is written."""


@dataclass(frozen=True, kw_only=True)
class Results:
    """What one pupil's answers say."""

    scores: dict[str, Score] = field(default_factory=dict)
    """By rule: the questions met, and those right at the first try with no help."""
    stuck_on: tuple[str, ...] = ()
    beliefs: tuple[Misconception, ...] = ()
    """The mistaken rules that their answers point to."""
    puzzles: Score = field(default_factory=Score)
    """Those tried, and those solved unaided. As the file says: marking them needs the solver."""
    functions: FunctionCounts = field(default_factory=FunctionCounts)
    """As the file says, too: it holds no code, and none is run."""
    rating: Rated | None = None
    questions: dict[str, Task] = field(default_factory=dict)
    """By its rule, which is only an id, each question of a teacher's that they have met."""

    @cached_property
    def overall(self) -> Score:
        return total(self.scores.values())

    @property
    def stuck(self) -> bool:
        return bool(self.stuck_on) or (self.overall.asked >= RECENT and self.overall.percent < LOST)


class Assessment:
    """One pupil's running totals. Answers are added oldest first, and none of them is kept."""

    def __init__(self) -> None:
        self.scores: dict[str, Score] = {}
        self.puzzles, self.functions = Score(), FunctionCounts()
        self.diagnosis = Diagnosis()
        self.graded = deque[Attempt](maxlen=RATED)
        self._questions: dict[str, Task] = {}
        self._missed: dict[str, tuple[bool, ...]] = {}
        self._digests = [bytearray() for _bucket in range(32)]

    def results(self) -> Results:
        stuck = {rule for rule, last in self._missed.items() if sum(last) >= MISSES and last[-1]}
        return Results(
            scores=dict(self.scores),
            stuck_on=in_order(stuck),
            beliefs=self.diagnosis.suspected(),
            puzzles=self.puzzles,
            functions=self.functions,
            rating=rating_from(self.graded),
            questions=dict(self._questions),
        )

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
        if (rule := answer.rule).startswith(QUESTIONS):
            self._questions.setdefault(rule, answer.task)
        self._missed[rule] = (*self._missed.get(rule, ()), not answer.right)[-RECENT:]
        if self._is_new("round", answer.attempt.round):
            right, asked = self.scores.get(rule, Score())
            self.scores[rule] = Score(right + (answer.right and answer.attempt.clean), asked + 1)
        if answer.attempt.clean and answer.answer != SKIPPED:
            evidence = self.diagnosis.evidence
            beliefs = [x for x in _touching(rule) if not answer.right or evidence[x].odds > LOWEST]
            self.diagnosis.weigh(answer.task, answer.answer, answer.right, beliefs)

    def _add_unmarked(self, attempt: Attempt) -> None:
        if attempt.rule == FUNCTIONS:
            met = (True, attempt.correct, attempt.correct and not attempt.hints)
            new = (so and self._is_new(str(n), attempt.exercise) for n, so in enumerate(met))
            self.functions = FunctionCounts(*map(add, self.functions, new))
        elif self._is_new("puzzle", attempt.id if attempt.drill else attempt.exercise):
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


def common_mistakes(held: Iterable[tuple[str, Sequence[Misconception]]]) -> list[Mistake]:
    """The commonest first."""
    believers = defaultdict(list)
    for name, beliefs in held:
        for belief in beliefs:
            believers[belief].append(name)
    return sorted(believers.items(), key=lambda each: (-len(each[1]), each[0].id))
