"""A teacher's classes, each with a folder for its list, hand-ins and decisions, and with a room.

Those files belong to no learner: they outlast a change of learner, and stay out of exports.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from cardwidgets.errors import UserError
from cardwidgets.files import file_name, write_whole
from cardwidgets.formats import CLASS, Format
from cardwidgets.home import data_home
from cardwidgets.language import _, user_error
from cardwidgets.progress import new_id
from cardwidgets.progress.learner import tidy_name
from cardwidgets.unpacking import read_path
from cardwidgets.wording.system import os_reason
from rules.text import decode

T = TypeVar("T")
ABOUT = "class.json"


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
            raise user_error(
                "This will last only until you close the page: {reason}.", reason=why
            ) from None


CLASSROOM = Folder("classroom")
"""What serves every class, such as the quizzes."""


@dataclass(frozen=True)
class SchoolClass:
    id: str
    """It never changes, and it names the class's folders."""

    @property
    def folder(self) -> Folder:
        return CLASSROOM if self == FIRST_CLASS else Folder(f"classroom/rooms/{self.id}")

    @property
    def room_folder(self) -> Path:
        """Where its room keeps the pupils' work."""
        return data_home() / "rooms" / self.id

    @property
    def name(self) -> str:
        """As it is now, whichever page last changed it."""
        return self.given_name or _("My class")

    @property
    def given_name(self) -> str:
        """Empty for a first class that has not been named."""
        with suppress(UserError):
            if given := self.folder.read_json(ABOUT, CLASS, lambda about: str(about["name"])):
                return given
        return "" if self == FIRST_CLASS else self.id

    def rename(self, typed: str) -> None:
        if not _key(name := tidy_name(typed)):
            raise user_error("A class's name needs a letter or a digit.")
        for other in all_classes():
            if other != self and _key(other.name) == _key(name):
                raise user_error("You have a class called {name} already.", name=other.name)
        self.folder.write(ABOUT, CLASS.write(name=name))


FIRST_CLASS = SchoolClass("main")
"""It is always there, so that a teacher with one class need never make one."""


def all_classes() -> list[SchoolClass]:
    """The first class, and then the others by name."""
    folders = (*CLASSROOM.files("rooms/*/"), *Folder("rooms").files("*/"))
    others = {SchoolClass(each.name) for each in folders if each.name == _key(each.name)}
    return [FIRST_CLASS, *sorted(others - {FIRST_CLASS}, key=lambda each: _key(each.name))]


def class_with_id(id_: str) -> SchoolClass | None:
    """For an id that comes from a page or an address."""
    return next((each for each in all_classes() if each.id == id_), None)


def find_class(typed: str) -> SchoolClass | None:
    """By its name, or else by its id."""
    named = (each for each in all_classes() if _key(each.name) == _key(typed))
    return next(named, None) or class_with_id(_key(typed))


def make_class(name: str) -> SchoolClass:
    (made := SchoolClass(new_id()[:8])).rename(name)
    return made


def _key(name: str) -> str:
    """Names with one key would give their downloads one name too."""
    return file_name(name.casefold(), suffix="")
