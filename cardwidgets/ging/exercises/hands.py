"""Ging hands dealt on purpose: plain dealing gives no combination 94 times in 100.

Each shape takes the first cards that fit from a shuffled pack. From part of a pack it may
come up short, or by luck hold more than was meant, so callers check what they got.
"""

from collections.abc import Callable, Iterable
from itertools import combinations
from random import Random

from rules import Card, Rank, ging
from rules.cards import Cards, one_of, shuffled
from rules.ging import Combination
from rules.ging.hands import GING_TOTAL, HAND_SIZE, of_suit

Shape = Callable[[Cards], Cards]


def _with(number: int, fits: Callable[[Card, Card], bool]) -> Shape:
    """Exactly `number` cards that fit, given the top card of the pack."""

    def shape(pack: Cards) -> Cards:
        chosen = [card for card in pack if fits(card, pack[0])][:number]
        return (*chosen, *(card for card in pack if not fits(card, pack[0])))[:HAND_SIZE]

    return shape


def _suit(number: int) -> Shape:
    return _with(number, lambda card, top: card.suit is top.suit)


def _sevens(number: int) -> Shape:
    return _with(number, lambda card, _top: card.rank is Rank.SEVEN)


def _courts(number: int) -> Shape:
    return _with(number, lambda card, _top: card.is_court)


def _total(total: int, extra: int = 0) -> Shape:
    """Four cards of one suit with this total, and `extra` more of that suit."""

    def shape(pack: Cards) -> Cards:
        suit = of_suit(pack, pack[0].suit)
        four = four_making(suit, total) or suit[:4]
        more = [card for card in suit if card not in four][:extra]
        return (*four, *more, *(card for card in pack if card not in suit))[:HAND_SIZE]

    return shape


def _all_sevens_and(rest: Shape) -> Shape:
    def shape(pack: Cards) -> Cards:
        sevens = tuple(card for card in pack if card.rank is Rank.SEVEN)
        return (*sevens, *rest(tuple(card for card in pack if card not in sevens)))[:HAND_SIZE]

    return shape


def four_making(cards: Cards, total: int) -> Cards:
    return next((four for four in combinations(cards, 4) if ging.card_points(four) == total), ())


HITS: dict[Combination, tuple[Shape, ...]] = {
    Combination.FLUSH: (_suit(7),),
    Combination.FOUR_SEVENS: (
        _sevens(4),
        _sevens(4),
        _all_sevens_and(_courts(0)),
        _all_sevens_and(
            lambda pack: tuple(c for c in of_suit(pack, pack[0].suit) if c.rank >= Rank.TEN)
        ),
    ),
    Combination.GING: (_total(GING_TOTAL),),
    Combination.GENTLEMEN: (_courts(7),),
    Combination.BARE_SHOULDERS: (_courts(0),),
}
"""The last two shapes of four sevens hold a second combination: bare shoulders, or a ging."""

NEAR_MISSES: dict[Combination, tuple[Shape, ...]] = {
    Combination.FLUSH: (_suit(6),),
    Combination.FOUR_SEVENS: (_sevens(3),),
    Combination.GING: (_total(GING_TOTAL - 1), _total(GING_TOTAL + 1), _total(GING_TOTAL, extra=1)),
    Combination.GENTLEMEN: (_courts(6),),
    Combination.BARE_SHOULDERS: (_courts(1),),
}


def arranged(hand: Iterable[Card]) -> Cards:
    """Suit by suit, as a player would hold them."""
    return tuple(sorted(hand, key=ging.PACK.index))


def deal_hand(rng: Random, combination: Combination, hit: bool, pack: Cards = ging.PACK) -> Cards:
    """A hand that holds `combination`, or just misses it."""
    return arranged(one_of(rng, (HITS if hit else NEAR_MISSES)[combination])(shuffled(pack, rng)))


def deal_table(rng: Random, hits: int, misses: int = 0, players: int = 4) -> tuple[Cards, ...]:
    """Hands from one pack, of which about `hits` hold a combination and `misses` just miss one."""
    pack, hands = ging.shuffled_pack(rng), []
    likely = (*Combination, Combination.GING, Combination.GING)
    for made in range(players):
        shaped = made < hits + misses
        hand = deal_hand(rng, one_of(rng, likely), made < hits, pack) if shaped else ()
        hands.append(hand if len(hand) == HAND_SIZE else arranged(pack[:HAND_SIZE]))
        pack = tuple(card for card in pack if card not in hands[-1])
    return shuffled(hands, rng)
