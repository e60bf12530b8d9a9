"""The one game loop: four seats, each a person or a bot."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, field
from enum import Enum
from random import Random
from typing import NamedTuple, Protocol, TypeVar

from rules.arguments import checked
from rules.avinas.actions import Action, Play, Stop, history
from rules.avinas.deal import Deal
from rules.avinas.match import Match
from rules.avinas.player import Decision, Player
from rules.avinas.view import View
from rules.cards import SEATS, Card, side_of
from rules.checks import check_players
from rules.errors import IllegalAction, Refusal
from rules.steps import Steps

T = TypeVar("T")


class SlowPlayer(Protocol):
    """A `Player` that answers in steps, so that a page stays alive while it thinks."""

    def decide(self, view: View, match: Match, rng: Random) -> Steps[Decision]: ...

    def stops(self, view: View, match: Match, rng: Random) -> Steps[Decision | None]: ...


Seat = Player | SlowPlayer | None
"""None is a person."""


class Move(NamedTuple):
    before: Deal
    seat: int
    action: Action
    reason: Enum | None = None
    """A bot's."""

    @property
    def after(self) -> Deal:
        return self.before.act(self.action)


@dataclass
class _Dealt:
    deal: Deal
    match: Match
    moves: list[Move] = field(default_factory=list)


class LiveGame:
    """A game in progress. People `act`; bots move when it is told to `step` or `play`.

    Between tricks the declarers are asked whether they stop. A bot leaves that to a human partner.
    """

    @checked
    def __init__(
        self,
        deal: Deal,
        seats: Sequence[Seat],
        match: Match | None = None,
        *,
        bots_stop: bool = True,
    ) -> None:
        """`match` is the score before `deal`."""
        check_players(seats, "avinas.pack")
        self.seats: list[Seat] = list(seats)
        self._bots_stop = bots_stop
        self._dealt = [_Dealt(deal, match or Match(deal.ruleset))]
        self._playing_on: set[int] = set()

    @classmethod
    def resume(cls, deals: Sequence[Deal], seats: Sequence[Seat]) -> "LiveGame":
        """Play the deals of a record through again, so that their moves can be undone."""
        dealt = [Deal.from_pack(deal.pack, deal.dealer, deal.ruleset) for deal in deals]
        game = cls(dealt[0], seats)
        for index, deal in enumerate(deals):
            if index:
                game.next_deal(dealt[index])
            for action in history(deal):
                move = game.act(game._likely_mover(action), action)
                game.moves[-1] = move._replace(action=action)  # A stop stays nobody's.
        return game

    @property
    def deal(self) -> Deal:
        return self._dealt[-1].deal

    @property
    def deals(self) -> tuple[Deal, ...]:
        return tuple(each.deal for each in self._dealt)

    @property
    def moves(self) -> list[Move]:
        """Those of this deal."""
        return self._dealt[-1].moves

    @property
    def match_before(self) -> Match:
        return self._dealt[-1].match

    @property
    def match(self) -> Match:
        """The score, with this deal once it has ended."""
        return self.match_before.record(self.deal.penalty)

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat in SEATS if self.seats[seat] is None)

    @property
    def waiting_for(self) -> tuple[int, ...]:
        """The people without whom play cannot go on. A leader speaks for their side."""
        turn, people = self.deal.turn, self.people
        if turn is None or not people:
            return ()
        if turn in people and self.deal.may_stop(turn):
            return (turn,)
        undecided = tuple(seat for seat in people if self._may_yet_stop(seat))
        return undecided or ((turn,) if turn in people else ())

    def view(self, seat: int) -> View:
        return self.deal.view(seat)

    def legal_actions(self, seat: int) -> tuple[Action, ...]:
        return tuple(each for each in self.view(seat).legal_actions if self._in_turn(seat, each))

    def act(self, seat: int, action: Action | Card, reason: Enum | None = None) -> Move:
        """Raises `IllegalAction`, and then changes nothing."""
        if isinstance(action, Card):
            action = Play(action)
        elif isinstance(action, Stop):
            action = Stop(seat)
        if not self._in_turn(seat, action):
            raise IllegalAction(Refusal.OUT_OF_TURN, None)
        now = self._dealt[-1]
        move = Move(now.deal, seat, action, reason)
        now.deal = move.after
        now.moves.append(move)
        self._playing_on.clear()
        return move

    def play_on(self, seat: int) -> None:
        """The seat will not stop before this trick."""
        self._playing_on.add(seat)

    def person_chose(self, seat: int, step: int, *, to_play_on: bool = False) -> bool:
        """Whether a person in `seat` is known to have made that move, or not stopped before it."""
        move = self.moves[step]
        if not to_play_on:
            return move.seat == seat and move.reason is None and move.action != Stop()
        if move.seat == (seat + 2) % 4 and move.reason is None:
            return False  # The partner led, and so spoke for both.
        # Playing on leaves no move, so the seat's moves on either side show who sat there.
        before = [each for each in self.moves[:step] if each.seat == seat]
        after = [each for each in self.moves[step:] if each.seat == seat]
        return all(each.reason is None for each in before[-1:] + after[:1])

    def can_undo(self, seat: int) -> bool:
        return any(move.seat == seat for each in self._dealt for move in each.moves)

    def undo(self, seat: int) -> None:
        """Go back to before the seat's last move, if it made one, be it in an earlier deal."""
        while self.can_undo(seat):
            if not self.moves:
                self._dealt.pop()
                continue
            move = self.moves.pop()
            self._dealt[-1].deal = move.before
            if move.seat == seat:
                # The lead was reached once, so nobody is asked again about stopping.
                self._playing_on = set(SEATS) - {seat}
                return

    def next_deal(self, deal: Deal) -> None:
        if self.deal.turn is not None:
            raise IllegalAction(Refusal.WRONG_PHASE, "avinas.deal")
        self.match.record(None)  # Refused once the match is over.
        self._dealt.append(_Dealt(deal, self.match))

    def offer_stop(self, rng: Random) -> Steps[Move | None]:
        """Ask each bot that may stop the play, once before each trick, unless a person can."""
        deal = self.deal
        asked = self._bots_stop and deal.may_stop() and not any(map(deal.may_stop, self.people))
        for seat in SEATS if asked else ():
            if (bot := self.seats[seat]) is not None and self._may_yet_stop(seat):
                stop = yield from _answer(bot.stops(deal.view(seat), self.match_before, rng))
                if self.deal is not deal:
                    return None
                if stop:
                    return self.act(seat, stop.action, stop.reason)
                self.play_on(seat)
        return None

    def step(self, rng: Random) -> Steps[Move | None]:
        """One move by a bot. None if none is due, or if a person moved while the bot thought."""
        deal = self.deal
        if stop := (yield from self.offer_stop(rng)):
            return stop
        seat = deal.turn
        if seat is None or self.waiting_for or (bot := self.seats[seat]) is None:
            return None
        decision = yield from _answer(bot.decide(deal.view(seat), self.match_before, rng))
        return self.act(seat, decision.action, decision.reason) if self.deal is deal else None

    def play(self, rng: Random) -> Steps[Deal]:
        """Let the bots move until the deal ends or a person must decide."""
        while (yield from self.step(rng)):
            pass
        return self.deal

    def _may_yet_stop(self, seat: int) -> bool:
        return seat not in self._playing_on and self.deal.may_stop(seat)

    def _in_turn(self, seat: int, action: Action) -> bool:
        turn = self.deal.turn
        if turn is None or isinstance(action, Stop):
            return True  # The deal knows who may stop, and that it has ended.
        return seat == turn and (self.seats[seat] is not None or seat in self.waiting_for)

    def _likely_mover(self, action: Action) -> int:
        """A record does not say which declarer stopped. A person is taken before a bot."""
        turn, declarer = self.deal.turn, self.deal.declarer
        assert turn is not None
        if declarer is None or not isinstance(action, Stop):
            self._playing_on = set(SEATS)
            return turn
        return next((s for s in self.people if side_of(s) == side_of(declarer)), declarer)


def _answer(answer: T | Steps[T]) -> Steps[T]:
    if isinstance(answer, Generator):
        result: T = yield from answer
        return result
    return answer
