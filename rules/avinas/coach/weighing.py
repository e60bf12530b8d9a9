"""What each choice open to a seat brings, when players who see only their own cards play on."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

from rules.avinas import calls
from rules.avinas.actions import Action, Bid, ChooseTrump, Knock, Play, Stop
from rules.avinas.coach import encoding, thumb_calls
from rules.avinas.coach.network import Network
from rules.avinas.coach.reading import Table
from rules.avinas.coach.stakes import Stakes, penalties
from rules.avinas.match import Match
from rules.avinas.order import ranking
from rules.avinas.phase import Phase
from rules.avinas.scoring import TOTAL_POINTS, Penalty, pips_penalty
from rules.avinas.view import View
from rules.cards import Suit, clockwise_from, side_of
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


def best_choice(play_outs: PlayOuts, stakes: Stakes, for_points: bool = False) -> Choice:
    return max(play_outs, key=lambda choice: fmean(values(play_outs[choice], stakes, for_points)))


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
    for done in range(0, len(tables), _BATCH):
        yield Progress(done, len(tables))
        for option, play_out in player.play(tables[done : done + _BATCH], options):
            play_outs[option].append(play_out)
    return play_outs


class _Player:
    def __init__(self, view: View, match: Match, for_points: bool) -> None:
        self._view, self._match, self._stakes = view, match, Stakes(view, match)
        self._network = Network(view, None if for_points else match) if view.trump else None
        self._contracts: dict[tuple[tuple[int | None, ...], Suit], Network] = {}

    def play(
        self, tables: Sequence[Table], options: Sequence[Choice]
    ) -> Iterator[tuple[Choice, PlayOut]]:
        view, stakes = self._view, self._stakes
        played = [option for option in options if isinstance(option, Play | Knock | None)]
        if played and not self._network:  # The declarer's partner, who is not yet told the trumps.
            for table in tables:
                assert table.layout.trump
                yield None, self._from_the_start(table, view.bids, table.layout.trump, ())
        elif played:
            assert self._network and view.trump and view.declarer is not None
            moves = [encoding.move_of(o, view.trump) if o else encoding.PLAY_ON for o in played]
            endings = penalties(side_of(view.declarer), stakes.sevens)
            worths = list(map(stakes.worth, endings))
            counts = isinstance(played[0], Play) and not any(view.knocks)
            declaring = side_of(view.declarer) == stakes.side
            results = self._network.play_outs(tables, moves)
            for option, (ending, taken, line) in zip(played * len(tables), results, strict=True):
                points = counts * (taken if declaring else TOTAL_POINTS - taken)
                penalty = endings[ending]
                yield option, PlayOut(worths[ending], points, penalty, view.declarer, (), line)
        for each in options:
            if isinstance(each, Stop):
                side = stakes.side
                penalty = pips_penalty(side, view.points[side], view.points[1 - side])
                stop = PlayOut(stakes.worth(penalty), 0, penalty, view.declarer, (each,))
                yield from ((each, stop) for _ in tables)
        for table in tables:
            called = (option for option in options if isinstance(option, Bid | ChooseTrump))
            yield from ((option, self._after_call(option, table)) for option in called)

    def _after_call(self, call: Bid | ChooseTrump, table: Table) -> PlayOut:
        """The rest of the bidding, and the choice of trumps, go by rule of thumb."""
        view, hands = self._view, table.layout.hands
        bids = (*view.bids, call.length) if isinstance(call, Bid) else view.bids
        made: list[Action] = [call]
        for seat in clockwise_from(view.dealer + 1)[len(bids) :]:
            bid = thumb_calls.choose_bid(hands[seat], bids, side_of(seat), self._match).action
            assert isinstance(bid, Bid)
            made.append(bid)
            bids += (bid.length,)
        declarer = calls.highest_bidder(bids, view.dealer)
        if declarer is None:
            return PlayOut(0, 0, None, None, tuple(made))
        if isinstance(call, Bid):
            call = ChooseTrump(thumb_calls.strongest(hands[declarer], calls.highest_bid(bids)))
            made.append(call)
        return self._from_the_start(table, bids, call.suit, tuple(made))

    def _from_the_start(
        self, table: Table, bids: tuple[int | None, ...], trump: Suit, made: tuple[Action, ...]
    ) -> PlayOut:
        """A no-sevens game. With no calls `made`, the choice was to play on."""
        declarer = calls.highest_bidder(bids, self._view.dealer)
        assert declarer is not None
        if (bids, trump) not in self._contracts:
            view = replace(self._view, bids=bids)
            self._contracts[bids, trump] = Network(view, self._match, (declarer, trump))
        first = encoding.STOP_OR_PLAY_ON if made else encoding.PLAY_ON
        ((ending, _, line),) = self._contracts[bids, trump].play_outs([table], [first])
        penalty = penalties(side_of(declarer), 0)[ending]
        return PlayOut(self._stakes.worth(penalty), 0, penalty, declarer, made, line)
