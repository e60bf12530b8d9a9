"""The chance that sevens show in a deal of Avinas: by formula, card by card, and by dealing."""

from collections import Counter
from fractions import Fraction
from math import comb, prod
from random import Random

from rules.arguments import checked
from rules.avinas.dealing import counting_cards, counting_positions, sevens_among, shuffled_pack
from rules.avinas.order import PACK
from rules.avinas.ruleset import BASIC, Ruleset
from rules.cards import Suit


def sevens_shown(ruleset: Ruleset = BASIC) -> dict[int, Fraction]:
    """The chance of each number of sevens, 0 to 4, among the cards that can set trumps."""
    Ruleset.check(ruleset)
    shown, sevens = len(counting_positions(ruleset)), len(Suit)
    others = len(PACK) - sevens
    return {
        n: Fraction(comb(sevens, n) * comb(others, shown - n), comb(len(PACK), shown))
        for n in range(sevens + 1)
    }


def no_seven(ruleset: Ruleset = BASIC) -> Fraction:
    """The chance that no seven shows."""
    return sevens_shown(ruleset)[0]


@checked
def no_seven_among(shown: int) -> Fraction:
    """The chance that `shown` cards, turned up one after another, hold no seven."""
    if not 0 <= shown <= len(PACK):
        raise ValueError(f"0 to {len(PACK)} cards can be shown, not {shown}")
    cards_left = range(len(PACK), len(PACK) - shown, -1)
    return prod((Fraction(left - len(Suit), left) for left in cards_left), start=Fraction(1))


@checked
def dealt_sevens(deals: int, rng: Random, ruleset: Ruleset) -> Counter[int]:
    """How many random deals show each number of sevens."""
    packs = (shuffled_pack(rng) for _ in range(deals))
    return Counter(len(sevens_among(counting_cards(pack, 0, ruleset))) for pack in packs)
