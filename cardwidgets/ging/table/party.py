"""A game of Ging for several people."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Self

from htpy import Node, p

from cardwidgets.drawing.controls import (
    bar,
    figures,
    text_field,
)
from cardwidgets.drawing.forms import named_rules_field
from cardwidgets.ging.table.game import LiveGing, NextRound
from cardwidgets.ging.wording.events import overlooked
from cardwidgets.language import _, player_name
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

    @staticmethod
    def seat_label(seat: int) -> str:
        return player_name(seat)

    @staticmethod
    def draw_terms() -> Node:
        return bar(named_rules_field(), text_field(_("Rounds agreed"), "length", numeric=True))

    @classmethod
    def draw_results(cls, tables: Sequence[Self], name: Callable[[Party, int], str]) -> Node:
        rows = []
        for party in tables:
            for seat in sorted(party.sitters):
                said = [each for marks in party.right if (each := marks[seat]) is not None]
                right, chips = f"{sum(said)} / {len(said)}", party.live.game.chips[seat]
                place = f"{party.id} {cls.seat_label(seat)}"
                rows.append([name(party, seat), place, right, str(chips)])
        head = [_("Who"), _("Table"), _("Right declarations"), _("Chips in hand")]
        note = _("The same cards pay the same chips at every table, so compare the declarations.")
        return [figures(head, rows, _("Results")), p(".cs-quiet")[note]]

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
