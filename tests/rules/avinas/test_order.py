import pytest

from rules import Suit, avinas, format_cards, parse_cards
from rules.avinas.order import is_valuable
from tests.rules.tables import card, rule


@rule("avinas.pack")
def test_the_pack_is_seven_to_ace_in_four_suits():
    expected = [
        rank + suit for rank in ["7", "8", "9", "10", "J", "Q", "K", "A"] for suit in "♣♠♥♦"
    ]
    assert sorted(map(str, avinas.PACK)) == sorted(expected)


@rule("avinas.card-points")
def test_card_points():
    for suit in "♣♠♥♦":
        cards = parse_cards(f"{suit} A 10 K Q J 9 8 7")
        assert [avinas.card_points([each]) for each in cards] == [11, 10, 4, 3, 2, 0, 0, 0]
    assert avinas.card_points(avinas.PACK) == 120


@rule("avinas.trump-order")
@pytest.mark.parametrize("trump", Suit)
def test_the_fourteen_trumps(trump):
    ranking = avinas.ranking(trump)
    order = "Q♣ 7_ Q♠ Q♥ Q♦ J♣ J♠ J♥ J♦ A_ 10_ K_ 9_ 8_".replace("_", trump)
    assert (ranking.trump, format_cards(ranking.trumps)) == (trump, order)
    assert set(filter(ranking.is_trump, avinas.PACK)) == set(parse_cards(order))
    assert ranking.fellows(card("JS")) == set(parse_cards(order))


@rule("avinas.plain-order")
@pytest.mark.parametrize("trump", Suit)
def test_plain_suits_have_no_queen_or_jack(trump):
    for suit in Suit:
        expected = () if suit is trump else parse_cards(f"{suit} A 10 K 9 8 7")
        assert avinas.ranking(trump).plain(suit) == expected


def test_a_hand_is_sorted_trumps_first():
    hand = parse_cards("KD 8H 10D JD 7C 7H AS QC")
    assert avinas.ranking(Suit.HEARTS).sort(hand) == parse_cards("QC 7H JD 8H 7C AS 10D KD")


@rule("avinas.trick-winner")
@pytest.mark.parametrize(
    ("trick", "winner"),
    [
        ("AS 10S KS 9S", 0),
        ("KS 10S 9S 7S", 1),
        ("7D AC AS 10C", 0),
        ("7D AC 8D AS", 2),
        ("AS 10S KS 8H", 3),
        ("AS JS 10S AH", 1),
        ("QS 7H QH JC", 1),
        ("7H QS QC AH", 2),
        ("8H AC AS AD", 0),
        ("9C JD JH JS", 3),
        ("9C", 0),
    ],
)
def test_who_wins_with_hearts_trumps(trick, winner):
    assert avinas.ranking(Suit.HEARTS).winner(parse_cards(trick)) == winner


def test_no_card_beats_itself():
    assert not avinas.ranking(Suit.HEARTS).beats(card("QC"), card("QC"))


@rule("avinas.face-down")
def test_valuable_means_an_ace_or_a_ten():
    assert tuple(filter(is_valuable, parse_cards("♠ A 10 K Q J 9 8 7"))) == parse_cards("♠ A 10")
