"""Who gets which cards, and how the sevens among them set trumps."""

from collections.abc import Iterable
from functools import cache
from random import Random
from typing import NamedTuple

from rules.arguments import checked
from rules.avinas.order import PACK
from rules.avinas.phase import Phase
from rules.avinas.ruleset import Ruleset
from rules.cards import SEATS, Card, Cards, Hand, Rank, Suit, left_of, one_of, shuffled, side_of

PACKET = 4
HAND_SIZE = 8

_SEVENS = frozenset(card for card in PACK if card.rank is Rank.SEVEN)


class Held(NamedTuple):
    seat: int
    card: Card


@checked
def shuffled_pack(rng: Random) -> Cards:
    return Hand(shuffled(PACK, rng))


def draw_dealer(rng: Random) -> int:
    return one_of(rng, SEATS)


def next_dealer(dealer: int) -> int:
    return left_of(dealer)


def receiver(position: int, dealer: int) -> int:
    """The seat that gets the card at `position`, counting from 0 at the top of the pack."""
    return left_of(dealer, 1 + position // PACKET)


def deal_hands(pack: Cards, dealer: int) -> tuple[Cards, ...]:
    hands: list[Cards] = [(), (), (), ()]
    for seat, packet in _packets(dealer):
        hands[seat] += pack[packet]
    return tuple(map(Hand, hands))


def pack_of(hands: Iterable[Cards], dealer: int, trump: Suit | None) -> Cards:
    """The pack that deals these hands. With `trump`, its seven is the only one to count."""
    cards = [iter(_showing(Card(Rank.SEVEN, trump), hand) if trump else hand) for hand in hands]
    return tuple(next(cards[receiver(at, dealer)]) for at in range(len(PACK)))


def _showing(seven: Card, hand: Cards) -> Cards:
    first, last, *rest = sorted(hand, key=lambda card: (card != seven, card in _SEVENS))
    return (*rest[: PACKET - 1], last, *rest[PACKET - 1 :], first)


@cache
def _packets(dealer: int) -> tuple[tuple[int, slice], ...]:
    tops = range(0, len(PACK), PACKET)
    return tuple((receiver(top, dealer), slice(top, top + PACKET)) for top in tops)


def counting_positions(ruleset: Ruleset) -> range:
    """Where in the pack the cards lie that can set trumps: the last of a packet."""
    first = PACKET - 1 if ruleset.exposes_eight else len(PACK) // 2 + PACKET - 1
    return range(first, len(PACK), PACKET)


def counting_cards(pack: Cards, dealer: int, ruleset: Ruleset) -> tuple[Held, ...]:
    """The cards that can set trumps, in the order dealt."""
    packets = _packets(dealer)
    return tuple([Held(packets[at // PACKET][0], pack[at]) for at in counting_positions(ruleset)])


def is_shown(held: Held, dealer: int, ruleset: Ruleset) -> bool:
    """Whether the whole table sees this counting card."""
    dealers_side = side_of(held.seat) == side_of(dealer)
    return held.card.rank is Rank.SEVEN or not (ruleset.exposes_eight and dealers_side)


def sevens_among(counting: Iterable[Held]) -> tuple[Held, ...]:
    return tuple([held for held in counting if held.card in _SEVENS])


def phase_without_seven(ruleset: Ruleset) -> Phase:
    return Phase.BIDDING if ruleset.rams else Phase.THROWN_IN


def trump_seven(counting: Iterable[Held]) -> Held | None:
    """The seven that sets trumps and makes its holder the declarer."""
    sevens = sevens_among(counting)
    return sevens[-1] if sevens else None
