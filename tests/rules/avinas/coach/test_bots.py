"""Bots as a pupil writes them, mistakes included."""

import pickle
from functools import partial
from random import Random

import numpy
import pytest

from rules import Card, IllegalAction, avinas, parse_cards
from rules.avinas import BASIC, TRADITIONAL, Bid, Knock, Phase, Play, coach
from rules.avinas.actions import positions
from rules.avinas.coach.arena import duplicate, play_deal, play_match

THUMB = coach.RuleOfThumb()
DEAL = avinas.record.numbered_deal(4, BASIC)
BIDDING = avinas.record.numbered_deal(243, TRADITIONAL)


def lowest(view):
    return view.legal_cards[-1]


def fault_of(bot, deal=DEAL):
    with pytest.raises(coach.BotError) as caught:
        play_deal(deal, [bot] * 4, Random(1))
    return caught.value


def test_a_function_is_asked_for_cards_only_and_the_thumb_calls():
    phases = set()

    def spy(view):
        phases.add(view.phase)
        return lowest(view)

    mine, thumbs = (play_deal(BIDDING, [bot] * 4, Random(1)) for bot in (spy, THUMB))
    assert phases == {Phase.PLAYING}
    assert (mine.bids, mine.trump) == (thumbs.bids, thumbs.trump)
    for before in positions(mine)[5:9]:
        assert before.legal_cards()[-1] in mine.tricks[0].cards


def test_a_function_does_wherever_a_player_does():
    assert play_match([lowest, THUMB] * 2, TRADITIONAL, Random(1))[0].loser is not None
    assert duplicate(lowest, partial(lowest), BASIC, 3, Random(1)).points == (60, 0)


def test_a_bot_may_bring_its_own_calls_and_stop():
    def calls(view):
        return Bid(None if view.bids else 1) if view.phase is Phase.BIDDING else None

    bot = coach.Bot(lowest, calls, stop=lambda view: len(view.tricks) == 2)
    deal = play_deal(BIDDING, [bot] * 4, Random(1))
    assert (deal.bids, len(deal.tricks), deal.stopped) == ((1, None, None, None), 2, True)
    fault = fault_of(coach.Bot(lowest, lambda view: Knock(True)), BIDDING)
    assert "returned Knock(knocks=True)" in str(fault) and Bid(None) in fault.legal
    assert "True or False" in str(fault_of(coach.Bot(lowest, stop=lowest_or_none), BIDDING))


def test_a_stop_may_be_one_of_numpys_truth_values():
    bot = coach.Bot(lowest, stop=lambda view: numpy.int64(len(view.tricks)) == 2)
    assert len(play_deal(BIDDING, [bot] * 4, Random(1)).tricks) == 2


def lowest_or_none(view):
    return view.hand[-1]


def test_a_class_may_return_a_bare_card_and_leave_out_stops():
    class Mine:
        def decide(self, view, match, rng):
            return view.legal_actions[0] if not view.legal_cards else lowest(view)

    assert play_match([Mine(), THUMB] * 2, TRADITIONAL, Random(2))[0].loser is not None


def not_held(view):
    return next(card for card in avinas.PACK if card not in view.hand)


def not_legal(view):
    return next(card for card in view.hand if card not in view.legal_cards)


@pytest.mark.parametrize(
    ("bot", "said"),
    [
        (lambda view: None, "returned None. Does every path through it end in a return?"),
        (lambda view: "QC", "returned 'QC'. That is text"),
        (lambda view: Play("QC"), "That is text"),
        (lambda view: 0, "returned 0. That is a number"),
        (lambda view: view.legal_cards, "one card by itself"),
        (lambda view: parse_cards("QC"), "returned (Q♣,). Return one card by itself"),
        (lambda view: Card("Q", "C"), "returned Card('Q', 'C')"),
        (lambda view: lowest(view).rank, "It was asked for a card"),
        (lambda view: Knock(True), "It was asked for a card"),
        (lambda view: Play(lowest(view), True), "Only a leader with no trump may lead face down"),
        (not_held, "does not hold 8♣"),
        (not_legal, "must be led with a trump"),
        (lambda view: 1 / 0, "with ZeroDivisionError"),
        (lambda view: view.cards[0], "A view has: seat,"),
        (lambda view: view.legal_cards()[0], "with no brackets"),
        (lambda view: view.hand.pop(), "use sorted(hand)"),
        (lambda view: view.trick.cards[0], "It is to lead"),
    ],
)
def test_a_fault_says_what_came_back_and_what_was_legal(bot, said):
    fault = fault_of(bot)
    assert said in str(fault)
    assert isinstance(fault.fault.advice, IllegalAction) or "The legal cards were" in str(fault)
    assert fault.legal == DEAL.legal_actions()
    assert str(pickle.loads(pickle.dumps(fault))) == str(fault)


def test_a_face_down_lead_is_named_as_the_cause():
    def follower(view):
        if view.trick.cards:
            assert view.trick.cards[0].suit
        return view.legal_actions[-1]

    first = coach.tournament({"a": follower, "b": follower}, packs=5).rows[0].first_fault
    assert "The lead is face down" in str(first)
    assert isinstance(first.__cause__, AttributeError)


class WrongDecide:
    def decide(self, view): ...


def yields(view):
    yield lowest(view)


@pytest.mark.parametrize(
    ("bot", "said"),
    [
        (lambda: None, "must take one argument"),
        (lambda hand, trick: None, r"\(hand, trick\) must take one argument"),
        (coach.RuleOfThumb, r"Add brackets to make a bot: RuleOfThumb\(\)"),
        ([lowest], "a bot is a function of a view"),
        ("lowest", "no brackets or quotes"),
        (None, "a bot is a function of a view"),
        (yields, "no async or yield"),
        (WrongDecide(), r"def decide\(self, view, match, rng\)"),
    ],
)
def test_what_is_no_bot_is_refused_before_play(bot, said):
    with pytest.raises(TypeError, match=said):
        coach.tournament({"mine": bot, "thumb": THUMB})
    with pytest.raises(TypeError, match=said):
        play_deal(DEAL, [bot] * 4, Random(1))


def test_a_tournament_needs_two_named_bots_and_a_pack():
    with pytest.raises(TypeError, match="bots by name"):
        coach.tournament([lowest, THUMB])
    with pytest.raises(ValueError, match="two bots or more"):
        coach.tournament({"mine": lowest})
    with pytest.raises(ValueError, match="at least 1"):
        coach.tournament({"mine": lowest, "thumb": THUMB}, packs=0)


@pytest.mark.parametrize("ruleset", [BASIC, TRADITIONAL])
def test_a_tournament_ranks_counts_faults_and_plays_on(ruleset):
    asked = []
    bots = {"broken": asked.append, "random": coach.RandomPlayer(), "thumb": THUMB}
    table = coach.tournament(bots, ruleset, packs=20, seed=1)
    rows = {row.name: row for row in table.rows}
    assert table.rows[0].name == "thumb"
    assert sum(row.points.mean for row in table.rows) == pytest.approx(180)
    assert [rows[name].faults for name in bots] == [len(asked), 0, 0]
    assert "First fault of broken: list.append returned None" in repr(table)
    again = coach.tournament(dict(reversed(bots.items())), ruleset, packs=20, seed=1)
    assert {row.name: row for row in again.rows} == rows


def test_the_luck_of_the_cards_cancels():
    rows = coach.tournament({"a": lowest, "b": lowest}, TRADITIONAL, packs=8).rows
    assert [(row.points, row.margin) for row in rows] == [((60, 0), (0, 0))] * 2


def test_a_full_game_is_ranked_by_penalties():
    rash = coach.Bot(lowest, lambda view: Knock(True) if view.phase is Phase.KNOCKING else None)
    bots = {"rash": rash, "calm": lowest}
    assert coach.tournament(bots, TRADITIONAL, 10).rows[0].margin.mean == 0
    calm, _rash = coach.tournament(bots, TRADITIONAL, 10, full_game=True).rows
    assert calm.name == "calm" and calm.margin.mean > 1
