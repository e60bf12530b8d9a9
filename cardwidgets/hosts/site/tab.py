"""Python in a browser's tab. worker.js hands it the shell's messages, and has it work in turns."""

import json
import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from datetime import datetime
from pathlib import Path
from time import monotonic
from typing import Any

from cardwidgets.files import file_name
from cardwidgets.hosts.site.visit import SiteVisit
from cardwidgets.panel.host import Message
from cardwidgets.progress import Journal, carry_over, journal

CELLS = "cells.json"
TURN_SECONDS = 0.1


class Tab:
    stored = True
    """Whether the browser took the last turn's changes."""
    answers = 0
    """Every learner's, after the last turn."""
    _visit: SiteVisit

    def __init__(
        self, kept_in: Journal, course: Path, post: Callable[[str, bytes | None], None]
    ) -> None:
        self.journal, self._course, self._post = kept_in, course, post
        self._cells = json.loads((course / CELLS).read_bytes())
        self._page = 0
        self._waiting: deque[tuple[Message, Sequence[bytes]]] = deque()
        self._begun: deque[Iterator[None]] = deque()
        self._opening: Iterator[None] | None = None

    def _send(self, news: Message, data: bytes | None) -> None:
        self._post(json.dumps(news), data)

    def set_aside(self, *paths: str) -> Callable[[], None]:
        """These files hold unsaved work, and storage.js is about to put another tab's there."""
        from cardwidgets.classroom import backup

        files, put_back_progress = backup.teachers_files(), carry_over.take_work(self.journal)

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
        self._send({"page": self._page, "download": about}, data)

    def accept(self, text: str, *buffers: Any) -> None:
        self._waiting.append((json.loads(text), [buffer.to_bytes() for buffer in buffers]))

    def take_turn(self) -> bool:
        """Work for a moment, and say whether more is left. Long work lets later clicks past."""
        end = monotonic() + TURN_SECONDS
        while self._step():
            if monotonic() >= end:
                return True
        everyone = self.journal.learners()
        self.answers = sum(self.journal.count(learner=each.id) for each in everyone)
        if self._page and len(everyone) > 1 and self._visit.learner:
            self._send({"page": self._page, "learner": self._visit.learner}, None)
        return False

    def _step(self) -> bool:
        if self._opening:  # An early click waits for its panel.
            if _has_ended(self._opening):
                self._opening = None
        elif self._waiting:
            self._begin(*self._waiting.popleft())
        elif self._begun:
            self._go_on(self._begun.popleft())
        return bool(self._opening or self._waiting or self._begun)

    def _begin(self, message: Message, buffers: Sequence[bytes]) -> None:
        if "backup" in message:
            self._download_everything()
        elif "open" in message:
            self._begun.clear()
            self._page, self._visit = (
                message["page"],
                SiteVisit(
                    self.journal,
                    self._course,
                    self._cells,
                    self._send,
                    message,
                    lambda: self.stored,
                ),
            )
            self._opening = self._visit.receive(message)
        else:
            self._go_on(self._visit.receive(message, buffers))

    def _go_on(self, steps: Iterator[None]) -> None:
        if not _has_ended(steps):
            self._begun.append(steps)


def _has_ended(steps: Iterator[None]) -> bool:
    return next(steps, steps) is steps


class _NoLocks:
    """Stands for filelock. The folder is this Python's own: storage.js has tabs take turns."""

    FileLock = staticmethod(lambda *_path, **_options: nullcontext())


def start(course: str, post: Callable[[str, bytes | None], None]) -> Tab:
    sys.modules["filelock"] = _NoLocks  # type: ignore[assignment]
    return Tab(journal(), Path(course), post)
