"""The `cardschool` command."""

import argparse
import sys
from collections.abc import Sequence
from importlib.metadata import version

from cardwidgets.cli import launch, lessons, progress, report, room, site, worksheet
from cardwidgets.cli.parser import Parser, run
from cardwidgets.language import _

COMMAND_MODULES = (progress, worksheet, report, lessons, site, room)


def main(arguments: Sequence[str] | None = None) -> int:
    # If it can, jsonschema spends over a second on this grammar, which no schema of Jupyter's uses.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    return run(_parser, arguments)


def _parser() -> argparse.ArgumentParser:
    parser = Parser(
        run=launch.launch,
        prog="cardschool",
        description=_("Learn the card games Avinas and Ging. With no command, opens the course."),
    )
    parser.add_argument(
        "--version", action="version", version=version("cardschool"), help=_("show the version")
    )
    launch.add_options(parser)
    subparsers = parser.add_subparsers(title=_("Commands"), metavar="COMMAND")
    for module in COMMAND_MODULES:
        module.add_commands(subparsers.add_parser)
    return parser
