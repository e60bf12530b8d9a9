"""The same position in other suits."""

from collections.abc import Mapping
from dataclasses import replace
from functools import reduce
from itertools import permutations
from typing import TypeVar

from rules.avinas import ChooseTrump, Deal, Play
from rules.avinas.actions import history
from rules.cards import Card, Rank, Suit, left_of

T = TypeVar("T")
Suits = Mapping[Suit, Suit]

_ORDERS = [dict(zip(Suit, order, strict=True)) for order in permutations(Suit)]
UNCHANGED = _ORDERS[0]
DISGUISES = [suits for suits in _ORDERS if all(old is not new for old, new in suits.items())]


def in_suits(suits: Suits, it: T) -> T:
    """A card or a choice. Queens and jacks stay: their suit is their rank among the trumps."""
    if isinstance(it, Play):
        return replace(it, card=in_suits(suits, it.card))
    if isinstance(it, ChooseTrump):
        return replace(it, suit=suits[it.suit])
    if isinstance(it, Card) and it.rank not in (Rank.QUEEN, Rank.JACK):
        return it._replace(suit=suits[it.suit])
    return it


def disguised(deal: Deal, suits: Suits, south: int = 0) -> Deal:
    """The table is turned, too, so that the seat `south` becomes South."""
    pack, dealer = (in_suits(suits, card) for card in deal.pack), left_of(deal.dealer, -south)
    actions = (in_suits(suits, action) for action in history(deal))
    return reduce(Deal.act, actions, Deal.from_pack(pack, dealer, deal.ruleset))
