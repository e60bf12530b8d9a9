"""A teacher's files in the data folder.

They belong to no learner: they must outlast a change of learner, and stay out of pupils' exports.
"""

import json
import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from cardwidgets.classroom.unpacking import read_path
from cardwidgets.errors import UserError
from cardwidgets.files import write_whole
from cardwidgets.home import data_home
from cardwidgets.language import _
from cardwidgets.wording.system import os_reason
from rules.text import decode

T = TypeVar("T")


@dataclass(frozen=True)
class Folder:
    place: str
    """Its path within the data folder."""

    def path(self, name: str) -> Path:
        return data_home() / self.place / name

    def read(self, name: str) -> str:
        """Empty if there is no such file. One that is there and cannot be read is refused."""
        path = self.path(name)
        return decode(read_path(path)) if os.path.isfile(path) else ""  # noqa: PTH113 (never raises)

    def read_or_empty(self, name: str) -> str:
        """For a file that can be done without."""
        try:
            return self.read(name)
        except UserError:
            return ""

    def read_json(self, name: str, version: int, build: Callable[[Any], T]) -> T | None:
        """A file that cannot be read is refused, so that nothing is written over it."""
        if not (text := self.read(name)):
            return None
        file = f"{self.place}/{name}"
        try:
            content = json.loads(text)
            if content["version"] <= version:
                return build(content)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise UserError(
                _("{file} in the data folder is damaged. Mend or remove it.", file=file)
            ) from None
        raise UserError(
            _("{file} is from a newer cardschool. Upgrade cardschool to use it.", file=file)
        )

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

    def write_json(self, name: str, version: int, content: dict[str, Any]) -> None:
        self.write(name, json.dumps({"version": version, **content}, ensure_ascii=False) + "\n")


CLASSROOM = Folder("classroom")
"""What serves every class, such as the quizzes."""
