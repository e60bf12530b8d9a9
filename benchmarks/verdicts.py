"""Whether the faults that a review finds are real: `python -m benchmarks.verdicts JUDGE`.

JUDGE is a file of weights from another run of `tools.training`. Both choices of each fault are
played out afresh by that network, and by the rule-of-thumb player itself, in deals drawn evenly
from those that fit the view. Stops, and play after a knock, are left out.
"""

import argparse
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

from benchmarks.checkouts import HERE, Checkout
from rules.avinas import BASIC, TRADITIONAL, Action, Deal, Match, Play, Ruleset, Stop, coach
from rules.avinas.actions import positions
from rules.avinas.coach.arena import Estimate, margin_for, play_deal, random_deals
from rules.avinas.coach.reading import Table
from rules.avinas.coach.search import WEIGHTS, loaded
from rules.avinas.coach.weighing import weigh
from rules.avinas.sampling import imagine, sample_layouts
from rules.avinas.scoring import declarers_win
from rules.cards import side_of

THUMB = coach.RuleOfThumb()
LEAST_REAL, MOST_LOSING = 0.85, {"good players": 0.02, "rule-of-thumb players": 0.04}
CLEARLY = 2
"""Standard errors."""

Gain = tuple[Estimate, Estimate]
"""In card points and in penalty."""


class Fault(NamedTuple):
    deal: Deal
    chosen: Action
    better: Action
    verdict: str
    points: float
    penalty: float


def faults(checkout: Checkout, ruleset: Ruleset, seed: int) -> Iterator[tuple[int, Fault]]:
    """Those of three kinds of learner among rule-of-thumb players, with the deals so far."""
    learners = cycle((coach.Beginner(), coach.Forgetful(), THUMB))
    for number, start in enumerate(random_deals(ruleset, 10**6, Random(seed)), 1):
        end = play_deal(start, [next(learners), THUMB, THUMB, THUMB], Random(seed))
        for found in checkout.ask("faults", end, 0):
            fault = Fault(*found)
            if not (any(fault.deal.knocks) or isinstance(fault.chosen, Stop | None)):
                yield number, fault


def by_thumb(deal: Deal, choice: Action) -> tuple[int, int]:
    """The card points as if nobody stopped, and the penalty with a stop at 61."""
    is_card = isinstance(choice, Play)
    end = stopped = play_deal(deal.act(choice), [THUMB] * 4, Random(0), stops=False)
    if end.bids and end.declarer is not None:
        later = positions(end)[len(positions(deal)) :]
        won = (at for at in later if declarers_win(at.points[side_of(end.declarer)]))
        stopped = next((at.stop() for at in won if at.may_stop()), end)
    return is_card * end.points[0], margin_for(stopped, 0)


def gains(fault: Fault, count: int, rng: Random) -> tuple[Gain, Gain]:
    """What the better choice gains among good players, and among rule-of-thumb players."""
    view, pair = fault.deal.view(0), (fault.chosen, fault.better)
    layouts = sample_layouts(view, count, rng)
    ends = coach.finish(weigh(view, Match(view.ruleset), list(map(Table, layouts)), pair))
    good = [[(each.points, each.worth) for each in ends[choice]] for choice in pair]
    deals = [imagine(view, layout, rng) for layout in layouts]
    casual = [[by_thumb(deal, choice) for deal in deals] for choice in pair]

    def gain(own: list[tuple[int, int]], other: list[tuple[int, int]]) -> Gain:
        rows = list(zip(own, other, strict=True))
        points, penalty = (Estimate.of([b[at] - a[at] for a, b in rows]) for at in (0, 1))
        return points, penalty

    return gain(*good), gain(*casual)


def share(pairs: list[tuple[float, float]]) -> Estimate:
    """Of what was claimed, first in each pair, the share that was found."""
    claimed, found = map(fmean, zip(*pairs, strict=True))
    spread = Estimate.of([real - found / claimed * claim for claim, real in pairs]).error
    return Estimate(found / claimed, spread / claimed)


def report(found: list[Fault], gained: list[Gain], table: str) -> bool:
    rows = list(zip(found, gained, strict=True))
    cards = [(f.points, gain[0].mean) for f, gain in rows if isinstance(f.chosen, Play)]
    mistakes = [(f.penalty, gain[1].mean) for f, gain in rows if f.verdict == "MISTAKE"]
    losing = sum(any(each.mean < -CLEARLY * each.error for each in gain) for gain in gained)
    print(
        f"  Among {table}: {share(cards)} of the points that {len(cards)} cards claim are real, "
        f"and {share(mistakes)} of the penalty that {len(mistakes)} mistakes claim. The better "
        f"choice clearly loses in {losing} (target {MOST_LOSING[table]:.0%}).",
        flush=True,
    )
    real = table != "good players" or min(share(cards).mean, share(mistakes).mean) >= LEAST_REAL
    return real and losing <= MOST_LOSING[table] * len(found)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("judge", type=Path)
    parser.add_argument("--faults", type=int, default=150, help="under each ruleset")
    parser.add_argument("--play-outs", type=int, default=300)
    parser.add_argument("--of", type=Path, default=HERE, help="the checkout whose reviews to judge")
    parser.add_argument("--seed", type=int, default=2_000_000, help="tuning used lower ones")
    options = parser.parse_args()
    judge, own = options.judge.read_bytes(), WEIGHTS.read_bytes()
    if len(judge) != len(own) or (judge == own and options.of == HERE):
        parser.error("the judge must be the weights from another run of tools.training")
    loaded().use_weights(judge)
    checkout, rng, met = Checkout(options.of), Random(options.seed), []
    for ruleset in (BASIC, TRADITIONAL):
        numbered = list(islice(faults(checkout, ruleset, options.seed), options.faults))
        found, deals = [fault for _number, fault in numbered], numbered[-1][0]
        print(f"{ruleset.name}, {len(found)} faults in {deals} deals (target: {LEAST_REAL} real)")
        tables = zip(*(gains(fault, options.play_outs, rng) for fault in found), strict=True)
        met += [
            report(found, list(each), name) for each, name in zip(tables, MOST_LOSING, strict=True)
        ]
    print("Targets met." if all(met) else "Targets missed.")
    return int(not all(met))


if __name__ == "__main__":
    raise SystemExit(main())
