"""How a choice's play-outs ended, and which kind of ending sets two choices apart."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum
from statistics import fmean

from rules.avinas.coach.stakes import MATCH_WORTH
from rules.avinas.coach.weighing import Choice, PlayOut
from rules.cards import side_of


class Chance(Enum):
    """A way for a deal to end. The value is roughly what it is worth, in pips."""

    WINS_MATCH = MATCH_WORTH
    LOSES_MATCH = -MATCH_WORTH
    WINS_DEAL = 3
    WINS_BIG = 1  # The other side loses with under 31.
    LOSES_BIG = -1  # This side does.

    def came(self, end: PlayOut, side: int) -> bool:
        if end.penalty is None or end.declarer is None:
            return False
        if abs(self.value) == MATCH_WORTH:
            return end.worth == self.value
        big = end.penalty.pips > (2 if end.penalty.side == side_of(end.declarer) else 1)
        return (end.penalty.side != side) == (self.value > 0) and (big or self is Chance.WINS_DEAL)


@dataclass(frozen=True, slots=True)
class Prospect:
    """On average, for the side that chose."""

    choice: Choice
    play_outs: int
    points: float
    """Card points, had nobody stopped; 0 for calls, and after a knock, where they do not count."""
    chances: dict[Chance, float] = field(hash=False)
    """Shares of the play-outs."""

    @classmethod
    def of(cls, choice: Choice, ends: Sequence[PlayOut], side: int) -> "Prospect":
        alike = Counter(PlayOut(end.worth, 0, end.penalty, end.declarer) for end in ends)
        came = {kind: sum(n for end, n in alike.items() if kind.came(end, side)) for kind in Chance}
        chances = {kind: count / len(ends) for kind, count in came.items()}
        return cls(choice, len(ends), fmean([end.points for end in ends]), chances)


def difference(better: Prospect, worse: Prospect) -> Chance | None:
    """The kind of ending by which `better` gains most, if it gains a few in 100 by any."""
    gains = {kind: (better.chances[kind] - worse.chances[kind]) * kind.value for kind in Chance}
    telling = (kind for kind in Chance if gains[kind] >= 0.02 * abs(kind.value))
    return max(telling, key=gains.__getitem__, default=None)
