"""What each way for a deal to end is worth to one side, given the score of the match."""

from functools import cache, cached_property, lru_cache

from rules.avinas import Match, View
from rules.avinas.scoring import (
    FIELD_POINTS,
    KNOCKS,
    TOTAL_POINTS,
    WINNING_POINTS,
    Band,
    Penalty,
    declarers_win,
    pips_penalty,
    rams_penalty,
)
from rules.cards import side_of

MATCH_WORTH = 20
"""Winning the match, in pips. It only has to outweigh any penalty that does not end it."""

ROWS = (*sorted(band.value for band in Band), WINNING_POINTS)
"""The card points from which a side's penalty changes."""
ENDINGS = tuple((taken, min(conceded, FIELD_POINTS)) for taken in ROWS for conceded in ROWS)
"""The declarers' and the defenders' points, for each `ending` in table.h that has no knock."""


def row_of(points: int) -> int:
    return sum(points >= row for row in ROWS) - 1


@cache
def penalties(declarers: int, sevens: int) -> tuple[Penalty, ...]:
    """For each `ending` in table.h. `sevens` is 0 in a deal that is played for pips."""
    if not sevens:
        return tuple(pips_penalty(declarers, *points) for points in ENDINGS)
    results = [(declarers_win(taken), 0) for taken, _ in ENDINGS]
    results += [(won, knocks) for knocks in KNOCKS[1:] for won in (False, True)]
    return tuple(rams_penalty(declarers, won, sevens, knocks) for won, knocks in results)


@lru_cache(maxsize=1024)
def worth_of(penalty: Penalty | None, side: int, match: Match) -> int:
    """A pip and a ram each count 1: plus if the other side gets it, minus if `side` does."""
    if penalty is None:
        return 0
    loser = None if match.ending else match.record(penalty).loser
    size = penalty.pips + penalty.rams if loser is None else MATCH_WORTH
    return -size if side == (penalty.side if loser is None else loser) else size


def still_possible(declarers: int, taken: int, conceded: int, match: Match) -> set[int]:
    """To the declarers, the worth of each penalty in pips with which the deal could yet end."""
    return {worth_of(each, declarers, match) for each in _open(declarers, taken, conceded)}


def _open(declarers: int, taken: int, conceded: int) -> set[Penalty]:
    return {
        pips_penalty(declarers, *ending)
        for ending in ENDINGS
        if row_of(ending[0]) >= row_of(taken)
        and row_of(ending[1]) >= row_of(min(conceded, FIELD_POINTS))
        and max(ending[0], taken) + max(ending[1], conceded) <= TOTAL_POINTS
    }


def plain_stop(declarers: int, taken: int, conceded: int, match: Match) -> bool | None:
    """Whether to stop, where the score alone decides it; None where the cards matter."""
    now = worth_of(pips_penalty(declarers, taken, conceded), declarers, match)
    later = still_possible(declarers, taken, conceded, match)
    if now == max(later) and (declarers_win(taken) or now > 0 or len(later) > 1):
        return True
    return False if now == min(later) else None


class Stakes:
    """What the deal is played for, from the side of one seat."""

    def __init__(self, view: View, match: Match) -> None:
        self.side = side_of(view.seat)
        self._view, self._match = view, match
        self.sevens = view.sevens if view.ruleset.rams else 0
        """How many count towards the rams."""
        self.may_be_stopped = view.ruleset.rams and not view.sevens

    def worth(self, penalty: Penalty | None) -> int:
        return worth_of(penalty, self.side, self._match)

    def possible_pips(self, side: int) -> set[int]:
        """What `side` may still be given."""
        view = self._view
        sides = (0, 1) if view.declarer is None else (side_of(view.declarer),)
        ends = (end for s in sides for end in _open(s, view.points[s], view.points[1 - s]))
        return set() if self.sevens else {end.pips for end in ends if end.side == side}

    def stop_wins(self, more: int = 0) -> bool:
        """Whether the declarers, with `more` points, would win the match by a stop under 61."""
        view = self._view
        side = self.side if view.declarer is None else side_of(view.declarer)
        if not self.may_be_stopped or declarers_win(taken := view.points[side] + more):
            return False
        return worth_of(pips_penalty(side, taken), side, self._match) == MATCH_WORTH

    @cached_property
    def prefers_losing(self) -> bool:
        """Whether a narrow loss of this deal is better for the match than a narrow win."""
        if self.sevens:
            return False
        declarer = self._view.declarer
        declarers = self.side if declarer is None else side_of(declarer)
        won, lost = (pips_penalty(declarers, WINNING_POINTS - short) for short in (0, 1))
        if declarers != self.side:
            won, lost = lost, won
        return self.worth(lost) > self.worth(won)
