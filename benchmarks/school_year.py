"""A room after a year of 300 pupils, beside one of 30: `python -m benchmarks.school_year`."""

import argparse
import multiprocessing
import os
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path
from statistics import median
from typing import Any

import psutil

from benchmarks import compile_bytecode
from benchmarks.year_of_work import ANSWERS, QUIZZES, build, name_of
from cardwidgets.ging.table.game import LiveGing
from cardwidgets.hosts.jupyter.lessons import shipped_lessons
from cardwidgets.progress import Journal
from cardwidgets.visitors.door import pupils_in
from cardwidgets.visitors.room import Room
from rules import ging

LARGE = 300
UPDATE_RATIO, MOST_MIB, HOLD_UP_MS = 2, 300, 100
LESSON, REPORT, TEACHERS = "en/04-avinas-leading", "en/87-class-report", "en/88-live-class"
UPDATES = 9
support: Any = import_module("tests.room_server")
support.PATIENCE = 900


def cpu_seconds(pid: int) -> float:
    """Of its main thread. Linux has it to the nanosecond, and others to a hundredth of a second."""
    exact = Path(f"/proc/{pid}/schedstat")
    if exact.exists():
        return int(exact.read_text().split()[0]) / 1e9
    return float(sum(psutil.Process(pid).cpu_times()[:2]))


def offering(panels: list[Any], action: str) -> Any:
    return next(panel for panel in panels if panel.values(action))


def keep_asking(room: Any, pid: int, longest: Any, ready: Any) -> None:
    """A bystander, who clicks every 20 ms. `longest` gets the worst wait, and the room's CPU."""
    visitor = room.join("Bystander")
    panel = offering(visitor.open("en/42-scorekeeper"), "new")
    ready.set()
    while True:
        time.sleep(0.02)
        began, cpu = time.perf_counter(), cpu_seconds(pid)
        panel.deliver({"action": "return", "value": "", "fields": {}})
        longest[0] = max(longest[0], time.perf_counter() - began)
        longest[1] = max(longest[1], cpu_seconds(pid) - cpu)


@contextmanager
def bystander(room: Any) -> Iterator[Any]:
    """In a process of its own, so that it never waits for this one."""
    context = multiprocessing.get_context("spawn")
    longest, ready = context.Array("d", 2), context.Event()
    arguments = replace(room, process=None), room.process.pid, longest, ready
    process = context.Process(target=keep_asking, args=arguments, daemon=True)
    process.start()
    try:
        assert ready.wait(60)
        yield longest
        assert process.is_alive()
    finally:
        process.kill()


def update_cost(room: Any, report: Any, pupil: Any) -> float:
    """The room's CPU seconds to bring an open report up to date after one answer, the median."""
    costs, picker = [], offering(pupil.open("en/50-practice"), "reveal")
    for _update in range(UPDATES):
        before, shown = cpu_seconds(room.process.pid), report.frame
        picker.click("reveal").click("next")
        report.visitor.until(lambda _message, shown=shown: report.frame > shown)
        report.wait()
        costs.append(cpu_seconds(room.process.pid) - before)
    return median(costs)


def actions(teacher: Any, pupil: Any) -> Iterator[tuple[str, Callable[[], object]]]:
    """The heaviest things that one person can do, each run before the next is made ready."""
    pages = sorted(path.stem for path in (shipped_lessons() / "en").glob("*.ipynb"))
    pupil = pupil.again()  # The room drops a tab that has long left its pings unread.
    for page in (page for page in pages if not page.startswith("8")):
        yield f"opening {page}", partial(pupil.open, f"en/{page}")

    backup = offering(pupil.open("en/00-start"), "download")
    yield "downloading a year's progress", partial(backup.click, "download")
    upload = {"progress.json": backup.downloads[-1][1].replace(b'{"id":"', b'{"id":"x')}
    yield "uploading as much again", partial(backup.upload, "upload", upload)

    (table,) = pupil.open("en/41-ging-table")
    for number in range(5, 8):
        (game := LiveGing.start(ging.BASIC, number, 1000)).play_out()
        longest = {"ging.txt": game.dumps().encode()}
        yield "loading a Ging game of 5,000 rounds", partial(table.upload, "upload", longest)
    yield "taking back a round of it", partial(table.click, "undo")
    yield "opening the table at it", partial(pupil.open, "en/41-ging-table")
    yield "“Earlier games”", partial(table.click, "shelf")
    yield "playing a game out", lambda: table.fill("chips", 99).click("new").click("finish")
    (replay,) = pupil.open("en/44-replay")
    yield "replaying 5,000 rounds", partial(replay.upload, "upload", longest)
    yield "opening a table", partial(offering(pupil.open("en/45-friends"), "new").click, "new")

    teacher = teacher.again()
    for page in (page for page in pages if page.startswith("8")):
        yield f"opening {page}", partial(teacher.open, f"en/{page}")
    (report,) = teacher.open(REPORT)
    yield "opening the report again", report.wait
    yield "the report as a spreadsheet", partial(report.click, "csv")
    (sheets,) = teacher.open("en/86-worksheets")
    names = "\n".join(map(name_of, range(LARGE))).encode()
    yield "loading a class list", partial(sheets.upload, "class_list", {"class.txt": names})
    yield "worksheets for the class", partial(sheets.fill("code", QUIZZES[0].id).click, "sheets")
    assert sheets.downloads[-1][0].endswith(".html"), sheets.status
    roster = offering(teacher.open(TEACHERS), "person")
    roster.click("person", roster.values("person")[5]).click("remove")
    yield "removing a pupil", partial(roster.click, "removal", "yes")


def measure(home: Path, size: int, *, hold_ups: bool) -> float:
    with closing(Journal(home / "rooms" / "main")) as journal:
        code = Room(journal).door.move(pupils_in(journal)[0].id)
    with support.running_room(home) as room, bystander(room) as longest:
        teacher, pupil = room.teach(), room.join("", code)
        waits: dict[str, tuple[float, ...]] = {}

        def watch(name: str, action: Callable[[], object]) -> None:
            longest[:] = 0, 0
            action()
            time.sleep(0.05)
            waits[name] = max(waits.get(name, (0, 0)), tuple(longest))

        began, reports = time.perf_counter(), list[Any]()
        watch("the first report", lambda: reports.append(teacher.open(REPORT)[0].wait()))
        first = time.perf_counter() - began
        assert name_of(size - 1) in reports[0].html
        cost = update_cost(room, reports[0], pupil.again())
        print(f"{size} pupils: the first report {first:.1f} s, an update {1000 * cost:.0f} ms")
        if hold_ups:
            for name, action in actions(teacher, pupil):
                watch(name, action)
            print(f"A bystander's longest waits (target {HOLD_UP_MS} ms), and the room's CPU:")
            for name, (wait, cpu) in sorted(waits.items(), key=lambda x: x[1], reverse=True)[:15]:
                print(f"{1000 * wait:7.0f} ms {1000 * cpu:7.0f} ms  {name}")
            own = psutil.Process(room.process.pid)
            print(
                f"Most memory: {peak_mib(own):.0f} MiB (target {MOST_MIB} MiB), and "
                f"{sum(map(peak_mib, own.children())):.0f} MiB in its helper processes"
            )
    return cost


def peak_mib(process: psutil.Process) -> float:
    """Only Linux keeps the peak; elsewhere this is the last figure."""
    status = Path(f"/proc/{process.pid}/status")
    peak = status.exists() and status.read_text().partition("VmHWM:")[2].split()[0]
    return float(int(peak) * 1024 if peak else process.memory_info().rss) / 2**20


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path, help="a folder that keeps the databases for next time")
    parser.add_argument("--pupils", type=int, default=LARGE)
    options = parser.parse_args()
    compile_bytecode()
    costs = []
    for size in (options.pupils // 10, options.pupils):
        with tempfile.TemporaryDirectory() as scratch:
            home = Path(scratch, "home")
            if not (built := options.keep / str(size) if options.keep else home).exists():
                build(built, size)
            if built != home:
                shutil.copytree(built, home)
            if hasattr(os, "sync"):  # Or the room's first commit would wait for all of that.
                os.sync()
            costs.append(measure(home, size, hold_ups=size == options.pupils))
    ratio = costs[1] / costs[0]
    print(f"An update, with {ANSWERS:,} answers each: {ratio:.2f}× (target {UPDATE_RATIO}×)")


if __name__ == "__main__":
    main()
