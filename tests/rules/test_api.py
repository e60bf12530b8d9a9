"""The names that callers count on, and what they are told when they misuse them."""

import pickle
import re
from dataclasses import FrozenInstanceError
from pathlib import Path
from random import Random

import pytest

from rules import (
    RULE_IDS,
    Card,
    IllegalAction,
    NotationError,
    Rank,
    Suit,
    avinas,
    ging,
    parse_cards,
)
from rules.avinas import odds
from rules.cards import clockwise_from, left_of, shuffled, side_of
from rules.errors import Refusal
from tests.rules.tables import SLAM, bid, card, dealt, knocked


def test_cards_are_values():
    cards = parse_cards("QC 10♥")
    assert cards == (Card(Rank.QUEEN, Suit.CLUBS), Card(Rank.TEN, Suit.HEARTS))
    assert ([str(each) for each in cards], repr(cards)) == (["Q♣", "10♥"], "(Q♣, 10♥)")
    assert cards[0].suit is Suit.CLUBS
    assert [each.is_court for each in parse_cards("♠ 10 J Q K A")] == [0, 1, 1, 1, 0]


def test_seats_go_clockwise_with_partners_opposite():
    assert [left_of(seat) for seat in range(4)] == [1, 2, 3, 0]
    assert clockwise_from(2) == (2, 3, 0, 1)
    assert [side_of(seat) for seat in range(4)] == [0, 1, 0, 1]


def test_a_seed_gives_the_same_shuffle_for_ever():
    # Random(1) starts .13 .85 .76 .26 .50 in every Python.
    assert shuffled("abcde", Random(1)) == tuple("adecb")


def test_the_promised_names():
    phases = "BIDDING CHOOSING_TRUMP KNOCKING PLAYING OVER THROWN_IN"
    assert [phase.name for phase in avinas.Phase] == phases.split()
    assert avinas.Penalty(1) == avinas.Penalty(side=1, pips=0, rams=0)
    assert issubclass(IllegalAction, ValueError) and issubclass(NotationError, ValueError)
    assert repr(avinas.TRADITIONAL) == "<Avinas ruleset traditional>"
    deal = dealt(SLAM)
    assert deal.play(card=card("QC"), face_down=False, signal=None) in {deal.play(card("QC"))}
    with pytest.raises(FrozenInstanceError):
        deal.turn = 1


def test_every_rule_has_a_test():
    files = Path(__file__).parent.rglob("test_*.py")
    source = "".join(file.read_text(encoding="utf-8") for file in files)
    assert set(re.findall(r'@rule\("(.+?)"\)', source)) == set(RULE_IDS)
    assert len(set(RULE_IDS)) == len(RULE_IDS) == 38


def test_a_refusal_says_all_that_it_knows():
    follow = IllegalAction(
        Refusal.MUST_FOLLOW, "avinas.follow-suit", parse_cards("QH"), instead=parse_cards("9H 8H")
    )
    assert str(follow) == "must follow the suit led (avinas.follow-suit); refused: Q♥; legal: 9♥ 8♥"
    low = IllegalAction(Refusal.BID_TOO_LOW, None, given=0, limit=1)
    assert str(low) == "bid too low; given: 0; limit: 1"


def test_errors_survive_the_trip_from_another_process():
    for fail in (lambda: bid(7), lambda: dealt(SLAM).play(card("AD")), lambda: parse_cards("Q")):
        with pytest.raises(ValueError) as caught:
            fail()
        copy = pickle.loads(pickle.dumps(caught.value))
        assert (vars(copy), copy.args) == (vars(caught.value), caught.value.args)
        assert copy.reason in copy.args


CARD = "a Card from parse_cards, not "
SUIT = "a Suit, such as Suit.HEARTS, not "
NUMBER = "a whole number, not "
FLAG = "True or False, not "
AVINAS = "an Avinas ruleset, such as avinas.BASIC, not "
GING = "a Ging ruleset, such as ging.BASIC, not "


@pytest.mark.parametrize(
    ("misuse", "expected"),
    [
        (lambda: dealt(SLAM).play("QC"), CARD + "'QC'"),
        (lambda: dealt(SLAM).play(parse_cards("QC")), CARD + "(Q♣,)"),
        (lambda: dealt(SLAM).play((12, "♣")), CARD + "(12, '♣')"),
        (lambda: dealt(SLAM).play(Card(Rank.QUEEN, "♣")), CARD + "(<Rank.QUEEN: 12>, '♣')"),
        (lambda: dealt(SLAM).play(Card("Q", Suit.CLUBS)), CARD + "('Q', <Suit.CLUBS: '♣'>)"),
        (lambda: dealt(SLAM).play(card("QC"), face_down="no"), FLAG + "'no'"),
        (lambda: dealt(SLAM).view(True), NUMBER + "True"),
        (lambda: knocked(SLAM, "no"), FLAG + "'no'"),
        (lambda: bid(True), NUMBER + "True"),
        (lambda: bid("5"), NUMBER + "'5'"),
        (lambda: bid(5.0), NUMBER + "5.0"),
        (lambda: bid(5, None, None, None).choose_trump("♥"), SUIT + "'♥'"),
        (lambda: avinas.ranking("hearts"), SUIT + "'hearts'"),
        (lambda: avinas.card_points(["AS"]), CARD + "'AS'"),
        (lambda: avinas.Deal.from_pack(map(str, avinas.PACK)), CARD + "'7♣'"),
        (lambda: avinas.Deal.from_pack(avinas.PACK, "3"), NUMBER + "'3'"),
        (lambda: avinas.Deal.from_pack(avinas.PACK, 3, "basic"), AVINAS + "'basic'"),
        (lambda: avinas.Match("basic"), AVINAS + "'basic'"),
        (lambda: odds.no_seven("basic"), AVINAS + "'basic'"),
        (lambda: avinas.Match().record(2), "a Penalty, such as deal.penalty, not 2"),
        (lambda: avinas.Match().record(avinas.Penalty(True, 1)), NUMBER + "True"),
        (lambda: avinas.Match().record(avinas.Penalty(0, 1.5)), NUMBER + "1.5"),
        (lambda: avinas.Match().record(avinas.Penalty(0, rams="1")), NUMBER + "'1'"),
        (lambda: avinas.pips_penalty(0, 60.5), NUMBER + "60.5"),
        (lambda: avinas.pips_penalty(0, 61, "2"), NUMBER + "'2'"),
        (lambda: avinas.rams_penalty(0, 61, 1), FLAG + "61"),
        (lambda: avinas.rams_penalty(0, True, 1, True), NUMBER + "True"),
        (lambda: ging.combination("7C 7S 7H 7D KS 9H 8C"), CARD + "'7'"),
        (lambda: ging.combination([["7C"]]), CARD + "['7C']"),
        (lambda: ging.settle(ging.deal_hands(ging.PACK), "basic"), GING + "'basic'"),
        (lambda: ging.Game.start(8), GING + "8"),
        (lambda: ging.Game.start(chips=8.5), NUMBER + "8.5"),
        (lambda: ging.Game.start(deals=2.5), NUMBER + "2.5"),
    ],
)
def test_an_argument_of_the_wrong_type_is_named(misuse, expected):
    with pytest.raises(TypeError) as caught:
        misuse()
    assert str(caught.value) == f"expected {expected}"
