"""The rules of Avinas and Ging."""

from rules import avinas, ging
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
