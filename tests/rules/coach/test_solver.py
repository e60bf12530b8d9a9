import json
import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

import rules
from rules import IllegalAction, Suit
from rules.avinas import BASIC, TRADITIONAL, Deal, Match, Phase, coach, ranking, shuffled_pack
from rules.avinas.actions import Play, apply
from rules.avinas.coach import tables
from rules.avinas.coach.opencards import Position
from rules.avinas.coach.stakes import Prospects, Stakes
from rules.avinas.order import card_points

RULESETS = pytest.mark.parametrize("ruleset", [BASIC, TRADITIONAL], ids=lambda r: r.name)


def plays(deal):
    faces = (False, True) if deal.may_lead_face_down() else (False,)
    return [Play(card, face) for card in deal.legal_cards() for face in faces]


def minimax(deal, score, stops=False):
    """The declarers raise `score`. Nothing but the public engine, and no cuts."""
    if deal.phase is Phase.OVER:
        return score(deal)
    choose = max if deal.turn % 2 == deal.declarer % 2 else min
    value = choose(minimax(apply(deal, play), score, stops) for play in plays(deal))
    return max(value, score(deal.stop())) if stops and deal.may_stop() else value


def declarers_points(deal):
    return deal.points[deal.declarer % 2]


@RULESETS
def test_every_play_agrees_with_minimax_on_seeded_endings(ruleset, random_deal):
    face_matters = 0
    for seed in range(520):
        deal = random_deal(seed, ruleset, 12 if seed % 130 == 0 else 5 + seed % 5)
        expected = {play: minimax(apply(deal, play), declarers_points) for play in plays(deal)}
        assert coach.play_values(deal) == expected
        assert coach.value(deal) == expected[coach.best_play(deal)]
        choose = max if deal.turn % 2 == deal.declarer % 2 else min
        assert coach.value(deal) == choose(expected.values())
        face_matters += any(expected[play] != expected[Play(play.card)] for play in expected)
    assert bool(face_matters) == (ruleset is BASIC)


@pytest.mark.slow
@RULESETS
def test_four_trick_endings_agree_with_minimax(ruleset, random_deal):
    for seed in range(30):
        deal = random_deal(seed, ruleset, 13 + seed % 4)
        assert coach.value(deal) == minimax(deal, declarers_points)


@RULESETS
def test_the_value_is_that_of_the_best_play_all_through_a_deal(ruleset, random_deal):
    """Reaches what minimax cannot: the first tricks, with their forced leads."""
    for seed in range(40):
        deal = random_deal(seed, ruleset, 32 - seed % 16)
        values = {play: coach.value(apply(deal, play)) for play in plays(deal)}
        assert coach.play_values(deal) == values
        choose = max if deal.turn % 2 == deal.declarer % 2 else min
        end = deal
        for play in coach.best_line(deal):
            end = apply(end, play)
        assert coach.value(deal) == choose(values.values()) == declarers_points(end)


def test_a_plain_second_lead_is_followed_with_trumps(dealt):
    deal = (
        dealt(
            "9H AS 10S KS 9S AC 10C 7H",
            "QS QH JC JS AH 10H 8S KC",
            "QC 7S 7C 9C 7D AD 10D 8C",
            "QD JH JD KH 8H KD 9D 8D",
            ruleset=TRADITIONAL,
        )
        .knock(False)
        .knock(False)
    )
    for card in rules.parse_cards("9H JS QC 8H"):
        deal = deal.play(card)
    assert deal.may_lead_face_down()
    assert coach.play_values(deal) == {play: coach.value(apply(deal, play)) for play in plays(deal)}
    assert coach.value(deal) == max(coach.play_values(deal).values())


@RULESETS
def test_taking_every_trick_agrees_with_minimax(ruleset, random_deal):
    answers = set()
    for seed in range(60):
        deal = random_deal(seed, ruleset, 6 + seed % 4)
        for side in (0, 1):
            # Hand the earlier tricks to `side`, so that only the ending decides.
            tricks = tuple(trick._replace(winner=side) for trick in deal.tricks)
            ours = replace(deal, tricks=tricks)
            sign = 1 if side == deal.declarer % 2 else -1

            def score(end, side=side, sign=sign):
                return sign * all(trick.winner % 2 == side for trick in end.tricks)

            answers.add(answer := coach.takes_every_trick(ours, side))
            assert answer == bool(minimax(ours, score))
            if any(trick.winner % 2 != side for trick in deal.tricks):
                assert not coach.takes_every_trick(deal, side)
    assert answers == {True, False}


def test_the_penalty_with_stops_agrees_with_minimax(random_deal):
    stopping_paid = 0
    for seed in range(400):
        deal = random_deal(seed, TRADITIONAL, 8 + seed % 3)
        if deal.bids and deal.points[1 - deal.declarer % 2] < 31:
            stakes = Stakes(deal.view(deal.declarer), Match(TRADITIONAL))

            def score(end, stakes=stakes):
                return stakes.worth(end.penalty)

            expected = minimax(deal, score, stops=True)
            assert Prospects(Position.of(deal), stakes).worth() == expected
            stopping_paid += expected != minimax(deal, score)
    assert stopping_paid


def test_knocks_and_stops_are_ignored(random_deal):
    deals = [random_deal(seed, TRADITIONAL, 32) for seed in range(12)]
    bid = next(deal for deal in deals if deal.bids)
    assert coach.value(bid.stop()) == coach.value(bid)
    sevens = next(deal for deal in deals if deal.sevens)
    fresh = Deal.from_pack(sevens.pack, sevens.dealer, TRADITIONAL)
    assert coach.value(fresh) == coach.value(fresh.knock(True)) == coach.value(sevens)
    assert len(coach.best_line(fresh.knock(True))) == 32


def test_a_deal_without_trumps_is_refused():
    rng = Random(0)
    while (deal := Deal.from_pack(shuffled_pack(rng))).trump:
        pass
    with pytest.raises(IllegalAction):
        coach.value(deal)


@pytest.mark.parametrize("trump", Suit)
def test_one_set_of_tables_fits_every_trump_suit(trump):
    order = ranking(trump)
    for card, place in tables.PLACES[trump].items():
        beaters = [other for other in tables.PLACES[trump] if order.beats(other, card)]
        assert tables.BEATERS[place] == tables.mask(beaters, trump)
        assert tables.FELLOWS[place] == tables.mask(order.fellows(card), trump)
        assert tables.POINTS[place] == card_points([card])


SOLVE = """
import json, sys
from rules.avinas import coach
assert not coach.is_ready() and not sys.modules.get("numba") and "numpy" not in sys.modules
compiled = coach.warm_up()
values = [list(coach.play_values(coach.puzzle(n).deal).values()) for n in (2, 8, 12)]
from rules.avinas.coach.search import search
hits = sum(search.stats.cache_hits.values()) if compiled else 0
print(json.dumps([compiled, hits, coach.is_ready(), values]))
"""


def solve_elsewhere(prelude="", **options):
    output = subprocess.check_output([sys.executable, "-c", prelude + SOLVE], **options)
    compiled, hits, ready, values = json.loads(output)
    assert ready
    assert values == [list(coach.play_values(coach.puzzle(n).deal).values()) for n in (2, 8, 12)]
    return compiled, hits


def test_a_second_process_starts_from_the_warm_cache():
    if not coach.warm_up():
        pytest.skip("numba is not installed")
    assert solve_elsewhere() == (True, 1)


def test_the_same_source_runs_without_numba():
    assert solve_elsewhere("import sys; sys.modules['numba'] = None") == (False, 0)


@pytest.mark.skipif(sys.platform != "linux", reason="blocks the cache folders of Linux")
def test_it_compiles_where_no_cache_can_be_written(tmp_path):
    pytest.importorskip("numba")
    copy = tmp_path / "rules"
    shutil.copytree(Path(rules.__file__).parent, copy, ignore=shutil.ignore_patterns("__pycache__"))
    # A file in the folder's place blocks even root, as permissions would not.
    blocked = copy / "avinas" / "coach" / "__pycache__"
    blocked.touch()
    env = {**os.environ, "XDG_CACHE_HOME": str(blocked), "NUMBA_CACHE_DIR": ""}
    assert solve_elsewhere(cwd=tmp_path, env=env) == (True, 0)
    assert not list(tmp_path.rglob("*.nbi"))
