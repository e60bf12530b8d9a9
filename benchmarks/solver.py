"""Nodes and speed of the solver on seeded full deals: `python -m benchmarks.solver`.

A node is one call of the search: one for every card tried, in every trick down to the last,
whether or not it is cut at once, and one for each null-window question. Each deal starts with an
empty table and is solved to its exact value. The uncompiled run is the same source in a process
where numba cannot be imported. Times are CPU time.
"""

import argparse
import json
import subprocess
import sys
from random import Random
from statistics import median
from time import process_time

from rules.avinas import BASIC, TRADITIONAL, Deal, Ruleset, shuffled_pack
from rules.avinas.coach.opencards import OpenCards, Position
from rules.avinas.coach.solver import warm_up

MOST_NODES = 45_000
LEAST_SPEED_UP = 50
Row = tuple[int, int, float]


def full_deals(ruleset: Ruleset, count: int) -> list[Deal]:
    """The first `count` seeded deals in which a seven sets trumps."""
    rng, deals = Random(0), list[Deal]()
    while len(deals) < count:
        deal = Deal.from_pack(shuffled_pack(rng), len(deals) % 4, ruleset)
        if deal.trump:
            deals.append(deal)
    return deals


def solve(deal: Deal) -> Row:
    """The value, the nodes and the seconds."""
    start = process_time()
    search = OpenCards(Position.of(deal))
    return search.value(), search.nodes, process_time() - start


def measure(count: int) -> dict[str, list[Row]]:
    warm_up()
    return {
        ruleset.name: [solve(deal) for deal in full_deals(ruleset, count)]
        for ruleset in (TRADITIONAL, BASIC)
    }


def measure_uncompiled(count: int) -> dict[str, list[Row]]:
    code = (
        "import json, sys; sys.modules['numba'] = None; "
        f"from benchmarks.solver import measure; print(json.dumps(measure({count})))"
    )
    rows = json.loads(subprocess.check_output([sys.executable, "-c", code]))
    return dict(rows)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100)
    count = parser.parse_args().deals
    compiled, uncompiled = measure(count), measure_uncompiled(count)
    met = True
    for name, rows in compiled.items():
        values, nodes, fast = zip(*rows, strict=True)
        slow_values, slow_nodes, slow = zip(*uncompiled[name], strict=True)
        assert (values, nodes) == (slow_values, slow_nodes), "the two runs searched differently"
        speed_up = sum(slow) / sum(fast)
        print(
            f"{name}: {count} deals, median {median(nodes):,.0f} nodes (most {max(nodes):,}); "
            f"median {median(fast) * 1000:.2f} ms compiled, {median(slow) * 1000:.0f} ms not; "
            f"{speed_up:.0f}x in total time"
        )
        if name == TRADITIONAL.name:
            met = median(nodes) <= MOST_NODES and speed_up >= LEAST_SPEED_UP
    print("Targets met." if met else "Targets missed.")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
