"""Stored attempts, marked afresh by the engine. What a file says was right is never used."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from copy import copy
from functools import cached_property, lru_cache
from typing import NamedTuple

from cardwidgets.classroom.quiz.codes import ClassCode, parse_code
from cardwidgets.classroom.quiz.quizzes import MAX_QUESTIONS, MAX_TITLE, Quiz, coded_tasks, quiz_id
from cardwidgets.exercises import Answer, Task, format_task, parse_answer, parse_task
from cardwidgets.progress import Attempt
from cardwidgets.wording.errors import EXPECTED

SKIPPED = Answer()
QUIZ_PREFIX = "quiz-"


class Marked(NamedTuple):
    attempt: Attempt
    task: Task
    answer: Answer
    right: bool
    rule: str


def mark(attempt: Attempt) -> Marked | None:
    """None for an attempt that is not a position with an answer."""
    if not (judged := _judged(attempt.task, attempt.answer)):
        return None
    task, answer, right, rule = judged
    return Marked(attempt, task, answer, right and not attempt.revealed, rule)


# A class meets the same lessons, and each of the teacher's decisions makes the report again.
# Larger caches would make each garbage collection hold a room up.
@lru_cache(maxsize=2**13)
def _judged(position: str, given: str) -> tuple[Task, Answer, bool, str] | None:
    try:
        task, answer = parse_task(position), _answer(given)
    except EXPECTED:
        return None
    return task, answer, task.is_right(answer), task.rule


_answer = lru_cache(maxsize=4096)(parse_answer)
_dealt = lru_cache(maxsize=64)(coded_tasks)


def exercise_id(quiz: Quiz) -> str:
    return QUIZ_PREFIX + quiz.id


def quiz_context(quiz: Quiz, name: str, sitting: str, take: int) -> dict[str, str | int]:
    """What each answer stores, beside its `number`, so that the report needs no quiz file."""
    return {
        "sitting": sitting,
        "take": take,
        "name": name,
        "length": quiz.length,
        "code": str(quiz.code or ""),
        "title": quiz.title,
    }


class QuizGo:
    """One pupil's one go at a quiz: the first answer to each question, in the questions' order."""

    def __init__(self, attempts: tuple[Attempt, ...], retake: bool) -> None:
        context, times = attempts[0].context, [each.time for each in attempts]
        self.attempts, self.answered, self.retake = attempts, len(attempts), retake
        self.began, self.ended = min(times), max(times)
        self.quiz, self.id = _go_of(attempts[0])
        self.take = int(context["take"])
        self.name, self.title = str(context["name"]), str(context["title"])[:MAX_TITLE]
        self.seed = str(context.get("seed", ""))
        """What a room dealt it from, beside the code and the name."""
        self._code_alone = not self.quiz.startswith("Q")
        self.code = _code(self.quiz if self._code_alone else str(context["code"]))
        self.length = self.code.length if self._code_alone and self.code else int(context["length"])
        self.finished = self.answered >= self.length

    def overlaps(self, other: "QuizGo") -> bool:
        return self.quiz == other.quiz and self.began <= other.ended and other.began <= self.ended

    def holds(self, attempt: Attempt) -> bool:
        return is_quiz_answer(attempt) and _go_of(attempt) == (self.quiz, self.id)

    def result(self) -> "QuizGo":
        """Its figures without its answers, a year of which would fill a room's memory."""
        light = copy(self)
        vars(light).update(attempts=(), answers=(), genuine=self.genuine, score=self.score)
        return light

    @cached_property
    def answers(self) -> tuple[Marked, ...]:
        """Those that answer the very questions that the quiz sets this pupil."""
        dealt = _dealt(self.code, self.name, self.take, self.seed) if self.code else ()
        marked = {_number(each): found for each in self.attempts if (found := mark(each))}
        genuine = [each for n, each in marked.items() if n < len(dealt) and each.task == dealt[n]]
        own = [each for n, each in marked.items() if len(dealt) <= n < self.length]
        # The digest covers all of the teacher's exercises, so it can only check a finished quiz.
        digest = quiz_id(self.code, (format_task(each.task) for each in own))
        if self.quiz.startswith(digest) or not (self.finished or self._code_alone):
            genuine += own
        return tuple(genuine)

    @property
    def dealt_answers(self) -> tuple[Marked, ...]:
        """Without those to the teacher's own exercises."""
        dealt = self.code.length if self.code else 0
        return tuple(each for each in self.answers if _number(each.attempt) < dealt)

    @cached_property
    def genuine(self) -> bool:
        return len(self.answers) == len(self.attempts)

    @cached_property
    def score(self) -> int:
        return sum(each.right for each in self.answers)


@lru_cache(maxsize=256)
def _code(text: str) -> ClassCode | None:
    with suppress(*EXPECTED):
        return parse_code(text)
    return None


def quiz_goes(attempts: Iterable[Attempt]) -> list[QuizGo]:
    """A pupil's goes at quizzes. A computer's count of takes orders them before any clock does."""
    found: dict[tuple[str, str], dict[int, Attempt]] = defaultdict(dict)
    for attempt in sorted(
        filter(is_quiz_answer, attempts), key=lambda a: (a.context["take"], a.order)
    ):
        found[_go_of(attempt)].setdefault(_number(attempt), attempt)
    result, seen = [], set()
    for (quiz, _sitting), firsts in found.items():
        ordered = tuple(firsts[number] for number in sorted(firsts))
        # Starting afresh on another computer is a retake too, though that computer cannot tell.
        retake = quiz in seen or ordered[0].context["take"] != 0
        result.append(QuizGo(ordered, retake))
        seen.add(quiz)
    return result


def is_quiz_answer(attempt: Attempt) -> bool:
    context = attempt.context
    return (
        attempt.exercise.startswith(QUIZ_PREFIX)
        and all(isinstance(context.get(key), str) for key in ("sitting", "name", "code", "title"))
        and all(type(context.get(key)) is int for key in ("take", "length", "number"))
        and 0 <= _number(attempt) < int(context["length"]) <= MAX_QUESTIONS
    )


def _go_of(attempt: Attempt) -> tuple[str, str]:
    return attempt.exercise.removeprefix(QUIZ_PREFIX), str(attempt.context["sitting"])


def _number(attempt: Attempt) -> int:
    return int(attempt.context["number"])
