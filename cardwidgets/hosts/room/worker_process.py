"""A second process, for the few long calls that have no steps and would hold everybody up."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Hashable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from functools import lru_cache
from threading import Thread
from typing import Any


class WorkerProcess:
    """It starts at first need. A class asks for the same things, so results are remembered."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._remembered = lru_cache(maxsize=1024)(self._submit)

    def start(self, call: Callable[..., Any], *arguments: Hashable) -> Future[Any]:
        with suppress(BrokenExecutor):
            future = self._remembered(call, *arguments)
            if not (future.done() and isinstance(future.exception(), BrokenExecutor)):
                return future
        self.close()
        return self._remembered(call, *arguments)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
        self._pool = None
        self._remembered.cache_clear()

    def _submit(self, call: Callable[..., Any], *arguments: Hashable) -> Future[Any]:
        if self._pool is None:
            self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _follow_room)
        return self._pool.submit(call, *arguments)


def _follow_room() -> None:
    """End when the room does, even if it is killed, and not before."""

    def watch() -> None:
        if room := multiprocessing.parent_process():
            room.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=watch, daemon=True).start()
