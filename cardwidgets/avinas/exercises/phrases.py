"""Checks and phrases that several of the Avinas questions share."""

from cardwidgets.exercises.kinds.common import SIDE_KEYS
from cardwidgets.language import _, ngettext, side_name
from rules import Suit, avinas
from rules.cards import Cards
from rules.checks import check_cards


def check_avinas(cards: Cards) -> None:
    check_cards(cards, avinas.PACK, "avinas.pack")


def trump_fact(trump: Suit) -> str:
    return _("Trumps: {suit} {symbol}", suit=trump, symbol=str(trump))


def side_options() -> dict[str, str]:
    return {SIDE_KEYS[side]: str(side_name(side)) for side in (0, 1)}


def pips_phrase(number: int, rules: str) -> str:
    if rules == "basic":
        return ngettext("{n} penalty point", "{n} penalty points", number)
    return ngettext("{n} pip", "{n} pips", number)


def rams_phrase(number: int) -> str:
    return ngettext("{n} ram", "{n} rams", number)
