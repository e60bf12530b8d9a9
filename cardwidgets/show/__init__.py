"""Pictures for lessons. The engine supplies every order, value and score in them."""

from cardwidgets.show import reference
from cardwidgets.show.avinas_pictures import (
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
from cardwidgets.show.common import card_values, cards, pack, rule
from cardwidgets.show.comparison import differences
from cardwidgets.show.ging_pictures import (
    combinations,
    draw_order,
    elders,
    layout,
    settlement,
    suit_totals,
)
from cardwidgets.show.reference import one_page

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
    "one_page",
    "pack",
    "penalty_table",
    "plain_order",
    "rams_table",
    "reference",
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
