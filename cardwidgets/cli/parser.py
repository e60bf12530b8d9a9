"""argparse, made to fail in one line and to speak the user's language."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

from cardwidgets.errors import UserError
from cardwidgets.language import LANGUAGES, _, pgettext, speaking


class Parser(argparse.ArgumentParser):
    """Gives every command `--lang`, and raises its complaints instead of printing the usage."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**{"conflict_handler": "resolve", **settings})
        self.add_argument(
            "--lang", choices=LANGUAGES, default=argparse.SUPPRESS, help=_("the language to use")
        )

    def error(self, message: str) -> NoReturn:
        raise UserError(_("{problem}. See: {command} --help", problem=message, command=self.prog))


@contextmanager
def argparse_translated() -> Iterator[None]:
    """argparse asks gettext for its wording, but Python ships no translations of it."""
    with speaking("en"):
        english = _wording()
    translations = dict(zip(english, _wording(), strict=True))
    names = vars(argparse)
    original = names["_"]
    names["_"] = lambda message: translations.get(message, message)
    try:
        yield
    finally:
        names["_"] = original


def _wording() -> list[str]:
    """Exactly as argparse has it. What a later Python rewords stays in English."""
    return [
        pgettext("argparse", "usage: "),
        pgettext("argparse", "options"),
        pgettext("argparse", "positional arguments"),
        pgettext("argparse", "show this help message and exit"),
        pgettext("argparse", "argument %(argument_name)s: %(message)s"),
        pgettext("argparse", "unrecognized arguments: %s"),
        pgettext("argparse", "the following arguments are required: %s"),
        pgettext("argparse", "not allowed with argument %s"),
        pgettext("argparse", "ignored explicit argument %r"),
        pgettext("argparse", "expected one argument"),
        pgettext("argparse", "expected at least one argument"),
        pgettext("argparse", "ambiguous option: %(option)s could match %(matches)s"),
        pgettext("argparse", "invalid %(type)s value: %(value)r"),
        pgettext("argparse", "invalid choice: %(value)r (choose from %(choices)s)"),
    ]
