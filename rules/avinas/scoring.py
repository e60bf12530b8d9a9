"""What a finished deal costs, and whom."""

from dataclasses import dataclass

from rules.checks import check_flag, check_side, check_whole
from rules.errors import IllegalAction, Refusal

TOTAL_POINTS = 120
WINNING_POINTS = 61
FIELD_POINTS = 31
"""A side that is held under this is penalised more."""


@dataclass(frozen=True, slots=True)
class Penalty:
    side: int
    pips: int = 0
    rams: int = 0


def declarers_win(points: int) -> bool:
    return points >= WINNING_POINTS


def sevens_game_won(points: int, every_trick: bool, knocks: int) -> bool:
    """A knock promises every trick; without one, card points decide."""
    return every_trick if knocks else declarers_win(points)


def pips_penalty(declarers: int, taken: int, conceded: int | None = None) -> Penalty:
    """The penalty when side `declarers` has taken `taken` card points.

    `conceded` is what the defenders took: all the rest, unless the play was stopped.
    """
    check_side(declarers, "avinas.penalty")
    check_whole(taken)
    if conceded is None:
        conceded = TOTAL_POINTS - taken
    check_whole(conceded)
    # No card is worth 1, so no side can hold exactly 1, nor can 1 be left unplayed.
    for points in (taken, conceded, TOTAL_POINTS - taken - conceded):
        if points < 0 or points == 1:
            raise IllegalAction(Refusal.IMPOSSIBLE_POINTS, "avinas.card-points", given=taken)
    if declarers_win(taken):
        return Penalty(1 - declarers, pips=_band(conceded))
    return Penalty(declarers, pips=2 * _band(taken))


def _band(points: int) -> int:
    if points >= FIELD_POINTS:
        return 1
    return 2 if points else 3


def rams_penalty(declarers: int, won: bool, sevens: int, knocks: int = 0) -> Penalty:
    """The penalty of a sevens game. `knocks` is 1 after a knock, 2 after a knock back."""
    check_side(declarers, "avinas.rams")
    check_flag(won)
    for number, possible in ((sevens, range(1, 5)), (knocks, range(3))):
        check_whole(number)
        if number not in possible:
            raise IllegalAction(Refusal.IMPOSSIBLE_PENALTY, "avinas.rams", given=number)
    stake = sevens << knocks
    return Penalty(1 - declarers, rams=stake) if won else Penalty(declarers, rams=2 * stake)
