"""The rule-of-thumb player against the random one, on duplicate deals."""

import argparse
from random import Random

from rules.avinas import BASIC, TRADITIONAL
from rules.avinas.coach.arena import duplicate
from rules.avinas.coach.simple import RandomPlayer, RuleOfThumb

TARGET = 75


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--packs", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=2024)
    options = parser.parse_args()
    means = {}
    for ruleset in (TRADITIONAL, BASIC):
        result = duplicate(
            RuleOfThumb(),
            RandomPlayer(),
            ruleset,
            options.packs,
            Random(options.seed),
            sevens_only=True,
            knocks=False,
        )
        means[ruleset] = result.points.mean
        print(f"{ruleset.name}, {result.packs} sevens games, knocks off: {result.points} of 120")
    print(f"target: at least {TARGET} under traditional rules")
    return int(means[TRADITIONAL] < TARGET)


if __name__ == "__main__":
    raise SystemExit(main())
