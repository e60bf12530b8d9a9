"""A class's tournament. The bots play in other processes, so that any of them can be stopped."""

import multiprocessing
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from functools import reduce
from multiprocessing.connection import wait
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory
from time import monotonic

from cardwidgets.avinas.coding.bot_process import (
    NOBODY,
    PLAYS,
    Disqualified,
    Game,
    Loaded,
    Played,
    referee,
)
from cardwidgets.coding.entries import Entry, Source
from cardwidgets.language import _, current_language, user_error
from rules.avinas import BASIC, Deal
from rules.avinas.coach import BotError, Tournament
from rules.avinas.coach.arena import Estimate, random_deals
from rules.avinas.coach.tournaments import Row
from rules.avinas.scoring import TOTAL_POINTS
from rules.steps import Progress, Steps

MOVE_SECONDS, LOADING_SECONDS = 3, 10
MOST_PROCESSES = 4


class League:
    """Bots are known by their places in `entries`. One that is `out` counts in nobody's result."""

    def __init__(self, entries: Sequence[Entry], packs: int = 200) -> None:
        self.entries = tuple(entries)
        self.deals = tuple(random_deals(BASIC, packs, Random(1)))
        self.out: dict[int, Disqualified] = {}
        self.cell_errors: dict[int, list[str]] = {}
        self._games: dict[int, dict[tuple[int, int], Game]] = {}
        self._first_faults: dict[int, BotError] = {}

    @property
    def bots(self) -> list[int]:
        return [bot for bot in range(len(self.entries)) if bot not in self.out]

    def play(self) -> Steps[None]:
        """This runs the entries' code."""
        with TemporaryDirectory(ignore_cleanup_errors=True) as home:
            while len(self._games) < len(self.deals) and len(self.bots) > 1:
                yield from self._play_until_stuck(home)

    def _play_until_stuck(self, home: str) -> Steps[None]:
        sources = {bot: self.entries[bot].source for bot in self.bots}
        left = [each for each in enumerate(self.deals) if each[0] not in self._games]
        count = min(os.cpu_count() or 1, MOST_PROCESSES, len(left))
        with ExitStack() as running:
            workers = []
            for first in range(count):
                workers.append(worker := _Worker(sources, dict(left[first::count]), home))
                running.callback(worker.end)
            while workers := [worker for worker in workers if worker.packs]:
                yield Progress(len(self._games), len(self.deals))
                wait([worker.pipe for worker in workers], 0.1)
                for worker in workers:
                    for news in worker.news():
                        self._hear(news)
                    if stuck := worker.stuck():
                        self._hear(stuck)
                        return

    def _hear(self, news: Loaded | Disqualified | Played) -> None:
        if isinstance(news, Disqualified):
            self.out.setdefault(news.bot, news)
        elif isinstance(news, Loaded):
            self.cell_errors[news.bot] = news.errors
        else:
            self._games[news.pack] = news.games
            self._first_faults = news.first_faults | self._first_faults

    def table(self) -> Tournament | None:
        """None if fewer than two bots are left."""
        if len(self.bots) < 2:
            return None
        rows = sorted(map(self._row, self.bots), key=lambda row: (-row.points.mean, row.faults))
        return Tournament(BASIC, len(self.deals), tuple(rows))

    def _row(self, bot: int) -> Row:
        rivals = [rival for rival in self.bots if rival != bot]
        points, margins, faults = [], [], 0
        for _pack, games in sorted(self._games.items()):
            both = [(games[bot, rival], games[rival, bot]) for rival in rivals]
            points.append(fmean(a.points + TOTAL_POINTS - b.points for a, b in both) / 2)
            margins.append(fmean(a.margin - b.margin for a, b in both) / 2)
            faults += sum(a.faults[0] + b.faults[1] for a, b in both)
        first = self._first_faults.get(bot) if faults else None
        return Row(self.entries[bot].name, Estimate.of(points), Estimate.of(margins), faults, first)

    def deal(self, pack: int, first: int, second: int) -> Deal:
        """As it was played, with `first` in seats 0 and 2. No bot is asked again."""
        plays = (PLAYS[move] for move in self._games[pack][first, second].moves)
        return reduce(Deal.act, plays, self.deals[pack])


class _Worker:
    def __init__(self, sources: Mapping[int, Source], deals: Mapping[int, Deal], home: str) -> None:
        context = multiprocessing.get_context("spawn")  # The only way that Windows has.
        self.packs = len(deals)
        self.pipe, far_end = context.Pipe(duplex=False)
        self._thinking = context.RawArray("q", [NOBODY, 0])
        self._seen, self._since, self._ended = [NOBODY, 0], monotonic(), False
        arguments = sources, deals, current_language(), home, self._thinking, far_end
        self._process = context.Process(target=referee, args=arguments, daemon=True)
        self._process.start()
        far_end.close()

    def news(self) -> Iterator[Loaded | Disqualified | Played]:
        try:
            while self.packs and self.pipe.poll():
                news = self.pipe.recv()
                self.packs -= isinstance(news, Played)
                yield news
        except (EOFError, OSError):
            self._ended = True

    def stuck(self) -> Disqualified | None:
        """The bot that has ended this process, or does not answer."""
        bot, move = now = self._thinking[:]
        if now != self._seen:
            self._seen, self._since = now, monotonic()
        if self._ended and bot == NOBODY:
            raise user_error("The tournament stopped, and no one bot is to blame. Run it again.")
        limit = MOVE_SECONDS if move > 0 else LOADING_SECONDS
        if self._ended:
            why = _("It closed or crashed Python.")
        elif bot != NOBODY and monotonic() - self._since > limit:
            why = _("It gave no answer in {n} s. Is there an endless loop?", n=limit)
        else:
            return None
        return Disqualified(bot, f"{why} ({_('cell {cell}', cell=-move)})" if move < 0 else why)

    def end(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()
