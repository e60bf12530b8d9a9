"""A link that lets one browser in. Other accounts can read a browser's command line."""

import secrets
from time import monotonic

from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.serverapp import ServerApp

GOOD_FOR_SECONDS = 300


class Ticket(JupyterHandler):
    def initialize(self, unused: dict[str, float]) -> None:
        self._unused = unused

    @allow_unauthenticated
    def get(self, ticket: str) -> None:
        if self._unused.pop(ticket, 0) > monotonic():
            provider = self.identity_provider
            provider.set_login_cookie(self, provider.generate_anonymous_user(self))
        self.redirect(self.default_url)


def one_time_path(server: ServerApp) -> str:
    ticket, place = secrets.token_hex(24), f"{server.base_url}cardschool/enter/"
    unused = {ticket: monotonic() + GOOD_FOR_SECONDS}
    route = (rf"{place}(\w+)", Ticket, {"unused": unused})
    server.web_app.add_handlers(".*", [route])  # type: ignore[no-untyped-call]
    return place + ticket
