"""While work cannot be saved: the warning on the teacher's pages, its download, and closing."""

import asyncio
import signal
import tempfile
from contextlib import suppress
from urllib.parse import quote

import htpy as h
from tornado.web import HTTPError

from cardwidgets.classroom.classes import SchoolClass
from cardwidgets.errors import UserError
from cardwidgets.files import file_name
from cardwidgets.hosts.room.handler import Handler
from cardwidgets.hosts.room.rooms import Rooms
from cardwidgets.language import _, ngettext
from cardwidgets.visitors.room import Room
from cardwidgets.visitors.unsaved import unsaved_file


def failing(rooms: Rooms, *, retry: bool = False) -> list[Room]:
    opened = rooms.opened.values()
    return [x for x in opened if not (x.journal.flush(0) if retry else x.journal.saving)]


def draw_warnings(rooms: list[Room]) -> str:
    """For a teacher's page, whose address the link starts from."""

    def link(room: Room) -> h.Node:
        address = f"../../{quote(room.class_id)}/unsaved.json"
        return h.a(href=address, download=_name(room))[_("Download the unsaved answers")]

    lines = [h.p[_warning(x), " ", x.journal.unsaved_count > 0 and link(x)] for x in rooms]
    return str(h.fragment[lines])


class UnsavedFile(Handler):
    def get(self) -> None:
        if not (owner := self.owner()):
            raise HTTPError(403)
        self.set_header("Content-Type", "application/json")
        self.write(unsaved_file(owner[0]))


async def until_closed(rooms: Rooms) -> None:
    """The first Ctrl+C that would lose work is refused. Raises `UserError` if any is unsaved."""
    loop, asked = asyncio.get_running_loop(), asyncio.Queue[int]()
    for each in signal.Signals:
        # Under nohup, the window's closing is to be ignored.
        hang_up = each.name == "SIGHUP" and signal.getsignal(each) != signal.SIG_IGN
        if hang_up or each.name in ("SIGINT", "SIGTERM", "SIGBREAK"):
            signal.signal(each, lambda n, _frame: loop.call_soon_threadsafe(asked.put_nowait, n))
    if await asked.get() == signal.SIGINT and (unsaved := failing(rooms, retry=True)):
        advice = _(
            "The room is still open. Mend that, or download the answers from the teacher's "
            "page. Ctrl+C again closes it anyway."
        )
        print(*map(_warning, unsaved), advice, sep="\n", flush=True)
        await asked.get()
    if unsaved := failing(rooms, retry=True):
        raise UserError("\n".join(map(_rescue, unsaved)))


def _rescue(room: Room) -> str:
    """The folder for temporary files is often on another disk."""
    if not room.journal.unsaved_count:
        return _warning(room)
    where = _("They could not be written anywhere else either.")
    with suppress(OSError):
        with tempfile.NamedTemporaryFile(suffix=f"-{_name(room)}", delete=False) as file:
            file.write(unsaved_file(room))
        where = _("They are in {file}. Keep it, and load it on the teacher's page.", file=file.name)
    return f"{_warning(room)} {where}"


def _warning(room: Room) -> str:
    what = _("Work in “{name}” is not being saved.", name=SchoolClass(room.class_id).name)
    count = ngettext(
        "{n} result is not on the disk, and the room forgets it when it closes.",
        "{n} results are not on the disk, and the room forgets them when it closes.",
        room.journal.unsaved_count,
    )
    return f"{what} {room.journal.cause} {count if room.journal.unsaved_count else ''}".strip()


def _name(room: Room) -> str:
    return file_name(_("unsaved answers"), SchoolClass(room.class_id).name, suffix=".json")
