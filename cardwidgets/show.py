"""Pictures for lessons. The engine supplies every order, value and score in them."""

from cardwidgets.avinas.pictures import (
    dealing,
    knock_order,
    match_endings,
    penalty_table,
    plain_order,
    rams_table,
    score_sheet,
    seats,
    suits,
    trick,
    trump_lengths,
    trump_order,
)
from cardwidgets.course.pictures import card_values, cards, differences, pack, rule
from cardwidgets.ging.pictures import (
    combinations,
    draw_order,
    elders,
    layout,
    settlement,
    suit_totals,
)

__all__ = [
    "card_values",
    "cards",
    "combinations",
    "dealing",
    "differences",
    "draw_order",
    "elders",
    "knock_order",
    "layout",
    "match_endings",
    "pack",
    "penalty_table",
    "plain_order",
    "rams_table",
    "rule",
    "score_sheet",
    "seats",
    "settlement",
    "suit_totals",
    "suits",
    "trick",
    "trump_lengths",
    "trump_order",
]
