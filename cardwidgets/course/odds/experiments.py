"""The odds pages' experiments, in steps. A seed gives the same results on every computer."""

from collections.abc import Callable, Iterable
from random import Random
from typing import TypeVar

from rules.steps import Progress, Steps

T = TypeVar("T")

SEED = 1
TRIALS_A_STEP = 250


def repeat(
    run: Callable[[int, Random], Iterable[T]], trials: int, seed: int = SEED
) -> Steps[list[T]]:
    rng, results = Random(seed), list[T]()
    for done in range(0, trials, TRIALS_A_STEP):
        yield Progress(done, trials)
        results += run(min(TRIALS_A_STEP, trials - done), rng)
    return results
