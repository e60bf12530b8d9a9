"""A class on a hub: `python -m benchmarks.hub [--pupils 30]`. See docs/hub.md.

Each simulated pupil signs in, opens a lesson as a live page, and clicks cards over its kernel's
websocket. Then the results are collected as a teacher would, and compared with the clicks.
"""

import argparse
import asyncio
import os
import pwd
import shutil
import sys
import tempfile
from pathlib import Path
from statistics import median

import psutil

from benchmarks.hub_pupil import Click, Pupil
from benchmarks.hub_server import Hub, running_hub
from cardwidgets.exercises import parse_answer
from cardwidgets.hub.collect import Account, collect
from cardwidgets.progress import read_export

MIB = 2**20


async def run_class(hub: Hub, pupils: list[Pupil], options: argparse.Namespace) -> list[float]:
    """Returns each pupil's memory, measured with every page still open."""
    try:
        async with asyncio.timeout(options.limit):
            async with asyncio.TaskGroup() as group:
                for pupil in pupils:
                    group.create_task(pupil.arrive(hub.address, hub.password, options.lesson))
            async with asyncio.TaskGroup() as group:
                for pupil in pupils:
                    group.create_task(pupil.answer(options.answers, options.pause))
        return [memory(hub.server_of(pupil.name)) for pupil in pupils]
    finally:
        await asyncio.gather(*(pupil.leave() for pupil in pupils))


def memory(server: psutil.Process) -> float:
    """MiB in a server and its kernels. On Linux, shared pages are shared out among their users."""
    sizes = [each.memory_full_info() for each in (server, *server.children(recursive=True))]
    return sum(float(getattr(size, "pss", size.rss)) for size in sizes) / MIB


def audit(hub: Hub, pupils: list[Pupil], folder: Path) -> list[str]:
    """What is wrong in the collected records. Each pupil's clicks are random, so none are alike."""
    me = pwd.getpwuid(os.getuid())
    accounts = [Account((x.name, *me[1:5], str(hub.home_of(x.name)), "")) for x in pupils]
    faults = []
    for pupil, result in zip(pupils, collect(accounts, folder, me), strict=True):
        works = read_export(result.file.read_bytes()).learners if result.file else ()
        stored = [
            Click(str(parse_answer(attempt.answer).cards[0]), attempt.correct)
            for work in works
            for attempt in work.attempts
        ]
        if [work.learner.name for work in works] != [pupil.name]:
            faults.append(f"{pupil.name}: the record is missing or not theirs. {result.fault}")
        elif stored != pupil.clicks:
            faults.append(f"{pupil.name}: clicked {pupil.clicks}, but stored {stored}")
    return faults


def report(pupils: list[Pupil], memories: list[float], faults: list[str]) -> None:
    waits = sorted(1000 * wait for pupil in pupils for wait in pupil.waits)
    arrivals = [pupil.arrival for pupil in pupils]
    print(f"{len(pupils)} pupils on {os.cpu_count()} cores, all signing in at once")
    print(f"sign-in to lesson: median {median(arrivals):.1f} s, slowest {max(arrivals):.1f} s")
    print(
        f"click to verdict: median {median(waits):.0f} ms, "
        f"95th percentile {waits[len(waits) * 95 // 100]:.0f} ms, slowest {waits[-1]:.0f} ms"
    )
    print(f"memory per pupil: median {median(memories):.0f} MiB, most {max(memories):.0f} MiB")
    print(*faults or [f"all {len(waits)} attempts are in their own pupil's record"], sep="\n")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=int, default=30)
    parser.add_argument("--answers", type=int, default=20, help="by each pupil")
    parser.add_argument("--pause", type=float, default=2, help="mean seconds between answers")
    parser.add_argument("--lesson", default="en/04-avinas-leading.ipynb")
    parser.add_argument("--limit", type=float, default=900, help="seconds before giving up")
    options = parser.parse_args()
    if min(options.pupils, options.answers) < 1:
        parser.error("it takes at least one pupil and one answer")
    if not shutil.which("configurable-http-proxy") and not shutil.which("npm"):
        parser.error("neither configurable-http-proxy nor npm is on PATH")

    pupils = [Pupil(f"pupil{number:02}") for number in range(1, options.pupils + 1)]
    with tempfile.TemporaryDirectory(prefix="cardschool-hub-") as scratch:
        with running_hub(Path(scratch)) as hub:
            memories = asyncio.run(run_class(hub, pupils, options))
        faults = audit(hub, pupils, Path(scratch) / "results")
    report(pupils, memories, faults)
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
