"""Checks that both games make of the cards and seats they are given."""

from collections import Counter
from collections.abc import Collection, Sized

from rules.cards import SEATS, Card, Cards
from rules.errors import IllegalAction, Refusal


def check_cards(cards: Cards, pack: Collection[Card], rule: str) -> None:
    """Refuse cards that one pack could not supply."""
    if strangers := tuple(card for card in cards if card not in pack):
        raise IllegalAction(Refusal.NOT_IN_PACK, rule, strangers)
    if len(set(cards)) < len(cards):
        repeated = tuple(card for card, times in Counter(cards).items() if times > 1)
        raise IllegalAction(Refusal.REPEATED_CARD, rule, repeated)


def check_count(cards: Sized, expected: int, rule: str) -> None:
    if len(cards) != expected:
        raise IllegalAction(Refusal.WRONG_CARD_COUNT, rule, given=len(cards), limit=expected)


def check_seat(seat: int, rule: str) -> None:
    if seat not in SEATS:
        raise IllegalAction(Refusal.NO_SUCH_SEAT, rule, given=seat)
