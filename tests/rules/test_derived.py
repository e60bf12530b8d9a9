"""What the course reads off the rules, and so never works out a second time."""

from dataclasses import replace
from random import Random

import pytest

from rules import IllegalAction, NotationError, Rank, Suit, avinas, ging, parse_cards
from rules.avinas.outcome import Outcome
from rules.avinas.play import Trick, won_by
from rules.avinas.scoring import Band, Penalty, pips_table
from rules.ging import outcome
from rules.ging.simulation import margin
from rules.steps import Progress, finish, rescaled
from rules.vocabulary import STANDARD, Filler


def test_the_table_of_pips_has_every_total_that_cards_can_make():
    table = pips_table()
    assert list(table) == [120, *range(118, 1, -1), 0]
    expected = {120: (1, 3), 90: (1, 2), 89: (1, 1), 61: (1, 1), 60: (0, 2), 30: (0, 4), 0: (0, 6)}
    assert {n: table[n] for n in expected} == {n: Penalty(*it) for n, it in expected.items()}


def test_the_bands_meet_without_a_gap():
    assert [(band.value, band.most) for band in Band] == [(31, 60), (2, 30), (0, 0)]


@pytest.mark.parametrize(
    ("taken", "conceded", "points", "band"),
    [(95, None, 25, Band.MIDDLE), (70, 0, 0, Band.HARSH), (40, None, 40, Band.MILD)],
)
def test_the_losers_points_set_the_band(taken, conceded, points, band):
    result = Outcome(0, taken, conceded)
    assert (result.losers_points, result.band) == (points, band)


def test_a_trick_knows_its_winning_card_and_its_side():
    cards = parse_cards("9♥ K♥ 10♥ A♥")
    for leader in range(4):
        for place, card in enumerate(cards):
            assert Trick(leader, cards, winner=(leader + place) % 4).winning_card == card
    tricks = [Trick(0, cards, winner=2), Trick(2, cards[::-1], winner=3), Trick(3, cards[:1])]
    assert (won_by(0, tricks), won_by(1, tricks)) == ([cards], [cards[::-1]])


@pytest.mark.parametrize("field", ["dealer", "turn", "declarer"])
def test_a_deal_has_no_fifth_seat(field):
    deal = avinas.Deal.from_pack(avinas.shuffled_pack(Random(4)))
    with pytest.raises(IllegalAction) as refusal:
        replace(deal, **{field: 4})
    assert refusal.value.rule == "avinas.pack"


@pytest.mark.parametrize("ruleset", [ging.BASIC, ging.TRADITIONAL], ids=["basic", "traditional"])
def test_what_a_round_of_ging_can_pay(ruleset):
    possible = outcome.possible_gains(ruleset)
    assert len(set(possible)) == len(possible)
    rng = Random(0)
    for _round in range(300):
        assert ging.settle(ging.deal_hands(ging.shuffled_pack(rng)), ruleset).gains in possible
    # Six pairs of takers, each with four sweepers or none; or ten pairs, or four sweepers alone.
    assert len(possible) == (14 if ruleset is ging.TRADITIONAL else 30)


def test_a_reported_round_of_ging_is_checked():
    with pytest.raises(ValueError, match=r"^under these rules one player cannot take both places$"):
        _ = outcome.Outcome(ging.BASIC, 1, 1).gains
    with pytest.raises(IllegalAction) as refusal:
        outcome.Outcome(ging.BASIC, 0, 1, 4)
    assert refusal.value.rule == "ging.pack"


def test_a_margin_is_two_standard_errors():
    assert (margin(0.5, 100), margin(0, 1), margin(1, 1)) == (0.1, 0, 0)
    for chance, trials in ((1.5, 10), (-0.1, 10), (0.5, 0)):
        with pytest.raises(ValueError, match="a chance from 0 to 1"):
            margin(chance, trials)


def test_a_part_of_long_work_reports_the_progress_of_the_whole():
    def part():
        yield Progress(1, 2)
        return "done"

    seen = []
    whole = rescaled(part(), lambda at: Progress(at.done + 2, 4))
    assert (finish(whole, seen.append), seen) == ("done", [Progress(3, 4)])


def test_another_language_outranks_the_standard_letters_and_keeps_the_rest():
    names = {"Bube": Rank.JACK, "Pik": Suit.SPADES, "треф": Suit.CLUBS}
    german = STANDARD.extended({"D": Rank.QUEEN}, names, {"und": Filler.AND})
    typed = "D♠ und Bube Pik, ace of hearts; треф К 10"
    assert parse_cards(typed, vocabulary=german) == parse_cards("Q♠ J♠ A♥ K♣ 10♣")
    assert parse_cards("Д треф К пик", vocabulary=german) == parse_cards("Q♣ K♠")
    with pytest.raises(NotationError):
        parse_cards(typed)
