"""Checks that both games make of what they are given.

A value that the rules forbid is an `IllegalAction`. For types, see `arguments`.
"""

from collections import Counter
from collections.abc import Collection, Sized

from rules.arguments import check_card, check_whole
from rules.cards import SEATS, Card, Cards
from rules.errors import IllegalAction, Refusal


def check_cards(cards: Cards, pack: Collection[Card], rule: str) -> None:
    """Refuse cards that one pack could not supply."""
    if set(map(type, cards)) <= {Card} and len(set(cards).intersection(pack)) == len(cards):
        return
    if strangers := [card for card in cards if type(card) is not Card or card not in pack]:
        for card in strangers:
            check_card(card)
        raise IllegalAction(Refusal.NOT_IN_PACK, rule, tuple(strangers))
    repeated = tuple(card for card, times in Counter(cards).items() if times > 1)
    raise IllegalAction(Refusal.REPEATED_CARD, rule, repeated)


def check_count(cards: Sized, expected: int, rule: str) -> None:
    if len(cards) != expected:
        raise IllegalAction(Refusal.WRONG_CARD_COUNT, rule, given=len(cards), limit=expected)


def check_players(players: Sized, rule: str) -> None:
    if len(players) != len(SEATS):
        raise IllegalAction(Refusal.WRONG_PLAYER_COUNT, rule, given=len(players), limit=len(SEATS))


def check_seat(seat: int, rule: str) -> None:
    check_whole(seat)
    if seat not in SEATS:
        raise IllegalAction(Refusal.NO_SUCH_SEAT, rule, given=seat)


def check_side(side: int, rule: str) -> None:
    check_whole(side)
    if side not in (0, 1):
        raise IllegalAction(Refusal.NO_SUCH_SEAT, rule, given=side)
