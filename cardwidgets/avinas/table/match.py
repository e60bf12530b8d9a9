"""An Avinas match at a table: the game loop with numbered deals and a pause per trick."""

from collections.abc import Mapping
from contextlib import suppress
from enum import Enum, auto
from random import Random
from typing import Any
from zlib import crc32

from cardwidgets.avinas.table.levels import LEVELS, level_of
from cardwidgets.avinas.table.move_text import position_text
from cardwidgets.errors import UserError
from cardwidgets.exercises.deal_numbers import random_deal_number
from cardwidgets.formats import Format
from rules.avinas import Action, Deal, Phase, Stop
from rules.avinas.dealing import next_dealer
from rules.avinas.game import LiveGame, Move, Seat
from rules.avinas.record import Record, numbered_deal
from rules.cards import SEATS
from rules.steps import Steps

NOTES = Format("avinas-notes", 2)
PAUSE_MS = 1200
"""For a deal that is thrown in, which passes by itself at any pace."""


class Stage(Enum):
    """What a seat is waiting for."""

    OWN_TURN = auto()
    MAY_STOP = auto()
    """Another is to lead, once this seat has said not to stop."""
    BOT = auto()
    PERSON = auto()
    GATHERING = auto()
    """A finished trick still lies on the table."""
    THROWN_IN = auto()
    OVER = auto()


class TableMatch:
    """Its deals follow from the record's number. People have the seats without `bots`."""

    def __init__(self, record: Record, bots: Mapping[int, Seat], notes: str = "") -> None:
        self.ruleset = record.ruleset
        self.first_number = random_deal_number() if record.number is None else record.number
        self.scored: set[int] = set()
        """The seats that have been shown this deal's score."""
        self.thrown_in = 0
        """How many deals passed by just before this one."""
        deals = record.deals or (numbered_deal(self.first_number, self.ruleset),)
        self.live = LiveGame.resume(deals, [bots.get(seat) for seat in SEATS])
        if not record.deals:
            self._pass_thrown_in()
        # Bots are asked about stopping when a trick is gathered, so resume before that.
        self.gathering = bool(self.deal.tricks) and self.deal.may_stop()
        # Notes that are damaged, or are about another position, change nothing.
        with suppress(UserError), NOTES.reading(notes) as kept:
            if kept["deal"] == self._checksum():
                self._take_up(kept)

    @property
    def deal(self) -> Deal:
        return self.live.deal

    @property
    def record(self) -> Record:
        return Record(self.ruleset, self.live.deals, self.first_number)

    @property
    def number(self) -> int | None:
        """Of this deal, unless it came from a record of other cards."""
        for number in self._numbers(-1):
            known = numbered_deal(number, self.ruleset)
            if (known.pack, known.dealer) == (self.deal.pack, self.deal.dealer):
                return number
        return None

    @property
    def notes(self) -> str:
        """What a record leaves out: who moved and why, and who has seen the score."""
        moves = [
            [place, seat, *((level_of(reason), reason.name) if reason else ("", ""))]
            for place, (_before, seat, action, reason) in enumerate(self.live.moves)
            if action != Stop()  # A record does not say who stopped.
        ]
        scored = sorted(self.scored)
        return NOTES.write(deal=self._checksum(), moves=moves, scored=scored)

    def _take_up(self, notes: Mapping[str, Any]) -> None:
        moves = list(self.live.moves)
        for place, seat, level, why in notes["moves"]:
            before, _guess, action, _reason = moves[place]
            action = Stop(SEATS[seat]) if isinstance(action, Stop) else action
            reason = LEVELS[level].reasons[why] if why else None
            moves[place] = Move(before, SEATS[seat], action, reason)
        self.scored = {SEATS[seat] for seat in notes.get("scored", ())}
        self.live.moves[:] = moves

    def _checksum(self) -> int:
        return crc32(position_text(self.deal).encode())

    def stage(self, seat: int) -> Stage:
        deal, awaited = self.deal, self.live.waiting_for
        if self.gathering:
            return Stage.GATHERING
        if deal.turn is None:
            return Stage.THROWN_IN if deal.phase is Phase.THROWN_IN else Stage.OVER
        if seat in awaited:
            return Stage.OWN_TURN if deal.turn == seat else Stage.MAY_STOP
        return Stage.PERSON if awaited else Stage.BOT

    def pause(self, pace: int | None) -> int | None:
        """Milliseconds until the match goes on by itself, if it does."""
        stage = self.stage(0)  # These stages are the same for every seat.
        if stage is Stage.THROWN_IN:
            return PAUSE_MS
        if pace is None or stage not in (Stage.GATHERING, Stage.BOT):
            return None
        if stage is Stage.GATHERING:
            return 2 * pace
        return pace if self.live.moves else 3 * pace

    def seat(self, bots: Mapping[int, Seat]) -> None:
        self.live.seats[:] = map(bots.get, SEATS)

    def act(self, seat: int, action: Action) -> Steps[None]:
        """A person's move, and any stop that follows it. A refusal changes nothing."""
        yield from self._follow(self.live.act(seat, action))

    def step(self) -> Steps[None]:
        """Do the next thing that needs no person: gather a trick, deal again, or move a bot."""
        if self.deal.phase is Phase.THROWN_IN:
            self.next_deal()
            return
        stop = yield from self.live.offer_stop(self._rng())
        if self.gathering:
            self.gathering = False
        elif not stop and (move := (yield from self.live.step(self._rng()))):
            yield from self._follow(move)

    def next_deal(self) -> None:
        self._deal()
        self._pass_thrown_in()

    def undo(self, seat: int) -> None:
        self.live.undo(seat)
        self.gathering, self.thrown_in, self.scored = False, 0, set()

    def _follow(self, move: Move) -> Steps[None]:
        self.gathering = len(self.deal.tricks) > len(move.before.tricks)
        if not self.gathering:
            yield from self.live.offer_stop(self._rng())

    def _deal(self) -> None:
        deals = (numbered_deal(number, self.ruleset) for number in self._numbers(0))
        self.live.next_deal(next(d for d in deals if d.dealer == next_dealer(self.deal.dealer)))
        self.gathering, self.scored = False, set()

    def _pass_thrown_in(self) -> None:
        self.thrown_in = 0
        while self.deal.phase is Phase.THROWN_IN:
            self._deal()
            self.thrown_in += 1

    def _numbers(self, ahead: int) -> range:
        """A loaded record's dealers need not fit its number; one of any four numbers does."""
        first = self.first_number + len(self.live.deals) + ahead
        return range(first, first + len(SEATS))

    def _rng(self) -> Random:
        """The same in the same position, so that undoing a move does not redraw the luck."""
        return Random(f"{self._numbers(0)[0]}/{len(self.live.moves)}")
