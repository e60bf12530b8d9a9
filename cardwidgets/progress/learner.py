"""A learner, and all that is theirs."""

import re
import unicodedata
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from cardwidgets.errors import UserError
from cardwidgets.language import _, ngettext, user_error
from cardwidgets.progress.attempt import Attempt, plain
from cardwidgets.progress.schema import LAST_TIME, is_id, is_name, is_text
from cardwidgets.progress.schema import MAX_NAME as MAX_NAME
from cardwidgets.progress.schema import MAX_VALUE as MAX_VALUE

# What shows as nothing, beside Unicode's format characters: fillers and variation selectors.
_BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")
_UNSEEN = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")


@dataclass(frozen=True)
class Learner:
    id: str
    name: str = ""
    number: int = field(default=0, compare=False)  # From 1, where several have no name.

    @property
    def label(self) -> str:
        """What to call them on a page. It is plain text, for the page to escape."""
        if self.number:
            return _("Unnamed learner {number}", number=self.number)
        return self.name or _("Unnamed learner")

    @property
    def sound(self) -> bool:
        return is_id(self.id) and is_name(self.name)


class Value(NamedTuple):
    """One version of a setting or a saved game. A text of None says that it was forgotten."""

    key: str
    time: float
    text: str | None

    @property
    def sound(self) -> bool:
        in_time = isinstance(self.time, int | float) and 0 <= self.time <= LAST_TIME
        return is_id(self.key) and in_time and (self.text is None or is_text(self.text, MAX_VALUE))


class Work(NamedTuple):
    """Everything stored for one learner. Attempts are oldest first."""

    learner: Learner
    attempts: tuple[Attempt, ...] = ()
    values: tuple[Value, ...] = ()


def tidy_name(typed: str) -> str:
    name = unicodedata.normalize("NFC", _one_line(typed))
    if not name_key(name):
        raise user_error("Type a name.")
    if len(name) > MAX_NAME:
        raise UserError(
            ngettext(
                "A name can have at most {n} character.",
                "A name can have at most {n} characters.",
                MAX_NAME,
            )
        )
    return name


@lru_cache(maxsize=4096)  # Each newcomer to a room is compared with everybody in it.
def name_key(name: str) -> str:
    """Equal for two spellings that a person would take for the same name."""
    seen = "".join(c for c in _UNSEEN.sub("", name) if unicodedata.category(c) != "Cf")
    return unicodedata.normalize("NFKC", _one_line(_BLANKS.sub(" ", seen))).casefold()


def _one_line(text: str) -> str:
    spaced = "".join(" " if unicodedata.category(c) == "Cc" else c for c in text)
    return " ".join(plain(spaced).split())
