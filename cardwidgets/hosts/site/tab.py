"""The host in the browser. worker.js hands it the shell's messages, and has it work in turns."""

import gc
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
from cardwidgets.hosts.web.visit import Code, Visit
from cardwidgets.language import _
from cardwidgets.panel.host import Message
from cardwidgets.progress import Journal, journal, unsaved

CELLS = "cells.json"
TURN_SECONDS = 0.1


class Tab(Visit):
    has_disk = False
    stored = True
    """Whether the browser took the last turn's changes."""
    answers = 0
    """Every learner's, after the last turn."""

    def __init__(
        self, kept_in: Journal, course: Path, post: Callable[[str, bytes | None], None]
    ) -> None:
        cells = json.loads((course / CELLS).read_bytes())

        def code_of(name: str) -> Code:
            return dict(cells[name])

        super().__init__(kept_in, course, code_of, lambda news, data: post(json.dumps(news), data))
        self._waiting: deque[tuple[Message, Sequence[bytes]]] = deque()
        self._begun: deque[Iterator[None]] = deque()
        self._opening: Iterator[None] | None = None

    def where_kept(self) -> str:
        if not self.stored:
            return _("This browser is not keeping your progress. Download it before you leave.")
        return _(
            "Progress is saved in this browser as you go, and is sent nowhere. Clearing the "
            "browser's data clears it too, so download a copy now and then. “Download everything”, "
            "at the foot of each page, also saves a teacher's classes and quizzes."
        )

    def set_aside(self, *paths: str) -> Callable[[], None]:
        """These files hold unsaved work, and storage.js is about to put another tab's there."""
        from cardwidgets.classroom import backup

        files, put_back_progress = backup.teachers_files(), unsaved.lift(self.journal)

        def put_back() -> None:
            put_back_progress()
            with self.serving():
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
        self.answers = sum(self.journal.count(learner=each.id) for each in self.journal.learners())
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
            self._opening = self.receive(message)
        else:
            self._go_on(self.receive(message, buffers))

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
    # Nearly all that the first page makes is modules and classes, which a collection cannot free.
    gc.set_threshold(50_000)
    return Tab(journal(), Path(course), post)
