"""The rooms that one process serves: one for each of the teacher's classes."""

import secrets
from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress

from filelock import FileLock, Timeout

from cardwidgets.classroom.classes import SchoolClass, all_classes, class_with_id
from cardwidgets.classroom.live.live_class import LiveClass
from cardwidgets.errors import UserError
from cardwidgets.language import _
from cardwidgets.progress import Journal
from cardwidgets.visitors.door import is_same
from cardwidgets.visitors.networks import NetworkAccess
from cardwidgets.visitors.room import WHO_IS_HERE, Room


class Rooms:
    """Each is opened at first need, and is then this process's alone until `close`."""

    def __init__(self, first: SchoolClass) -> None:
        self.opened: dict[str, Room] = {}
        """By the class's id."""
        self._address, self._held = "", ExitStack()
        self._access: NetworkAccess | None = None
        self._once = ""
        self.first = self.open(first)
        """The one whose links are printed."""

    def open(self, school_class: SchoolClass) -> Room:
        if room := self.opened.get(school_class.id):
            return room
        folder = school_class.room_folder
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with ExitStack() as held:
            try:
                held.enter_context(FileLock(folder / "room.lock", timeout=0))
            except Timeout:
                busy = _(
                    "The class “{name}” is open already, in another window. Use the teacher's "
                    "page there.",
                    name=school_class.name,
                )
                raise UserError(busy) from None
            journal = held.enter_context(closing(Journal(folder)))
            journal.learners()  # The first use opens the file.
            if not journal.saving:
                raise UserError(journal.notice or "")
            room = self.opened[school_class.id] = Room(journal, school_class.id)
            room.door.address, room.access = self._address, self._access
            room.shared(LiveClass)  # It must hear every answer, whether or not anyone watches.
            self._held.push(held.pop_all())
        return room

    def with_id(self, class_id: str) -> Room | None:
        """For an id from an address."""
        if room := self.opened.get(class_id):
            return room
        return self.open(known) if (known := class_with_id(class_id)) else None

    def __iter__(self) -> Iterator[Room]:
        """The open ones, and only then the others, so that a search seldom opens any."""
        yield from list(self.opened.values())
        for each in all_classes():
            if each.id not in self.opened and each.room_folder.is_dir():
                with suppress(UserError):
                    yield self.open(each)

    def change_keys(self) -> None:
        """Every class's, since any one of them opens them all."""
        for each in all_classes():
            self.open(each).door.change_key()

    def set_address(self, address: str, access: NetworkAccess | None) -> None:
        self._address, self._access = address, access
        for room in self.opened.values():
            room.door.address, room.access = address, access
            room.wake(WHO_IS_HERE)

    def key_for_once(self) -> str:
        self._once = secrets.token_hex(24)
        return self._once

    def lasting_key(self, offered: str) -> str:
        """What `key_for_once` stands for, which spends it. Any other key stands for itself."""
        if not (self._once and is_same(self._once, offered)):
            return offered
        self._once = ""
        return self.first.door.key

    def close(self) -> None:
        self._held.close()
