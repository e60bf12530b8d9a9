"""What every request goes through: who is asking, and whether they ask too much.

A page's address says whose it is: /teacher/CLASS/… or /pupil/CLASS/PUPIL/…. A cookie only proves
it. So a tab never becomes another's, and one browser can be the teacher in one tab and a pupil in
another.
"""

from ipaddress import ip_address
from typing import Any
from urllib.parse import quote, unquote

import htpy as h
from tornado.web import Finish, HTTPError, RequestHandler

from cardwidgets.drawing.document import draw_document
from cardwidgets.errors import UserError
from cardwidgets.hosts.room import limits
from cardwidgets.hosts.room.service import RoomService
from cardwidgets.language import LANGUAGES, _, speak, speaking
from cardwidgets.visitors.door import is_same
from cardwidgets.visitors.room import Room

TEACHER = "teacher/"
PUPIL_DIGITS = 12
COOKIE_DAYS = 365
POLICY = (
    "script-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)


def folder_of(room: Room, learner: str) -> str:
    """Where someone's pages are, from the root."""
    if learner == room.teacher:
        return f"{TEACHER}{quote(room.class_id)}/"
    return f"pupil/{quote(room.class_id)}/{learner[:PUPIL_DIGITS]}/"


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host.strip("[]").partition("%")[0]).is_loopback
    except ValueError:
        return host == "localhost"


class Handler(RequestHandler):
    def initialize(self, service: RoomService) -> None:
        self.service = service
        self.as_teacher = self.request.path.startswith(f"/{TEACHER}")
        self.root = "../" * (self.request.path.count("/") - 1) or "./"
        """Relative, like every address here, so that a proxy can put the room under any path."""

    def set_default_headers(self) -> None:
        self.clear_header("Server")
        self.set_header("Content-Security-Policy", POLICY)
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Referrer-Policy", "same-origin")
        self.set_header("Cache-Control", "private, no-cache")
        # Where connections are few, a browser's idle ones must not take the place of a pupil's.
        # Tornado's `no_keep_alive` would say this in a WebSocket's handshake too, which breaks it.
        if limits.MAX_CONNECTIONS < limits.MAX_CONNECTIONS_EACH:
            self.set_header("Connection", "close")

    def prepare(self) -> None:
        self.caller = self.service.caller(self.request.remote_ip or "")
        if self.caller.requests.spent:
            raise HTTPError(429)
        self.caller.requests.spend()
        speak(self.language())
        origin = self.request.headers.get("Origin")
        if origin is not None and origin.partition("://")[2].lower() != self.request.host.lower():
            raise HTTPError(403)
        if self.as_teacher and not self._is_private():
            only = _("The teacher's pages open only on the room's computer, or over HTTPS.")
            raise self.show(only, status=403)

    def _is_private(self) -> bool:
        """A proxy on this computer comes from loopback too, but for another name or client."""
        request = self.request
        passed_on = {"Forwarded", "X-Forwarded-For", "X-Real-Ip"}.intersection(request.headers)
        local = is_loopback(request.remote_ip or "") and is_loopback(request.host_name)
        return request.protocol == "https" or (local and not passed_on)

    def on_finish(self) -> None:
        self.service.scheduler.stir()

    def owner(self) -> tuple[Room, str] | None:
        """Whose address this is, if this browser is theirs."""
        _role, class_id, pupil, *_rest = self.request.path[1:].split("/")
        if self.as_teacher and not self.has_key():
            return None
        try:
            room = self.service.rooms.with_id(unquote(class_id))
        except UserError as error:
            if self.as_teacher:
                raise self.show(str(error), status=409) from None
            return None
        learner = room and (room.teacher if self.as_teacher else self.pupil_in(room))
        if room and learner and (self.as_teacher or learner[:PUPIL_DIGITS] == pupil):
            return room, learner
        return None

    def has_key(self) -> bool:
        """The key of any class opens them all."""
        return any(is_same(room.door.key, self._secret(room)) for room in self.service.rooms)

    def pupil_in(self, room: Room) -> str | None:
        """The pupil of that class whom this browser has joined as."""
        return room.door.holder(self._secret(room))

    def hand(self, room: Room, secret: str) -> None:
        secure = {"secure": True} if self.request.protocol == "https" else {}
        options: dict[str, Any] = {"httponly": True, "samesite": "Lax", **secure}
        self.set_cookie(self._cookie(room), secret, expires_days=COOKIE_DAYS, **options)

    def _secret(self, room: Room) -> str:
        return self.get_cookie(self._cookie(room)) or ""

    def _cookie(self, room: Room) -> str:
        return f"cardschool-{room.values.id[:8]}-{int(self.as_teacher)}"

    def language(self) -> str:
        """The one asked for; else the teacher's choice, if they made one; else the browser's."""
        accepted = self.request.headers.get("Accept-Language", "").split(",")
        wishes = (
            self.get_argument("lang", ""),
            *self.request.path.split("/")[-2:],
            self.service.chosen_language,
            *(each.strip()[:2] for each in accepted),
        )
        return next((code for code in wishes if code in LANGUAGES), LANGUAGES[0])

    def show(self, title: str, *content: h.Node, status: int = 200) -> Finish:
        """A page outside the course, for the caller to raise."""
        self.set_status(status)
        head = [
            h.link(rel="stylesheet", href=f"{self.root}static/course.css"),
            h.script(type="module", src=f"{self.root}static/join.js"),
        ]
        body = h.main(".cs-page.cs-entrance")[h.div(".cs-prose")[h.h1[title]], content]
        return Finish(draw_document(self.language(), title, head, body))

    def write_error(self, status_code: int, **_details: Any) -> None:
        with speaking(self.service.language if status_code == 400 else self.language()):
            reasons = {
                403: _("This page is not open to you."),
                404: _("There is no such page in this room."),
                429: _("Too many tries from this device. Wait a minute."),
            }
            reason = reasons.get(status_code, _("The room cannot answer that."))
            back = h.a(".cs-button", href=self.root)[_("Back to the course")]
            self.finish(*self.show(reason, h.p[back], status=status_code).args)
