"""Each computer player against the one below it: `python -m benchmarks.players`."""

import argparse
from itertools import pairwise

from benchmarks.expert import margin, points
from rules.avinas import BASIC, TRADITIONAL, coach

LADDER: tuple[coach.Player, ...] = (
    coach.RandomPlayer(),
    coach.Beginner(),
    coach.Forgetful(),
    coach.RuleOfThumb(),
    coach.ClubPlayer(),
    coach.Expert(),
)
TARGET = 75


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--packs", type=int, default=1500)
    parser.add_argument("--expert-packs", type=int, default=300, help="it thinks for far longer")
    parser.add_argument("--seed", type=int, default=1_000_000, help="tuning used lower ones")
    options = parser.parse_args()
    taken = points(coach.RuleOfThumb(), coach.RandomPlayer(), options.packs, options.seed)
    print(f"The rule of thumb's points against random play: {taken} (target {TARGET})")
    met = [taken.mean >= TARGET]
    for weaker, stronger in pairwise(LADDER):
        packs = options.expert_packs if stronger is LADDER[-1] else options.packs
        for ruleset in (BASIC, TRADITIONAL):
            lead = margin(stronger, weaker, ruleset, packs, options.seed)
            names = f"{type(stronger).__name__} against {type(weaker).__name__}"
            print(f"{names}, {ruleset.name}, {packs} packs: {lead} less penalty", flush=True)
            met.append(lead.mean > 2 * lead.error)
    print("Targets met." if all(met) else "Targets missed.")
    return int(not all(met))


if __name__ == "__main__":
    raise SystemExit(main())
