"""A game of Ging for several people."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cardwidgets.ging.table.game import LiveGing, NextRound
from cardwidgets.ging.wording.events import overlooked
from cardwidgets.play.friends.party import Party
from rules.cards import SEATS
from rules.ging import record
from rules.ging.game import STARTING_CHIPS
from rules.ging.ruleset import VARIANTS


class GingParty(Party):
    kind = "ging"
    live: LiveGing
    right: list[list[bool | None]]
    """By round and seat: whether the declaration was right, if there was one."""

    @property
    def position(self) -> object:
        return self.live, len(self.live.games), self.between_deals, self.to_move

    @property
    def to_move(self) -> tuple[int, ...]:
        return self.live.waiting_for

    @property
    def between_deals(self) -> bool:
        return self.live.shown

    @property
    def over(self) -> bool:
        return not self.live.can_deal

    def can_undo(self, seat: int) -> bool:
        if self.terms.compared:  # A result stands once the cards are known.
            return not self.between_deals and self.live.view(seat).declared is not None
        return self.live.can_undo(seat)

    @property
    def has_record(self) -> bool:
        return bool(self.right)

    def public_record(self) -> str:
        return record.dumps(replace(self.live.record, number=None))

    def changed(self, undone: int | None = None) -> None:
        if self.started:
            rounds = len(self.live.games) - 1
            del self.right[rounds:]
            if len(self.right) < rounds:
                self.right.append([self._is_right(seat) for seat in SEATS])
        super().changed(undone)

    def _is_right(self, seat: int) -> bool | None:
        view = self.live.view(seat)
        said = view.declared
        return None if said is None else not overlooked(view.hand, said.count, said.claim)

    def _open(self, stored: Mapping[str, Any] | None = None) -> None:
        terms, people = self.terms, self.people
        if stored:
            played = replace(record.loads(stored["record"]), number=terms.number)
            self.live, self.right = LiveGing(played, people), stored["right"]
            self.live.take_notes(stored["notes"])
        else:
            rules, self.right = VARIANTS[terms.rules], []
            self.live = LiveGing.start(rules, terms.number, STARTING_CHIPS, terms.length, people)

    def _game_as_json(self) -> dict[str, Any]:
        return {"record": self.public_record(), "notes": self.live.notes, "right": self.right}

    def _seat_people(self) -> None:
        self.live.seat(self.people)

    def _deal(self) -> None:
        self.live.act(min(self.people), NextRound())

    def _undo(self, seat: int) -> None:
        self.live.undo(seat)
