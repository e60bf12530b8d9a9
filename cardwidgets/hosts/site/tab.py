"""Python in a browser's tab. worker.js hands it the shell's messages, and has it work in turns."""

import json
import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from datetime import datetime
from pathlib import Path
from time import monotonic
from types import SimpleNamespace
from typing import Any

from cardwidgets.files import file_name
from cardwidgets.hosts.site.visit import SiteVisit
from cardwidgets.hosts.web.visit import Send
from cardwidgets.panel import Message
from cardwidgets.progress import journal, store

CELLS = "cells.json"
TURN_SECONDS = 0.1


class Tab:
    answers = 0
    """Every learner's, after the last turn."""
    _visit: SiteVisit

    def __init__(self, course: str, post: Callable[[str, bytes | None], None]) -> None:
        self.journal, self._course = journal(), Path(course)
        self._send: Send = lambda news, data: post(json.dumps(news), data)
        self._cells = json.loads(Path(course, CELLS).read_bytes())
        self._waiting: deque[tuple[Message, Sequence[bytes]]] = deque()
        self._begun: deque[Iterator[None]] = deque()
        self._opening: deque[Iterator[None]] = deque()

    def set_aside(self, *paths: str) -> Callable[[], None]:
        """These files hold unsaved work, and storage.js is about to put another tab's there."""
        from cardwidgets.classroom import backup

        files, put_back_progress = backup.teachers_files(), store.take_work(self.journal)

        def put_back() -> None:
            put_back_progress()
            with self._visit.serving():
                backup.restore(files, [name for name in files if f"classroom/{name}" in paths])

        return put_back

    def _download_everything(self) -> None:
        from cardwidgets.classroom import backup

        data, about = self.journal.export_all(), {"type": "application/json", "everything": True}
        if files := backup.teachers_files():
            data, about["type"] = backup.write_backup(data, files), "application/zip"
        when, suffix = f"{datetime.now():%Y-%m-%d %H%M}", ".zip" if files else ".json"
        about["name"] = file_name("cardschool", "backup", when, suffix=suffix)
        self._visit.tell({"download": about}, data)

    def accept(self, text: str, *buffers: Any) -> None:
        self._waiting.append((json.loads(text), [buffer.to_bytes() for buffer in buffers]))

    def take_turn(self, stored: bool = True) -> bool:
        """Work for a moment, and say whether more may be left. Long work lets later clicks past."""
        SiteVisit.stored, end = stored, monotonic() + TURN_SECONDS
        while self._opening or self._waiting or self._begun:
            if self._waiting and not self._opening:  # An early click waits for its panel.
                self._begin(*self._waiting.popleft())
            else:
                jobs = self._opening or self._begun
                _take_step(jobs.popleft(), jobs)
            # A page opens in one turn: laying out half of it would only slow the other half.
            if monotonic() >= end and not self._opening:
                return True
        everyone = self.journal.learners()
        self.answers = sum(self.journal.count(learner=each.id) for each in everyone)
        if len(everyone) > 1 and self._visit.learner:
            self._visit.tell({"learner": self._visit.learner})
        return False

    def _begin(self, message: Message, buffers: Sequence[bytes]) -> None:
        if "backup" in message:
            self._download_everything()
        elif "open" in message:
            self._begun.clear()
            code = dict(self._cells[message["open"]])
            self._visit = SiteVisit(self.journal, self._course, code, self._send, message)
            self._opening.append(self._visit.receive(message))
        else:
            _take_step(self._visit.receive(message, buffers), self._begun)


def _take_step(job: Iterator[None], unfinished: deque[Iterator[None]]) -> None:
    if next(job, job) is not job:
        unfinished.append(job)


if sys.platform == "emscripten":  # storage.js has tabs take turns, so the folder needs no locks.
    sys.modules["filelock"] = SimpleNamespace(FileLock=lambda *_path, **_options: nullcontext())
