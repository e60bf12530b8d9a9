import itertools
from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from rules import Suit, ging, parse_cards
from rules.ging import PACK, hands, odds
from tests.rules.tables import refused, rule

HIGHEST = {
    "FLUSH": 4,
    "FOUR_SEVENS": 2_024,
    "GING": 53_184,
    "GENTLEMEN": 792,
    "BARE_SHOULDERS": 11_220,
    None: 1_116_816,
}


@rule("ging.pack")
def test_the_pack_has_no_aces():
    expected = [rank + suit for rank in ["7", "8", "9", "10", "J", "Q", "K"] for suit in "♣♠♥♦"]
    assert sorted(map(str, PACK)) == sorted(expected)
    pack = ging.shuffled_pack(Random(1))
    assert sorted(pack) == sorted(PACK) and pack == ging.shuffled_pack(Random(1)) != PACK


@rule("ging.pack")
@pytest.mark.parametrize(
    "ask", [ging.combination, ging.count, ging.card_points, ging.deal_hands, hands.highest_draws]
)
def test_cards_that_one_pack_could_not_supply(ask):
    with refused("NOT_IN_PACK", "ging.pack", "AS AH"):
        ask(parse_cards("♠ A K Q J; ♥ A 8 7"))
    with refused("REPEATED_CARD", "ging.pack", "KS"):
        ask(parse_cards("♠ K Q J; ♥ 9 8 7") + parse_cards("KS"))


@rule("ging.deal")
def test_seven_cards_each_clockwise():
    dealt = ging.deal_hands(iter(PACK))
    assert [len(hand) for hand in dealt] == [7, 7, 7, 7]
    assert sum(zip(*dealt, strict=True), ()) == PACK
    with refused("WRONG_CARD_COUNT", "ging.pack", given=27, limit=28):
        ging.deal_hands(PACK[1:])
    for size in (6, 8):
        with refused("WRONG_CARD_COUNT", "ging.deal", given=size, limit=7):
            ging.combination(PACK[:size])


@rule("ging.deal")
@pytest.mark.parametrize(
    ("drawn", "highest"), [("10C JD 9S 7H", (1,)), ("QC JS 10H KD", (3,)), ("9D 8C 9C 7S", (0, 2))]
)
def test_the_highest_card_drawn(drawn, highest):
    assert hands.highest_draws(parse_cards(drawn)) == highest


@rule("ging.deal")
def test_only_those_tied_for_highest_draw_again(monkeypatch):
    packs = map(parse_cards, ["7C KS 8C KH", "9C 9S KD KC", "7C 8C KD KC"])
    monkeypatch.setattr(hands, "shuffled_pack", lambda rng: next(packs))
    assert hands.draw_dealer(Random(1)) == 3


def test_anyone_can_be_the_first_dealer():
    assert {hands.draw_dealer(Random(seed)) for seed in range(30)} == {0, 1, 2, 3}


@rule("ging.card-points")
def test_card_points():
    cards = parse_cards("♦ 7 8 9 10 J Q K")
    assert [ging.card_points([each]) for each in cards] == [7, 8, 9, 10, 10, 10, 10]
    assert ging.card_points(cards) == 64


@rule("ging.most-of-a-suit")
def test_the_count_is_the_best_total_in_one_suit_not_one_colour():
    hand = parse_cards("♠ 7 8 9; ♣ K Q J; ♥ 9")
    assert ging.suit_totals(hand) == dict(zip(Suit, (30, 24, 9, 0), strict=True))
    assert ging.count(hand) == 30


@rule("ging.flush")
@rule("ging.four-sevens")
@rule("ging.ging")
@rule("ging.gentlemen")
@rule("ging.bare-shoulders")
@pytest.mark.parametrize(
    ("hand", "held"),
    [
        ("♦ 7 8 9 10 J Q K", {"FLUSH": "♦ 7 8 9 10 J Q K"}),
        ("♦ 7 8 9 10 J Q; KH", {}),
        ("7C 7S 7H 7D KS 9H 8C", {"FOUR_SEVENS": "7C 7S 7H 7D"}),
        ("7C 7S 7H 8D KS 9H 8C", {}),
        ("♥ 7 10 J K; ♠ 8 9; QC", {"GING": "♥ 7 10 J K"}),
        ("♣ 8 9 Q K; ♠ K Q J", {"GING": "♣ 8 9 Q K"}),
        ("♥ 7 9 J K; ♠ 8 9; QC", {}),  # 36
        ("♥ 8 10 J K; ♠ 8 9; QC", {}),  # 38
        ("♥ 7 10 J K 8; ♠ 8 9", {}),  # 37 among a longer suit
        ("♥ 7 10 J; KD; ♠ 8 9; QC", {}),  # 37 in red
        ("♣ J Q K; ♠ J Q K; JH", {"GENTLEMEN": "♣ J Q K; ♠ J Q K; JH"}),
        ("♣ J Q K; ♠ J Q K; 10H", {}),
        ("♣ 7 8 9 10; ♠ 8 9 10", {"BARE_SHOULDERS": "♣ 7 8 9 10; ♠ 8 9 10"}),
        ("♣ 7 8 9 10; ♠ 8 9 J", {}),
        ("7C 7S 7H ♦ 7 J Q K", {"FOUR_SEVENS": "7C 7S 7H 7D", "GING": "♦ 7 J Q K"}),
        (
            "7C 7S 7H ♦ 7 8 9 10",
            {"FOUR_SEVENS": "7C 7S 7H 7D", "BARE_SHOULDERS": "7C 7S 7H ♦ 7 8 9 10"},
        ),
    ],
)
def test_combinations_and_their_near_misses(hand, held):
    expected = [(ging.Combination[name], parse_cards(cards)) for name, cards in held.items()]
    assert list(ging.combinations(iter(parse_cards(hand))).items()) == expected
    assert ging.combination(parse_cards(hand)) is (expected[0][0] if expected else None)


def test_each_combination_names_its_rule():
    rules = ["flush", "four-sevens", "ging", "gentlemen", "bare-shoulders"]
    assert [each.rule for each in ging.Combination] == [f"ging.{rule}" for rule in rules]


def test_all_hands_by_their_highest_combination():
    counted = Counter(map(ging.combination, itertools.combinations(PACK, 7)))
    assert {each and each.name: times for each, times in counted.items()} == HIGHEST
    assert counted.total() == odds.HANDS == 1_184_040


@pytest.mark.parametrize("chances", [odds.by_formula, odds.by_counting])
def test_the_odds_are_exact(chances):
    # Sixteen gings and 220 bare shoulders also hold four sevens.
    held = HIGHEST | {"GING": 53_200, "BARE_SHOULDERS": 11_440}
    for found, expected in ((chances(), HIGHEST), (chances(highest=False), held)):
        assert [(each and each.name, chance) for each, chance in found.items()] == [
            (name, Fraction(times, 1_184_040)) for name, times in expected.items()
        ]
