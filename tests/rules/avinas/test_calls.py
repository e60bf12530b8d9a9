"""Knocking, bidding and stopping in the traditional game."""

import pytest

from rules import Suit
from rules.avinas import Penalty
from tests.rules.tables import (
    EMPTY_TRICK,
    LONE_TRUMP,
    SLAM,
    bid,
    card,
    dealt,
    knocked,
    play,
    play_out,
    refused,
    rule,
)


def hearts_game():
    return bid(5, None, None, None).choose_trump(Suit.HEARTS)


@rule("avinas.knock")
@rule("avinas.rams")
@pytest.mark.parametrize(
    ("answers", "asked", "rams"),
    [
        ((False, False), [0, 2], 1),
        ((True, False, False), [0, 1, 3], 2),
        ((False, True, False, False), [0, 2, 1, 3], 2),
        ((True, True), [0, 1], 4),
        ((True, False, True), [0, 1, 3], 4),
        ((False, True, True), [0, 2, 1], 4),
        ((False, True, False, True), [0, 2, 1, 3], 4),
    ],
)
def test_who_is_asked_to_knock_and_what_a_slam_then_wins(answers, asked, rams):
    deal = knocked(SLAM)
    for answer, seat in zip(answers, asked, strict=True):
        assert (deal.phase.name, deal.turn, deal.legal_cards()) == ("KNOCKING", seat, ())
        deal = deal.knock(answer)
    assert (deal.phase.name, deal.turn, deal.knocks) == ("PLAYING", 0, answers)
    assert play_out(deal).penalty == Penalty(1, rams=rams)


@rule("avinas.knock")
@pytest.mark.parametrize(("answers", "rams"), [((True, False, False), 4), ((True, True), 8)])
def test_after_a_knock_even_an_empty_trick_ends_the_deal_lost(answers, rams):
    deal = play(knocked(EMPTY_TRICK, *answers), "8H 9H 7S 7D")
    assert (deal.phase.name, deal.turn, deal.points) == ("OVER", None, (0, 0))
    assert deal.penalty == Penalty(0, rams=rams)
    with refused("WRONG_PHASE", "avinas.knock", "JH"):
        deal.play(card("JH"))


@rule("avinas.knock")
def test_a_knock_is_lost_even_with_61_already_taken():
    deal = play(knocked(EMPTY_TRICK, True, True), "QC JH AC AD 7H JD 10C 10D QS AH KC KD")
    assert (deal.phase.name, deal.points) == ("PLAYING", (71, 0))
    assert play(deal, "8H 9H 7S 7D").penalty == Penalty(0, rams=8)


@rule("avinas.rams")
def test_unknocked_the_declarers_need_only_61():
    deal = play_out(play(knocked(EMPTY_TRICK, False, False), "8H 9H 7S 7D"))
    assert deal.penalty == Penalty(1, rams=1)


@rule("avinas.knock")
def test_knocking_has_its_time():
    for deal in (dealt(SLAM), bid(), hearts_game(), knocked(SLAM, False, False)):
        with refused("WRONG_PHASE", "avinas.knock"):
            deal.knock(True)
    with refused("WRONG_PHASE", "avinas.knock", "QC"):
        knocked(SLAM).play(card("QC"))


@rule("avinas.bidding")
def test_a_bid_is_longer_than_the_last_and_no_longer_than_the_hand():
    assert list(bid().legal_bids()) == [1, 2, 3, 4, 5, 6]
    assert list(bid(5, None).legal_bids()) == [6, 7]
    assert list(bid(5, None, None).legal_bids()) == []
    with refused("BID_TOO_LOW", "avinas.bidding", given=0, limit=1):
        bid(0)
    with refused("BID_TOO_LOW", "avinas.bidding", given=5, limit=6):
        bid(5, None, 5)
    with refused("OVERBID", "avinas.bidding", given=7, limit=6):
        bid(7)


@rule("avinas.bidding")
@pytest.mark.parametrize(
    ("bids", "dealer", "declarer"),
    [
        ((1, None, None, None), 3, 0),
        ((1, 2, 3, 4), 3, 3),
        ((6, None, 7, None), 3, 2),
        ((None, 2, None, None), 1, 3),
        ((2, None, None, 6), 0, 0),
    ],
)
def test_all_four_bid_once_and_the_longest_declares(bids, dealer, declarer):
    for made in range(4):
        deal = bid(*bids[:made], dealer=dealer)
        assert (deal.phase.name, deal.turn) == ("BIDDING", (dealer + 1 + made) % 4)
        assert deal.legal_trumps() == ()
    deal = deal.bid(bids[3])
    assert (deal.phase.name, deal.declarer, deal.turn) == ("CHOOSING_TRUMP", declarer, declarer)
    assert list(deal.legal_bids()) == []
    with refused("WRONG_PHASE", "avinas.bidding"):
        deal.bid(None)


@rule("avinas.bidding")
def test_if_all_pass_the_deal_is_thrown_in():
    deal = bid(None, None, None, None)
    assert (deal.phase.name, deal.turn, deal.penalty) == ("THROWN_IN", None, None)
    for unplayable in (deal, bid()):
        with refused("WRONG_PHASE", "avinas.bidding", "QC"):
            unplayable.play(card("QC"))


@rule("avinas.hidden-trump")
@pytest.mark.parametrize(("length", "suits"), [(3, "♣♠♥♦"), (4, "♣♥"), (5, "♣♥"), (6, "♥")])
def test_the_suit_must_give_the_length_bid(length, suits):
    assert "".join(bid(length, None, None, None).legal_trumps()) == suits


@rule("avinas.hidden-trump")
def test_what_choosing_trumps_refuses():
    deal = bid(6, None, None, None)
    with refused("SUIT_TOO_SHORT", "avinas.hidden-trump", "QC QS JC 7C AC", given=5, limit=6):
        deal.choose_trump(Suit.CLUBS)
    with refused("WRONG_PHASE", "avinas.hidden-trump", "QC"):
        deal.play(card("QC"))
    with refused("WRONG_PHASE", "avinas.hidden-trump"):
        hearts_game().choose_trump(Suit.CLUBS)


@rule("avinas.hidden-trump")
def test_the_others_learn_the_suit_with_the_first_lead_and_not_before():
    deal = hearts_game()
    assert (deal.phase.name, deal.turn, deal.trump) == ("PLAYING", 0, Suit.HEARTS)
    assert [deal.view(seat).trump for seat in range(4)] == ["♥", None, None, None]
    clubs = bid(5, None, None, None).choose_trump(Suit.CLUBS)
    for seat in (1, 2, 3):
        assert deal.view(seat) == clubs.view(seat)
        assert deal.stop().view(seat) == clubs.stop().view(seat)
        assert play(deal, "QC").view(seat).trump == "♥"
        assert play(deal, "QC 9H KH 8H").view(seat).trump == "♥"


THREE_TRICKS = "QC QH QD JD 7H JS JH 8H QS 9H KH KC"  # Declarers 11 + 4 + 11.


@rule("avinas.stop")
@pytest.mark.parametrize(
    ("played", "points", "penalty"),
    [
        ("", (0, 0), Penalty(0, pips=6)),
        ("AH QH KH 8H", (0, 18), Penalty(0, pips=6)),
        (THREE_TRICKS, (26, 0), Penalty(0, pips=4)),
        (f"{THREE_TRICKS} AH 7S AD 8C", (48, 0), Penalty(0, pips=2)),
        (f"{THREE_TRICKS} AH AS AD 8C 10H 7S 7D 9C", (69, 0), Penalty(1, pips=3)),
        (f"{THREE_TRICKS} AH AS AD 8C 10H 7S 7D 9C 7C 10C 9D 8S", (69, 10), Penalty(1, pips=2)),
    ],
)
def test_a_stopped_game_is_scored_on_the_points_taken_so_far(played, points, penalty):
    deal = play(hearts_game(), played)
    assert [deal.view(seat).may_stop for seat in range(4)] == [True, False, True, False]
    stopped = deal.stop()
    assert stopped == deal.stop(0) == deal.stop(2)
    assert (stopped.phase.name, stopped.turn, stopped.trick) == ("OVER", None, None)
    assert (stopped.points, stopped.penalty, stopped.stopped) == (points, penalty, True)


@rule("avinas.stop")
def test_who_may_not_stop_and_when():
    game = hearts_game()
    for reason, deal, seat in [
        ("NO_STOPPING", dealt(LONE_TRUMP), None),
        ("NO_STOPPING", knocked(SLAM, False, False), None),
        ("WRONG_PHASE", bid(), None),
        ("WRONG_PHASE", bid(5, None, None, None), 0),
        ("WRONG_PHASE", game.stop(), None),
        ("DEFENDER_STOPS", game, 1),
        ("DEFENDER_STOPS", game, 3),
        ("STOP_MID_TRICK", play(game, "QC"), 0),
    ]:
        assert not deal.may_stop(seat)
        with refused(reason, "avinas.stop"):
            deal.stop(seat)
    with refused("NO_SUCH_SEAT", "avinas.stop", given=4):
        game.stop(4)
    with refused("WRONG_PHASE", "avinas.stop", "QC"):
        game.stop().play(card("QC"))
