from functools import reduce

import pytest

from rules.avinas import BASIC, TRADITIONAL, Match, Penalty, pips_penalty, rams_penalty
from rules.avinas.match import Ending
from tests.rules.tables import refused, rule


@rule("avinas.penalty")
@pytest.mark.parametrize(
    ("least", "most", "declarers_pay", "pips"),
    [
        (0, 0, True, 6),
        (2, 30, True, 4),
        (31, 60, True, 2),
        (61, 89, False, 1),
        (90, 118, False, 2),
        (120, 120, False, 3),
    ],
)
def test_the_table_of_penalties_at_every_score(least, most, declarers_pay, pips):
    for declarers, defenders in ((0, 1), (1, 0)):
        expected = Penalty(declarers if declarers_pay else defenders, pips=pips)
        assert {pips_penalty(declarers, taken) for taken in range(least, most + 1)} == {expected}


@rule("avinas.stop")
@pytest.mark.parametrize(
    ("taken", "conceded", "side", "pips"),
    [
        (60, 0, 0, 2),
        (31, 2, 0, 2),
        (30, 0, 0, 4),
        (0, 0, 0, 6),
        (61, 0, 1, 3),
        (61, 2, 1, 2),
        (61, 30, 1, 2),
        (61, 31, 1, 1),
    ],
)
def test_unplayed_cards_count_for_nobody(taken, conceded, side, pips):
    assert pips_penalty(0, taken, conceded) == Penalty(side, pips=pips)


@pytest.mark.parametrize(
    "points", [(-1,), (1,), (119,), (121,), (61, 60), (61, 58), (61, 1), (61, -2)]
)
def test_points_that_no_cards_make(points):
    with refused("IMPOSSIBLE_POINTS", "avinas.card-points", given=points[0]):
        pips_penalty(0, *points)


@rule("avinas.rams")
@pytest.mark.parametrize(("knocks", "m"), [((), 1), ((0,), 1), ((1,), 2), ((2,), 4)])
def test_rams(knocks, m):
    for n in (1, 2, 3, 4):
        for declarers, defenders in ((0, 1), (1, 0)):
            assert rams_penalty(declarers, True, n, *knocks) == Penalty(defenders, rams=n * m)
            assert rams_penalty(declarers, False, n, *knocks) == Penalty(declarers, rams=2 * n * m)


def test_penalties_that_no_deal_gives():
    for sevens, knocks, given in ((0, 0, 0), (5, 0, 5), (1, 3, 3), (1, -1, -1)):
        with refused("IMPOSSIBLE_PENALTY", "avinas.rams", given=given):
            rams_penalty(0, True, sevens, knocks)
    with refused("NO_SUCH_SEAT", "avinas.rams", given=2):
        rams_penalty(2, True, 1)
    with refused("NO_SUCH_SEAT", "avinas.penalty", given=2):
        pips_penalty(2, 61)
    with refused("NO_SUCH_SEAT", "avinas.match", given=-1):
        Match().record(Penalty(-1, pips=1))
    for ruleset, pips, rams in ((BASIC, -1, 0), (BASIC, 0, 1), (TRADITIONAL, 0, -1)):
        with refused("IMPOSSIBLE_PENALTY", "avinas.penalty"):
            Match(ruleset).record(Penalty(0, pips, rams))


def sheet(ruleset, *penalties):
    return reduce(Match.record, penalties, Match(ruleset))


@rule("avinas.match")
@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize("last", [1, 6])
@pytest.mark.parametrize("others", [0, 3])
def test_the_first_side_to_reach_twelve_loses(side, last, others):
    match = sheet(BASIC, *(Penalty(side, pips) for pips in (6, 4, 1)), Penalty(1 - side, others))
    assert (match.pips[side], match.pips[1 - side], match.loser) == (11, others, None)
    match = match.record(Penalty(side, last))
    assert (match.pips[side], match.loser, match.ending) == (11 + last, side, Ending.PIPS)
    with refused("GAME_OVER", "avinas.match"):
        match.record(Penalty(0, 1))


@rule("avinas.no-seven")
def test_a_deal_thrown_in_scores_nothing():
    assert sheet(BASIC, Penalty(0, 2), None) == Match(BASIC, pips=(2, 0))


@rule("avinas.cancel")
@pytest.mark.parametrize(
    ("side", "rams", "expected"), [(0, 2, (5, 0)), (1, 2, (1, 0)), (1, 3, (0, 0)), (1, 8, (0, 5))]
)
def test_new_rams_first_cancel_the_other_sides(side, rams, expected):
    match = sheet(TRADITIONAL, Penalty(0, rams=3), Penalty(0, 2), Penalty(1, 4))
    assert (match.pips, match.rams) == ((2, 4), (3, 0))
    assert match.record(Penalty(side, rams=rams)) == Match(TRADITIONAL, (2, 4), expected)
    mirrored = Match(TRADITIONAL, rams=(0, 3)).record(Penalty(1 - side, rams=rams))
    assert mirrored.rams == expected[::-1]


@rule("avinas.cats")
@pytest.mark.parametrize(
    ("pips", "rams", "loser", "ending"),
    [
        ((12, 0), (0, 0), 0, Ending.CATS),
        ((12, 0), (0, 9), 0, Ending.CATS),
        ((12, 1), (0, 1), 1, Ending.RAMS),
        ((14, 11), (2, 0), 0, Ending.RAMS),
        ((12, 11), (0, 0), 0, Ending.PIPS),
    ],
)
def test_who_loses_a_traditional_match(pips, rams, loser, ending):
    match = Match(TRADITIONAL, pips, rams)
    assert (match.loser, match.ending) == (loser, ending)
    assert Match(TRADITIONAL, pips[::-1], rams[::-1]).loser == 1 - loser
    with refused("GAME_OVER", "avinas.cats"):
        match.record(None)


@rule("avinas.cats")
def test_rams_never_end_a_match():
    assert Match(TRADITIONAL, (11, 0), (32, 0)).loser is None
