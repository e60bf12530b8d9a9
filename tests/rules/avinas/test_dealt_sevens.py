from fractions import Fraction
from math import comb
from random import Random

import pytest

from rules import avinas
from rules.avinas import odds
from rules.avinas.odds import dealt_sevens, no_seven_among


def test_card_by_card_is_the_same_as_all_at_once():
    for shown in range(33):
        assert no_seven_among(shown) == Fraction(comb(28, shown), comb(32, shown))
    with pytest.raises(ValueError, match="33"):
        no_seven_among(33)


@pytest.mark.parametrize("ruleset", [avinas.BASIC, avinas.TRADITIONAL])
def test_dealing_settles_on_the_exact_chances(ruleset):
    dealt = dealt_sevens(5_000, Random(1), ruleset)
    for sevens, chance in odds.sevens_shown(ruleset).items():
        assert dealt[sevens] / 5_000 == pytest.approx(chance, abs=0.02)
