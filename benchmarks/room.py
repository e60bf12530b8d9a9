"""A class in `cardschool room`, over real WebSockets on loopback: `python -m benchmarks.room`."""

import argparse
import asyncio
import json
import re
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib import import_module
from itertools import count
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter
from typing import Any
from urllib.parse import urljoin, urlsplit

import aiohttp
import psutil
from tornado.httpclient import HTTPRequest
from tornado.websocket import websocket_connect

from benchmarks import compile_bytecode
from cardwidgets.avinas.table.shared import SharedAvinas
from cardwidgets.hosts.room.handler import folder_of
from cardwidgets.play.friends import PAGE
from cardwidgets.play.friends.game import TableOptions
from cardwidgets.play.friends.room_tables import RoomTables
from cardwidgets.progress import Journal
from cardwidgets.visitors.room import Room
from rules.avinas import BASIC, coach, record
from rules.avinas.coach.arena import play_deal

LESSON, REPLAY, TABLES = "en/04-avinas-leading", "en/44-replay", 7
JOIN_SECONDS, MIB_EACH, CLICK_MS = 5, 5, 100
"""The targets, which are for thirty pupils."""
BUTTON = re.compile(r'<button [^>]*data-action="(\w+)" data-value="([^"]*)"([^>]*)>')
IN_A_LESSON = ("card", "option", "check", "another")
AT_A_TABLE = ("card", "play", "knock", "deal", "step", "again")


class Browser:
    """It fetches what a first visit fetches, and draws nothing."""

    def __init__(self, address: str, cookie: str = "", folder: str = "") -> None:
        self.address, self.cookie = address + folder, cookie
        self.http = aiohttp.ClientSession()
        self.cells: dict[int, dict[str, Any]] = {}
        self.answered = asyncio.Event()
        self._awaited = -1

    async def fetch(self, path: str, **form: str) -> str:
        async with self.http.request(
            "POST" if form else "GET",
            self.address + path,
            data=form or None,
            headers={"Cookie": self.cookie},
            allow_redirects=False,
            raise_for_status=True,
        ) as reply:
            self.cookie = reply.headers.get("Set-Cookie", self.cookie).partition(";")[0]
            if page := reply.headers.get("Location"):  # Their own pages are there.
                self.address = urljoin(urljoin(self.address, page), "..")
            return await reply.text()

    async def join(self, code: str, name: str) -> None:
        for path in (f"?code={code}", "static/course.css", "static/join.js"):
            await self.fetch(path)
        await self.fetch("", code=code, name=name)
        await self.fetch("static/course.js")
        await self.connect()
        html = await self.open("en/00-start", 1) + await self.open(LESSON, 2)
        for picture in set(re.findall(r"static/cards/\w+\.svg", html)):
            await self.fetch(picture)

    async def connect(self) -> None:
        address = f"{self.address.replace('http', 'ws', 1)}socket"
        request = HTTPRequest(address, headers={"Cookie": self.cookie}, connect_timeout=300)
        self.socket = await websocket_connect(request, on_message_callback=self._hear)

    async def open(self, name: str, page: int = 1) -> str:
        html, self.page, self.cells = await self.fetch(f"{name}.html"), page, {}
        await self._ask({"open": name}, -1)
        return html

    async def click(self, cell: int, action: str, value: str = "", **fields: str) -> float:
        """Seconds to the last drawing in answer."""
        began = perf_counter()
        await self._ask({"cell": cell, "action": action, "value": value, "fields": fields}, cell)
        return perf_counter() - began

    def choices(self, actions: tuple[str, ...]) -> list[tuple[int, str, str]]:
        return [
            (cell, action, value)
            for cell, drawing in self.cells.items()
            for action, value, rest in BUTTON.findall(drawing["html"])
            if action in actions and "disabled" not in rest
        ]

    async def _ask(self, message: dict[str, Any], awaited: int) -> None:
        self._awaited = awaited
        self.answered.clear()
        await self.socket.write_message(json.dumps({**message, "page": self.page}))
        await asyncio.wait_for(self.answered.wait(), 300)

    def _hear(self, text: str | bytes | None) -> None:
        message = json.loads(text or "{}")
        assert not message.get("notice"), message
        if drawing := message.get("drawing"):
            self.cells[message["cell"]] = drawing
        done = drawing and not drawing["working"] and message["cell"] == self._awaited
        if done or "opened" in message:
            self.answered.set()


@contextmanager
def stored_room(home: Path) -> Iterator[Room]:
    with closing(Journal(home / "rooms" / "main")) as journal:
        yield Room(journal)


async def keep_clicking(
    browser: Browser, actions: tuple[str, ...], pause: float, until: float, seed: int
) -> tuple[list[float], int]:
    """Each click's seconds, and how many turned an unsolved exercise into a solved one."""
    rng, times, solved = Random(seed), [], 0
    while perf_counter() < until:
        await asyncio.sleep(rng.uniform(0, 2 * pause))
        if choices := browser.choices(actions):
            cell, action, value = rng.choice(choices)
            was_open = 'data-action="reveal"' in browser.cells[cell]["html"]
            times.append(await browser.click(cell, action, value))
            solved += was_open and "cs-status cs-right" in browser.cells[cell]["html"]
    return times, solved


async def keep_reviewing(browser: Browser, until: float) -> list[float]:
    times = []
    for number in count(1):
        if perf_counter() > until:
            break
        deal = play_deal(record.numbered_deal(number, BASIC), [coach.RuleOfThumb()] * 4, Random(0))
        if not deal.tricks:  # It was thrown in.
            continue
        (cell,) = browser.cells
        await browser.click(
            cell, "load", record=record.dumps(record.Record(BASIC, (deal,), number))
        )
        times.append(await browser.click(cell, "review"))
        assert browser.choices(("leave",)), "no review came"
        await browser.click(cell, "leave")
    return times


def tell_clicks(what: str, times: list[float]) -> None:
    middle, slow = 1000 * median(times), 1000 * quantiles(times, n=20)[-1]
    print(
        f"{what}: {len(times)} clicks, median {middle:.0f} ms, 95th percentile {slow:.0f} ms "
        f"(target {CLICK_MS} ms)"
    )


async def lesson(home: Path, size: int, seconds: float) -> None:
    with stored_room(home) as room:
        guests = [room.door.join(f"Guest {n}").id for n in range(TABLES + 1)]
        for guest in guests[1:]:
            room.shared(RoomTables).open(
                SharedAvinas, TableOptions(level="expert"), [guest]
            ).start()
        cookies = [f"cardschool-{room.values.id[:8]}-0={room.door.tickets[g]}" for g in guests]
        folders = [folder_of(room, guest) for guest in guests]
    support = import_module("tests.room_server")
    with support.running_room(home) as served:  # It ends by `kill -9`.
        process = psutil.Process(served.process.pid)
        address, code = f"{served.address}/", served.code
        teacher = Browser(f"{address}teacher/")
        await teacher.fetch(f"?{urlsplit(served.teacher).query}")
        await teacher.connect()
        (live,) = (Path(__file__).parents[1] / "tutorials" / "en").glob("88-*.ipynb")
        await teacher.open(f"en/{live.stem}")
        empty, began, cpu = process.memory_info().rss, perf_counter(), sum(process.cpu_times()[:2])
        pupils = [Browser(address) for _pupil in range(size)]
        await asyncio.gather(*(each.join(code, f"Pupil {n}") for n, each in enumerate(pupils)))
        took, cpu = perf_counter() - began, sum(process.cpu_times()[:2]) - cpu
        print(
            f"{size} pupils, all in a lesson: {took:.1f} s (target for thirty: {JOIN_SECONDS} s), "
            f"with {cpu:.1f} s of the room's CPU"
        )
        each_mib = (process.memory_info().rss - empty) / size / 2**20
        print(
            f"Memory: {each_mib:.2f} MiB each (target {MIB_EACH} MiB), "
            f"above {empty / 2**20:.0f} MiB for the empty room"
        )

        reviewer, *players = others = [
            Browser(address, *x) for x in zip(cookies, folders, strict=True)
        ]
        for each in others:
            await each.connect()
            await each.open(REPLAY if each is reviewer else f"en/{PAGE}")
        until = perf_counter() + seconds
        reviews, learning, playing = await asyncio.gather(
            keep_reviewing(reviewer, until),
            asyncio.gather(
                *(keep_clicking(x, IN_A_LESSON, 2, until, n) for n, x in enumerate(pupils))
            ),
            asyncio.gather(
                *(keep_clicking(x, AT_A_TABLE, 0.3, until, n) for n, x in enumerate(players))
            ),
        )
        tell_clicks("In the lesson", [each for times, _solved in learning for each in times])
        tell_clicks("At the tables", [each for times, _solved in playing for each in times])
        print(f"Meanwhile: {len(reviews)} reviews, median {median(reviews):.1f} s")
        print(f"Memory at the end: {process.memory_info().rss / 2**20:.0f} MiB in all")
        for each in (teacher, *pupils, *others):
            await each.http.close()
    with stored_room(home) as room:
        ids = {pupil.name: pupil.id for pupil in room.pupils()}
        right = [
            sum(each.correct for each in room.journal.attempts(learner=ids[f"Pupil {n}"]))
            for n in range(size)
        ]
        confirmed = [solved for _times, solved in learning]
        kept, tables = sum(map(min, right, confirmed)), len(room.shared(RoomTables).tables)
        print(f"After kill -9: {kept} of {sum(confirmed)} confirmed right answers, {tables} tables")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=int, default=30)
    parser.add_argument("--seconds", type=float, default=40)
    options = parser.parse_args()
    compile_bytecode()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        asyncio.run(lesson(Path(home), options.pupils, options.seconds))


if __name__ == "__main__":
    main()
