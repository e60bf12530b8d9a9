"""Judges one decision by what the seat could know, and tells a mistake from bad luck."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from random import Random

from rules.arguments import checked
from rules.avinas import Deal, Match, View
from rules.avinas.actions import Play, Stop, history
from rules.avinas.coach.arena import Estimate
from rules.avinas.coach.ideas import Explanation, Idea, explain
from rules.avinas.coach.network import ALL_CASUAL
from rules.avinas.coach.proofs import Line, Proof
from rules.avinas.coach.prospects import Chance, Prospect, difference
from rules.avinas.coach.reading import Table, likely_tables
from rules.avinas.coach.stakes import Stakes
from rules.avinas.coach.weighing import (
    Choice,
    PlayOut,
    best_choice,
    mean_value,
    sensible_choices,
    weigh,
)
from rules.avinas.sampling import Layout, imagine, sample_layouts
from rules.avinas.scoring import TOTAL_POINTS
from rules.steps import Steps, finish, part_of

SAMPLES = 600
FEWEST_SAMPLES = 20
"""With fewer, the standard errors themselves cannot be trusted."""
STANDARD_ERRORS = 3
MISTAKE_PIPS = 0.2
CALL_MISTAKE_PIPS = 0.4
"""A call is weighed on guesses about the other players too, so it gets more room."""
INACCURACY_POINTS = 2.5
UNLUCKY_POINTS = 10

_Loss = tuple[Estimate, Estimate]
"""In penalty and in points."""


class Verdict(Enum):
    BEST = auto()  # No choice did better over the sampled deals.
    GOOD = auto()  # Another did better, but by little, within the noise, or not at every table.
    UNLUCKY = auto()  # Best or good, but as the cards really lay another would have done better.
    INACCURACY = auto()  # Clearly loses card points, though not clearly the penalty.
    MISTAKE = auto()  # Clearly costs pips or rams.


@dataclass(frozen=True, slots=True)
class Judgement:
    step: int
    """The place of `deal` in `actions.positions`."""
    deal: Deal
    """The position before the decision, from which to retry it."""
    chosen: Choice
    verdict: Verdict
    best: Explanation
    """The best choice by what the seat knew. After a fault, the idea that was missed."""
    penalty_loss: Estimate
    points_loss: Estimate
    """Both are what `chosen` gives up against `best`, on average over the play-outs."""
    hindsight: Choice
    """The best choice as the cards really lay."""
    proof: Proof | None
    """For a fault, against `best`; for bad luck, against `hindsight`."""
    match_at_stake: bool = False
    """Whether the match may end with this deal, and so counts in `penalty_loss`."""
    prospects: tuple[Prospect, ...] = ()
    """Of every choice weighed. For `chosen` and `best`, of the play-outs behind the losses."""
    seat: int = 0
    difference: Chance | None = None
    """Of a mistake: the ending whose chance it changes most. The proof's two lines differ in it."""

    @property
    def is_fault(self) -> bool:
        return self.verdict in (Verdict.MISTAKE, Verdict.INACCURACY)

    def prospect(self, choice: Choice) -> Prospect:
        return next(each for each in self.prospects if each.choice == choice)


@checked
def judge_steps(
    deal: Deal, seat: int, chosen: Choice, match: Match | None = None, samples: int = SAMPLES
) -> Steps[Judgement]:
    """Judge one choice in `deal`, such as a second try. None is to play on instead of stopping."""
    if samples < FEWEST_SAMPLES:
        raise ValueError(f"samples must be at least {FEWEST_SAMPLES}")
    match = match or Match(deal.ruleset)
    view, step = deal.view(seat), len(list(history(deal)))
    stopping = chosen is None or isinstance(chosen, Stop)
    deal.act(Stop(seat) if chosen is None or stopping else chosen)  # Refuses an illegal choice.
    if isinstance(chosen, Play):
        chosen = Play(chosen.card, chosen.face_down and len(view.hand) > 1)
    elif isinstance(chosen, Stop):
        chosen = Stop(seat)
    rivals: Sequence[Choice] = [None, Stop(seat)] if stopping else sensible_choices(view)
    rivals = list(dict.fromkeys([*rivals, chosen]))
    options = list(dict.fromkeys([chosen, *rivals]))  # The seat's own choice wins a tie.
    stakes, rng = Stakes(view, match), Random(step)

    reading = _likely_layouts(view, match, max(samples // 4, FEWEST_SAMPLES), rng)
    layouts = yield from part_of(reading, 0, 4, samples)
    weighing = weigh(view, match, list(map(Table, layouts)), options)
    play_outs = yield from part_of(weighing, 1, 4, samples)
    best, verdict = best_choice(play_outs, stakes), Verdict.BEST
    if best != chosen:
        # The best of several was partly lucky, so its gain is measured on fresh deals. Of all that
        # the others did, these heed only a knock: no fault rests on a fine inference or a signal.
        if any(view.knocks):
            layouts = yield from part_of(_likely_layouts(view, match, samples, rng), 2, 4, samples)
        else:
            layouts = sample_layouts(view, samples, rng)
        tables = [Table(layout, ALL_CASUAL * (at % 2)) for at, layout in enumerate(layouts)]
        pair = yield from part_of(weigh(view, match, tables, [chosen, best]), 3, 4, samples)
        good, casual = ({each: pair[each][at::2] for each in pair} for at in (0, 1))
        if (best := best_choice(pair, stakes)) != chosen:
            kinds = [play_outs, good, casual]
            losses = (_losses(each[chosen], each[best]) for each in (pair, *kinds))
            verdict = _verdict(*losses, is_card=isinstance(chosen, Play), stakes=stakes)
            if verdict is Verdict.GOOD:  # A loss that only some tables show is not held against it.
                gaps = [mean_value(k[best], stakes) - mean_value(k[chosen], stakes) for k in kinds]
                pair = kinds[gaps.index(min(gaps))]
        play_outs |= pair

    lay = Layout.of(deal)
    real = finish(weigh(view, match, [Table(lay), Table(lay, ALL_CASUAL)], options))
    # Which is better as the cards lay must not hang on who plays them.
    hindsight = max(real, key=lambda option: min(map(_gain, real[option], real[chosen])))
    prospects = {each: Prospect.of(each, play_outs[each], stakes.side) for each in rivals}
    kind = difference(prospects[best], prospects[chosen]) if verdict is Verdict.MISTAKE else None
    proof = None
    if verdict in (Verdict.MISTAKE, Verdict.INACCURACY):
        own, rival = ([real[each][0], *good[each]] for each in (chosen, best))
        at, kind = _example(own, rival, verdict, kind, stakes)
        start = imagine(view, layouts[::2][at - 1], rng) if at else deal
        lines = Line.of(start, chosen, own[at]), Line.of(start, best, rival[at])
        proof = Proof(start, at > 0, *lines)
    elif _is_bad_luck(min(map(_gain, real[hindsight], real[chosen])), stakes):
        lines = Line.of(deal, chosen, real[chosen][0]), Line.of(deal, hindsight, real[hindsight][0])
        if lines[0].end.points[stakes.side] < TOTAL_POINTS:
            verdict, proof = Verdict.UNLUCKY, Proof(deal, False, *lines)

    if best != chosen:
        explanation = explain(view, match, best, instead_of=chosen)
    elif (
        isinstance(chosen, Play | Stop)
        or best_choice({o: play_outs[o] for o in rivals}, stakes) == best
    ):
        explanation = explain(view, match, chosen)
    else:  # The idea of a call claims a gain, and this one only ties.
        explanation = Explanation(Idea.BEST_ON_AVERAGE, chosen)
    ends = Chance.WINS_MATCH, Chance.LOSES_MATCH
    at_stake = any(each.chances[end] for each in prospects.values() for end in ends)
    penalty, points = _losses(play_outs[chosen], play_outs[best])
    weighed = hindsight, proof, at_stake, tuple(prospects.values()), seat, kind
    return Judgement(step, deal, chosen, verdict, explanation, penalty, points, *weighed)


def _likely_layouts(view: View, match: Match, count: int, rng: Random) -> Steps[list[Layout]]:
    return [each.layout for each in (yield from likely_tables(view, match, count, rng))]


def _verdict(whole: _Loss, first: _Loss, *tables: _Loss, is_card: bool, stakes: Stakes) -> Verdict:
    """A fault is a clear loss, which both kinds of table show, as the first play-outs did."""

    def is_clear(at: int, least: float) -> bool:
        shared = all(each[at].mean >= max(least, 2 * each[at].error) for each in tables)
        clear = whole[at].mean > STANDARD_ERRORS * whole[at].error
        return clear and shared and first[at].mean >= least / 2

    if is_clear(0, MISTAKE_PIPS if is_card else CALL_MISTAKE_PIPS):
        return Verdict.MISTAKE
    # Points that would fall after a stop are never taken, so there the penalty must feel them.
    pips = min(penalty.mean for penalty, _points in tables)
    counts = (pips > 0 if stakes.may_be_stopped else pips >= 0) and not stakes.prefers_losing
    return Verdict.INACCURACY if counts and is_clear(1, INACCURACY_POINTS) else Verdict.GOOD


def _example(
    own: list[PlayOut], rival: list[PlayOut], verdict: Verdict, kind: Chance | None, stakes: Stakes
) -> tuple[int, Chance | None]:
    """Which play-out shows the fault: the first, in the real deal, or else a middling one.

    With it comes `kind`, unless no play-out shows that.
    """
    gains, side = list(map(_gain, rival, own)), stakes.side
    if verdict is Verdict.MISTAKE or stakes.may_be_stopped:
        telling = [at for at, (worth, _) in enumerate(gains) if worth > 0]
    else:
        telling = [at for at, (_, points) in enumerate(gains) if points >= INACCURACY_POINTS / 2]
    if kind:
        swings = [
            (kind.came(a, side) - kind.came(b, side)) * kind.value
            for a, b in zip(rival, own, strict=True)
        ]
        shown = [at for at in telling if swings[at] > 0]
        telling, kind = (shown, kind) if shown else (telling, None)
    return 0 if 0 in telling else sorted(telling, key=gains.__getitem__)[len(telling) // 2], kind


def _is_bad_luck(gain: tuple[int, int], stakes: Stakes) -> bool:
    points_count = not (stakes.may_be_stopped or stakes.prefers_losing)
    return gain[0] > 0 or (points_count and gain >= (0, UNLUCKY_POINTS))


def _gain(better: PlayOut, worse: PlayOut) -> tuple[int, int]:
    return better.worth - worse.worth, better.points - worse.points


def _losses(own: list[PlayOut], rival: list[PlayOut]) -> _Loss:
    """They are taken within each deal, so that its luck cancels."""
    worth, points = zip(*map(_gain, rival, own), strict=True)
    return Estimate.of(worth), Estimate.of(points)
