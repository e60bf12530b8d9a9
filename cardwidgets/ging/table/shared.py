"""A game of Ging for several people."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from htpy import Node, p

from cardwidgets.drawing import bar, figures, named_rules_field, text_field
from cardwidgets.ging.table.game import Declare, LiveGing
from cardwidgets.ging.wording.events import overlooked
from cardwidgets.language import _, player_name
from cardwidgets.play.friends.game import SeatName, SharedGame, TableOptions
from cardwidgets.play.friends.table import SharedTable
from rules.cards import SEATS
from rules.ging import record
from rules.ging.game import STARTING_CHIPS
from rules.ging.ruleset import VARIANTS


class SharedGing(SharedGame):
    id = "ging"
    seat_label = staticmethod(player_name)

    def __init__(self, options: TableOptions, people: Collection[int], stored: Any = None) -> None:
        self._compared = options.compared
        self.right: list[list[bool | None]] = stored["right"] if stored else []
        """By round and seat: whether the declaration was right, if there was one."""
        if stored:
            played = replace(record.loads(stored["record"]), number=options.number)
            self.live = LiveGing(played, people)
            self.live.take_notes(stored["notes"])
        else:
            rules, number = VARIANTS[options.rules], options.number
            self.live = LiveGing.start(rules, number, STARTING_CHIPS, options.length, people)

    def as_json(self) -> dict[str, Any]:
        return {"record": self.public_record(), "notes": self.live.notes, "right": self.right}

    def declare(self, seat: int, said: Declare) -> None:
        self.live.declare(seat, said)
        self._mark_round()

    def seat(self, people: Collection[int]) -> None:
        self.live.seat(people)
        self._mark_round()

    def next_deal(self) -> None:
        self.live.next_round()

    def undo(self, seat: int) -> None:
        self.live.undo(seat)
        del self.right[len(self.live.games) - 1 :]

    def way_on(self) -> str:
        return _("New game") if self.over else _("Next round")

    @staticmethod
    def draw_options(rules: str) -> Node:
        return bar(named_rules_field(rules), text_field(_("Rounds agreed"), "length", numeric=True))

    @staticmethod
    def draw_results(tables: Mapping[SharedTable, "SharedGing"], name: SeatName) -> Node:
        rows = []
        for table, game in tables.items():
            for seat in sorted(table.occupants):
                said = [each for marks in game.right if (each := marks[seat]) is not None]
                right, chips = f"{sum(said)} / {len(said)}", game.live.game.chips[seat]
                rows.append([name(table, seat), str(table.id), right, str(chips)])
        head = [_("Who"), _("Table"), _("Right declarations"), _("Chips in hand")]
        note = _("The same cards pay the same chips at every table, so compare the declarations.")
        return [figures(head, rows, _("Results")), p(".cs-quiet")[note]]

    @property
    def position(self) -> object:
        return len(self.live.games), self.between_deals, self.to_move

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
        if self._compared:  # A result stands once the cards are known.
            return not self.between_deals and self.live.view(seat).declared is not None
        return self.live.can_undo(seat)

    @property
    def has_record(self) -> bool:
        return bool(self.right)

    def public_record(self) -> str:
        return record.dumps(replace(self.live.record, number=None))

    def _mark_round(self) -> None:
        if len(self.right) < len(self.live.games) - 1:
            self.right.append([self._is_right(seat) for seat in SEATS])

    def _is_right(self, seat: int) -> bool | None:
        view = self.live.view(seat)
        said = view.declared
        return None if said is None else not overlooked(view.hand, said.count, said.claim)
