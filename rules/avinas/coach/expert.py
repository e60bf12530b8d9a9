"""A computer player that solves deals which fit what its seat has seen."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from rules.arguments import checked
from rules.avinas.actions import Stop
from rules.avinas.coach.ideas import Explanation, explain
from rules.avinas.coach.sampling import sample_layouts
from rules.avinas.coach.stakes import Stakes
from rules.avinas.coach.weighing import Choice, best_choice, choices, weigh
from rules.avinas.match import Match
from rules.avinas.phase import Phase
from rules.avinas.player import Decision
from rules.avinas.scoring import declarers_win, pips_penalty
from rules.avinas.view import View
from rules.steps import Progress, Steps, finish

HINT_SAMPLES = 100
KNOCK_FACTOR = 5
"""A knock turns on long odds and is cheap to search, so it gets this many times the samples."""


@checked
@dataclass(frozen=True, slots=True)
class Expert:
    """A `Player` whose reasons are `Idea`s. The same view, score and `rng` give the same choice."""

    samples: int = 20
    """The thinking budget: how many deals are solved for each decision."""
    for_points: bool = False
    """Play the cards for the most card points, whatever the penalty."""
    on_progress: Callable[[Progress], object] | None = field(default=None, compare=False)
    """Called before each deal is solved."""

    def __post_init__(self) -> None:
        if self.samples < 1:
            raise ValueError("samples must be at least 1")

    @checked
    def decide(self, view: View, match: Match, rng: Random) -> Decision:
        hint = self.hint(view, match, rng)
        assert hint.choice is not None
        return Decision(hint.choice, hint.idea)

    @checked
    def stops(self, view: View, match: Match, rng: Random) -> Decision | None:
        return finish(self.think_of_stopping(view, match, rng), self.on_progress)

    @checked
    def think_of_stopping(self, view: View, match: Match, rng: Random) -> Steps[Decision | None]:
        """`stops` in steps."""
        if not view.may_stop or self.for_points:
            return None
        stop = plain_stop(view, match)
        if stop is None:
            layouts = sample_layouts(view, self.samples, rng)
            payoffs = yield from weigh(view, match, layouts, stopping=True)
            stop = best_choice(payoffs, Stakes(view, match)) is not None
        action = Stop(view.seat)
        return Decision(action, explain(view, match, action).idea) if stop else None

    @checked
    def hint(self, view: View, match: Match, rng: Random) -> Explanation:
        """The idea, and the bid, suit, knock or card, for the seat whose turn it is."""
        return finish(self.think(view, match, rng), self.on_progress)

    @checked
    def think(self, view: View, match: Match, rng: Random) -> Steps[Explanation]:
        """`hint` in steps."""
        options = choices(view)
        choice: Choice = options[0]
        if len(options) > 1:
            count = self.samples * (KNOCK_FACTOR if view.phase is Phase.KNOCKING else 1)
            payoffs = yield from weigh(view, match, sample_layouts(view, count, rng))
            choice = best_choice(payoffs, Stakes(view, match), self.for_points)
        return explain(view, match, choice)


def advise(view: View, match: Match) -> Steps[Explanation]:
    """What the seat should do now, be it to stop, to play on, or to take its turn."""
    expert, rng = Expert(HINT_SAMPLES), Random(0)  # The same position always gets the same hint.
    if stop := (yield from expert.think_of_stopping(view, match, rng)):
        return explain(view, match, stop.action)
    if view.turn != view.seat:
        return explain(view, match, None)
    return (yield from expert.think(view, match, rng))


def plain_stop(view: View, match: Match) -> bool | None:
    """Whether to stop, where the score alone decides it; None where the cards matter."""
    stakes = Stakes(view, match)
    taken, conceded = view.points[stakes.side], view.points[1 - stakes.side]
    now = stakes.worth(pips_penalty(stakes.side, taken, conceded))
    later = stakes.still_possible(stakes.side, taken, conceded)
    if now >= max(later) and (declarers_win(taken) or now > 0):
        return True
    return False if now <= min(later) else None
