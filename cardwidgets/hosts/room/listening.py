"""Where the room listens: on loopback, and beyond it only where the teacher has said."""

import asyncio
import errno
import socket

from tornado.netutil import bind_sockets

from cardwidgets.hosts.room.handler import is_loopback
from cardwidgets.hosts.room.server import Server, serve
from cardwidgets.hosts.room.service import RoomService
from cardwidgets.language import user_error
from cardwidgets.visitors.networks import Network, NetworkAccess, find_networks
from cardwidgets.wording.system import os_reason

LOOPBACK = "127.0.0.1"
EVERY_NETWORK = {"0.0.0.0": LOOPBACK, "::": "::1"}
"""With the loopback address that each includes."""
LOOK_SECONDS = 5


class Listening:
    def __init__(self, service: RoomService, host: str | None, port: int, url: str | None) -> None:
        """Without `host` or `url`, the teacher's page opens the room to a network."""
        self._service = service
        self._outer: Server | None = None
        sockets = _bind(host or LOOPBACK, port, or_another=True)
        bound, self.port = sockets[0].getsockname()[:2]
        self.is_open = not is_loopback(bound)
        own = EVERY_NETWORK.get(bound, LOOPBACK) if self.is_open else bound
        if self.is_open and bound not in EVERY_NETWORK:
            sockets += _bind(LOOPBACK, self.port)
        proxied = bool(url) and not self.is_open
        serve(service, sockets, proxied=proxied)
        if bound in EVERY_NETWORK:
            bound = next((each.address for each in find_networks()), own)
        address = f"{url.rstrip('/')}/" if url else self._address(bound)
        self._access = None if host or url else NetworkAccess(self._serve)
        self._announce(address)
        self.teachers = address if proxied and address.startswith("https") else self._address(own)
        if access := self._access:
            access.update(find_networks())
            self._watching = asyncio.create_task(self._watch(access))

    async def _watch(self, access: NetworkAccess) -> None:
        while True:
            await asyncio.sleep(LOOK_SECONDS)
            before = access.networks
            access.update(await asyncio.to_thread(find_networks))
            if access.networks != before:
                self._announce(self._service.rooms.first.door.address)

    def _serve(self, network: Network | None) -> None:
        sockets = _bind(network.address, self.port) if network else []
        if self._outer:
            self._outer.shut()
        self._outer = serve(self._service, sockets) if sockets else None
        self.is_open = bool(network)
        self._announce(self._address(network.address if network else LOOPBACK))

    def _announce(self, address: str) -> None:
        self._service.rooms.set_address(address, self._access)
        self._service.scheduler.stir()

    def _address(self, host: str) -> str:
        return f"http://[{host}]:{self.port}/" if ":" in host else f"http://{host}:{self.port}/"


def _bind(host: str, port: int, *, or_another: bool = False) -> list[socket.socket]:
    try:
        return bind_sockets(port, host, backlog=1024)
    except (OSError, UnicodeError) as error:
        if or_another and getattr(error, "errno", None) in (errno.EADDRINUSE, errno.EACCES):
            return _bind(host, 0)
        why = os_reason(error) if isinstance(error, OSError) else str(error)
        raise user_error("Cannot listen on {host}: {cause}.", host=host, cause=why) from None
