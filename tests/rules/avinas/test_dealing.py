from collections import Counter
from fractions import Fraction
from math import comb
from random import Random

import pytest

from rules import Suit, avinas, parse_cards
from rules.avinas import BASIC, PACK, TRADITIONAL, Deal, dealing, odds
from tests.rules.tables import NO_SEVEN, SLAM, card, dealt, refused, rule


def with_sevens(**positions):
    """A pack with these sevens at these places, from 1, and the other sevens on top."""
    places = {card("7" + suit): place for suit, place in positions.items()}
    spare = [seven for seven in parse_cards("7C 7S 7H 7D") if seven not in places]
    places |= dict(zip(spare, (1, 2, 3, 5), strict=False))
    pack = [each for each in PACK if each not in places]
    for seven in sorted(places, key=places.get):
        pack.insert(places[seven] - 1, seven)
    return pack


@rule("avinas.deal")
@pytest.mark.parametrize(("dealer", "first"), [(0, 1), (1, 2), (2, 3), (3, 0)])
def test_four_at_a_time_from_the_dealers_left_twice_round(dealer, first):
    deal = Deal.from_pack(iter(PACK), dealer)
    assert deal.hands[first] == PACK[0:4] + PACK[16:20]
    assert deal.hands[(first + 1) % 4] == PACK[4:8] + PACK[20:24]
    assert deal.hands[(first + 2) % 4] == PACK[8:12] + PACK[24:28]
    assert deal.hands[dealer] == PACK[12:16] + PACK[28:32]
    assert dealing.next_dealer(dealer) == first


def test_by_default_seat_3_deals_a_basic_game():
    assert Deal.from_pack(PACK) == Deal.from_pack(PACK, dealer=3, ruleset=BASIC)


@rule("avinas.deal")
def test_the_first_dealer_is_drawn_by_lot():
    rng = Random(1)
    drawn = Counter(dealing.draw_dealer(rng) for _ in range(400))
    assert set(drawn) == {0, 1, 2, 3} and min(drawn.values()) > 75


def test_a_shuffle_depends_on_its_seed_alone():
    pack = avinas.shuffled_pack(Random(1))
    assert sorted(pack) == sorted(PACK)
    assert pack == avinas.shuffled_pack(Random(1)) != avinas.shuffled_pack(Random(2))


@rule("avinas.pack")
def test_only_a_whole_pack_is_dealt():
    with refused("WRONG_CARD_COUNT", "avinas.pack", given=31, limit=32):
        Deal.from_pack(PACK[1:])
    with refused("REPEATED_CARD", "avinas.pack", str(PACK[1])):
        Deal.from_pack((PACK[1], *PACK[1:]))
    for dealer in (-1, 4):
        with refused("NO_SUCH_SEAT", "avinas.deal", given=dealer):
            Deal.from_pack(PACK, dealer)


@rule("avinas.trump-seven")
@pytest.mark.parametrize(
    ("sevens", "dealer", "trump", "declarer"),
    [
        ({"H": 20}, 3, "♥", 0),
        ({"S": 24}, 3, "♠", 1),
        ({"D": 28}, 3, "♦", 2),
        ({"C": 32}, 3, "♣", 3),
        ({"C": 20, "D": 28}, 3, "♦", 2),
        ({"D": 20, "C": 28}, 3, "♣", 2),
        ({"C": 20, "H": 32}, 0, "♥", 0),
        ({"C": 20, "H": 31}, 1, "♣", 2),
    ],
)
def test_the_last_seven_shown_sets_trumps_and_declarer(sevens, dealer, trump, declarer):
    deal = Deal.from_pack(with_sevens(**sevens), dealer)
    assert (deal.trump, deal.declarer, deal.turn) == (Suit(trump), declarer, declarer)
    assert (deal.phase.name, deal.points, deal.penalty) == ("PLAYING", (0, 0), None)


@rule("avinas.no-seven")
def test_with_no_seven_shown_a_basic_deal_is_thrown_in():
    deal = Deal.from_pack(with_sevens(C=4, S=8, H=12, D=16))
    assert deal.phase.name == "THROWN_IN"
    assert (deal.turn, deal.declarer, deal.trump, deal.penalty) == (None,) * 4
    assert deal.legal_cards() == () and not deal.may_lead_face_down()
    with refused("WRONG_PHASE", "avinas.no-seven", "QC"):
        deal.play(card("QC"))


@rule("avinas.exposed-cards")
@pytest.mark.parametrize(
    ("sevens", "trump", "declarer", "count"),
    [
        ({"H": 4}, "♥", 0, 1),
        ({"H": 16}, "♥", 3, 1),
        ({"H": 16, "S": 20}, "♠", 0, 2),
        ({"C": 8, "D": 12, "S": 13}, "♦", 2, 2),
        ({"C": 4, "S": 12, "H": 24, "D": 32}, "♦", 3, 4),
    ],
)
def test_fourth_and_eighth_cards_make_a_sevens_game(sevens, trump, declarer, count):
    deal = Deal.from_pack(with_sevens(**sevens), 3, TRADITIONAL)
    assert (deal.phase.name, deal.trump, deal.declarer) == ("KNOCKING", trump, declarer)
    assert deal.sevens == deal.view(1).sevens == count


def seen(held):
    return [f"{seat}:{each}" for seat, each in held]


@rule("avinas.trump-seven")
def test_in_a_basic_deal_all_see_the_four_last_cards():
    for seat in range(4):
        view = dealt(SLAM).view(seat)
        assert (seen(view.shown), view.peeked) == (["0:7♥", "1:8♣", "2:8♠", "3:8♦"], ())


@rule("avinas.exposed-cards")
def test_of_the_dealers_side_only_sevens_are_shown():
    deal = dealt(SLAM, TRADITIONAL, dealer=2)
    for seat in range(4):
        view = deal.view(seat)
        assert seen(view.shown) == ["3:10♦", "1:10♣", "3:8♦", "0:7♥", "1:8♣"]
        assert seen(view.peeked) == (["0:Q♦", "2:10♠", "2:8♠"] if seat == 2 else [])


@rule("avinas.exposed-cards")
def test_with_no_seven_among_the_eight_there_is_bidding():
    deal = dealt(NO_SEVEN, TRADITIONAL, dealer=1)
    assert (deal.phase.name, deal.turn, deal.declarer, deal.trump) == ("BIDDING", 2, None, None)


@pytest.mark.parametrize(
    ("ruleset", "shown", "percent"), [(BASIC, 4, 56.9), (TRADITIONAL, 8, 29.5)]
)
def test_the_chance_of_no_seven(ruleset, shown, percent):
    assert odds.no_seven(ruleset) == Fraction(comb(28, shown), comb(32, shown))
    assert round(100 * float(odds.no_seven(ruleset)), 1) == percent
    chances = odds.sevens_shown(ruleset)
    assert list(chances) == [0, 1, 2, 3, 4] and sum(chances.values()) == 1
    assert sum(n * chance for n, chance in chances.items()) == Fraction(shown, 8)
