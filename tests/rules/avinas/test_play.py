import pytest

from rules import Suit, avinas, parse_cards
from rules.avinas.play import Trick, Turn
from tests.rules.tables import (
    EMPTY_TRICK,
    LONE_TRUMP,
    SLAM,
    card,
    dealt,
    knocked,
    play,
    play_out,
    refused,
    rule,
)

FIRST_TRICK = "7H 8H 9H KH"  # In LONE_TRUMP it leaves seat 0 on lead with no trump.


@pytest.fixture(params=["basic", "traditional"])
def start(request):
    return dealt if request.param == "basic" else lambda hands: knocked(hands, False, False)


@rule("avinas.first-lead")
def test_the_declarer_leads_a_trump_face_up(start):
    deal = start(LONE_TRUMP)
    assert (deal.turn, deal.legal_cards()) == (0, parse_cards("7H"))
    assert not deal.may_lead_face_down()
    with refused("MUST_LEAD_TRUMP", "avinas.first-lead", "AC", instead="7H"):
        deal.play(card("AC"))
    with refused("MUST_LEAD_FACE_UP", "avinas.first-lead", "7H", instead="7H"):
        deal.play(card("7H"), face_down=True)
    with refused("NOT_HELD", "avinas.first-lead", "QC", instead="7H"):
        deal.play(card("QC"))


@rule("avinas.first-lead")
def test_any_trump_may_be_led(start):
    assert start(EMPTY_TRICK).legal_cards() == parse_cards(EMPTY_TRICK[0])


def test_a_first_lead_is_never_face_down_even_in_a_made_up_position():
    turn = Turn(avinas.BASIC, avinas.ranking(Suit.HEARTS), 1, parse_cards("AS"))
    turn.check(card("AS"))
    with refused("MUST_LEAD_FACE_UP", "avinas.first-lead", "AS"):
        turn.check(card("AS"), face_down=True)


@rule("avinas.follow-suit")
def test_the_trumps_are_one_suit_and_nobody_has_to_beat_a_card(start):
    deal = play(start(LONE_TRUMP), "7H")
    assert (deal.turn, deal.legal_cards()) == (1, parse_cards("QC QS 8H"))
    with refused("MUST_FOLLOW", "avinas.follow-suit", "10S", instead="QC QS 8H", lead="7H"):
        deal.play(card("10S"))


@rule("avinas.follow-suit")
def test_a_queen_does_not_follow_its_printed_suit():
    deal = play(dealt(LONE_TRUMP), f"{FIRST_TRICK} AS")
    spades = "10S KS 9S 7S 8S"
    with refused("MUST_FOLLOW", "avinas.follow-suit", "QS", instead=spades, lead="AS"):
        deal.play(card("QS"))
    # The next player's only "spade" is the jack, so they may trump or not, as they please.
    assert play(deal, "7S").legal_cards() == parse_cards("QH QD JC JS AD 10D KD")


@rule("avinas.trick-winner")
def test_the_winner_takes_the_points_and_leads(start):
    before = start(LONE_TRUMP)
    deal = play(before, "7H QC JC AH")
    assert deal.tricks == (Trick(0, parse_cards("7H QC JC AH"), winner=1),)
    assert (deal.turn, deal.points, deal.trick, deal.penalty) == (1, (0, 16), Trick(1), None)
    deal = play(deal, "8H 9H 10H AS")
    assert (deal.turn, deal.points) == (3, (0, 37))
    assert [deal.trick.seat_of(position) for position in range(4)] == [3, 0, 1, 2]
    assert before == start(LONE_TRUMP)


@rule("avinas.trump-lead")
@pytest.mark.parametrize(
    ("played", "plain", "trumps"),
    [("7H QC JC AH", "10S", "QS 8H"), ("7H QC JC AH 8H 9H 10H AS", "7D", "JH JD KH")],
)
def test_a_basic_leader_who_holds_a_trump_must_lead_one(played, plain, trumps):
    deal = play(dealt(LONE_TRUMP), played)
    assert deal.legal_cards() == parse_cards(trumps) and not deal.may_lead_face_down()
    with refused("MUST_LEAD_TRUMP", "avinas.trump-lead", plain, instead=trumps):
        deal.play(card(plain))
    with refused("MUST_LEAD_FACE_UP", "avinas.trump-lead", trumps[:2], instead=trumps):
        deal.play(card(trumps[:2]), face_down=True)


@rule("avinas.face-down")
@pytest.mark.parametrize("signal", [True, False, None])
def test_any_card_goes_to_a_face_down_lead_which_then_counts_as_the_suit_led(signal):
    deal = play(dealt(LONE_TRUMP), FIRST_TRICK)
    assert deal.may_lead_face_down() and deal.legal_cards() == deal.hands[0]
    deal = deal.play(card("7C"), face_down=True, signal=signal)
    for each in parse_cards("10S AD 7D"):
        assert deal.legal_cards() == deal.hands[deal.turn] and not deal.may_lead_face_down()
        assert deal.view(0).trick.cards[0] == card("7C")
        assert deal.view(2).trick == (0, (None, *deal.trick.cards[1:]), True, signal)
        deal = deal.play(each)
    assert deal.view(2).tricks[1] == Trick(0, parse_cards("7C 10S AD 7D"), True, signal, 0)
    assert deal.points == (25, 0)


@rule("avinas.face-down")
def test_what_a_face_down_lead_does_not_allow():
    deal = play(dealt(LONE_TRUMP), FIRST_TRICK)
    for signal in (True, False):
        with refused("SIGNAL_FACE_UP", "avinas.face-down", "AS"):
            deal.play(card("AS"), signal=signal)
    with refused("BAD_SIGNAL", "avinas.face-down", "AS"):
        deal.play(card("AS"), face_down=True, signal="wink")
    deal = deal.play(card("AS"), face_down=True)
    with refused("ONLY_LEAD_FACE_DOWN", "avinas.face-down", "7S"):
        deal.play(card("7S"), face_down=True)
    with refused("NOT_HELD", "avinas.face-down", "AD", instead="QC QS 10S KS 9S 7S 8S"):
        deal.play(card("AD"))


@rule("avinas.second-lead")
def test_the_second_lead_is_a_trump_if_the_leader_holds_one():
    deal = play(knocked(LONE_TRUMP, False, False), "7H QC JC AH")
    assert not deal.may_lead_face_down()
    with refused("MUST_LEAD_TRUMP", "avinas.second-lead", "10S", instead="QS 8H"):
        deal.play(card("10S"))
    with refused("MUST_FOLLOW", "avinas.follow-suit", "AD", instead="QH QD JS 9H", lead="8H"):
        play(deal, "8H AD")


@rule("avinas.second-lead")
@pytest.mark.parametrize("face_down", [False, True])
def test_a_plain_second_lead_is_followed_as_if_it_were_a_trump(face_down):
    deal = play(knocked(LONE_TRUMP, False, False), FIRST_TRICK).play(card("AS"), face_down)
    with refused("MUST_PLAY_TRUMP", "avinas.second-lead", "7S", instead="QC QS"):
        deal.play(card("7S"))
    assert play(deal, "QS JS JD").tricks[1].winner == 1


@rule("avinas.second-lead")
def test_from_trick_three_any_card_is_led_face_up():
    deal = play(knocked(LONE_TRUMP, False, False), f"{FIRST_TRICK} AS QS JS JD")
    assert deal.legal_cards() == parse_cards("QC 10S KS 9S 7S 8S")
    assert not deal.may_lead_face_down()
    with refused("MUST_LEAD_FACE_UP", "avinas.second-lead", "7S"):
        deal.play(card("7S"), face_down=True)
    deal = play(deal, "7S AD 7D 7C QC JC JH 8C")
    assert deal.turn == 1 and not deal.may_lead_face_down()  # Now with no trump, too.


@rule("avinas.penalty")
def test_after_eight_tricks_the_deal_is_over():
    deal = play_out(dealt(SLAM))
    assert (deal.phase.name, deal.turn, deal.trick, deal.points) == ("OVER", None, None, (120, 0))
    assert (deal.penalty, deal.legal_cards()) == (avinas.Penalty(1, pips=3), ())
    with refused("WRONG_PHASE", "avinas.penalty", "QC"):
        deal.play(card("QC"))


@rule("avinas.penalty")
def test_a_side_whose_only_trick_is_worth_nothing_has_nothing():
    deal = play_out(play(dealt(EMPTY_TRICK), "8H 9H 7S 7D"))
    assert [trick.winner for trick in deal.tricks] == [1, 0, 0, 0, 0, 0, 0, 0]
    assert deal.penalty == avinas.Penalty(1, pips=3)
