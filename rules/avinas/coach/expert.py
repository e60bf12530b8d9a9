"""The strongest fair player: it plays its likeliest choices out in deals that fit its view."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from operator import sub
from random import Random

from rules.arguments import checked
from rules.avinas.actions import Knock, Play, Stop
from rules.avinas.coach.arena import Estimate
from rules.avinas.coach.ideas import Explanation, explain
from rules.avinas.coach.network import Network
from rules.avinas.coach.reading import likely_tables
from rules.avinas.coach.stakes import Stakes, plain_stop
from rules.avinas.coach.weighing import Choice, sensible_choices, values, weigh
from rules.avinas.match import Match
from rules.avinas.phase import Phase
from rules.avinas.player import Decision
from rules.avinas.view import View
from rules.cards import side_of
from rules.steps import Progress, Steps, finish, part_of

HINT_SAMPLES = 125
OUT_OF_THE_RUNNING = 9
"""A card whose score is this far below the network's favourite's is not played out."""
CAUTION = 0.5
"""The first thought is given up only for a gain of this many standard errors."""


@checked
@dataclass(frozen=True, slots=True)
class Expert:
    """A `Player` whose reasons are `Idea`s. The same view, score and `rng` give the same choice."""

    samples: int = HINT_SAMPLES
    """The thinking budget: in how many deals each choice is played out."""
    for_points: bool = False
    """Play the cards for the most card points, whatever the penalty."""
    on_progress: Callable[[Progress], object] | None = field(default=None, compare=False)
    """Called before each step of the work."""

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
        side, action = side_of(view.seat), Stop(view.seat)
        stop = plain_stop(side, view.points[side], view.points[1 - side], match)
        if stop is None:
            stop = bool((yield from self._best(view, match, [None, action], rng)))
        return Decision(action, explain(view, match, action).idea) if stop else None

    @checked
    def hint(self, view: View, match: Match, rng: Random) -> Explanation:
        """The idea, and the bid, suit, knock or card, for the seat whose turn it is."""
        return finish(self.think(view, match, rng), self.on_progress)

    @checked
    def think(self, view: View, match: Match, rng: Random) -> Steps[Explanation]:
        """`hint` in steps."""
        options = sensible_choices(view)
        if view.trump and len(options) > 1:
            moves = [option for option in options if isinstance(option, Play | Knock)]
            network = Network(view, None if self._counts_points(view) else match)
            scores = dict(zip(options, network.scores(moves), strict=True))
            options.sort(key=lambda option: -scores[option])
            if view.phase is Phase.PLAYING:
                least = scores[options[0]] - OUT_OF_THE_RUNNING
                options = [option for option in options if scores[option] > least]
        elif view.phase is Phase.BIDDING and plain_stop(side_of(view.seat), 0, 0, match):
            options.reverse()  # To declare and stop wins the match, so do not leave it to partner.
        return explain(view, match, (yield from self._best(view, match, options, rng)))

    def _counts_points(self, view: View) -> bool:
        return self.for_points and view.phase is Phase.PLAYING and not any(view.knocks)

    def _best(
        self, view: View, match: Match, options: Sequence[Choice], rng: Random
    ) -> Steps[Choice]:
        """The first of the `options` is the first thought."""
        if len(options) == 1:
            return options[0]
        count, for_points = self.samples, self._counts_points(view)
        reading = likely_tables(view, None if for_points else match, count, rng)
        tables = yield from part_of(reading, 0, 2, count)
        ends = yield from part_of(weigh(view, match, tables, options, for_points), 1, 2, count)
        stakes = Stakes(view, match)
        first = values(ends[options[0]], stakes, for_points)
        gains = {options[0]: 0.0}
        for option in options[1:]:
            gain = Estimate.of(list(map(sub, values(ends[option], stakes, for_points), first)))
            gains[option] = gain.mean - CAUTION * gain.error
        return max(gains, key=gains.__getitem__)


def advise(view: View, match: Match) -> Steps[Explanation]:
    """What the seat should do now, be it to stop, to play on, or to take its turn."""
    expert, rng = Expert(HINT_SAMPLES), Random(0)  # The same position always gets the same hint.
    if stop := (yield from expert.think_of_stopping(view, match, rng)):
        return explain(view, match, stop.action)
    if view.turn != view.seat:
        return explain(view, match, None)
    return (yield from expert.think(view, match, rng))
