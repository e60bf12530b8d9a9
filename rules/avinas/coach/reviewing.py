"""Goes through a deal, and judges each decision of one seat."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from rules.arguments import checked
from rules.avinas import Deal, Match, Phase
from rules.avinas.actions import Play, Stop, history, positions
from rules.avinas.coach import solver
from rules.avinas.coach.judging import SAMPLES, Judgement, Verdict, judge_steps
from rules.avinas.coach.stakes import plain_stop, still_possible, worth_of
from rules.avinas.coach.weighing import Choice, choices
from rules.avinas.scoring import TOTAL_POINTS
from rules.cards import side_of
from rules.checks import check_seat
from rules.steps import Progress, Steps, finish, rescaled


class Worth(NamedTuple):
    """The declarers' final points with open cards, after `seat` has made `play`."""

    step: int
    seat: int | None
    play: Play | None
    """None for the position before the first lead."""
    value: int


@dataclass(frozen=True, slots=True)
class Review:
    seat: int
    worth: tuple[Worth, ...]
    judgements: tuple[Judgement, ...]


@checked
def review(deal: Deal, seat: int, match: Match | None = None, samples: int = SAMPLES) -> Review:
    """Review a finished or part-played deal. `match` is the score before it."""
    return finish(review_steps(deal, seat, match, samples))


@checked
def review_steps(
    deal: Deal, seat: int, match: Match | None = None, samples: int = SAMPLES
) -> Steps[Review]:
    """`review` in steps. The same arguments always give the same review."""
    check_seat(seat, "avinas.pack")
    match = match or Match(deal.ruleset)
    decisions = list(_decisions(deal, seat, match))
    judgements: list[Judgement] = []

    def overall(part: Progress) -> Progress:
        return Progress(len(judgements) * samples + part.done, len(decisions) * samples)

    for before, chosen in decisions:
        steps = judge_steps(before, seat, chosen, match, samples)
        judgement = yield from rescaled(steps, overall)
        judgements.append(_as_it_ended(judgement, deal, side_of(seat), match))
    return Review(seat, worth_by_card(deal), tuple(judgements))


@checked
def worth_by_card(deal: Deal) -> tuple[Worth, ...]:
    """The open-cards value before the first lead and after each card."""
    steps, worth = positions(deal), list[Worth]()
    for step, (before, action) in enumerate(zip(steps, (*history(deal), None), strict=True)):
        if before.phase is Phase.PLAYING and not worth:
            worth.append(Worth(step, None, None, solver.value(before)))
        if isinstance(action, Play):
            worth.append(Worth(step + 1, before.turn, action, solver.value(steps[step + 1])))
    return tuple(worth)


def _decisions(deal: Deal, seat: int, match: Match) -> Iterator[tuple[Deal, Choice]]:
    """The seat's unforced decisions. A deal does not say who stopped it, so both declarers did."""
    side = side_of(seat)
    for before, action in zip(positions(deal), history(deal), strict=False):
        if isinstance(action, Stop):
            if before.may_stop(seat):
                yield before, Stop(seat)
            continue
        if before.may_stop(seat):
            score = side, before.points[side], before.points[1 - side], match
            if plain_stop(*score) is not False and len(still_possible(*score)) > 1:
                yield before, None
        if before.turn == seat and len(choices(before.view(seat))) > 1:
            yield before, action


def _as_it_ended(judgement: Judgement, deal: Deal, side: int, match: Match) -> Judgement:
    """It was no bad luck if the deal really ended as well as the other line, or with 120."""
    if judgement.verdict is not Verdict.UNLUCKY or not judgement.proof or not deal.penalty:
        return judgement
    real, other = (
        (worth_of(end.penalty, side, match), end.points[side])
        for end in (deal, judgement.proof.better.end)
    )
    if real < other and deal.points[side] < TOTAL_POINTS:
        return judgement
    verdict = Verdict.BEST if judgement.best.choice == judgement.chosen else Verdict.GOOD
    return replace(judgement, verdict=verdict, proof=None)
