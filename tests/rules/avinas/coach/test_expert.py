from random import Random

import pytest

from rules.avinas import BASIC, TRADITIONAL, Deal, Match, Penalty, Phase, coach, shuffled_pack
from rules.avinas.actions import Bid, ChooseTrump, Knock, Stop, positions
from rules.avinas.coach import Expert, Idea, RuleOfThumb
from rules.avinas.coach.arena import duplicate, play_deal
from rules.avinas.coach.stakes import MATCH_WORTH, Stakes
from rules.cards import Suit

FRESH = Match(TRADITIONAL)
QUICK = Expert(samples=16)
STRONG = "7C QC QS QH QD JC JS AC"
OTHERS = ("7S AS 10S KS 9S 8S 10C KC", "7H AH 10H KH 9H 8H JH 9C", "7D AD 10D KD 9D 8D JD 8C")


@pytest.fixture
def no_sevens(dealt):
    return dealt(STRONG, *OTHERS, ruleset=TRADITIONAL)


@pytest.mark.parametrize("ruleset", [BASIC, TRADITIONAL], ids=lambda r: r.name)
def test_moving_hidden_cards_never_changes_a_choice(ruleset, random_deal):
    phases, moved = set(), 0
    for seed in range(6):
        for deal in positions(random_deal(seed, ruleset, 4))[seed % 2 :: 4]:
            seat = deal.turn
            if deal.trump and not deal.view(seat).trump:
                continue
            other = deal.view(seat).sample(Random(9))
            first, second = (
                Expert(2).decide(each.view(seat), Match(ruleset), Random(seed))
                for each in (deal, other)
            )
            assert first == second
            deal.act(first.action)
            phases.add(deal.phase)
            moved += list(map(set, deal.hands)) != list(map(set, other.hands))
    assert moved > 30
    assert ruleset is BASIC or {Phase.BIDDING, Phase.KNOCKING} < phases


def test_it_bids_a_strong_hand_and_picks_its_long_suit(no_sevens):
    bid = QUICK.decide(no_sevens.view(0), FRESH, Random(0))
    assert bid.action.length is not None and bid.reason is Idea.BID
    deal = no_sevens.bid(6).bid(None).bid(None).bid(None)
    assert QUICK.decide(deal.view(0), FRESH, Random(0)).action == ChooseTrump(Suit.CLUBS)


def test_it_knocks_only_on_a_sure_thing(dealt):
    sure = dealt("AC QC QS QH QD JC JS 7C", *OTHERS, ruleset=TRADITIONAL)
    assert QUICK.decide(sure.view(0), FRESH, Random(0)).action == Knock(True)
    assert QUICK.decide(sure.knock(True).view(1), FRESH, Random(0)).action == Knock(False)
    hands = ("AC KC QS QH QD JC JS 7C", "7S AS 10S KS 9S 8S 10C QC", *OTHERS[1:])
    holed = dealt(*hands, ruleset=TRADITIONAL)
    assert QUICK.decide(holed.view(0), FRESH, Random(0)).action == Knock(False)
    assert QUICK.decide(holed.knock(True).view(1), FRESH, Random(0)).action == Knock(True)


def test_it_loses_on_purpose_when_that_wins_the_match(no_sevens):
    match = Match(TRADITIONAL, pips=(7, 1), rams=(0, 3))
    assert QUICK.decide(no_sevens.view(0), match, Random(0)).reason is Idea.LOSE_ON_PURPOSE
    end = play_deal(no_sevens, (QUICK, RuleOfThumb()) * 2, Random(0), match)
    assert end.penalty == Penalty(0, pips=6)
    assert match.record(end.penalty).loser == 1


@pytest.mark.parametrize(("pips", "rams"), [((7, 0), (0, 3)), ((7, 1), (3, 0)), ((0, 0), (0, 0))])
def test_it_otherwise_stops_at_61_and_not_before(no_sevens, pips, rams):
    match = Match(TRADITIONAL, pips, rams)
    deal = no_sevens.bid(8).bid(None).bid(None).bid(None).choose_trump(Suit.CLUBS)
    while not (deal.points[0] >= 61 and deal.may_stop()):
        assert QUICK.stops(deal.view(2), match, Random(0)) is None
        deal = deal.play(deal.legal_cards()[0])
    assert QUICK.stops(deal.view(0), match, Random(0)).action == Stop(0)
    assert QUICK.stops(deal.view(1), match, Random(0)) is None


def test_it_does_not_bid_a_win_that_would_lose_the_match(no_sevens):
    match = Match(TRADITIONAL, pips=(11, 11), rams=(2, 0))
    assert Stakes(no_sevens.view(0), match).worth(Penalty(1, pips=1)) == -MATCH_WORTH
    assert QUICK.decide(no_sevens.view(0), match, Random(0)).action == Bid(None)


def test_thinking_comes_in_steps_and_repeats(random_deal):
    view, match = random_deal(0, BASIC, 32).view, Match()
    view = next(v for v in map(view, range(4)) if v.legal_cards)
    seen = []
    hint = coach.finish(Expert(40).think(view, match, Random(0)), seen.append)
    assert len(seen) > 2 and seen == sorted(seen) and seen[-1].done < seen[-1].total == 40
    again = []
    assert Expert(40, on_progress=again.append).hint(view, match, Random(0)) == hint
    assert again == seen


def test_it_plays_legally_whatever_the_score():
    rng = Random(3)
    for _ in range(6):
        match = Match(TRADITIONAL, (rng.randrange(6, 12), rng.randrange(12)), (0, rng.randrange(3)))
        while (deal := Deal.from_pack(shuffled_pack(rng), 3, TRADITIONAL)).sevens:
            pass
        assert play_deal(deal, [Expert(1)] * 4, rng, match).turn is None


@pytest.mark.slow
def test_it_beats_rule_of_thumb():
    result = duplicate(Expert(for_points=True), RuleOfThumb(), BASIC, 40, Random(0))
    assert result.points.mean > 60 + 2 * result.points.error
