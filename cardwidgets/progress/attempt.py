"""One answer to one task, and what it takes for it to be stored."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from time import time as now
from uuid import uuid4

# An exercise with one of these ids, alone or as in "quiz-7KQ2", deals its tasks afresh.
DRILLS = ("practice", "trainer", "quiz", "test")
MAX_ID = 200
MAX_TEXT = 20_000
LAST_TIME = 32_503_680_000  # The year 3000: a due date after it still fits in a datetime.

_DRILL = re.compile(rf"(?:{'|'.join(DRILLS)})(?:[-.:/]|$)")
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def new_id() -> str:
    return uuid4().hex


@dataclass(frozen=True, kw_only=True, slots=True)
class Attempt:
    id: str = field(default_factory=new_id)
    time: float = field(default_factory=now)
    exercise: str
    round: str = field(default_factory=new_id)  # Shared by all tries at one showing of a task.
    rule: str
    task: str  # The whole position.
    answer: str
    correct: bool
    hints: int = 0
    revealed: bool = False
    tries: int = 0  # Earlier wrong tries in this round.
    seconds: float = 0.0
    context: Mapping[str, str | int | bool] = field(default_factory=dict, hash=False)

    @property
    def clean(self) -> bool:
        """Whether it was a first try with no help. It may still be wrong."""
        return not (self.hints or self.revealed or self.tries)

    @property
    def solves(self) -> bool:
        return self.correct or self.revealed

    @property
    def drill(self) -> bool:
        """Whether it counts even if the learner has solved this very task before."""
        return _DRILL.match(self.exercise) is not None

    @property
    def order(self) -> tuple[float, int, str]:
        """A sort key that is the same on every machine, even where a coarse clock ties."""
        return self.time, self.tries, self.id


def faulty_field(attempt: Attempt) -> str | None:
    """The first field that could not be stored, exported and read back."""
    sound = {
        "id": is_id(attempt.id),
        "time": is_time(attempt.time),
        "exercise": is_id(attempt.exercise),
        "round": is_text(attempt.round, MAX_ID),
        "rule": is_id(attempt.rule),
        "task": is_text(attempt.task),
        "answer": is_text(attempt.answer),
        "correct": type(attempt.correct) is bool,
        "hints": _is_count(attempt.hints),
        "revealed": type(attempt.revealed) is bool,
        "tries": _is_count(attempt.tries),
        "seconds": is_time(attempt.seconds),
        "context": _is_context(attempt.context),
    }
    return None if all(sound.values()) else next(name for name in sound if not sound[name])


def storable(attempt: Attempt) -> Attempt:
    """The attempt with what a keyboard or a clock can get wrong put right."""
    attempt = replace(
        attempt,
        time=min(max(0.0, attempt.time), LAST_TIME),
        task=plain(attempt.task),
        answer=plain(attempt.answer[:MAX_TEXT]),
        seconds=min(max(0.0, attempt.seconds), LAST_TIME),
        context={
            key: plain(value[:MAX_TEXT]) if isinstance(value, str) else value
            for key, value in attempt.context.items()
        },
    )
    if name := faulty_field(attempt):
        raise ValueError(f"an attempt cannot be stored with this {name}")
    return attempt


def plain(text: str) -> str:
    """The text with a replacement character for each one that UTF-8 or SQLite cannot hold."""
    return _UNSTORABLE.sub("\ufffd", text)


def is_text(value: object, limit: int = MAX_TEXT) -> bool:
    return isinstance(value, str) and len(value) <= limit and not _UNSTORABLE.search(value)


def is_id(value: object) -> bool:
    return value != "" and is_text(value, MAX_ID)


def is_time(value: object) -> bool:
    return isinstance(value, int | float) and type(value) is not bool and 0 <= value <= LAST_TIME


def _is_count(value: object) -> bool:
    return type(value) is int and 0 <= value < 2**31


def _is_context(value: object) -> bool:
    return isinstance(value, dict) and all(
        is_id(key) and (abs(item) < 2**128 if isinstance(item, int) else is_text(item))
        for key, item in value.items()
    )
