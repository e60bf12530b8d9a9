"""Steps a second of the PettingZoo environment, beside PettingZoo's own Texas hold'em."""

import sys
from random import Random
from statistics import median
from time import process_time
from typing import Any

from pettingzoo.classic import texas_holdem_v4  # type: ignore[import-untyped]

from rules import avinas
from rules.avinas.environment import env

STEPS, ROUNDS, TARGET = 5000, 5, 2


def steps_a_second(table: Any, seed: int) -> float:
    """With an observation for each, and a random legal action. Resets are in the time."""
    rng, steps, began = Random(seed), 0, process_time()
    table.reset(seed=seed)
    while steps < STEPS:
        for _agent in table.agent_iter():
            seen, _reward, ended, cut_short, _info = table.last()
            if ended or cut_short:
                table.step(None)
            else:
                table.step(rng.choice(seen["action_mask"].nonzero()[0]))
                steps += 1
        table.reset()
    return steps / (process_time() - began)


def main() -> int:
    tables = {
        "texas_holdem": texas_holdem_v4.env(),
        "Avinas, basic": env(avinas.BASIC),
        "Avinas, traditional": env(avinas.TRADITIONAL),
    }
    rounds = [[steps_a_second(each, seed) for each in tables.values()] for seed in range(ROUNDS)]
    peer, *ours = speeds = [median(column) for column in zip(*rounds, strict=True)]
    for name, speed in zip(tables, speeds, strict=True):
        print(f"{name}: {speed:,.0f} steps a second, {speed / peer:.2f}×")
    return int(min(ours) < TARGET * peer)


if __name__ == "__main__":
    sys.exit(main())
