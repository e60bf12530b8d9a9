"""`cardschool room`: the one command that listens beyond this computer."""

import argparse
import asyncio
import gc
import logging
import re
import sys
import webbrowser
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from cardwidgets.classroom.classes import FIRST_CLASS, find_class, make_class
from cardwidgets.cli.launch import add_port
from cardwidgets.cli.lessons import add_folder, served_course
from cardwidgets.cli.parser import AddCommand
from cardwidgets.language import _, user_error
from cardwidgets.wording import sentences

if TYPE_CHECKING:
    from cardwidgets.hosts.room.rooms import Rooms

USUAL_PORT = 8061
OPEN_FILES = 5000


def add_commands(command: AddCommand) -> None:
    room = command("room", run=_room, help=_("serve the course to the devices on your network"))
    option = room.add_argument
    option("--host", help=_("an address to listen on from the start; 0.0.0.0 is every network"))
    add_port(room, USUAL_PORT)
    option("--no-browser", action="store_true", help=_("print the links and open no browser"))
    option("--name", help=_("the class to open first; a new name makes a new class"))
    option("--url", help=_("the address at which a proxy shows the room"))
    option("--site", default="", help=_("the address of your site, where pupils can run code"))
    option("--new-key", action="store_true", help=_("replace the teacher's link"))
    add_folder(room)


def _room(options: argparse.Namespace) -> None:
    from cardwidgets.hosts.room.rooms import Rooms

    for option, address in {"--url": options.url, "--site": options.site}.items():
        if address and not address.startswith(("http://", "https://")):
            raise user_error("{option} cannot be {value}", option=option, value=address)
    name = options.name
    first = FIRST_CLASS if name is None else find_class(name) or make_class(name)
    with served_course(options.dir) as course, closing(Rooms(first)) as rooms:
        with suppress(KeyboardInterrupt):
            asyncio.run(_serve(rooms, course, options))
        for room in rooms.opened.values():
            room.release()


async def _serve(rooms: "Rooms", course: Path, options: argparse.Namespace) -> None:
    # Here, so that the other commands do not wait for the panels to be imported.
    from cardwidgets.hosts.room.full_disk import until_closed
    from cardwidgets.hosts.room.listening import Listening
    from cardwidgets.hosts.room.service import START, RoomService

    if options.new_key:
        rooms.change_keys()
    logging.getLogger("tornado.general").setLevel(logging.ERROR)  # A visitor could fill the window.
    _allow_many_connections()
    service = RoomService(rooms, course, options.lang if options.lang_chosen else None)
    # It may have been copied from any of the site's pages.
    service.site = re.sub(r"(/\w\w/\d\d-[\w.-]+|/index\.html|/)?([?#].*)?$", "", options.site)
    service.page(f"{options.lang}/{START}")
    gc.freeze()  # Or each full collection would go through all that was imported.
    listening, door = Listening(service, options.host, options.port, options.url), rooms.first.door
    print(_("Teacher: {link}", link=f"{listening.teachers}teacher/?key={door.key}"))
    print(_("Pupils: {link}", link=door.link()))
    if listening.is_open:
        print(
            _(
                "The room is open to your network: anyone on it who has the code can join. "
                "Its traffic is not encrypted."
            )
        )
    else:
        how = _("Open it to your network on the teacher's page, which then has the pupils' link.")
        how = how if rooms.first.access else ""
        print(sentences(_("The room listens on this computer only."), how))
    if options.port not in (0, port := listening.port):
        print(_("Port {asked} is not free; using {port}.", asked=options.port, port=port))
    print(_("Keep this window open, and off the projector. Ctrl+C closes the room."), flush=True)
    if not options.no_browser:  # Other users of the computer can read a command line.
        link = f"{listening.teachers}teacher/?key={rooms.key_for_once()}"
        asyncio.get_running_loop().run_in_executor(None, webbrowser.open, link)
    with closing(service.worker):
        running = asyncio.create_task(service.scheduler.run())
        await until_closed(rooms)
        running.cancel()


def _allow_many_connections() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            most = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
