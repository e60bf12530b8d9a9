"""A pair of play-outs that shows what one choice gives away against another."""

from dataclasses import dataclass
from typing import NamedTuple

from rules.avinas import Action, Deal, Stop
from rules.avinas.coach import encoding
from rules.avinas.coach.weighing import Choice, PlayOut


class Line(NamedTuple):
    """A choice, and how good players who each see only their own cards finish the deal.

    Later bids, and the choice of trumps after them, are a rule-of-thumb player's.
    """

    choice: Choice
    actions: tuple[Action, ...]
    end: Deal

    @classmethod
    def of(cls, deal: Deal, choice: Choice, play_out: PlayOut) -> "Line":
        """The engine plays every move again, so the line is legal."""
        actions = list(play_out.calls)
        for call in actions:
            deal = deal.act(call)
        for move in play_out.moves:
            assert deal.trump is not None
            actions.append(encoding.action_of(move, deal.trump))
            deal = deal.act(actions[-1])
        if deal.turn is not None:
            actions.append(Stop())
            deal = deal.stop()
        return cls(choice, tuple(actions), deal)


@dataclass(frozen=True, slots=True)
class Proof:
    """Two lines from `start`. If `imagined`, its hidden cards are not where they really were."""

    start: Deal
    imagined: bool
    chosen: Line
    better: Line
