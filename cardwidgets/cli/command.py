"""Reading the command line, and turning every expected failure into one line."""

import argparse
import io
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib.metadata import version

from cardwidgets.cli import classroom, launch, progress
from cardwidgets.cli.parser import Parser, argparse_translated
from cardwidgets.errors import UserError
from cardwidgets.language import _, current_language, speaking
from cardwidgets.wording.errors import EXPECTED, complaint
from cardwidgets.wording.system import os_reason

# Each has `add_commands(subparsers)`; each command sets `run`, which takes the parsed options.
COMMAND_MODULES = (progress, classroom)


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        # A terminal that lacks Cyrillic or the suit symbols must not stop the command.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    with speaking(_language(arguments)):
        try:
            with argparse_translated():
                options = _parser().parse_args(arguments)
            options.lang = current_language()
            return options.run(options) or 0
        except (*EXPECTED, OSError) as error:
            print("cardschool:", *_describe(error).splitlines(), file=sys.stderr)
            return 1
        except KeyboardInterrupt:
            return 130


def _language(arguments: Sequence[str] | None) -> str:
    """`--lang` is read ahead of the rest, so that help and errors are in that language too."""
    with suppress(UserError):
        options, _rest = Parser(add_help=False).parse_known_args(arguments)
        return getattr(options, "lang", current_language())
    return current_language()


def _parser() -> argparse.ArgumentParser:
    parser = Parser(
        prog="cardschool",
        description=_("Learn the card games Avinas and Ging. With no command, opens the course."),
    )
    parser.add_argument(
        "--version", action="version", version=version("cardschool"), help=_("show the version")
    )
    launch.add_options(parser)
    subparsers = parser.add_subparsers(title=_("commands"), metavar="COMMAND")
    for module in COMMAND_MODULES:
        module.add_commands(subparsers)
    return parser


def _describe(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename and error.strerror:
        return _("Cannot use {path}: {cause}.", path=error.filename, cause=os_reason(error))
    return complaint(error)
