"""The odds pages' experiments with Ging hands."""

from cardwidgets.course.odds.experiments import repeat
from rules import ging
from rules.cards import SEATS
from rules.ging import Combination, simulation
from rules.ging.simulation import Average, random_tables
from rules.steps import Steps


def combinations(hands: int, seed: int) -> Steps[list[Combination | None]]:
    return repeat(simulation.random_combinations, hands, seed)


def gains(deals: int, ruleset: ging.Ruleset) -> Steps[list[tuple[int, ...]]]:
    return repeat(lambda n, rng: simulation.gains_of(random_tables(n, rng), ruleset), deals)


def seat_worth(deals: int, ruleset: ging.Ruleset) -> Steps[tuple[Average, ...]]:
    return simulation.seat_worth((yield from gains(deals, ruleset)))


def rotated_worth(deals: int, ruleset: ging.Ruleset) -> Steps[tuple[Average, ...]]:
    totals = yield from repeat(
        lambda n, rng: simulation.rotated_gains(random_tables(n, rng), ruleset), deals
    )
    return tuple(Average.of(seat, len(SEATS)) for seat in zip(*totals, strict=True))
