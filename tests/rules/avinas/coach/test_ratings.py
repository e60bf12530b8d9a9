from random import Random

import pytest

from rules.avinas import BASIC, coach
from rules.avinas.coach.arena import play_deal, random_deals
from rules.avinas.coach.ratings import FLAWLESS, MARKS, Losses, cost_of, rating_of, regained


def rating(player):
    seats, rng = [player, *[coach.RuleOfThumb()] * 3], Random(1)
    ends = [play_deal(deal, seats, rng) for deal in random_deals(BASIC, 8, Random(1))]
    return coach.rating(coach.review(end, 0, samples=60) for end in ends)


def test_a_better_player_rates_higher():
    weak, strong = rating(coach.RandomPlayer()), rating(coach.ClubPlayer())
    assert weak.mean + weak.error < strong.mean


def test_one_flawless_deal_proves_little_and_many_prove_more():
    few, many = (rating_of([Losses(False, (0, 0, 0))] * count) for count in (1, 30))
    assert few.mean == many.mean == FLAWLESS and few.error > 10 * many.error > 0


def test_the_worst_play_rates_above_zero_and_a_dropped_fault_gives_its_cost_back():
    assert rating_of([Losses(True, (20, 20))]).mean > 0
    faulty, mended = [Losses(False, (0.3, 0.1, 0))], [Losses(False, (0, 0.1, 0))]
    gain = rating_of(mended).mean - rating_of(faulty).mean
    assert regained(faulty, cost_of(0.3, False)) == pytest.approx(gain)


def test_nothing_to_rate_is_refused():
    with pytest.raises(ValueError, match="at least one decision"):
        coach.rating([coach.Review(0, (), ())])


def test_the_marks_rise_with_the_levels():
    assert list(MARKS.values()) == sorted(set(MARKS.values()))
