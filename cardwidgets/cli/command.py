"""Reading the command line, and turning every expected failure into one line."""

import argparse
import io
import sys
from collections.abc import Sequence
from importlib.metadata import version

from cardwidgets.cli import classes, launch, lessons, progress, report, room, site, worksheet
from cardwidgets.cli.parser import Parser, asked_language
from cardwidgets.language import LANGUAGES, _, current_language, speaking
from cardwidgets.wording.errors import EXPECTED, complaint
from cardwidgets.wording.system import os_reason

# Each has `add_commands(subparsers)`; each command sets `run`, which takes the parsed options.
COMMAND_MODULES = (progress, classes, worksheet, report, lessons, site, room)


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        # A terminal that lacks Cyrillic or the suit symbols must not stop the command.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    with speaking(asked_language(arguments)):
        try:
            options = _parser().parse_args(arguments)
            options.lang_chosen = "lang" in options or current_language() != LANGUAGES[0]
            options.lang = current_language()
            return options.run(options) or 0
        except (*EXPECTED, OSError, ExceptionGroup) as error:
            for each in getattr(error, "exceptions", [error]):
                print("cardschool:", *describe(each).splitlines(), file=sys.stderr)
            return 1
        except KeyboardInterrupt:
            return 130


def _parser() -> argparse.ArgumentParser:
    parser = Parser(
        prog="cardschool",
        description=_("Learn the card games Avinas and Ging. With no command, opens the course."),
    )
    parser.add_argument(
        "--version", action="version", version=version("cardschool"), help=_("show the version")
    )
    launch.add_options(parser)
    subparsers = parser.add_subparsers(title=_("Commands"), metavar="COMMAND")
    for module in COMMAND_MODULES:
        module.add_commands(subparsers)
    return parser


def describe(error: Exception) -> str:
    if not isinstance(error, OSError):
        return complaint(error)
    if error.filename:
        return _("Cannot use {path}: {cause}.", path=error.filename, cause=os_reason(error))
    return os_reason(error)
