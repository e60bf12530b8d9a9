"""The expert's strength on duplicate deals: `python -m benchmarks.expert --beside CHECKOUT`.

Each pack is played twice with the sides exchanged, and is one sample. Figures are the mean for
one deal with its standard error, and do not depend on the machine.
"""

import argparse
from pathlib import Path
from random import Random

from benchmarks.checkouts import Checkout, ExpertOf
from rules.avinas import BASIC, TRADITIONAL, Ruleset
from rules.avinas.coach import Expert, Player, RuleOfThumb
from rules.avinas.coach.arena import Estimate, duplicate, margin_for, play_deal, random_deals

PARTS = {"thumb": 1000, "points": 400, "penalty": 250}
"""With the number of packs for each."""


def points(player: Player, rival: Player, packs: int, seed: int) -> Estimate:
    """Card points of 120 in traditional sevens games, with knocks off."""
    rng = Random(seed)
    return duplicate(player, rival, TRADITIONAL, packs, rng, sevens_only=True, knocks=False).points


def margin(player: Player, rival: Player, ruleset: Ruleset, packs: int, seed: int) -> Estimate:
    """The rival's pips and rams less the player's in whole deals, with bids, knocks and stops."""
    rng, seatings = Random(seed), ((player, rival) * 2, (rival, player) * 2)
    margins = [
        sum(margin_for(play_deal(deal, seats, rng), side) for side, seats in enumerate(seatings))
        for deal in random_deals(ruleset, packs, Random(seed))
    ]
    return Estimate.of([both / 2 for both in margins])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", type=Path, help="a checkout with the expert to beat")
    parser.add_argument("--part", choices=PARTS, action="append", help="default: all")
    parser.add_argument("--packs", type=int)
    parser.add_argument("--seed", type=int, default=1_000_000, help="tuning used lower ones")
    options = parser.parse_args()
    met, seed = [], options.seed
    for part in options.part or (PARTS if options.beside else ["thumb"]):
        packs = options.packs or PARTS[part]
        if part == "thumb":
            taken = points(Expert(for_points=True), RuleOfThumb(), packs, seed)
            print(f"Points against the rule of thumb, {packs} packs: {taken} (target 69)")
            met.append(taken.mean >= 69)
        elif not options.beside:
            parser.error(f"--part {part} needs --beside")
        elif part == "points":
            rival = ExpertOf(Checkout(options.beside), for_points=True)
            taken = points(Expert(for_points=True), rival, packs, seed)
            print(f"Points against the other expert, {packs} packs: {taken} (target 63)")
            met.append(taken.mean >= 63)
        else:
            for ruleset in (BASIC, TRADITIONAL):
                lead = margin(Expert(), ExpertOf(Checkout(options.beside)), ruleset, packs, seed)
                print(f"Penalty, {ruleset.name}, {packs} packs: {lead} (target 3 errors)")
                met.append(lead.mean > 3 * lead.error)
    print("Targets met." if all(met) else "Targets missed.")
    return int(not all(met))


if __name__ == "__main__":
    raise SystemExit(main())
