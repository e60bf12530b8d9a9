"""Exact answers about a deal played with open cards. Knocks and stops are ignored."""

from dataclasses import replace

from rules.arguments import checked
from rules.avinas.actions import Play
from rules.avinas.coach.opencards import OpenCards, Position, sweeps
from rules.avinas.coach.search import loaded
from rules.avinas.deal import Deal
from rules.avinas.phase import Phase
from rules.cards import side_of
from rules.checks import check_side
from rules.errors import IllegalAction, Refusal


def is_ready() -> bool:
    """False while the next question would have to wait for `warm_up`."""
    return loaded.cache_info().currsize > 0


def warm_up() -> bool:
    """Load the solver ahead of the first question. Always True."""
    loaded()
    return True


@checked
def value(deal: Deal) -> int:
    """The declarers' final card points if all eight tricks are played perfectly."""
    return OpenCards(Position.of(deal)).value()


@checked
def play_values(deal: Deal) -> dict[Play, int]:
    """The `value` after each legal play, face-down leads included."""
    position = Position.of(deal)
    search = OpenCards(position)
    return {play: search.value(play) for play in position.plays()}


@checked
def best_play(deal: Deal) -> Play:
    """A perfect play for the seat whose turn it is; of equals, the lowest card, face up."""
    values = play_values(deal)
    if not values:
        raise IllegalAction(Refusal.WRONG_PHASE, "avinas.penalty")
    position = Position.of(deal)
    sign = 1 if side_of(position.seat) == side_of(position.declarer) else -1
    return max(reversed(values), key=lambda play: (sign * values[play], not play.face_down))


@checked
def best_line(deal: Deal) -> tuple[Play, ...]:
    """Perfect play by all four, to the end of the eighth trick."""
    position = Position.of(deal)
    deal = replace(
        deal,
        phase=Phase.PLAYING,
        turn=position.seat,
        trick=position.trick,
        knocks=(),
        stopped=False,
    )
    line = []
    while any(deal.hands):
        line.append(best_play(deal))
        deal = deal.act(line[-1])
    return tuple(line)


@checked
def takes_every_trick(deal: Deal, side: int) -> bool:
    """Whether `side` has won every trick so far and can force winning all the rest."""
    check_side(side, "avinas.pack")
    position = Position.of(deal)
    if any(trick.winner not in (side, side + 2) for trick in deal.tricks):
        return False
    return sweeps(position, side)
