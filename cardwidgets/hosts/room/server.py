"""The room's addresses, and the server behind them. Nothing is served from a path that is sent."""

import socket
from collections import Counter
from contextlib import suppress
from pathlib import PurePosixPath
from typing import Any, ClassVar
from urllib.parse import quote

import htpy as h
from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream
from tornado.web import Application, Finish, HTTPError

from cardwidgets.course.catalogue import QUIZ_PAGE
from cardwidgets.hosts.room import limits
from cardwidgets.hosts.room.full_disk import UnsavedFile
from cardwidgets.hosts.room.handler import TEACHER, Handler, folder_of, is_loopback
from cardwidgets.hosts.room.joining import JoinPage, LeavePage
from cardwidgets.hosts.room.service import RoomService
from cardwidgets.hosts.room.tab import Tab, whose_page
from cardwidgets.language import _
from cardwidgets.visitors.door import is_same
from cardwidgets.visitors.room import Room

TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
PATIENCE_SECONDS = 20


class TeachersLink(Handler):
    def get(self, name: str | None) -> None:
        """It moves on at once, so that the key never stands in the address bar."""
        rooms = self.service.rooms
        key = rooms.lasting_key(self.get_argument("key", ""))
        if room := key and next((each for each in rooms if is_same(each.door.key, key)), None):
            self.hand(room, key)
        elif not self.has_key():
            raise HTTPError(403)
        room = room or rooms.first
        page = name or self.service.teachers_page
        self.redirect(f"{self.root}{folder_of(room, room.teacher)}{page}.html")


class LessonLink(Handler):
    """An address that names nobody, as in a link for the whole class."""

    def get(self, name: str) -> None:
        if not self.service.allows(name, teacher=False):
            raise HTTPError(403 if self.service.has(name) else 404)
        self.redirect(f"{self.root}?page={name}&lang={self.language()}")


class LessonPage(Handler):
    async def get(self, name: str) -> None:
        if not self.service.has(name):
            raise HTTPError(404)
        owner = self.owner()
        if not (owner or self.as_teacher):
            self.redirect(f"{self.root}?page={name}&lang={self.language()}&ask=1")
            return
        if not owner:
            raise HTTPError(403)
        page = await self.service.prepare(name)
        if not self.service.allows(name, teacher=self.as_teacher):
            raise HTTPError(403)
        if self.service.waits_for_quiz(name, *owner):
            raise self._quiz_first(*owner)
        top = [self._head(*owner), page.notebook and self._way_to_run(self.service.site, name)]
        # The shell reloads for another script, and so keeps no socket into another's pages.
        script = f"course.js?for={quote(folder_of(*owner), safe='')}"
        self.write(page.document(script, "course.css", None, top, self._foot()))

    def _way_to_run(self, site: str, name: str) -> h.Node:
        why = _("A room runs nobody's code. To write your own, use the course's site or Jupyter.")
        link = h.a(".cs-button.cs-primary", href=f"{site}/{name}.html", target="_blank")
        way = site and link[_("Open this lesson on the site")]
        return h.div(".cs-panel")[h.p(".cs-note")[why], way]

    def _quiz_first(self, room: Room, learner: str) -> Finish:
        why = _("The referee, the scorekeeper and replays wait until you have finished it.")
        back = h.a(".cs-button.cs-primary", href=QUIZ_PAGE.replace(".ipynb", ".html"))
        panel = h.div(".cs-panel")[h.p[why], back[_("Back to the quiz")]]
        return self.show(_("Finish the quiz first"), panel, self._head(room, learner), status=403)

    def _head(self, room: Room, learner: str) -> h.Node:
        again = f"{self.root}?code={room.door.code}&lang={self.language()}&ask=1"
        return h.p(".cs-room-head")[
            h.b[whose_page(room, learner)],
            not self.as_teacher and [" ", h.a(href=again)[_("Not you?")]],
        ]

    def _foot(self) -> h.Node:
        way = (
            h.a(href=f"../{self.service.teachers_page}.html")[_("The teacher's page")]
            if self.as_teacher
            else h.a(href=f"../leave?lang={self.language()}")[_("Leave this device")]
        )
        return h.p(
            ".cs-room-foot",
            data_lost=_("The connection to the room is lost. Trying again…"),
            data_paused=_("The teacher has paused the class."),
            data_too_long=_("That text is too long for the room."),
        )[way]


class StaticFile(Handler):
    def get(self, name: str) -> None:
        if name not in self.service.files:
            raise HTTPError(404)
        suffix = PurePosixPath(name).suffix
        self.set_header("Content-Type", f"{TYPES[suffix]}; charset=utf-8")
        if suffix == ".svg":  # It is named by its contents.
            self.set_header("Cache-Control", "max-age=31536000, immutable")
        self.write(self.service.files[name])


class Server(HTTPServer):
    """It counts connections before a byte is read from them."""

    _open: ClassVar[Counter[str]] = Counter()
    """By address. Loopback and a network have a server each, and one limit between them."""

    def initialize(self, *args: Any, **options: Any) -> None:
        super().initialize(*args, **options)
        self._peers: dict[IOStream, str] = {}

    def handle_stream(self, stream: IOStream, address: tuple[Any, ...]) -> None:
        peer = address[0]
        # A proxy on this computer stands for everybody.
        crowded = self._open[peer] >= limits.MAX_CONNECTIONS_EACH and not is_loopback(peer)
        if crowded or self._open.total() >= limits.MAX_CONNECTIONS:
            refusal = b"HTTP/1.1 503 Busy\r\nConnection: close\r\n\r\nToo many connections.\n"
            with suppress(OSError):
                stream.socket.send(refusal)
            stream.close()
            return
        self._peers[stream] = peer
        self._open[peer] += 1
        close = stream.close_fd

        def close_and_count() -> None:
            Server._open -= Counter([self._peers.pop(stream)])
            close()

        # Its one close callback is taken, and `on_close` comes early for a WebSocket.
        stream.close_fd = close_and_count  # type: ignore[method-assign]
        super().handle_stream(stream, address)

    def shut(self) -> None:
        """Stop listening, and end every connection, WebSockets included."""
        self.stop()
        for stream in list(self._peers):
            stream.close()


def serve(service: RoomService, sockets: list[socket.socket], *, proxied: bool = False) -> Server:
    """`proxied` trusts the headers in which a proxy names its client."""
    pupil, page = r"/pupil/[^/]+/\w+/", r"(\w+/[\w-]+)\.html"
    either = f"(?:/{TEACHER}[^/]+/|{pupil})"
    routes = {
        "/": JoinPage,
        f"{pupil}leave": LeavePage,
        f"/{TEACHER}(?:{page})?": TeachersLink,
        rf"/{TEACHER}[^/]+/unsaved\.json": UnsavedFile,
        f"{either}socket": Tab,
        f"{either}{page}": LessonPage,
        f"/{page}": LessonLink,
        f"(?:{either}|/)(.*)": StaticFile,
    }
    application = Application(
        [(path, handler, {"service": service}) for path, handler in routes.items()],
        compress_response=True,
        log_function=lambda handler: None,  # An address may hold the key.
        websocket_max_message_size=limits.MAX_MESSAGE_BYTES,
        websocket_ping_interval=PATIENCE_SECONDS,
    )
    server = Server(
        application,
        xheaders=proxied,
        max_body_size=limits.MAX_FORM_BYTES,
        max_buffer_size=2 * limits.MAX_MESSAGE_BYTES,
        idle_connection_timeout=PATIENCE_SECONDS,
        body_timeout=PATIENCE_SECONDS,
    )
    server.add_sockets(sockets)
    return server
