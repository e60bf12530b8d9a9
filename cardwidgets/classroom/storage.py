"""A teacher's files in the data folder.

They belong to no learner: they must outlast a change of learner, and stay out of pupils' exports.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from cardwidgets.errors import UserError
from cardwidgets.files import write_whole
from cardwidgets.formats import Format
from cardwidgets.home import data_home
from cardwidgets.language import _
from cardwidgets.unpacking import read_path
from cardwidgets.wording.system import os_reason
from rules.text import decode

T = TypeVar("T")


@dataclass(frozen=True)
class Folder:
    place: str
    """Its path within the data folder."""

    def path(self, name: str) -> Path:
        return data_home() / self.place / name

    def _bytes(self, name: str) -> bytes:
        """Empty if there is no such file. One that is there and cannot be read is refused."""
        path = self.path(name)
        return read_path(path) if os.path.isfile(path) else b""  # noqa: PTH113 (never raises)

    def read_or_empty(self, name: str) -> str:
        """For a file that can be done without."""
        try:
            return decode(data) if (data := self._bytes(name)) else ""
        except UserError:
            return ""

    def read_json(self, name: str, format_: Format, build: Callable[[Any], T]) -> T | None:
        """A file that cannot be read is refused, so that nothing is written over it."""
        if not (data := self._bytes(name)):
            return None
        with format_.reading(data, f"{self.place}/{name}") as content:
            return build(content)

    def stamp(self, *patterns: str) -> list[object]:
        """It differs once any of these files has been written, added or removed."""
        found: list[object] = []
        for path in (path for pattern in patterns for path in self.files(pattern)):
            with suppress(OSError):
                found.append((path, (stat := path.stat()).st_ino, stat.st_mtime_ns, stat.st_size))
        return found

    def files(self, pattern: str) -> list[Path]:
        try:
            return sorted(self.path("").glob(pattern))
        except OSError:
            return []

    def write(self, name: str, content: str | bytes) -> None:
        try:
            write_whole(self.path(name), content.encode() if isinstance(content, str) else content)
        except OSError as error:
            why = os_reason(error)
            raise UserError(
                _("This will last only until you close the page: {reason}.", reason=why)
            ) from None


CLASSROOM = Folder("classroom")
"""What serves every class, such as the quizzes."""
