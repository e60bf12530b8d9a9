"""Reading what is typed in a form. A refusal names the field as the page labels it."""

import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from cardwidgets.exercises.deal_numbers import LAST_DEAL_NUMBER, random_deal_number
from cardwidgets.language import _, user_error
from cardwidgets.wording.errors import EXPECTED, complaint

Fields = Mapping[str, str]


def whole_number(typed: str, label: str, least: int = 0, most: int = LAST_DEAL_NUMBER) -> int:
    digits = "".join(unicodedata.normalize("NFKC", typed).split())
    if not (digits.isdecimal() and len(digits) < 10 and least <= int(digits) <= most):
        raise user_error(
            "“{field}” needs a whole number from {least} to {most}.",
            field=label,
            least=least,
            most=most,
        )
    return int(digits)


def optional_number(
    typed: str, label: str, least: int = 0, most: int = LAST_DEAL_NUMBER
) -> int | None:
    return whole_number(typed, label, least, most) if typed.strip() else None


def deal_number(fields: Fields) -> int:
    """The number typed, or else one drawn by lot."""
    return optional_number(fields["number"], _("Deal number"), 1) or random_deal_number()


@contextmanager
def blaming(name: str) -> Iterator[None]:
    """Say whose cards, or which field, a refusal is about."""
    try:
        yield
    except EXPECTED as error:
        raise user_error("{player}: {fault}", player=name, fault=complaint(error)) from error
