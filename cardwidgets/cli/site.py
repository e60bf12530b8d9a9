"""`cardschool site`."""

import argparse
from pathlib import Path

from platformdirs import user_cache_path

from cardwidgets.cli.launch import HOST, add_port, free_port
from cardwidgets.cli.lessons import add_folder, served_course
from cardwidgets.cli.parser import AddCommand
from cardwidgets.cli.terminal import metered
from cardwidgets.language import _

USUAL_PORT = 8000


def add_commands(command: AddCommand) -> None:
    site = command("site", run=_site, help=_("write the course as a site that needs no server"))
    option = site.add_argument
    option("--out", metavar="FOLDER", type=Path, default="site", help=_("the folder to write"))
    option("--serve", action="store_true", help=_("then show it on this computer"))
    add_port(site, USUAL_PORT)
    add_folder(site)


def cache_folder() -> Path:
    return user_cache_path("cardschool", False) / "site"


def _site(options: argparse.Namespace) -> None:
    # Here, so that the other commands do not wait for the panels to be imported.
    from cardwidgets.hosts.site.build import build_site
    from cardwidgets.hosts.site.preview import file_server

    with served_course(options.dir) as course:
        metered(_("Writing the site…"), build_site(options.out, course, cache_folder()))
    print(_("The site is in {folder}. Copy it to any web server.", folder=options.out))
    if options.serve:
        with file_server(options.out, free_port(options.port)) as server:
            print(_("Preview: {link}", link=f"http://{HOST}:{server.server_port}/"))
            print(_("Ctrl+C stops it."), flush=True)
            server.serve_forever()
