"""The parts that a position is written in, and how each is read, written and named."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import Any, NamedTuple, TypeVar

from cardwidgets.language import (
    LANGUAGES,
    _,
    card_labels,
    pgettext,
    seat_name,
    side_name,
    speaking,
    user_error,
)
from cardwidgets.wording.typed_cards import read_cards, read_suit
from rules.cards import SEATS, Suit

T = TypeVar("T")

_FEW = 6


@lru_cache(maxsize=1024)
def simplified(word: str) -> str:
    """A typed word without the differences that do not matter."""
    word = unicodedata.normalize("NFKC", word).casefold().replace("ё", "е")
    return re.sub(r"[\s_‐–—-]+", "-", word.strip())


def look_up(word: str, names: Callable[[], Mapping[T, str]]) -> T:
    """The thing that `word` names, in any language."""
    return _meanings(names, language_of(word, names))[simplified(word)]  # type: ignore[no-any-return]


def language_of(word: str, names: Callable[[], Mapping[Any, str]]) -> str:
    """The first in which `word` is one of the names."""
    for language in LANGUAGES:
        if simplified(word) in _meanings(names, language):
            return language
    word, choices = " ".join(word.split())[:40], list(names().values())
    if len(choices) > _FEW and (near := _nearest(word, choices)):
        raise user_error("“{word}” is not known. The nearest: {near}.", word=word, near=near)
    raise user_error(
        "“{word}” is not one of these: {choices}.", word=word, choices=", ".join(choices)
    )


def _nearest(word: str, choices: list[str]) -> str:
    typed, named = simplified(word), {simplified(choice): choice for choice in choices}
    from difflib import get_close_matches  # Here, since only a slip needs it.

    near = [name for name in named if typed in name] or get_close_matches(typed, named)
    return "; ".join(named[name] for name in near[:_FEW])


@cache
def _meanings(names: Callable[[], Mapping[Any, str]], language: str) -> dict[str, Any]:
    with speaking(language):
        return {simplified(name): thing for thing, name in names().items()}


def read_number(text: str) -> int:
    digits = re.sub(r"[−–—]", "-", unicodedata.normalize("NFKC", text)).strip()
    if not re.fullmatch(r"[+-]?[0-9]{1,6}", digits):
        raise user_error("“{text}” is not a whole number.", text=" ".join(text.split())[:40])
    return int(digits)


class Codec(NamedTuple):
    read: Callable[..., Any]
    """From the text and, for cards and suits, the language whose letters they may be in."""
    write: Callable[[Any], str]
    """In the current language. Positions are stored in English."""
    choices: Callable[[], Mapping[Any, str]] | None = None


def _one_of(names: Callable[[], Mapping[Any, str]]) -> Codec:
    return Codec(lambda text: look_up(text, names), lambda value: names()[value], names)


def _several(each: Codec, separator: str = " ", pattern: str = r"[\s,;]+") -> Codec:
    return Codec(
        lambda text, *language: tuple(
            each.read(item, *language) for item in re.split(pattern, text) if item.strip()
        ),
        lambda values: separator.join(map(each.write, values)),
    )


def _pass() -> dict[None, str]:
    return {None: _("pass")}


def _read_bid(text: str) -> int | None:
    return look_up(text, _pass) if text.isalpha() else read_number(text)


def _rulesets() -> dict[str, str]:
    return {
        "basic": pgettext("rules", "basic"),
        "traditional": pgettext("rules", "traditional"),
        "as-printed": pgettext("rules", "as-printed"),
    }


CARDS = Codec(read_cards, card_labels)
HANDS = _several(CARDS, " / ", "/")
NUMBER = Codec(read_number, str)
NUMBERS = _several(NUMBER)
SUIT = Codec(read_suit, str, lambda: {suit: str(suit) for suit in Suit})
SEAT = _one_of(lambda: {seat: str(seat_name(seat)) for seat in SEATS})
SIDE = _one_of(lambda: {side: str(side_name(side)) for side in (0, 1)})
FLAG = _one_of(lambda: {False: _("no"), True: _("yes")})
BIDS = _several(Codec(_read_bid, lambda bid: _pass()[None] if bid is None else str(bid)))


def _parts() -> dict[str, tuple[Codec, str]]:
    """By the name of a task's field: how it is written, and what it is called."""
    return {
        "rules": (_one_of(_rulesets), pgettext("part of a position", "rules")),
        "trump": (SUIT, pgettext("part of a position", "trump")),
        "hands": (HANDS, pgettext("part of a position", "hands")),
        "bids": (BIDS, pgettext("part of a position", "bids")),
        "said": (_several(FLAG), pgettext("part of a position", "said")),
        "cards": (CARDS, pgettext("part of a position", "cards")),
        "hand": (CARDS, pgettext("part of a position", "hand")),
        "trick": (CARDS, pgettext("part of a position", "trick")),
        "seat": (SEAT, pgettext("part of a position", "seat")),
        "dealer": (SEAT, pgettext("part of a position", "dealer")),
        "leader": (SEAT, pgettext("part of a position", "leader")),
        "declarer": (SEAT, pgettext("part of a position", "declarer")),
        "declarers": (SIDE, pgettext("part of a position", "declarers")),
        "side": (SIDE, pgettext("part of a position", "side")),
        "face_down": (FLAG, pgettext("part of a position", "face-down")),
        "pips": (NUMBERS, pgettext("part of a position", "pips")),
        "rams": (NUMBERS, pgettext("part of a position", "rams")),
        "chips": (NUMBERS, pgettext("part of a position", "chips")),
        "gains": (NUMBERS, pgettext("part of a position", "gains")),
        "number": (NUMBER, pgettext("part of a position", "number")),
        "points": (NUMBER, pgettext("part of a position", "points")),
        "conceded": (NUMBER, pgettext("part of a position", "conceded")),
        "penalty": (NUMBER, pgettext("part of a position", "penalty")),
        "sevens": (NUMBER, pgettext("part of a position", "sevens")),
        "knocks": (NUMBER, pgettext("part of a position", "knocks")),
        "tricks": (NUMBER, pgettext("part of a position", "tricks")),
        "bid": (NUMBER, pgettext("part of a position", "bid")),
    }


CODECS = {name: codec for name, (codec, _word) in _parts().items()}


def read_part(name: str, text: str, language: str) -> Any:
    codec = CODECS[name]
    return codec.read(text, language) if codec in (CARDS, HANDS, SUIT) else codec.read(text)


def part_names() -> dict[str, str]:
    return {name: word for name, (_codec, word) in _parts().items()}
