"""`cardschool room`: the one command that listens beyond this computer."""

import argparse
import asyncio
import errno
import gc
import logging
import socket
import sys
import webbrowser
from contextlib import closing, suppress
from ipaddress import ip_address
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from cardwidgets.classroom.classes import FIRST_CLASS, find_class, make_class
from cardwidgets.cli.launch import HOST, check_port
from cardwidgets.errors import UserError
from cardwidgets.files import file_name
from cardwidgets.language import _
from cardwidgets.wording.system import os_reason

if TYPE_CHECKING:
    from cardwidgets.hosts.room.rooms import Rooms
    from cardwidgets.hosts.room.school import School

EVERY_NETWORK = "0.0.0.0"
USUAL_PORT = 8061
OPEN_FILES = 5000


def add_commands(subparsers: "argparse._SubParsersAction[Any]") -> None:
    room = subparsers.add_parser("room", help=_("serve the course to the devices on your network"))
    option = room.add_argument
    option("--host", default=EVERY_NETWORK, help=_("the address to listen on; by default, all"))
    option(
        "--port", type=int, default=USUAL_PORT, help=_("the port to use; if it is busy, another")
    )
    option("--no-browser", action="store_true", help=_("print the links and open no browser"))
    option("--name", help=_("the class to open first; a new name makes a new class"))
    option("--url", help=_("the address at which a proxy shows the room"))
    option("--new-key", action="store_true", help=_("replace the teacher's link"))
    room.set_defaults(run=_room)


def _room(options: argparse.Namespace) -> None:
    from cardwidgets.hosts.room.rooms import Rooms

    check_port(options.port)
    if options.url and not options.url.startswith(("http://", "https://")):
        raise UserError(_("{option} cannot be {value}", option="--url", value=options.url))
    first = FIRST_CLASS
    if options.name is not None:
        if not file_name(options.name, suffix=""):
            raise UserError(_("{option} needs a value", option="--name"))
        first = find_class(options.name) or make_class(options.name)
    with closing(Rooms(first)) as rooms:
        with suppress(KeyboardInterrupt):
            asyncio.run(_serve(rooms, options))
        for room in rooms.opened.values():
            room.release()


async def _serve(rooms: "Rooms", options: argparse.Namespace) -> None:
    # Here, so that the other commands do not wait for the panels to be imported.
    from cardwidgets.hosts.jupyter.lessons import shipped_lessons
    from cardwidgets.hosts.room.school import START, School
    from cardwidgets.hosts.room.server import is_loopback, serve

    if options.new_key:
        rooms.change_keys()
    logging.getLogger("tornado.general").setLevel(logging.ERROR)  # A visitor could fill the window.
    _allow_many_connections()
    sockets = _listen(options.host, options.port)
    host, port = sockets[0].getsockname()[:2]
    school = School(rooms, shipped_lessons(), options.lang if options.lang_chosen else None)
    school.page(f"{options.lang}/{START}")
    gc.freeze()  # Or each full collection would go through all that was imported.
    serve(school, sockets, proxied=bool(options.url) and is_loopback(host))
    link = announce(school, host, port, options.url)
    if options.port not in (0, port):
        print(_("Port {asked} is not free; using {port}.", asked=options.port, port=port))
    print(_("Keep this window open, and off the projector. Ctrl+C closes the room."), flush=True)
    if not options.no_browser:
        asyncio.get_running_loop().run_in_executor(None, webbrowser.open, link)
    with closing(school.aside):
        await school.turns.run()


def announce(school: "School", host: str, port: int, url: str | None) -> str:
    """Print the links, and return the teacher's."""
    door, listening = school.rooms.first.door, ip_address(host.partition("%")[0])
    hosts = (network_addresses() or [HOST]) if listening.is_unspecified else [host]
    first, *others = (_address(each, port) for each in hosts)
    school.rooms.set_address(url.rstrip("/") + "/" if url else first)
    # Over loopback the key does not cross the network.
    own = _address(HOST if listening.version == 4 else "::1", port)
    link = f"{own if listening.is_unspecified else door.address}teacher/?key={door.key}"
    print(_("Teacher: {link}", link=link))
    print(_("Pupils: {link}", link=door.link()))
    if others and not url:
        more = [urlsplit(each).hostname or "" for each in others]
        print(_("If pupils cannot connect, give --host with one of: {hosts}.", hosts=more))
    if listening.is_loopback:
        print(_("The room listens on this computer only."))
    else:
        print(
            _(
                "The room is open to your network: anyone on it who has the code can join. "
                "Its traffic is not encrypted."
            )
        )
    return link


def network_addresses() -> list[str]:
    """This computer's, the likeliest first: 172.… is usually a network of virtual machines."""
    import psutil

    cards = psutil.net_if_stats()
    found = [
        each.address
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if each.family == socket.AF_INET and name in cards and cards[name].isup
    ]
    usable = (each for each in found if not each.startswith(("127.", "169.254.")))
    return sorted(usable, key=lambda each: not each.startswith(("192.168.", "10.")))


def _address(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _listen(host: str, port: int) -> list[socket.socket]:
    from tornado.netutil import bind_sockets

    try:
        return bind_sockets(port, host, backlog=1024)
    except (OSError, UnicodeError) as error:
        if port and getattr(error, "errno", None) in (errno.EADDRINUSE, errno.EACCES):
            return _listen(host, 0)
        why = os_reason(error) if isinstance(error, OSError) else str(error)
        raise UserError(_("Cannot listen on {host}: {cause}.", host=host, cause=why)) from None


def _allow_many_connections() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            most = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
