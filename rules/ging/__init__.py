"""Ging, or Seven Cards, the seventeenth-century English showdown game."""

from rules.ging import record
from rules.ging.game import Game
from rules.ging.hands import (
    PACK,
    Combination,
    card_points,
    combination,
    combinations,
    count,
    deal_hands,
    shuffled_pack,
    suit_totals,
)
from rules.ging.outcome import Outcome
from rules.ging.ruleset import BASIC, TRADITIONAL, Ruleset
from rules.ging.settlement import Settlement, settle

__all__ = [
    "BASIC",
    "PACK",
    "TRADITIONAL",
    "Combination",
    "Game",
    "Outcome",
    "Ruleset",
    "Settlement",
    "card_points",
    "combination",
    "combinations",
    "count",
    "deal_hands",
    "record",
    "settle",
    "shuffled_pack",
    "suit_totals",
]
