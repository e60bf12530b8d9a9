"""The computer players that a learner can choose. A new level is one more row in `LEVELS`."""

from collections.abc import Callable, Collection
from enum import Enum
from random import Random
from typing import Any, NamedTuple

from cardwidgets.avinas.coach.wording.reasons import tell_reason
from cardwidgets.language import _, pgettext
from rules.avinas import Match, View
from rules.avinas.coach import Beginner, ClubPlayer, Decision, Expert, Forgetful, Idea, Player
from rules.avinas.coach.simple import RandomPlayer, Reason, RuleOfThumb
from rules.avinas.game import Seat, SlowPlayer
from rules.cards import SEATS, left_of
from rules.steps import Steps


class Level(NamedTuple):
    name: Callable[[], str]
    player: Callable[[int], Player | SlowPlayer]
    """Makes the player for a seat."""
    reasons: type[Enum]
    words: Callable[[Any], str] = tell_reason
    """Of one of those reasons."""


class _SlowExpert:
    def decide(self, view: View, match: Match, rng: Random) -> Steps[Decision]:
        thought = yield from Expert().think(view, match, rng)
        assert thought.choice is not None
        return Decision(thought.choice, thought.idea)

    def stops(self, view: View, match: Match, rng: Random) -> Steps[Decision | None]:
        return Expert().think_of_stopping(view, match, rng)


LEVELS = {
    "random": Level(lambda: pgettext("a level", "Random"), lambda _seat: RandomPlayer(), Reason),
    "beginner": Level(lambda: pgettext("a level", "Beginner"), lambda _seat: Beginner(), Reason),
    "forgetful": Level(lambda: pgettext("a level", "Forgetful"), lambda _seat: Forgetful(), Reason),
    "thumb": Level(lambda: _("Rule of thumb"), lambda _seat: RuleOfThumb(), Reason),
    "club": Level(lambda: pgettext("a level", "Club player"), lambda _seat: ClubPlayer(), Reason),
    "expert": Level(lambda: pgettext("a level", "Expert"), lambda _seat: _SlowExpert(), Idea),
}
DEFAULT_LEVEL = "thumb"


def players(people: Collection[int], level: str, partner: str = "") -> dict[int, Seat]:
    """For the other seats. A person's partner is of the `partner` level, if one is named."""
    keys = {s: partner if left_of(s, 2) in people else "" for s in SEATS if s not in people}
    return {seat: LEVELS[key or level or DEFAULT_LEVEL].player(seat) for seat, key in keys.items()}


def level_of(reason: Enum) -> str:
    """A level that gives such reasons."""
    return next(key for key, level in LEVELS.items() if isinstance(reason, level.reasons))


def explain(reason: Enum) -> str:
    return LEVELS[level_of(reason)].words(reason)
