"""Lines of play that show what one choice gives away against another."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from rules.avinas.actions import Action, Play, Stop, apply
from rules.avinas.coach import solver
from rules.avinas.coach.opencards import OpenCards, Position, sweeps
from rules.avinas.coach.simple import RuleOfThumb
from rules.avinas.coach.stakes import Stakes
from rules.avinas.coach.weighing import Choice
from rules.avinas.deal import Deal
from rules.avinas.match import Match
from rules.avinas.phase import Phase
from rules.avinas.scoring import declarers_win
from rules.cards import side_of


class Line(NamedTuple):
    """A choice, and the deal played out after it with perfect cards by all four.

    After a call, the later ones are a rule-of-thumb player's, and declarers stop on reaching 61.
    """

    choice: Choice
    actions: tuple[Action, ...]
    end: Deal


@dataclass(frozen=True, slots=True)
class Proof:
    """Two lines from `start`. If `imagined`, its hidden cards are not where they really were."""

    start: Deal
    imagined: bool
    chosen: Line
    better: Line


def prove(
    real: Deal, starts: Iterable[Deal], seat: int, match: Match, chosen: Choice, better: Choice
) -> Proof | None:
    """From the first of `starts` that shows the difference. For a card, each of them must."""
    worth = Stakes(real.view(seat), match).worth
    for start in starts:
        own, rival = _line(start, chosen, match), _line(start, better, match)
        if isinstance(chosen, Play) or worth(rival.end.penalty) > worth(own.end.penalty):
            return Proof(start, start is not real, own, rival)
    return None


def _line(deal: Deal, choice: Choice, match: Match) -> Line:
    actions = [choice or solver.best_play(deal)]
    deal = apply(deal, actions[0])
    while deal.turn is not None:
        if deal.phase is not Phase.PLAYING:
            actions.append(RuleOfThumb().decide(deal.view(deal.turn), match, Random(0)).action)
        elif not isinstance(choice, Play) and _may_stop_having_won(deal):
            actions.append(Stop())
        else:
            actions.append(_play_for_tricks(deal) if any(deal.knocks) else solver.best_play(deal))
        deal = apply(deal, actions[-1])
    return Line(choice, tuple(actions), deal)


def _may_stop_having_won(deal: Deal) -> bool:
    assert deal.declarer is not None
    return deal.may_stop() and declarers_win(deal.points[side_of(deal.declarer)])


def _play_for_tricks(deal: Deal) -> Play:
    position = Position.of(deal)
    search, declarers = OpenCards(position, count_cards=True), side_of(position.declarer)
    wanted = side_of(position.seat) == declarers
    return max(
        position.plays(), key=lambda play: sweeps(position, search, declarers, play) == wanted
    )
