"""Public functions hold their callers to their annotations, and say what they expected."""

import inspect
import reprlib
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache, wraps
from numbers import Real
from random import Random
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from rules.cards import Card, Rank, Suit
from rules.pauses import with_pauses

F = TypeVar("F", bound=Callable[..., Any])
Check = Callable[[Any], None]


class WrongType(TypeError, ValueError):
    """Both, since programs catch a `ValueError` from such calls as `puzzle("1")`."""


def wrong_type(value: object, wanted: str) -> TypeError:
    return WrongType(f"expected {wanted}, not {reprlib.repr(value)}")


def check_card(card: object) -> None:
    if not (isinstance(card, Card) and type(card.rank) is Rank and type(card.suit) is Suit):
        raise wrong_type(tuple(card) if isinstance(card, Card) else card, "a Card from parse_cards")


def check_suit(suit: object) -> None:
    if not isinstance(suit, Suit):
        raise wrong_type(suit, "a Suit, such as Suit.HEARTS")


def check_whole(number: object) -> None:
    # To Python, True is 1; numpy's integers are not ints, but have an index.
    if isinstance(number, bool) or not hasattr(number, "__index__"):
        raise wrong_type(number, "a whole number")


def check_flag(flag: object) -> None:
    if flag not in (True, False):
        raise wrong_type(flag, "True or False")


def takes(function: Callable[..., object], arguments: int) -> bool:
    try:
        inspect.signature(function).bind(*[None] * arguments)
    except TypeError:
        return False
    except ValueError:
        pass  # Some built-in functions do not say what they take.
    return True


def checked(target: F) -> F:
    """Make a function, or a dataclass's constructor, raise `TypeError` for a misfit argument.

    A list does for a tuple. The items of an iterator are left to the function that reads them.
    """
    function = target.__init__ if isinstance(target, type) else target  # type: ignore[misc]

    @cache
    def checks() -> tuple[list[str], dict[str, Check]]:
        hints, names = (
            get_type_hints(target, include_extras=True),
            list(inspect.signature(function).parameters),
        )
        return names, {name: _check_for(hints[name]) for name in names if name in hints}

    @wraps(function)
    def checking(*args: object, **keywords: object) -> object:
        names, by_name = checks()
        for name, value in (*zip(names, args, strict=False), *keywords.items()):
            try:
                if name in by_name:
                    by_name[name](value)
            except TypeError as error:
                error.add_note(f"That is the argument {name!r} of {target.__qualname__}.")
                raise
        return function(*args, **keywords)

    if not isinstance(target, type):
        return cast(F, checking)
    target.__init__ = checking  # type: ignore[misc]
    return cast(F, target)


def _instance_of(kinds: Any, wanted: str) -> Check:
    def check(value: object) -> None:
        if not isinstance(value, kinds):
            raise wrong_type(value, wanted)

    return check


_PLAIN: dict[object, Check] = {
    Card: check_card,
    Suit: check_suit,
    int: check_whole,
    bool: check_flag,
    float: _instance_of(Real, "a number"),
    str: _instance_of(str, "text"),
    Random: _instance_of(Random, "a random.Random, such as Random(1)"),
    Callable: _instance_of(Callable, "a function"),
}


def _check_for(hint: Any) -> Check:
    kind, parts = get_origin(hint) or hint, get_args(hint)
    if kind in _PLAIN:
        return _PLAIN[kind]
    if kind is Annotated:  # With the words for what is wanted.
        return _instance_of(get_origin(parts[0]), parts[1])
    if kind in (Union, UnionType):
        return _any_of([_check_for(part) for part in parts if part is not NoneType], parts)
    if kind in (tuple, Sequence, Iterable):
        length = len(parts) if kind is tuple and parts[-1] is not ... else None
        return _several(Iterable if kind is Iterable else Collection, _check_for(parts[0]), length)
    if not isinstance(kind, type) or getattr(kind, "_is_protocol", False):
        return lambda value: None
    article = "an" if kind.__name__[0] in "AEIOU" else "a"
    return _instance_of(kind, getattr(kind, "_wanted", f"{article} {kind.__name__}"))


def _any_of(checks: list[Check], kinds: tuple[object, ...]) -> Check:
    def check(value: object) -> None:
        if value is None and NoneType in kinds:
            return None
        refusals = []
        for each in checks:
            try:
                return each(value)
            except TypeError as refusal:
                refusals.append(refusal)
        if len(refusals) == 1:
            raise refusals[0]
        raise wrong_type(value, " or ".join(getattr(kind, "__name__", "") for kind in kinds))

    return check


def _several(kind: type, check_item: Check, length: int | None) -> Check:
    def check(items: Any) -> None:
        if not isinstance(items, kind) or isinstance(items, str | bytes | Mapping | Card):
            raise wrong_type(items, "a tuple or a list")
        if isinstance(items, Collection):
            if length not in (None, len(items)):
                raise wrong_type(items, f"{length} items")
            for item in items if len(items) < 100 else with_pauses(items):
                check_item(item)

    return check
