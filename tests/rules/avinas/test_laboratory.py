"""What a student's project needs: a deal from four hands, and results as data."""

import json
from random import Random
from statistics import fmean

import pytest

from rules import IllegalAction, Suit, avinas, parse_cards
from rules.avinas import Deal, coach, record

both = pytest.mark.parametrize("ruleset", [avinas.BASIC, avinas.TRADITIONAL])


@both
@pytest.mark.parametrize("seed", range(8))
def test_four_hands_make_the_deal_that_they_came_from_or_one_with_the_trumps_asked_for(
    ruleset, seed
):
    deal = Deal.from_pack(avinas.shuffled_pack(Random(seed)), seed % 4, ruleset)
    assert Deal.from_hands(deal.hands, deal.dealer, ruleset) == deal
    for trump in Suit:
        made = Deal.from_hands(deal.hands, deal.dealer, ruleset, trump=trump)
        assert list(map(set, made.hands)) == list(map(set, deal.hands))
        assert (made.trump, made.sevens) == (trump, 1)
        assert parse_cards(f"7{trump}")[0] in made.hands[made.declarer]


def test_hands_that_are_no_deal_are_refused():
    a, b, c, d = record.numbered_deal(4, avinas.BASIC).hands
    for hands in ([a, b, c], [a, b, c, c], [a[:7], (*b, a[7]), c, d]):
        with pytest.raises(IllegalAction):
            Deal.from_hands(hands)


@both
def test_a_tournaments_results_are_plain_data_that_replay_and_add_up(ruleset):
    bots = {"last": lambda view: view.legal_cards[-1], "thumb": coach.RuleOfThumb()}
    table = coach.tournament(bots, ruleset, packs=10, full_game=ruleset.rams)
    results = table.results
    assert len(results) == 20 and json.loads(json.dumps(results)) == results
    for each in results:
        (deal,) = record.loads(each["record"]).deals
        assert not deal.penalty or deal.points == (each["points"], each["rival_points"])
    for row in table.rows:
        margins = [each["margin"] * (1 if each["bot"] == row.name else -1) for each in results]
        assert fmean(margins) == pytest.approx(row.margin.mean)
