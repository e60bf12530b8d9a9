"""The odds pages' experiments, in steps. A seed gives the same results on every computer."""

from collections import Counter
from collections.abc import Callable, Iterable
from random import Random
from typing import TypeVar

from rules import avinas, ging
from rules.avinas.simulation import dealt_sevens
from rules.cards import SEATS
from rules.ging import Combination, simulation
from rules.ging.simulation import Average, random_tables
from rules.steps import Progress, Steps

T = TypeVar("T")

SEED = 1
TRIALS_A_STEP = 250


def combinations(hands: int, seed: int) -> Steps[list[Combination | None]]:
    return _repeat(simulation.random_combinations, hands, seed)


def sevens(deals: int, ruleset: avinas.Ruleset) -> Steps[Counter[int]]:
    shown = yield from _repeat(lambda n, rng: dealt_sevens(n, rng, ruleset).elements(), deals)
    return Counter(shown)


def gains(deals: int, ruleset: ging.Ruleset) -> Steps[list[tuple[int, ...]]]:
    return _repeat(lambda n, rng: simulation.gains_of(random_tables(n, rng), ruleset), deals)


def seat_worth(deals: int, ruleset: ging.Ruleset) -> Steps[tuple[Average, ...]]:
    return simulation.seat_worth((yield from gains(deals, ruleset)))


def rotated_worth(deals: int, ruleset: ging.Ruleset) -> Steps[tuple[Average, ...]]:
    totals = yield from _repeat(
        lambda n, rng: simulation.rotated_gains(random_tables(n, rng), ruleset), deals
    )
    return tuple(Average.of(seat, len(SEATS)) for seat in zip(*totals, strict=True))


def _repeat(
    run: Callable[[int, Random], Iterable[T]], trials: int, seed: int = SEED
) -> Steps[list[T]]:
    rng, results = Random(seed), list[T]()
    for done in range(0, trials, TRIALS_A_STEP):
        yield Progress(done, trials)
        results += run(min(TRIALS_A_STEP, trials - done), rng)
    return results
