"""Sharing one processor: the person who has used it least of late takes the next step."""

import asyncio
import traceback
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextvars import copy_context
from operator import attrgetter
from time import perf_counter
from typing import Any

from greenlet import getcurrent, greenlet

from cardwidgets.hosts.room.limits import Account
from rules.pauses import pausing

SLICE_SECONDS = 0.003
HEAD_START_SECONDS = 0.1
"""What one who has been idle may use before long work gets another step."""
LOOP_TURNS = 6
"""A message takes several turns of the event loop to get from its socket to a queue."""


class JobQueue:
    """Jobs that are done in order."""

    def __init__(self, account: Account) -> None:
        self.account = account
        self.jobs: deque[Iterator[object]] = deque()


class Scheduler:
    def __init__(self, between: Callable[[], None]) -> None:
        """`between` is called after each slice of work, and each `stir`."""
        self._between = between
        self._busy: dict[JobQueue, None] = {}
        self._clock = 0.0
        self._awaited: Future[Any] | None = None
        self._stirred = asyncio.Event()

    def add(self, queue: JobQueue, job: Iterator[object]) -> None:
        queue.jobs.append(_in_slices(job))
        if len(queue.jobs) == 1:
            self._resume(queue)

    def wait_for(self, future: Future[Any]) -> None:
        """Called in a step, it puts off the job's next step until then."""
        self._awaited = future

    def _resume(self, queue: JobQueue) -> None:
        queue.account.served = max(queue.account.served, self._clock - HEAD_START_SECONDS)
        self._busy[queue] = None
        self.stir()

    def add_background(self, job: Iterator[object]) -> None:
        self.add(JobQueue(Account(served=self._clock)), job)

    def stir(self) -> None:
        self._stirred.set()

    async def run(self) -> None:
        while True:
            if not self._busy:
                await self._stirred.wait()
            self._stirred.clear()
            end = perf_counter() + SLICE_SECONDS
            while self._busy and perf_counter() < end:
                self._step(min(self._busy, key=attrgetter("account.served")))
            try:
                self._between()
            except Exception:
                traceback.print_exc()
            for _turn in range(LOOP_TURNS):
                await asyncio.sleep(0)

    def _step(self, queue: JobQueue) -> None:
        self._clock = max(self._clock, queue.account.served)
        began = perf_counter()
        try:
            next(queue.jobs[0])
        except Exception as end:
            if not isinstance(end, StopIteration):
                traceback.print_exc()
            queue.jobs.popleft()
            if not queue.jobs:
                del self._busy[queue]
        took = perf_counter() - began
        queue.account.served += took
        queue.account.seconds.spend(took)
        if awaited := self._awaited:
            self._awaited = None
            del self._busy[queue]
            asyncio.wrap_future(awaited).add_done_callback(lambda done: self._resume(queue))


def _in_slices(job: Iterator[object]) -> Iterator[None]:
    """Its steps, of which a long one is cut at its pauses. A greenlet can stop deep in a call."""
    scheduler, end = getcurrent(), 0.0

    def work() -> None:
        with pausing(lambda: perf_counter() > end and scheduler.switch()):
            for _step in job:
                scheduler.switch()

    worker = greenlet(work)
    worker.gr_context = copy_context()
    while True:
        end = perf_counter() + SLICE_SECONDS
        worker.switch()
        if worker.dead:
            return
        yield
