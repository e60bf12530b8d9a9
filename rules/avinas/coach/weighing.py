"""What each choice open to a seat brings, when players who see only their own cards play on."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import cycle, product
from statistics import fmean
from typing import NamedTuple

from rules.avinas import Action, Bid, ChooseTrump, Knock, Match, Phase, Play, Stop, calls, ranking
from rules.avinas.coach import encoding, thumb_calls
from rules.avinas.coach.network import Network
from rules.avinas.coach.reading import Table
from rules.avinas.coach.stakes import Stakes, penalties
from rules.avinas.scoring import TOTAL_POINTS, Penalty, pips_penalty
from rules.avinas.view import View
from rules.cards import clockwise_from, side_of
from rules.errors import IllegalAction, Refusal
from rules.steps import Progress, Steps

POINT_WORTH = 0.03
"""A card point, in pips. It varies less than the penalty does, so it steadies a close choice."""
_BATCH = 16
"""Layouts to a step."""

Choice = Action | None
"""None is to play on, where the seat could stop."""


class PlayOut(NamedTuple):
    """How one sampled deal ended. More `worth` and `points` are better for the side that chose."""

    worth: int
    """In the units of `Stakes`."""
    points: int
    """Card points, had nobody stopped; 0 for calls, and after a knock, where they do not count."""
    penalty: Penalty | None
    declarer: int | None = None
    calls: tuple[Action, ...] = ()
    moves: bytes = b""
    """With `calls`, all that was done from the choice on, apart from a stop."""


PlayOuts = dict[Choice, list[PlayOut]]


def choices(view: View) -> list[Action]:
    """What the seat to act may do, in the order in which equally good choices are preferred."""
    if view.turn != view.seat:
        raise IllegalAction(Refusal.WRONG_PHASE, None)
    match view.phase:
        case Phase.BIDDING:
            return [Bid(None), *map(Bid, reversed(calls.legal_bids(view.hand, view.bids)))]
        case Phase.CHOOSING_TRUMP:
            suits = calls.legal_trumps(view.hand, calls.highest_bid(view.bids))
            strongest = sorted(suits, key=lambda suit: -thumb_calls.strength(view.hand, suit))
            return [*map(ChooseTrump, strongest)]
        case Phase.KNOCKING:
            return [Knock(False), Knock(True)]
    assert view.trump is not None
    cards = ranking(view.trump).sort(view.legal_cards)[::-1]
    faces = (False, True) if view.may_lead_face_down and len(view.hand) > 1 else (False,)
    return [Play(card, face_down) for face_down in faces for card in cards]


def sensible_choices(view: View) -> list[Action]:
    """A short bid is left out. It would seem to gain by fooling players who never make one."""
    return choices(view)[: 2 if view.phase is Phase.BIDDING else None]


def values(play_outs: Sequence[PlayOut], stakes: Stakes, for_points: bool = False) -> list[float]:
    """The penalty and the card points of each as one figure, in pips."""
    point_worth = 0 if stakes.prefers_losing and not for_points else POINT_WORTH
    return [(not for_points) * each.worth + point_worth * each.points for each in play_outs]


def mean_value(play_outs: Sequence[PlayOut], stakes: Stakes, for_points: bool = False) -> float:
    return fmean(values(play_outs, stakes, for_points))


def best_choice(play_outs: PlayOuts, stakes: Stakes, for_points: bool = False) -> Choice:
    return max(play_outs, key=lambda choice: mean_value(play_outs[choice], stakes, for_points))


def weigh(
    view: View,
    match: Match,
    tables: Sequence[Table],
    options: Sequence[Choice],
    for_points: bool = False,
) -> Steps[PlayOuts]:
    """A play-out for each option at each table. The options are all of one phase."""
    play_outs: PlayOuts = {option: [] for option in options}
    player = _Player(view, match, for_points)
    moves = [each for each in options if view.trump and isinstance(each, Play | Knock | None)]
    for done in range(0, len(tables), _BATCH):
        yield Progress(done, len(tables))
        batch = tables[done : done + _BATCH]
        for option, play_out in zip(cycle(moves), player.after_moves(moves, batch), strict=False):
            play_outs[option].append(play_out)
        for table, call in product(batch, [each for each in options if each not in moves]):
            play_outs[call].append(player.after_call(call, table))
    return play_outs


class _Player:
    def __init__(self, view: View, match: Match, for_points: bool) -> None:
        self._view, self._match, self._stakes = view, match, Stakes(view, match)
        self._network = Network(view, None if for_points else match)
        self._after_bids = cache(lambda bids, *it: Network(replace(view, bids=bids), match, it))

    def after_moves(
        self, options: Sequence[Play | Knock | None], tables: Sequence[Table]
    ) -> Iterator[PlayOut]:
        """For each table, and then each option."""
        view, stakes = self._view, self._stakes
        assert view.trump and view.declarer is not None
        moves = [encoding.move_of(o, view.trump) if o else encoding.PLAY_ON for o in options]
        endings = penalties(side_of(view.declarer), stakes.sevens)
        worths = list(map(stakes.worth, endings))
        counts = isinstance(options[0], Play) and not any(view.knocks)
        declaring = side_of(view.declarer) == stakes.side
        for ending, taken, line in self._network.play_outs(tables, moves):
            points = counts * (taken if declaring else TOTAL_POINTS - taken)
            yield PlayOut(worths[ending], points, endings[ending], view.declarer, (), line)

    def after_call(self, call: Choice, table: Table) -> PlayOut:
        """The rest of the bidding, and the choice of trumps, go by rule of thumb.

        None is to play on, for a declarer's partner who has not yet been told the trumps.
        """
        view, stakes, hands = self._view, self._stakes, table.layout.hands
        made = [call] if call else []
        if isinstance(call, Stop):
            side = stakes.side
            penalty = pips_penalty(side, view.points[side], view.points[1 - side])
            return PlayOut(stakes.worth(penalty), 0, penalty, view.declarer, (call,))
        bids = (*view.bids, call.length) if isinstance(call, Bid) else view.bids
        for seat in clockwise_from(view.dealer + 1)[len(bids) :]:
            bid = thumb_calls.choose_bid(hands[seat], bids, side_of(seat), self._match).action
            assert isinstance(bid, Bid)
            made.append(bid)
            bids += (bid.length,)
        declarer = calls.highest_bidder(bids, view.dealer)
        if declarer is None:
            return PlayOut(0, 0, None, None, tuple(made))
        trump = call.suit if isinstance(call, ChooseTrump) else table.layout.trump
        if trump is None:
            trump = thumb_calls.strongest(hands[declarer], calls.highest_bid(bids))
            made.append(ChooseTrump(trump))
        first = encoding.STOP_OR_PLAY_ON if call else encoding.PLAY_ON
        ((ending, _, line),) = self._after_bids(bids, declarer, trump).play_outs([table], [first])
        penalty = penalties(side_of(declarer), 0)[ending]
        return PlayOut(stakes.worth(penalty), 0, penalty, declarer, tuple(made), line)
