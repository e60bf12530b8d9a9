"""Ten simple bots in a class's tournament, against the same in `coach.tournament`."""

import argparse
import os
from time import perf_counter
from typing import Any

from benchmarks import compile_bytecode
from cardwidgets.avinas.coding.league import League
from cardwidgets.coding.entries import BOT, Entry
from rules.avinas import coach

TARGET_SECONDS, TARGET_PACKS = 30, 200
_CHOICES = (
    *(f"cards[{n} % len(cards)]" for n in (0, 1, 2, -1)),
    *(
        f"{pick}(cards{key})"
        for pick in ("min", "max")
        for key in ("", ", key=str", ", key=lambda card: avinas.card_points([card])")
    ),
)
_BOT = "from rules import avinas\ndef my_bot(view):\n    cards = view.legal_cards\n    return {}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--packs", type=int, default=TARGET_PACKS)
    packs = parser.parse_args().packs
    compile_bytecode()
    entries = [Entry(choice, _BOT.format(choice)) for choice in _CHOICES]
    began = perf_counter()
    league = League(entries, packs)
    coach.finish(league.play())
    table = league.table()
    seconds = perf_counter() - began
    assert table and len(table.rows) == len(entries) and not any(row.faults for row in table.rows)
    print(f"{len(entries)} bots, {packs} packs, {os.cpu_count()} cores: {seconds:.1f} s")

    bots, few = {}, max(1, packs // 20)
    for name, source in entries:
        scope: dict[str, Any] = {}
        exec(str(source), scope)
        bots[name] = scope[BOT]
    began = perf_counter()
    coach.tournament(bots, packs=few)
    plain = (perf_counter() - began) * packs / few
    print(f"coach.tournament takes {plain / seconds:.1f} times as long (scaled from {few} packs)")
    print(f"target: under {TARGET_SECONDS} s for {TARGET_PACKS} packs")
    return int(packs == TARGET_PACKS and seconds >= TARGET_SECONDS)


if __name__ == "__main__":
    raise SystemExit(main())
