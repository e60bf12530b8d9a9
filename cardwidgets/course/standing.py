"""How far a learner has got in the course and its closing tests."""

import fractions  # As a module, so that the site runs it only when it is used.
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Literal

from cardwidgets.course.catalogue import Lesson, way
from cardwidgets.game import games
from cardwidgets.panel.owner import chosen_rules
from cardwidgets.progress import Attempt, Journal, new_id
from cardwidgets.progress.days import before_today
from cardwidgets.wording.rulebook import FUNCTIONS, is_strategy

LOOK_BACK, TEST_LOOK_BACK = 20, 500
MOST_STARS = 3


class Standing:
    """All is read at once, so that drawing it reads no database."""

    def __init__(self, course: Sequence[Lesson], progress: Journal) -> None:
        self.course = course
        self.outcomes = solved = progress.outcomes()
        self._latest = [attempt.exercise for attempt in progress.recent(LOOK_BACK)]
        self._read = progress.recall_under("read.")
        self._way = way(course, chosen_rules(progress))
        self._tables = {
            game.table_page: bool(progress.recall(f"tables.{game.id}")) for game in games().values()
        }
        """Whether the learner has sat down at each."""
        self._credits = {
            each: 1 if how == "clean" and not is_long(each) else credit(progress, each, solved)
            for lesson in course
            for each in lesson.exercises
            if (how := solved.get(each))
        }
        self.results: dict[str, Sitting | None] = {
            lesson.test: last_result(read_sittings(progress, lesson.test))
            for lesson in course
            if lesson.test
        }

    def done(self, lesson: Lesson) -> int:
        """How many of its exercises have been solved or shown."""
        return sum(exercise in self.outcomes for exercise in lesson.exercises)

    def missed(self, lesson: Lesson) -> list[str]:
        """Its exercises, tried or not, that have yet to earn their whole share of the stars."""
        return [each for each in lesson.exercises if self._credits.get(each) != 1]

    def finished(self, lesson: Lesson) -> bool:
        if lesson.exercises:
            return self.done(lesson) == len(lesson.exercises)
        if any(lesson.file == game.trainer_page for game in games().values()):
            return any(exercise.startswith("trainer") for exercise in self.outcomes)
        return self._tables.get(lesson.file, lesson.name in self._read)

    def stars(self, lesson: Lesson) -> int:
        """Three with everything earned, two with two thirds, and one for any work at all."""
        if lesson.file in self._tables or not (self.done(lesson) or self.finished(lesson)):
            return 0
        missed = sum(1 - self._credits.get(each, 0) for each in lesson.exercises)
        return MOST_STARS if not missed else 2 if 3 * missed <= len(lesson.exercises) else 1

    def won(self, lesson: Lesson) -> tuple[int, int, bool]:
        return self.done(lesson), self.stars(lesson), self.finished(lesson)

    @property
    def begun(self) -> bool:
        return any(self.stars(each) for each in self.course if each.on_the_way)

    @property
    def next_lesson(self) -> Lesson | None:
        """Where Continue leads. None if all is finished."""
        return self.next_of(self._way)

    @property
    def has_every_star(self) -> bool:
        return not any(map(self.missed, self._way))

    def next_of(self, lessons: Sequence[Lesson]) -> Lesson | None:
        """The first unfinished one from where the learner last worked among them."""
        places = {each: place for place, lesson in enumerate(lessons) for each in lesson.exercises}
        furthest = max((places[each] for each in self.outcomes if each in places), default=0)
        start = next((places[each] for each in self._latest if each in places), furthest)
        ahead = (*lessons[start:], *lessons[:start])
        return next((each for each in ahead if not self.finished(each)), None)


HINTS = 2
"""Those for a function. Its solution is stored as one more."""


def is_long(exercise: str) -> bool:
    return any(exercise in game.long_exercises for game in games().values())


def credit(progress: Journal, exercise: str, solved: Collection[str]) -> fractions.Fraction:
    """From 0 to 1, for one of the exercises that have been `solved`."""
    if is_long(exercise):
        parts = (progress.attempts(each) for each in solved if each.startswith(exercise))
        return _best_run(exercise, [attempt for part in parts for attempt in part])
    if progress.ever_clean(exercise):
        return fractions.Fraction(1)
    # Failed runs and hints are how a function gets written.
    first = progress.solved(exercise)
    return fractions.Fraction(bool(first and first.rule == FUNCTIONS and first.hints <= HINTS))


def _best_run(last: str, attempts: list[Attempt]) -> fractions.Fraction:
    best, run = fractions.Fraction(0), []
    for attempt in sorted(attempts, key=lambda each: each.order):
        if attempt.solves:
            run.append(attempt.outcome == "clean")
            if attempt.exercise == last:
                best, run = max(best, fractions.Fraction(sum(run), len(run))), []
    return best


def next_chance(progress: Journal, last: Attempt) -> Literal["now", "another day", "never"]:
    """When an exercise that has not earned its share can do so, given its last attempt."""
    if last.rule == FUNCTIONS:
        return "never" if progress.solved(last.exercise) else "now"
    no_other = is_strategy(last.rule) or last.context.get("fixed")
    if no_other and progress.solved(last.exercise) and not before_today(last.time):
        return "another day"
    return "now"


@dataclass
class Sitting:
    """Of a closing test. Each attempt carries `context`, so nothing else need be stored."""

    ruleset: str
    length: int
    id: str = field(default_factory=new_id)
    marks: dict[str, bool] = field(default_factory=dict)
    """By rule: whether the first answer was right."""
    shown: set[str] = field(default_factory=set)
    """The rules answered with "I don't know"."""

    @property
    def context(self) -> dict[str, str | int]:
        return {"paper": self.id, "ruleset": self.ruleset, "length": self.length}

    @property
    def finished(self) -> bool:
        return len(self.marks) >= self.length

    @property
    def score(self) -> int:
        return sum(self.marks.values())

    def mark(self, attempt: Attempt) -> None:
        if attempt.rule not in self.marks:
            self.marks[attempt.rule] = attempt.correct and attempt.clean
            if attempt.revealed:
                self.shown.add(attempt.rule)


def read_sittings(progress: Journal, exercise: str) -> list[Sitting]:
    """Those with an answer, oldest first."""
    sittings: dict[str, Sitting] = {}
    for attempt in reversed(progress.recent(TEST_LOOK_BACK, exercise=exercise)):
        match attempt.context:
            case {"paper": str(id), "ruleset": "basic" | "traditional" as rules, "length": int(n)}:
                sittings.setdefault(id, Sitting(str(rules), n, id)).mark(attempt)
    return list(sittings.values())


def last_result(sittings: list[Sitting]) -> Sitting | None:
    return next((sitting for sitting in reversed(sittings) if sitting.finished), None)
