import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random

import pytest

import rules
from rules import IllegalAction
from rules.avinas import BASIC, TRADITIONAL, Deal, Phase, coach, shuffled_pack
from rules.avinas.actions import Play
from rules.avinas.coach.solver import OpenCards

RULESETS = pytest.mark.parametrize("ruleset", [BASIC, TRADITIONAL], ids=lambda r: r.name)


def plays(deal):
    faces = (False, True) if deal.may_lead_face_down() else (False,)
    return [Play(card, face) for card in deal.legal_cards() for face in faces]


def minimax(deal, score, stops=False):
    """The declarers raise `score`. Nothing but the public engine, and no cuts."""
    if deal.phase is Phase.OVER:
        return score(deal)
    choose = max if deal.turn % 2 == deal.declarer % 2 else min
    value = choose(minimax(deal.act(play), score, stops) for play in plays(deal))
    return max(value, score(deal.stop())) if stops and deal.may_stop() else value


def declarers_points(deal):
    return deal.points[deal.declarer % 2]


@RULESETS
def test_every_play_agrees_with_minimax_on_seeded_endings(ruleset, random_deal):
    face_matters = 0
    for seed in range(520):
        deal = random_deal(seed, ruleset, 12 if seed % 130 == 0 else 5 + seed % 5)
        expected = {play: minimax(deal.act(play), declarers_points) for play in plays(deal)}
        assert coach.play_values(deal) == expected
        assert coach.value(deal) == expected[coach.best_play(deal)]
        choose = max if deal.turn % 2 == deal.declarer % 2 else min
        assert coach.value(deal) == choose(expected.values())
        face_matters += any(expected[play] != expected[Play(play.card)] for play in expected)
    assert bool(face_matters) == (ruleset is BASIC)


@pytest.mark.slow
@RULESETS
def test_four_trick_endings_agree_with_minimax(ruleset, random_deal):
    known = {}

    def value(deal):
        """As `minimax`, but a position that two orders of play reach is searched once."""
        if deal.phase is Phase.OVER:
            return declarers_points(deal)
        if (key := (deal.hands, deal.trick, deal.points)) not in known:
            choose = max if deal.turn % 2 == deal.declarer % 2 else min
            known[key] = choose(value(deal.act(play)) for play in plays(deal))
        return known[key]

    for seed in range(30):
        deal = random_deal(seed, ruleset, 13 + seed % 4)
        known.clear()
        assert coach.value(deal) == value(deal)


@RULESETS
def test_the_value_is_that_of_the_best_play_all_through_a_deal(ruleset, random_deal):
    """Reaches what minimax cannot: the first tricks, with their forced leads."""
    for seed in range(40):
        deal = random_deal(seed, ruleset, 32 - seed % 16)
        values = {play: coach.value(deal.act(play)) for play in plays(deal)}
        assert coach.play_values(deal) == values
        choose = max if deal.turn % 2 == deal.declarer % 2 else min
        end = deal
        for play in coach.best_line(deal):
            end = end.act(play)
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
    assert coach.play_values(deal) == {play: coach.value(deal.act(play)) for play in plays(deal)}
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


def test_a_deal_played_to_its_end_is_worth_the_points_taken(random_deal):
    deal = random_deal(3, TRADITIONAL, 4)
    for play in coach.best_line(deal):
        deal = deal.act(play)
    assert coach.value(deal) == declarers_points(deal)


def test_searches_that_take_turns_keep_their_own_answers(random_deal):
    """The same cards under other rules and counts, and more games than the memo keeps apart."""
    searches = [
        OpenCards(replace(deal, ruleset=ruleset), count_cards)
        for deal in (random_deal(seed, BASIC, 20) for seed in range(20))
        for ruleset in (BASIC, TRADITIONAL)
        for count_cards in (False, True)
    ]
    values = {search: search.value() for search in searches}
    for search in Random(0).choices(searches, k=600):
        assert search.reaches(values[search]) and not search.reaches(values[search] + 1)


def test_threads_may_ask_at_once(random_deal):
    deals = [random_deal(seed, BASIC, 28) for seed in range(40)]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(coach.value, deals))
    assert together == list(map(coach.value, deals))


def test_the_solver_is_loaded_when_it_is_first_needed():
    script = """
import sys
from rules.avinas import coach
assert not coach.is_ready() and "wasmtime" not in sys.modules
assert coach.warm_up() is True and coach.is_ready()
coach.puzzle(2)
assert "numpy" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
