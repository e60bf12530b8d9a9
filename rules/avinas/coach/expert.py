"""The strongest fair player: it plays its likeliest choices out in deals that fit its view."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import ceil, sqrt
from operator import sub
from random import Random

from rules.arguments import checked
from rules.avinas import Knock, Match, Phase, Play, Stop, View
from rules.avinas.coach.arena import Estimate
from rules.avinas.coach.ideas import Explanation, explain
from rules.avinas.coach.network import Network
from rules.avinas.coach.reading import likely_tables
from rules.avinas.coach.stakes import Stakes, plain_stop
from rules.avinas.coach.weighing import Choice, sensible_choices, values, weigh
from rules.avinas.player import Decision
from rules.cards import side_of
from rules.steps import Progress, Steps, finish, part_of

SAMPLES, HINT_SAMPLES = 480, 120
"""A learner waits for a hint, where a table pauses between cards anyway."""
ROUND = 60
"""Layouts, after which the choices that can no longer be the best are dropped."""
OUT_OF_THE_RUNNING = 9
"""A card whose score is this far below the network's favourite's is not played out."""
FIRST_THOUGHT, SCORE_WORTH = 45, 0.05
"""The scores count as so many play-outs, and a unit of them as this share of the spread."""
NEGLIGIBLE = 0.01
"""In pips."""


@checked
@dataclass(frozen=True, slots=True)
class Expert:
    """A `Player` whose reasons are `Idea`s. The same view, score and `rng` give the same choice."""

    samples: int = SAMPLES
    """The thinking budget: in how many deals a choice is played out, at most."""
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
            stop = bool((yield from self._best(view, match, _in_order([None, action]), rng)))
        return Decision(action, explain(view, match, action).idea) if stop else None

    @checked
    def hint(self, view: View, match: Match, rng: Random) -> Explanation:
        """The idea, and the bid, suit, knock or card, for the seat whose turn it is."""
        return finish(self.think(view, match, rng), self.on_progress)

    @checked
    def think(self, view: View, match: Match, rng: Random) -> Steps[Explanation]:
        """`hint` in steps."""
        options = sensible_choices(view)
        if view.phase is Phase.BIDDING and plain_stop(side_of(view.seat), 0, 0, match):
            options.reverse()  # To declare and stop wins the match, so do not leave it to partner.
        scores = _in_order(options)
        if moves := [option for option in options if isinstance(option, Play | Knock)]:
            network = Network(view, None if self._counts_points(view) else match)
            liked = sorted(zip(moves, network.scores(moves), strict=True), key=lambda row: -row[1])
            least = liked[0][1] - OUT_OF_THE_RUNNING
            scores = {move: own for move, own in liked if own > least or isinstance(move, Knock)}
        return explain(view, match, (yield from self._best(view, match, scores, rng)))

    def _counts_points(self, view: View) -> bool:
        return self.for_points and view.phase is Phase.PLAYING and not any(view.knocks)

    def _best(
        self, view: View, match: Match, scores: dict[Choice, float], rng: Random
    ) -> Steps[Choice]:
        """The `scores` are from the highest down. Close choices are played out the most."""
        for_points, stakes = self._counts_points(view), Stakes(view, match)
        found: dict[Choice, list[float]] = {option: [] for option in scores}

        def gain(option: Choice, over: Choice, errors: int = 0) -> float:
            count = len(found[option])
            mean, error = Estimate.of(list(map(sub, found[option], found[over])))
            spread = error * sqrt(count) if count > 1 else 0
            thought = SCORE_WORTH * spread * (scores[option] - scores[over])
            total = count + FIRST_THOUGHT
            return (count * mean + FIRST_THOUGHT * thought) / total + errors * spread / sqrt(total)

        best, *rivals = scores
        # After a knock, the layouts take too long to find for there to be more rounds.
        rounds = 1 if any(view.knocks) else ceil(self.samples / ROUND)
        for done in range(rounds):
            if not rivals:
                break
            options, count = [best, *rivals], min(ROUND, self.samples - done * ROUND)
            reading = likely_tables(view, None if for_points else match, count, rng)
            tables = yield from part_of(reading, 2 * done, 2 * rounds, self.samples)
            weighing = weigh(view, match, tables, options, for_points)
            ends = yield from part_of(weighing, 2 * done + 1, 2 * rounds, self.samples)
            for option in options:
                found[option] += values(ends[option], stakes, for_points)
            best = max(options, key=lambda option: gain(option, options[0]))
            rivals = [each for each in options if gain(each, best, errors=2) > NEGLIGIBLE]
        return best


def _in_order(options: Sequence[Choice]) -> dict[Choice, float]:
    """Scores for calls that the network does not make. Each is liked less than the one before."""
    return {option: -2 * at for at, option in enumerate(options)}


def advise(view: View, match: Match) -> Steps[Explanation]:
    """What the seat should do now, be it to stop, to play on, or to take its turn."""
    expert, rng = Expert(HINT_SAMPLES), Random(0)  # The same position always gets the same hint.
    if stop := (yield from expert.think_of_stopping(view, match, rng)):
        return explain(view, match, stop.action)
    if view.turn != view.seat:
        return explain(view, match, None)
    return (yield from expert.think(view, match, rng))
