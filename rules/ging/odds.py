"""The exact chance of each combination, found twice: by counting hands and by formula.

With `highest=True` a hand is filed under its highest combination alone, as at the table, and
the chances add up to 1. With `highest=False` it is filed under every one that it holds. Either
way, None stands for a hand with no combination.
"""

import itertools
from collections import Counter
from collections.abc import Iterator, Mapping
from fractions import Fraction
from math import comb, prod

from rules.arguments import checked
from rules.cards import Cards, Rank, Suit
from rules.ging.hands import (
    GING_TOTAL,
    HAND_SIZE,
    PACK,
    Combination,
    card_points,
    combinations,
    of_suit,
)

HANDS = comb(len(PACK), HAND_SIZE)

Chances = dict[Combination | None, Fraction]


@checked
def by_counting(*, highest: bool = True) -> Chances:
    """Ask the engine about one hand of each sort, and weigh it by how many are like it."""
    hands: Counter[Combination | None] = Counter()
    for hand, alike in _sorts_of_hand():
        held: list[Combination | None] = [*combinations(hand)] or [None]
        for combination in held[:1] if highest else held:
            hands[combination] += alike
    return _chances(hands)


@checked
def by_formula(*, highest: bool = True) -> Chances:
    """The same chances from binomial coefficients, without the engine."""
    # Four cards make 37: the 7 and three of the four worth ten, or the 8, the 9 and two of them.
    with_seven, with_eight_and_nine = comb(4, 3), comb(4, 2)
    hands: dict[Combination | None, int] = {
        Combination.FLUSH: 4,
        Combination.FOUR_SEVENS: comb(24, 3),
        Combination.GING: 4 * (with_seven + with_eight_and_nine) * comb(21, 3),
        Combination.GENTLEMEN: comb(12, 7),
        Combination.BARE_SHOULDERS: comb(16, 7),
    }
    # Only four sevens can share a hand with another combination.
    with_four_sevens = {Combination.GING: 4 * with_seven, Combination.BARE_SHOULDERS: comb(12, 3)}
    hands[None] = HANDS - sum(hands.values()) + sum(with_four_sevens.values())
    if highest:
        for outranked, overlap in with_four_sevens.items():
            hands[outranked] -= overlap
    return _chances(hands)


def _chances(hands: Mapping[Combination | None, int]) -> Chances:
    return {each: Fraction(hands[each], HANDS) for each in (*Combination, None)}


def _sorts_of_hand() -> Iterator[tuple[Cards, int]]:
    lengths = range(HAND_SIZE + 1)
    holdings = {suit: [_sorts_of_holding(suit, length) for length in lengths] for suit in Suit}
    for shape in itertools.product(lengths, repeat=len(Suit)):
        if sum(shape) == HAND_SIZE:
            choices = (holdings[suit][shape[index]] for index, suit in enumerate(Suit))
            for parts in itertools.product(*choices):
                yield sum((alike[0] for alike in parts), ()), prod(map(len, parts))


def _sorts_of_holding(suit: Suit, length: int) -> list[list[Cards]]:
    """The ways to hold `length` cards of `suit`, grouped by all that a combination looks at."""
    sorts: dict[tuple[bool, int, int], list[Cards]] = {}
    for cards in itertools.combinations(of_suit(PACK, suit), length):
        sevens = sum(card.rank is Rank.SEVEN for card in cards)
        courts = sum(card.is_court for card in cards)
        sorts.setdefault((card_points(cards) == GING_TOTAL, sevens, courts), []).append(cards)
    return list(sorts.values())
