"""Opening the course: a Jupyter server on this computer alone, behind a token."""

import argparse
import os
import secrets
import signal
import socket
import warnings
import webbrowser
from contextlib import closing
from pathlib import Path
from threading import Thread

from cardwidgets.home import data_home
from cardwidgets.language import LANGUAGES, _, speaking
from cardwidgets.progress import Journal
from cardwidgets.progress.people import LAST_LANGUAGE

HOST = "127.0.0.1"
USUAL_PORT = 8888
LAST_PORT = 65535


def add_options(parser: argparse.ArgumentParser) -> None:
    option = parser.add_argument
    option("--app", action="store_true", help=_("open the lessons as live pages, without code"))
    option("--dir", type=Path, help=_("the folder for your copy of the lessons"))
    add_port(parser, USUAL_PORT)
    option("--no-browser", action="store_true", help=_("print the links and open no browser"))


def add_port(parser: argparse.ArgumentParser, usual: int) -> None:
    about = _("the port to use; if it is busy, another")
    parser.add_argument("--port", type=_port, default=usual, help=about)


def _port(typed: str) -> int:
    if not 0 <= (port := int(typed)) <= LAST_PORT:
        raise argparse.ArgumentError(None, _("A port is from 0 to 65535, not {port}", port=port))
    return port


def launch(options: argparse.Namespace) -> None:
    if not (options.lang_chosen or os.environ.get("CARDSCHOOL_LANG")):
        with closing(Journal(data_home())) as journal:
            last = journal.recall(LAST_LANGUAGE)
        options.lang = last if last in LANGUAGES else options.lang
    with speaking(options.lang):
        _serve(options)


def _serve(options: argparse.Namespace) -> None:
    # Jupyter takes a second to import, which the other commands need not pay.
    from jupyter_server.serverapp import ServerApp
    from traitlets.config import Config

    from cardwidgets.hosts.jupyter.ticket import one_time_path
    from cardwidgets.server import configure, jupyter_home

    # The user's own Jupyter configuration is for their own work, and could break the course.
    os.environ["JUPYTER_CONFIG_DIR"] = str(jupyter_home())
    config = Config()
    course = configure(config, folder=options.dir, language=options.lang, live=options.app)
    for notice in course.notices:
        print(notice, flush=True)

    token = secrets.token_hex(24)
    config.IdentityProvider.token = token
    config.ServerApp.ip = HOST
    config.ServerApp.port = free_port(options.port)
    config.ServerApp.open_browser = False
    config.ServerApp.log_level = "ERROR"
    config.ServerApp.allow_root = True
    server = ServerApp.instance(config=config)
    # Jupyter's parts warn about one another as they load; a learner can do nothing about it.
    with warnings.catch_warnings(record=True):
        server.initialize([])

    def announce() -> None:
        address = f"http://{HOST}:{server.port}{server.base_url.rstrip('/')}"
        lab, live = (
            f"{address}{path}?token={token}" for path in (course.lab_path, course.live_path)
        )
        if options.port not in (0, server.port):
            print(
                _("Port {asked} is not free; using {port}.", asked=options.port, port=server.port)
            )
        print(_("JupyterLab: {link}", link=lab))
        print(_("Live pages: {link}", link=live))
        print(_("Your lessons are in {folder}", folder=course.folder))
        print(_("Keep this window open while you learn. Ctrl+C stops the course."), flush=True)
        if not options.no_browser:
            once = f"http://{HOST}:{server.port}{one_time_path(server)}"
            Thread(target=webbrowser.open_new_tab, args=[once], daemon=True).start()

    signal.signal(signal.SIGINT, lambda *_signal: server.stop(from_signal=True))
    server.io_loop.add_callback(announce)
    server.start()


def free_port(port: int) -> int:
    """`port` if it can be had, else one that the system picks."""
    try:
        probe = socket.create_server((HOST, port))
    except OSError:
        probe = socket.create_server((HOST, 0))
    with probe:
        return int(probe.getsockname()[1])
