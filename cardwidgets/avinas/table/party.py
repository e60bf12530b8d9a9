"""An Avinas match for several people, and what someone with no seat sees of it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Self

from htpy import Node, p

from cardwidgets.avinas.table import pair_results
from cardwidgets.avinas.table.levels import DEFAULT_LEVEL
from cardwidgets.avinas.table.match import Stage, TableMatch
from cardwidgets.avinas.table.notes import apply_notes, write_notes
from cardwidgets.avinas.table.seat import Chair
from cardwidgets.avinas.table.settings import PACES
from cardwidgets.avinas.table.settings_form import level_field, pace_names
from cardwidgets.drawing.controls import (
    bar,
    checkbox,
    select,
)
from cardwidgets.drawing.forms import named_rules_field
from cardwidgets.language import _, seat_name
from cardwidgets.play.friends.party import Party
from rules.avinas import Deal, Phase, View, record
from rules.avinas.ruleset import RULESETS
from rules.cards import SEATS
from rules.steps import Steps


class AvinasParty(Party):
    kind = "avinas"
    match: TableMatch

    @staticmethod
    def seat_label(seat: int) -> str:
        return str(seat_name(seat))

    @staticmethod
    def draw_terms() -> Node:
        paces = {key: name for key, name in pace_names().items() if PACES[key]}
        return [
            bar(named_rules_field(), level_field(), select(_("Pace"), "pace", paces, "normal")),
            checkbox(_("Allow hints"), "hints", True),
        ]

    @staticmethod
    def draw_class_terms() -> Node:
        return level_field()

    @staticmethod
    def draw_seating_note() -> Node:
        return p(".cs-quiet")[_("South and North are partners.")]

    @classmethod
    def draw_results(cls, tables: Sequence[Self], name: Callable[[Party, int], str]) -> Node:
        return pair_results.draw_results(tables, name)

    @property
    def position(self) -> object:
        live = self.match.live
        return self.match, len(live.deals), len(live.moves), self._gathering, self.to_move

    @property
    def to_move(self) -> tuple[int, ...]:
        return () if self._gathering else self.match.live.waiting_for

    @property
    def between_deals(self) -> bool:
        return self.match.stage(0) is Stage.OVER or self.over

    @property
    def over(self) -> bool:
        if self.match.deal.turn is not None or self._gathering:
            return False
        return self.match.live.match.loser is not None or len(self.played) == self.terms.length

    @property
    def played(self) -> list[Deal]:
        """The deals that have ended, but for those that every table throws in."""
        return [deal for deal in self._ended if deal.bids or deal.phase is not Phase.THROWN_IN]

    @property
    def pause(self) -> int | None:
        if not (self.started and self.people) or self.asker is not None or self.over:
            return None
        return self.match.pause(PACES[self.terms.pace])

    def step(self) -> Steps[None]:
        if self.pause is not None:
            yield from self.run(self.match.step())

    def can_undo(self, seat: int) -> bool:
        live = self.match.live
        if self.terms.compared:  # A result stands once the cards are known.
            return live.deal.turn is not None and any(move.seat == seat for move in live.moves)
        return live.can_undo(seat)

    @property
    def has_record(self) -> bool:
        return bool(self.played)

    def public_record(self) -> str:
        return record.dumps(record.Record(self.match.ruleset, self._ended))

    @property
    def _ended(self) -> tuple[Deal, ...]:
        return tuple(deal for deal in self.match.live.deals if deal.turn is None)

    @property
    def _gathering(self) -> bool:
        return self.match.stage(0) is Stage.GATHERING

    def _open(self, stored: Mapping[str, Any] | None = None) -> None:
        terms = self.terms
        played = record.loads(stored["record"]) if stored else record.Record(RULESETS[terms.rules])
        self.match = TableMatch(
            replace(played, number=terms.number), self.people, self.terms.level or DEFAULT_LEVEL
        )
        if stored:
            apply_notes(self.match, stored["notes"])

    def _game_as_json(self) -> dict[str, Any]:
        text = record.dumps(replace(self.match.record, number=None))
        return {"record": text, "notes": write_notes(self.match)}

    def _seat_people(self) -> None:
        self.match.seat(self.people, self.terms.level or DEFAULT_LEVEL)

    def _deal(self) -> None:
        self.match.next_deal()

    def _undo(self, seat: int) -> None:
        self.match.undo(seat)


class Gallery(Chair):
    """It stands behind `seat`, and knows only what all four seats know."""

    @property
    def view(self) -> View:
        views = [self.match.live.view(seat) for seat in SEATS]
        tricks = [view.trick for view in views]
        return replace(
            views[self.seat],
            hand=(),
            peeked=(),
            trump=views[0].trump if all(view.trump for view in views) else None,
            trick=next((trick for trick in tricks if trick and None in trick.cards), tricks[0]),
            legal_cards=(),
            may_lead_face_down=False,
            may_stop=False,
        )

    @property
    def stage(self) -> Stage:
        stage = super().stage
        return Stage.PERSON if stage in (Stage.OWN_TURN, Stage.MAY_STOP) else stage

    def owns(self, seat: int) -> bool:
        return False
