"""The computer players that a learner can choose. A new level is one more row in `LEVELS`."""

from collections.abc import Callable
from enum import Enum
from typing import Any, NamedTuple

from cardwidgets.language import _, pgettext
from cardwidgets.views.tables.reasons import simple_reason
from rules.avinas.coach.player import Player
from rules.avinas.coach.simple import RandomPlayer, RuleOfThumb


class Level(NamedTuple):
    name: Callable[[], str]
    player: Callable[[], Player]
    reason: Callable[[Any], str]
    """Words a member of this player's enum of reasons."""


LEVELS = {
    "random": Level(lambda: pgettext("a level", "Random"), RandomPlayer, simple_reason),
    "thumb": Level(lambda: _("Rule of thumb"), RuleOfThumb, simple_reason),
}
DEFAULT_LEVEL = "thumb"


def explain(level: str, reason: Enum) -> str:
    return LEVELS[level].reason(reason)
