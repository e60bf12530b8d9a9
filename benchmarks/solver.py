"""The solver's speed, first hint and memory: `python -m benchmarks.solver`.

A node is one card tried, whether or not it is cut at once, or one null-window search. Each deal
starts with nothing known and is solved to its exact value. Times are CPU time.
The peer is a textbook alpha-beta search over the engine's own deals, which can solve only endings.
"""

import argparse
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from importlib import import_module
from itertools import count, islice, product
from pathlib import Path
from random import Random
from statistics import mean, median
from time import process_time

from benchmarks import compile_bytecode
from benchmarks.pickers import kernel_memory
from rules.avinas import BASIC, TRADITIONAL, Deal, Phase, Ruleset, coach, shuffled_pack
from rules.avinas.coach.search import loaded

ROOT = Path(__file__).parents[1]
MOST_NODES, MOST_HINT_SECONDS, MOST_MEMORY_RATIO = 45_000, 1.0, 1.8
ENDINGS, TRICKS_LEFT = 40, 4

# These run in processes of their own.
HINT = """
import sys, time
from random import Random
from rules import avinas
from rules.avinas import coach

pack = avinas.shuffled_pack(Random(int(sys.argv[2])))
deal = avinas.Deal.from_pack(pack, 0, getattr(avinas, sys.argv[1].upper()))
while deal.phase.name != sys.argv[3]:
    deal = deal.knock(False)
asked = time.process_time()
expert = coach.Expert(coach.expert.HINT_SAMPLES)
expert.hint(deal.view(deal.turn), avinas.Match(deal.ruleset), Random(0))
print(time.process_time() - asked, time.process_time())
"""
TABLE = """
from cardwidgets.views.coach import CoachedTable
CoachedTable(number=1)
"""


def seeded(ruleset: Ruleset, first: int, sevens: bool = True) -> Iterator[tuple[int, Deal]]:
    """The deals in which a seven sets trumps, or else those which go to the bidding."""
    for seed in count(first):
        deal = Deal.from_pack(shuffled_pack(Random(seed)), 0, ruleset)
        if (deal.trump is not None) == sevens:
            yield seed, deal


def full_deals(ruleset: Ruleset, first: int, deals: int) -> bool:
    nodes, times = [], []
    for _seed, deal in islice(seeded(ruleset, first), deals):
        before, began = loaded().nodes(), process_time()
        coach.value(deal)
        times.append(process_time() - began)
        nodes.append(loaded().nodes() - before)
    print(
        f"Full deal, {ruleset.name}: median {median(nodes):,.0f} nodes (target {MOST_NODES:,}), "
        f"median {median(times) * 1000:.2f} ms, mean {mean(times) * 1000:.2f} ms"
    )
    return bool(median(nodes) <= MOST_NODES)


def alpha_beta(deal: Deal, low: int = -1, high: int = 121) -> int:
    assert deal.declarer is not None
    if deal.turn is None:
        return deal.points[deal.declarer % 2]
    raises = deal.turn % 2 == deal.declarer % 2
    faces = (False, True) if deal.may_lead_face_down() else (False,)
    for card, face_down in product(deal.legal_cards(), faces):
        value = alpha_beta(deal.play(card, face_down=face_down), low, high)
        low, high = (max(low, value), high) if raises else (low, min(high, value))
        if low >= high:
            break
    return low if raises else high


def endings(ruleset: Ruleset, first: int) -> None:
    ours = theirs = 0.0
    for seed, deal in islice(seeded(ruleset, first), ENDINGS):
        rng = Random(seed)
        while deal.phase is Phase.KNOCKING:
            deal = deal.knock(False)
        while len(deal.tricks) < 8 - TRICKS_LEFT:
            deal = deal.play(rng.choice(deal.legal_cards()))
        began, value, between = process_time(), coach.value(deal), process_time()
        if alpha_beta(deal) != value:
            raise RuntimeError(f"the values of deal {seed} differ")
        ours, theirs = ours + between - began, theirs + process_time() - between
    print(
        f"Last {TRICKS_LEFT} tricks, {ruleset.name}: mean {ours / ENDINGS * 1000:.2f} ms, against "
        f"{theirs / ENDINGS * 1000:.0f} ms for plain alpha-beta: {theirs / ours:,.0f}× as fast"
    )


def first_hints(ruleset: Ruleset, phase: Phase, first: int, deals: int) -> bool:
    """The wait for a deal's first hint, which includes loading wasmtime and the module."""
    rows = []
    for seed, _deal in islice(seeded(ruleset, first, phase is not Phase.BIDDING), deals):
        command = [sys.executable, "-c", HINT, ruleset.name, str(seed), phase.name]
        rows.append(map(float, subprocess.check_output(command, cwd=ROOT).split()))
    waits, totals = zip(*rows, strict=True)
    print(
        f"First hint, {ruleset.name}, {phase.name.lower()}: median {median(waits):.2f} s, "
        f"slowest {max(waits):.2f} s (target {MOST_HINT_SECONDS} s); "
        f"from starting Python, {median(totals):.2f} s and {max(totals):.2f} s"
    )
    return bool(max(waits) <= MOST_HINT_SECONDS)


def memory() -> bool:
    support = import_module("tests.browser.support")
    with (
        tempfile.TemporaryDirectory() as home,
        support.running_course(Path(home)) as course,
        support.chromium() as browser,
    ):
        page = browser.new_page()
        course.app(page, course.notebook(TABLE))
        page.get_by_role("button", name="Hint", exact=True).click()
        page.get_by_role("button", name="Next hint").wait_for()
        ours = kernel_memory(course.process)
        course.app(browser.new_page(), course.notebook("1"))
        bare = kernel_memory(course.process)
    print(
        f"A coached table's kernel after a hint: {ours:.1f} MiB against {bare:.1f} MiB = "
        f"{ours / bare:.2f}× (target {MOST_MEMORY_RATIO}×)"
    )
    return ours / bare <= MOST_MEMORY_RATIO


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", choices=["deals", "hints", "memory"])
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--hints", type=int, default=20, help="of each kind")
    parser.add_argument("--seed", type=int, default=1_000_000, help="tuning used lower ones")
    options = parser.parse_args()
    compile_bytecode()
    met, rulesets = [], (TRADITIONAL, BASIC)
    if options.part in (None, "deals"):
        met += [full_deals(each, options.seed, options.deals) for each in rulesets]
        for each in rulesets:
            endings(each, options.seed)
    if options.part in (None, "hints"):
        kinds = [(TRADITIONAL, Phase.BIDDING), (TRADITIONAL, Phase.KNOCKING)]
        kinds += [(each, Phase.PLAYING) for each in rulesets]
        met += [first_hints(*kind, options.seed, options.hints) for kind in kinds]
    if options.part in (None, "memory"):
        met.append(memory())
    print("Targets met." if all(met) else "Targets missed.")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
