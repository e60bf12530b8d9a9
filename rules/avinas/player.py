"""What a computer player is."""

from dataclasses import dataclass
from enum import Enum
from random import Random
from typing import Protocol

from rules.avinas.actions import Action
from rules.avinas.match import Match
from rules.avinas.view import View


@dataclass(frozen=True, slots=True)
class Decision:
    action: Action
    reason: Enum
    """A member of the player's own enum of reasons, which the course puts into words."""


class Player(Protocol):
    """Decides from one seat's view and the public score sheet, and from nothing else."""

    def decide(self, view: View, match: Match, rng: Random) -> Decision:
        """The bid, trump suit, knock or card of the seat whose turn it is."""

    def stops(self, view: View, match: Match, rng: Random) -> Decision | None:
        """Asked whenever `view.may_stop`, whoever is to lead: a `Stop`, or None to play on."""
