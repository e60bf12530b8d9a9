"""The rules of Avinas and Ging."""

from importlib import import_module
from types import ModuleType

from rules.cards import Card, Rank, Suit, format_cards
from rules.errors import IllegalAction, NotationError
from rules.ids import RULE_IDS
from rules.notation import parse_cards
from rules.records import RecordError

__all__ = [
    "RULE_IDS",
    "Card",
    "IllegalAction",
    "NotationError",
    "Rank",
    "RecordError",
    "Suit",
    "avinas",
    "format_cards",
    "ging",
    "parse_cards",
]


def __getattr__(name: str) -> ModuleType:
    """A game is loaded when it is first named."""
    if name not in ("avinas", "ging"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return import_module(f"rules.{name}")
