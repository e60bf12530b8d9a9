"""One answer to one task, and what it takes for it to be stored."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, make_dataclass, replace
from operator import itemgetter
from time import time as now
from typing import Literal

from cardwidgets.progress.schema import ATTEMPT, LAST_TIME, MAX_TEXT, UNSTORABLE

# An exercise with one of these ids, alone or as in "quiz-7KQ2", deals its tasks afresh.
DRILLS = ("practice", "trainer", "quiz", "test")

Outcome = Literal["clean", "assisted", "shown", "wrong"]

_DRILL = re.compile(rf"(?:{'|'.join(DRILLS)})(?:[-.:/]|$)")
_UNSTORABLE = re.compile(f"[{UNSTORABLE}]")


def new_id() -> str:
    return os.urandom(16).hex()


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
    def outcome(self) -> Outcome:
        if self.revealed:
            return "shown"
        return "wrong" if not self.correct else "clean" if self.clean else "assisted"

    @property
    def drill(self) -> bool:
        """Whether it counts even if the learner has solved this very task before."""
        return _DRILL.match(self.exercise) is not None

    @property
    def order(self) -> tuple[float, int, str]:
        """A sort key that is the same on every machine, even where a coarse clock ties."""
        return self.time, self.tries, self.id


FIELDS = tuple(each.name for each in fields(Attempt))
_Thawed = make_dataclass("_Thawed", FIELDS, slots=True, eq=False, repr=False)
_in_order = itemgetter(*FIELDS)


def attempt_from(values: Mapping[str, object]) -> Attempt:
    """`Attempt(**values)` with every field given, without a frozen class's slow way of setting."""
    attempt: Attempt = _Thawed(*_in_order(values))
    attempt.__class__ = Attempt
    return attempt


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
    if place := ATTEMPT.fault({each: getattr(attempt, each) for each in FIELDS}):
        raise ValueError(f"an attempt cannot be stored with this {place.lstrip('.')}")
    return attempt


def plain(text: str) -> str:
    """The text with a replacement character for each one that UTF-8 or SQLite cannot hold."""
    return _UNSTORABLE.sub("\ufffd", text)
