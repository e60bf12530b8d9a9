"""Whether the rating tells players apart and predicts results: `python -m benchmarks.rating`.

With `--fit` it measures the computer levels instead, in other deals, for `ratings.MARKS`.
"""

import argparse
import json
from functools import cache
from itertools import combinations
from pathlib import Path
from random import Random
from statistics import correlation, fmean
from typing import Any

from rules.avinas import (
    BASIC,
    TRADITIONAL,
    Deal,
    Match,
    Phase,
    Play,
    Ruleset,
    View,
    card_points,
    coach,
)
from rules.avinas.coach.arena import Estimate, margin_for, play_deal, random_deals
from rules.avinas.coach.ratings import Losses, loss_of, rating_of

THUMB, CLUB, RANDOM = coach.RuleOfThumb(), coach.ClubPlayer(), coach.RandomPlayer()
LEVELS: dict[str, coach.Player] = {
    "random": RANDOM,
    "beginner": coach.Beginner(),
    "forgetful": coach.Forgetful(),
    "thumb": THUMB,
    "club": CLUB,
    "expert": coach.Expert(),
}
ORDERED, DEALS, DRAWS, LEAST_IN_ORDER = ("random", "thumb", "expert"), 10, 5000, 0.95
FIT_SEED, TEST_SEED = 1, 1_000_000


class Lapsing(coach.ClubPlayer):
    """A club player who plays a share of the cards in another way."""

    def __init__(self, share: float, lapse: Any) -> None:
        self._share, self._lapse = share, lapse

    def decide(self, view: View, match: Match, rng: Random) -> coach.Decision:
        if view.phase is Phase.PLAYING and rng.random() < self._share:
            return coach.Decision(self._lapse(view, match, rng), coach.Idea.BEST_ON_AVERAGE)
        return super().decide(view, match, rng)


def _as(player: coach.Player) -> Any:
    return lambda *position: player.decide(*position).action


def _by_points(pick: Any) -> Any:
    return lambda view, *_: Play(pick(view.legal_cards, key=lambda card: card_points([card])))


STRANGERS: dict[str, coach.Player] = {
    "one card in ten at random": Lapsing(0.1, _as(RANDOM)),
    "half the cards at random": Lapsing(0.5, _as(RANDOM)),
    "one card in three as a beginner": Lapsing(1 / 3, _as(coach.Beginner())),
    "always the cheapest card": Lapsing(1, _by_points(min)),
    "always the dearest card": Lapsing(1, _by_points(max)),
}


@cache
def _losses(end: Deal) -> list[float]:
    return list(map(loss_of, coach.review(end, 0).judgements))


def graded(name: str, ruleset: Ruleset, count: int, seed: int, kept: Path | None) -> list[Losses]:
    """Of one seat at a table of rule-of-thumb players. Every player gets the same cards."""
    rng, file = Random(seed), kept and kept / f"{name} {ruleset.name} {seed}.json"
    found = json.loads(file.read_text()) if file and file.exists() else []
    for deal in list(random_deals(ruleset, count, rng))[len(found) :]:
        seats = [(LEVELS | STRANGERS)[name], THUMB, THUMB, THUMB]
        end = play_deal(deal, seats, Random(len(found)))
        found.append(_losses(end))
    if file:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(found))
    return [Losses(ruleset.rams, tuple(each)) for each in found[:count] if each]


def in_order(pools: list[list[Losses]], rng: Random) -> float:
    """How often ten deals of each player, each drawn separately, rate them in order."""
    draws = ([rating_of(rng.choices(pool, k=DEALS)).mean for pool in pools] for _ in range(DRAWS))
    return fmean(low < middle < high for low, middle, high in draws)


def result(first: coach.Player, second: coach.Player, ruleset: Ruleset, packs: int) -> Estimate:
    """The first pair's gain in penalty for a deal, with each pack played from both sides."""
    rng, seatings = Random(TEST_SEED), ([first, second] * 2, [second, first] * 2)
    return Estimate.of(
        [
            fmean(margin_for(play_deal(deal, each, rng), at) for at, each in enumerate(seatings))
            for deal in random_deals(ruleset, packs, Random(TEST_SEED))
        ]
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fit", action="store_true")
    parser.add_argument("--deals", type=int, default=60, help="graded for each player and ruleset")
    parser.add_argument("--packs", type=int, default=100, help="for each pair of players")
    parser.add_argument("--keep", type=Path, help="a folder in which grades are kept for reuse")
    options, met = parser.parse_args(), []
    seed = FIT_SEED if options.fit else TEST_SEED
    names = list(LEVELS) if options.fit else [*ORDERED, *STRANGERS]
    for ruleset in (BASIC, TRADITIONAL):
        pools = {name: graded(name, ruleset, options.deals, seed, options.keep) for name in names}
        ratings = {name: rating_of(pool) for name, pool in pools.items()}
        print(ruleset.name, *(f"  {name}: {each}" for name, each in ratings.items()), sep="\n")
        if options.fit:
            continue
        share = in_order([pools[name] for name in ORDERED], Random(seed))
        print(f"  Ten deals put the three in order: {share:.1%} (target {LEAST_IN_ORDER:.0%})")
        gaps, results = [], []
        for first, second in combinations(STRANGERS, 2):
            gaps.append(ratings[first].mean - ratings[second].mean)
            results.append(result(STRANGERS[first], STRANGERS[second], ruleset, options.packs))
        rows = list(zip(gaps, results, strict=True))
        clear = [gap * each.mean > 0 for gap, each in rows if abs(each.mean) > 2 * each.error]
        fit = correlation(
            [*gaps, *(-x for x in gaps)], [s * x.mean for s in (1, -1) for x in results]
        )
        print(
            f"  The higher rating wins {sum(clear)} of the {len(clear)} pairings with a clear "
            f"result, of {len(rows)}. The gap and the result have a correlation of {fit:.2f}."
        )
        met += [share >= LEAST_IN_ORDER, bool(clear) and all(clear)]
    if met:
        print("Targets met." if all(met) else "Targets missed.")
    return int(not all(met))


if __name__ == "__main__":
    raise SystemExit(main())
