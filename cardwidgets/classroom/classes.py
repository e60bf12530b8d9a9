"""A teacher's classes. Each has its own list, hand-ins, decisions and room."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from uuid import uuid4

from cardwidgets.classroom.storage import CLASSROOM, Folder
from cardwidgets.errors import UserError
from cardwidgets.files import file_name
from cardwidgets.formats import CLASS
from cardwidgets.home import data_home
from cardwidgets.language import _
from cardwidgets.progress.learner import tidy_name

ABOUT = "class.json"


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
            raise UserError(_("A class's name needs a letter or a digit."))
        for other in all_classes():
            if other != self and _key(other.name) == _key(name):
                raise UserError(_("You have a class called {name} already.", name=other.name))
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
    (made := SchoolClass(uuid4().hex[:8])).rename(name)
    return made


def _key(name: str) -> str:
    """Names with one key would give their downloads one name too."""
    return file_name(name.casefold(), suffix="")
