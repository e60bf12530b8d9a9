"""A command line that speaks the user's language and fails in one line."""

import argparse
import io
import re
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NoReturn

from cardwidgets.language import LANGUAGES, _, current_language, speaking, user_error
from cardwidgets.wording.errors import EXPECTED, complaint
from cardwidgets.wording.system import os_reason

AddCommand = Callable[..., "Parser"]


class Parser(argparse.ArgumentParser):
    """Gives every command `--lang`. Python has no translations of argparse's own words."""

    def __init__(self, run: Callable[..., int | None] | None = None, **settings: Any) -> None:
        super().__init__(add_help=False, conflict_handler="resolve", **settings)
        self.set_defaults(run=run)  # It takes the parsed options, and may give an exit status.
        # Newer Pythons add colours and suggestions, which would hide the words that we translate.
        self.color = self.suggest_on_error = False
        self.add_argument("-h", "--help", action="help", help=_("show this help"))
        self.add_argument(
            "--lang", choices=LANGUAGES, default=argparse.SUPPRESS, help=_("the language to use")
        )

    def format_help(self) -> str:
        text = super().format_help().replace("usage:", _("Usage:"), 1)
        text = text.replace("\npositional arguments:", "\n" + _("Arguments:"))
        return text.replace("\noptions:", "\n" + _("Options:"))

    def error(self, message: str) -> NoReturn:
        raise user_error(
            "{problem}. See: {command} --help", problem=_reworded(message), command=self.prog
        )


def run(make_parser: Callable[[], argparse.ArgumentParser], arguments: Sequence[str] | None) -> int:
    """Do what the arguments ask, and give the exit status."""
    for stream in (sys.stdout, sys.stderr):
        # A terminal that lacks Cyrillic or the suit symbols must not stop the command.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    with speaking(_asked_language(arguments)):
        try:
            options = make_parser().parse_args(arguments)
            options.lang_chosen = "lang" in options or current_language() != LANGUAGES[0]
            options.lang = current_language()
            return options.run(options) or 0
        except (*EXPECTED, OSError, ExceptionGroup) as error:
            for each in getattr(error, "exceptions", [error]):
                print("cardschool:", *_described(each).splitlines(), file=sys.stderr)
            return 1
        except KeyboardInterrupt:
            return 130


def _asked_language(arguments: Sequence[str] | None) -> str:
    """`--lang` is read ahead of the rest, so that help and errors are in that language too."""
    ahead = argparse.ArgumentParser(add_help=False, exit_on_error=False)
    ahead.add_argument("--lang", choices=LANGUAGES, default=current_language())
    with suppress(argparse.ArgumentError):
        return str(ahead.parse_known_args(arguments)[0].lang)
    return current_language()


def _reworded(complaint: str) -> str:
    """Any complaint but these usual ones stays in English."""
    if found := re.match(r"(?:unrecognized arguments:|ambiguous option:) (\S+)", complaint):
        return _("{word} is not understood", word=found[1])
    if found := re.match(r"the following arguments are required: (.*)", complaint):
        return _("Missing: {arguments}", arguments=found[1])
    if found := re.match(r"argument (\S+): expected", complaint):
        return _("{option} needs a value", option=found[1])
    if found := re.match(r"argument (\S+): not allowed with argument (.*)", complaint):
        return _("{option} cannot go with {other}", option=found[1], other=found[2])
    if found := re.match(r"argument (\S+): invalid choice: (.*) \(choose from (.*)\)", complaint):
        return _("{value} is not one of {choices}", value=found[2], choices=found[3])
    if found := re.match(r"argument (\S+): (?:invalid \S+ value:|ignored \w+ \w+) (.*)", complaint):
        return _("{option} cannot be {value}", option=found[1], value=found[2])
    return complaint


def _described(error: Exception) -> str:
    if not isinstance(error, OSError):
        return complaint(error)
    if error.filename:
        return _("Cannot use {path}: {cause}.", path=error.filename, cause=os_reason(error))
    return os_reason(error)
