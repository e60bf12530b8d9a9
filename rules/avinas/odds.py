"""Exact chances in the deal of Avinas."""

from fractions import Fraction
from math import comb

from rules.avinas.dealing import counting_positions
from rules.avinas.order import PACK
from rules.avinas.ruleset import BASIC, Ruleset, check_ruleset
from rules.cards import Suit


def sevens_shown(ruleset: Ruleset = BASIC) -> dict[int, Fraction]:
    """The chance of each number of sevens, 0 to 4, among the cards that can set trumps."""
    check_ruleset(ruleset)
    shown, sevens = len(counting_positions(ruleset)), len(Suit)
    others = len(PACK) - sevens
    return {
        n: Fraction(comb(sevens, n) * comb(others, shown - n), comb(len(PACK), shown))
        for n in range(sevens + 1)
    }


def no_seven(ruleset: Ruleset = BASIC) -> Fraction:
    """The chance that no seven shows."""
    return sevens_shown(ruleset)[0]
