"""What every request goes through: who is asking, and whether they ask too much.

The teacher's pages are under /teacher/ with a cookie of their own, so that one browser can be
the teacher in one tab and a pupil in another.
"""

from typing import Any

import htpy as h
from tornado.web import Finish, HTTPError, RequestHandler

from cardwidgets.drawing.document import NO_ICON, draw_document
from cardwidgets.hosts.room.school import School
from cardwidgets.language import LANGUAGES, _, speaking
from cardwidgets.visitors.door import is_same

TEACHER = "teacher/"
COOKIE_DAYS = 365
POLICY = (
    "script-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)


class Handler(RequestHandler):
    def initialize(self, school: School) -> None:
        self.school, self.door = school, school.room.door
        self.as_teacher = self.request.path.startswith(f"/{TEACHER}")
        self.root = "../" * (self.request.path.count("/") - 1) or "./"
        """Relative, like every address here, so that a proxy can put the room under any path."""

    def set_default_headers(self) -> None:
        self.clear_header("Server")
        self.set_header("Content-Security-Policy", POLICY)
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Referrer-Policy", "same-origin")
        self.set_header("Cache-Control", "private, no-cache")

    def prepare(self) -> None:
        self.caller = self.school.caller(self.request.remote_ip or "")
        if self.caller.requests.spent:
            raise HTTPError(429)
        self.caller.requests.spend()
        origin = self.request.headers.get("Origin")
        if origin is not None and origin.partition("://")[2].lower() != self.request.host.lower():
            raise HTTPError(403)

    def on_finish(self) -> None:
        self.school.turns.stir()

    def visitor(self) -> str | None:
        secret = self.get_cookie(self._cookie) or ""
        if self.as_teacher:
            return self.door.teacher if is_same(self.door.key, secret) else None
        return self.door.holder(secret)

    def hand(self, secret: str) -> None:
        secure = {"secure": True} if self.request.protocol == "https" else {}
        options: dict[str, Any] = {"httponly": True, "samesite": "Lax", **secure}
        self.set_cookie(self._cookie, secret, expires_days=COOKIE_DAYS, **options)

    @property
    def _cookie(self) -> str:
        # Browsers keep cookies by computer, and one computer may have a room for each class.
        return f"cardschool-{self.school.room.values.id[:8]}-{int(self.as_teacher)}"

    def language(self) -> str:
        """The one asked for; else the teacher's choice, if they made one; else the browser's."""
        accepted = self.request.headers.get("Accept-Language", "").split(",")
        wishes = (
            self.get_argument("lang", ""),
            *self.request.path.split("/"),
            self.school.chosen_language,
            *(each.strip()[:2] for each in accepted),
        )
        return next((code for code in wishes if code in LANGUAGES), LANGUAGES[0])

    def show(self, title: str, *content: h.Node, status: int = 200) -> Finish:
        """A page outside the course, for the caller to raise."""
        self.set_status(status)
        head = [
            NO_ICON,
            h.link(rel="stylesheet", href=f"{self.root}static/course.css"),
            h.script(type="module", src=f"{self.root}static/join.js"),
        ]
        body = h.main(".cs-page.cs-entrance")[h.div(".cs-prose")[h.h1[title]], content]
        return Finish(draw_document(self.language(), title, head, body))

    def write_error(self, status_code: int, **_details: Any) -> None:
        with speaking(self.school.language if status_code == 400 else self.language()):
            reasons = {
                403: _("This page is not open to you."),
                404: _("There is no such page in this room."),
                429: _("Too many tries from this device. Wait a minute."),
            }
            reason = reasons.get(status_code, _("The room cannot answer that."))
            back = h.a(".cs-button", href=self.root)[_("Back to the course")]
            self.finish(*self.show(reason, h.p[back], status=status_code).args)
