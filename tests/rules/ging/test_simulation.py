from fractions import Fraction
from random import Random
from statistics import stdev

import pytest

from rules import ging
from rules.ging import Combination, odds, simulation
from rules.ging.record import numbered_hands
from rules.ging.simulation import Average


def test_an_average_has_the_mean_and_two_standard_errors():
    samples = [1, -1, 7, -3, 1, 1, -1, 5, -3]
    assert Average.of(samples) == (Fraction(7, 9), pytest.approx(2 * stdev(samples) / 3))
    assert Average.of(samples, 4) == (Fraction(7, 36), pytest.approx(stdev(samples) / 6))
    with pytest.raises(ValueError, match="at least 2"):
        Average.of([1])


def test_averages_agree_only_while_their_margins_overlap():
    assert Average(Fraction(2), 0.5).agrees_with(Average(Fraction(3), 0.5))
    assert not Average(Fraction(0), 0.4).agrees_with(Average(Fraction(1), 0.5))


def test_random_hands_settle_on_the_exact_chances():
    dealt, exact = simulation.random_combinations(10_000, Random(1)), odds.by_formula()
    assert simulation.margin(Fraction(1, 2), 100) == 0.1
    for each in (Combination.GING, Combination.BARE_SHOULDERS, Combination.FOUR_SEVENS, None):
        error = abs(Fraction(dealt.count(each), len(dealt)) - exact[each])
        assert error < 1.5 * simulation.margin(exact[each], len(dealt))


def test_a_longer_experiment_begins_with_the_shorter_one():
    longer, shorter = (simulation.random_combinations(n, Random(5)) for n in (300, 100))
    assert longer[:100] == shorter


def test_rotation_leaves_nothing_of_a_deal_without_a_tie():
    worth = simulation.rotated_worth([numbered_hands(7), numbered_hands(147)])
    assert worth == (Average(Fraction(0), 0.0),) * 4


def test_rotation_gives_a_tie_to_the_elder_seat():
    # Counts 39, 19, 27, 27. The second 27 is the elder only when it sits first.
    worth = simulation.rotated_worth([numbered_hands(43)] * 2)
    assert [seat.mean for seat in worth] == [Fraction(1, 2), 0, 0, Fraction(-1, 2)]


@pytest.mark.parametrize("ruleset", [ging.BASIC, ging.TRADITIONAL])
def test_the_seats_are_worth_less_and_less(ruleset):
    worth = simulation.rotated_worth(simulation.random_tables(400, Random(1)), ruleset)
    means = [seat.mean for seat in worth]
    assert means == sorted(means, reverse=True)
    assert sum(means) == 0
    assert 0.1 < means[0] < 0.2


def test_games_end_when_a_count_by_hand_says_so():
    gains = simulation.gains_of(simulation.random_tables(600, Random(1)))
    lengths, held, deals = [], [6] * 4, 0
    for deal in gains:
        held = [chips + deal[(seat - deals) % 4] for seat, chips in enumerate(held)]
        deals += 1
        if min(held) <= 0:
            lengths.append(deals)
            held, deals = [6] * 4, 0
    assert sorted(simulation.game_lengths(gains, 8).elements()) == sorted(lengths)
    assert simulation.game_lengths(gains, 3) == {1: 600}


def test_gains_follow_the_ruleset_and_average_by_seat():
    tables = [numbered_hands(number) for number in range(40)]
    gains = simulation.gains_of(tables, ging.TRADITIONAL)
    assert gains == tuple(ging.settle(table, ging.TRADITIONAL).gains for table in tables)
    assert gains != simulation.gains_of(tables)
    assert simulation.rotated_worth(tables, ging.TRADITIONAL) != simulation.rotated_worth(tables)
    worth = simulation.seat_worth([(1, 1, -1, -1), (1, -1, 1, -1)])
    assert [each.mean for each in worth] == [1, 0, 0, -1]
