"""The expert's strength on duplicate deals, and its thinking time: `python -m benchmarks.expert`.

Each pack is played twice with the sides exchanged, and is one sample. Figures are the mean for
one deal with its standard error. Only the times depend on the machine.
"""

import argparse
from collections.abc import Callable
from random import Random
from statistics import median
from time import process_time

from rules.avinas import BASIC, TRADITIONAL, Deal, Match, Ruleset, shuffled_pack
from rules.avinas.coach.arena import Estimate, duplicate, play_deal, play_match
from rules.avinas.coach.expert import Expert
from rules.avinas.coach.simple import RandomPlayer, RuleOfThumb
from rules.avinas.coach.solver import warm_up
from rules.avinas.coach.weighing import choices
from rules.avinas.player import Player

RULESETS = (BASIC, TRADITIONAL)


def penalties(count: int, seed: int) -> bool:
    """The rival's pips and rams less the expert's, with knocks, bids and stops on."""
    met = True
    for ruleset in RULESETS:
        rng, expert, rival = Random(seed), Expert(), RuleOfThumb()
        rows = [_exchange(expert, rival, _live_deal(ruleset, rng), seed) for _ in range(count)]
        pips, rams = map(Estimate.of, zip(*rows, strict=True))
        both = Estimate.of([sum(row) for row in rows])
        print(f"{ruleset.name}, {count} packs: {both} a deal (pips {pips}, rams {rams})")
        met &= both.mean > 2 * both.error
    return met


def points(count: int, seed: int) -> bool:
    """Card points of 120 in traditional sevens games, playing for points with knocks off."""
    met = True
    for rival, target in ((RandomPlayer(), 80), (RuleOfThumb(), 65)):
        expert, rng = Expert(for_points=True), Random(seed)
        result = duplicate(expert, rival, TRADITIONAL, count, rng, sevens_only=True, knocks=False)
        print(f"against {type(rival).__name__}, {count} packs: {result.points} (target {target})")
        met &= result.points.mean >= target
    return met


def matches(count: int, seed: int) -> bool:
    """Whole matches against the rule-of-thumb player, changing sides each time."""
    for ruleset in RULESETS:
        won = 0
        for number in range(count):
            side = number % 2
            players = (Expert(), RuleOfThumb(), Expert(), RuleOfThumb(), Expert())[side : side + 4]
            match, _deals = play_match(players, ruleset, Random(seed + number))
            won += match.loser != side
        print(f"{ruleset.name}: won {won} of {count} matches")
    return True


def times(count: int, seed: int) -> bool:
    """CPU seconds for each decision that is not forced, with experts in all four seats."""
    warm_up()
    for ruleset in RULESETS:
        rng, seconds = Random(seed), []
        for _ in range(count):
            deal = _live_deal(ruleset, rng)
            while deal.turn is not None:
                view, start = deal.view(deal.turn), process_time()
                deal = deal.act(Expert().decide(view, Match(ruleset), rng).action)
                if len(choices(view)) > 1:
                    seconds.append(process_time() - start)
        seconds.sort()
        print(
            f"{ruleset.name}, {len(seconds)} decisions: median {median(seconds):.3f} s, "
            f"p95 {seconds[len(seconds) * 95 // 100]:.2f} s, longest {seconds[-1]:.2f} s"
        )
    return True


def _live_deal(ruleset: Ruleset, rng: Random) -> Deal:
    while (deal := Deal.from_pack(shuffled_pack(rng), int(rng.random() * 4), ruleset)).turn is None:
        pass
    return deal


def _exchange(expert: Player, rival: Player, deal: Deal, seed: int) -> tuple[float, float]:
    pips = rams = 0.0
    for side, players in enumerate(((expert, rival) * 2, (rival, expert) * 2)):
        if penalty := play_deal(deal, players, Random(f"{seed} {deal.pack}")).penalty:
            share = -0.5 if penalty.side == side else 0.5
            pips, rams = pips + share * penalty.pips, rams + share * penalty.rams
    return pips, rams


PARTS: dict[str, tuple[Callable[[int, int], bool], int]] = {
    "penalties": (penalties, 200),
    "points": (points, 200),
    "matches": (matches, 20),
    "times": (times, 20),
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", choices=PARTS, action="append", help="default: all")
    parser.add_argument("--count", type=int, help="of packs, matches or deals")
    parser.add_argument("--seed", type=int, default=2024)
    options = parser.parse_args()
    met = True
    for name in options.part or PARTS:
        part, count = PARTS[name]
        print(f"{name}: {part.__doc__}")
        met &= part(options.count or count, options.seed)
    print("Targets met." if met else "Targets missed.")
    return int(not met)


if __name__ == "__main__":
    raise SystemExit(main())
