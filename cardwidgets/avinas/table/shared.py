"""An Avinas match for several people."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from htpy import Node, br, p

from cardwidgets.avinas.table.levels import players
from cardwidgets.avinas.table.match import Stage, TableMatch
from cardwidgets.avinas.table.settings import PACES, level_fields, pace_names
from cardwidgets.avinas.wording.events import tell_penalty
from cardwidgets.drawing import bar, checkbox, figures, named_rules_field, select
from cardwidgets.language import Listing, _, seat_name
from cardwidgets.play.friends.game import SeatName, SharedGame, TableOptions
from cardwidgets.play.friends.table import SharedTable
from rules.avinas import Deal, Phase, record
from rules.avinas.coach.arena import margin_for
from rules.avinas.record import Record
from rules.avinas.ruleset import RULESETS
from rules.steps import Steps


class SharedAvinas(SharedGame):
    id = "avinas"
    draw_class_options = staticmethod(level_fields)

    def __init__(self, options: TableOptions, people: Collection[int], stored: Any = None) -> None:
        self.options, bots = options, players(people, options.level, options.partner)
        played = record.loads(stored["record"]) if stored else Record(RULESETS[options.rules])
        notes = stored["notes"] if stored else ""
        self.match = TableMatch(replace(played, number=options.number), bots, notes)

    def as_json(self) -> dict[str, Any]:
        text = record.dumps(replace(self.match.record, number=None))
        return {"record": text, "notes": self.match.notes}

    def seat(self, people: Collection[int]) -> None:
        self.match.seat(players(people, self.options.level, self.options.partner))

    def next_deal(self) -> None:
        self.match.next_deal()

    def undo(self, seat: int) -> None:
        self.match.undo(seat)

    def way_on(self) -> str:
        return _("New match") if self.over else _("Next deal")

    @staticmethod
    def seat_label(seat: int) -> str:
        return str(seat_name(seat))

    @staticmethod
    def draw_options(rules: str) -> Node:
        paces = {key: name for key, name in pace_names().items() if PACES[key]}
        return [
            bar(
                named_rules_field(rules), level_fields(), select(_("Pace"), "pace", paces, "normal")
            ),
            checkbox(_("Allow hints"), "hints", True),
        ]

    @staticmethod
    def draw_seating_note() -> Node:
        return p(".cs-quiet")[_("South and North are partners.")]

    @staticmethod
    def draw_results(tables: Mapping[SharedTable, "SharedAvinas"], name: SeatName) -> Node:
        rows, length = [], next(iter(tables)).options.length or 0
        played = {table: game.played for table, game in tables.items()}
        for table, deals in played.items():
            share = north_south_share(deals, [d for t, d in played.items() if t is not table])
            ours = round((share or 0) * 100)
            names = [format(Listing([name(table, side), name(table, side + 2)])) for side in (0, 1)]
            pairs: list[Node] = [
                [pair, share is not None and [br, f"{percent}%"]]
                for pair, percent in zip(names, (ours, 100 - ours), strict=True)
            ]
            unplayed = ["—" if tables[table].over else "…"] * (length - len(deals))
            rows.append([str(table.id), *pairs, *(_result(it, names) for it in deals), *unplayed])
        deals_head = [_("Deal {n}", n=n + 1) for n in range(length)]
        head = [_("Table"), _("First pair"), _("Second pair"), *deals_head]
        method = _(
            "A pair is compared, deal by deal, with the pairs that held the same cards. The "
            "percentage is how often its penalty result was better; a tie counts half. The "
            "first pair's card points are given first."
        )
        return [figures(head, rows, _("Results")), p(".cs-quiet")[method]]

    @property
    def position(self) -> object:
        live = self.match.live
        return len(live.deals), len(live.moves), self.match.gathering, self.to_move

    @property
    def to_move(self) -> tuple[int, ...]:
        return () if self.match.gathering else self.match.live.waiting_for

    @property
    def between_deals(self) -> bool:
        return self.match.stage(0) is Stage.OVER or self.over

    @property
    def over(self) -> bool:
        if self.match.deal.turn is not None or self.match.gathering:
            return False
        return self.match.live.match.loser is not None or len(self.played) == self.options.length

    @property
    def played(self) -> list[Deal]:
        """The deals that have ended, but for those that every table throws in."""
        return [deal for deal in self._ended if deal.bids or deal.phase is not Phase.THROWN_IN]

    @property
    def pause(self) -> int | None:
        return self.match.pause(PACES[self.options.pace])

    def step(self) -> Steps[None]:
        return self.match.step()

    def can_undo(self, seat: int) -> bool:
        live = self.match.live
        if self.options.compared:  # A result stands once the cards are known.
            return live.deal.turn is not None and any(move.seat == seat for move in live.moves)
        return live.can_undo(seat)

    @property
    def has_record(self) -> bool:
        return bool(self.played)

    def public_record(self) -> str:
        return record.dumps(Record(self.match.ruleset, self._ended))

    @property
    def _ended(self) -> tuple[Deal, ...]:
        return tuple(deal for deal in self.match.live.deals if deal.turn is None)


def north_south_share(own: Sequence[Deal], others: Sequence[Sequence[Deal]]) -> Fraction | None:
    """Of the comparisons with another table on one deal, those won; a tie is half.

    East and West have the rest. None until another table has ended one of these deals.
    """
    pairs = (pair for table in others for pair in zip(own, table, strict=False))
    # The cards decide whether a deal is played for pips or for rams, so the two never meet.
    leads = [margin_for(ours, 0) - margin_for(theirs, 0) for ours, theirs in pairs]
    halves = sum((lead > 0) + (lead >= 0) for lead in leads)
    return Fraction(halves, 2 * len(leads)) if leads else None


def _result(deal: Deal, pairs: Sequence[str]) -> Node:
    if deal.penalty is None:
        return _("The deal is thrown in.")
    return ["{} : {}".format(*deal.points), br, tell_penalty(deal.penalty, deal.ruleset, pairs)]
