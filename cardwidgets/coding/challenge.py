"""A function to write: the positions that it is tried on, and what it must return."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from numbers import Real
from random import Random
from typing import Any, ClassVar, NamedTuple

from cardwidgets.exercises import Scene
from cardwidgets.language import _
from rules import Card

Case = tuple[Any, ...]
"""The arguments of one call."""


class Returns(NamedTuple):
    wanted: Callable[[], str]
    fits: Callable[[Any], bool]
    tidy: Callable[[Any], object] = lambda value: value
    """So that answers which mean the same are equal."""


def without_numpy(value: Any) -> Any:
    """Its numbers, truth values and arrays as Python's own."""
    if type(value) in (list, tuple):
        return type(value)(map(_as_built_in, value))
    return _as_built_in(value)


def _as_built_in(value: Any) -> Any:
    return value.tolist() if hasattr(type(value), "tolist") else value


def _is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool)


def _is_cards(value: Any) -> bool:
    return isinstance(value, list | tuple | set | frozenset) and all(
        isinstance(each, Card) for each in value
    )


def _is_bill(value: Any) -> bool:
    match value:
        case [str("declarers" | "defenders"), amount]:
            return _is_number(amount)
    return False


NUMBER = Returns(lambda: _("a number"), _is_number, lambda value: round(value + 0, 9))
SHARE = Returns(lambda: _("a number from 0 to 1"), _is_number, lambda value: round(float(value), 9))
INDEX = Returns(lambda: _("an index, counted from 0"), lambda value: type(value) is int)
FLAG = Returns(lambda: _("True or False"), lambda value: isinstance(value, bool))
CARD = Returns(lambda: _("one card"), lambda value: isinstance(value, Card))
CARDS = Returns(lambda: _("a list of cards"), _is_cards, sorted)
BILL = Returns(lambda: _('a pair such as ("defenders", 1)'), _is_bill, tuple)


@dataclass(frozen=True, kw_only=True)
class Challenge:
    game: ClassVar[str]
    engine: ClassVar[object]
    """The true rules, as `answers` takes them."""

    id: str
    signature: str
    returns: Returns
    positions: Callable[[Random], Iterable[Case]]
    """Simplest first."""
    answers: Callable[..., Collection[object]]
    """Given the engine or a misconception, and a case: every answer that it accepts."""
    scene: Callable[..., Scene]
    hints: Callable[[], tuple[str, ...]]
    body: str
    """Of the solution. It may call the functions that come before it in its notebook."""

    @cached_property
    def cases(self) -> tuple[Case, ...]:
        return tuple(self.positions(Random(self.id)))

    @property
    def name(self) -> str:
        return self.signature.partition("(")[0]

    @property
    def solution(self) -> str:
        return f"def {self.signature}:{self.body}"

    def copied(self, case: Case) -> Case:
        """For a function that may change its arguments."""
        return tuple(list(each) if type(each) is list else each for each in case)

    def advice_on_error(self, case: Case, function: object, error: Exception) -> str:
        return ""

    def advice_on_answer(self, case: Case, value: object) -> str:
        """If there is any, it is all that is said of a wrong answer."""
        return ""
