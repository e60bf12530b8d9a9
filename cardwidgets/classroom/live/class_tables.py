"""The teacher seats the class at tables with the same deals, and compares the results."""

from collections.abc import Iterable
from dataclasses import replace

from htpy import Node, br, h2, p

from cardwidgets.avinas.table.pair_results import north_south_share
from cardwidgets.avinas.table.party import AvinasParty
from cardwidgets.avinas.wording.events import side_names, tell_penalty
from cardwidgets.drawing.controls import bar, button, confirmation, figures, select, text_field
from cardwidgets.drawing.forms import level_field, named_rules_field
from cardwidgets.errors import UserError
from cardwidgets.exercises.form_fields import whole_number
from cardwidgets.ging.table.party import GingParty
from cardwidgets.language import _, side_name
from cardwidgets.panel.panel import Event, Panel
from cardwidgets.play.friends import lobby
from cardwidgets.play.friends.party import Party
from cardwidgets.play.friends.room_tables import KINDS, RESULTS, SEATING, Hall
from cardwidgets.visitors import ROSTER
from rules.avinas import Deal

DEALS = 3
MOST_DEALS = 20


class ClassTables(Panel):
    """It shows no card, so it may be projected while some tables still play."""

    personal = False

    def __init__(self) -> None:
        self._room = self.host.room if self.host.is_teacher else None
        self._hall = self._room.shared(Hall) if self._room else None
        self._ending = False
        self.catch_up()
        super().__init__()

    def describe(self) -> str:
        return _("In a room, the class can play the same deals at several tables.")

    def topics(self) -> Iterable[str]:
        return SEATING, RESULTS, ROSTER

    def state(self) -> object:
        return bool(self._tables)

    def catch_up(self) -> None:
        room = self._room
        self._names = {pupil.id: pupil.label for pupil in room.pupils()} if room else {}
        here = room.pages() if room else {}
        self._present = [id for id in self._names if id in here]
        self._tables = self._hall.class_tables if self._hall else []

    def on_seat(self, event: Event) -> None:
        self.catch_up()
        if not (self._hall and self._room):
            return
        if not self._present:
            raise UserError(_("No pupil is connected yet."))
        if self._tables:
            self._hall.seat_latecomers(self._present)
        else:
            fields = event.fields
            length = whole_number(fields["deals"], _("Deals to play"), 1, MOST_DEALS)
            terms = replace(lobby.read_terms(fields), length=length)
            self._hall.seat_class(KINDS[fields["game"]], terms, self._present)
        self._room.pause(False)
        self.say(_("The pupils are at their tables."))
        self.catch_up()

    def on_end(self, event: Event) -> None:
        self._ending = not (self._ending or event.value)
        if self._hall and event.value:
            self._hall.dismiss_class()
            self.say("")
            self.catch_up()

    def draw(self) -> Node:
        title = h2[_("The same deals at every table")]
        if not self._hall:
            return p[self.describe()]
        if not self._tables:
            games = {"avinas": _("Avinas"), "ging": _("Ging")}
            return [
                title,
                bar(
                    select(_("Game"), "game", games, "avinas"),
                    named_rules_field(),
                    text_field(_("Deals to play"), "deals", DEALS, numeric=True),
                    level_field(),
                ),
                bar(button(_("Seat the class"), "seat", primary=True)),
            ]
        late = self._hall.unseated(self._present)
        question = _("Close the class's tables? Their games and these results are not kept.")
        return [
            title,
            self._avinas([party for party in self._tables if isinstance(party, AvinasParty)]),
            self._ging([party for party in self._tables if isinstance(party, GingParty)]),
            bar(
                button(_("Seat the latecomers"), "seat") if late else None,
                button(_("Close the tables"), "end"),
            ),
            confirmation(question, _("Close the tables"), "end") if self._ending else None,
        ]

    def _name(self, party: Party, seat: int) -> str:
        if seat not in party.sitters:
            return _("computer")
        name = self._names.get(party.sitters[seat].id, "—")
        return name if seat in party.people else _("{name} (computer)", name=name)

    def _avinas(self, tables: list[AvinasParty]) -> Node:
        if not tables:
            return None
        played, rows = {party: party.played for party in tables}, []
        length = tables[0].terms.length or 0
        for party, deals in played.items():
            share = north_south_share(deals, [d for t, d in played.items() if t is not party])
            ours = None if share is None else round(share * 100)
            pairs: list[Node] = [
                [
                    f"{self._name(party, side)}, {self._name(party, side + 2)}",
                    None if ours is None else [br, f"{100 - ours if side else ours}%"],
                ]
                for side in (0, 1)
            ]
            unplayed = ["—" if party.over else "…"] * (length - len(deals))
            rows.append([str(party.id), *pairs, *map(_result, deals), *unplayed])
        deals_head = [_("Deal {n}", n=n + 1) for n in range(length)]
        head = [_("Table"), str(side_name(0)), str(side_name(1)), *deals_head]
        method = _(
            "A pair is compared, deal by deal, with the pairs that held the same cards. The "
            "percentage is how often its penalty result was better; a tie counts half. Card "
            "points are given for North–South first."
        )
        return [figures(head, rows, _("Results")), p(".cs-quiet")[method]]

    def _ging(self, tables: list[GingParty]) -> Node:
        if not tables:
            return None
        rows = []
        for party in tables:
            for seat in sorted(party.sitters):
                said = [each for marks in party.right if (each := marks[seat]) is not None]
                right, chips = f"{sum(said)} / {len(said)}", party.live.game.chips[seat]
                place = f"{party.id} {lobby.seat_label(party.kind, seat)}"
                rows.append([self._name(party, seat), place, right, str(chips)])
        head = [_("Who"), _("Table"), _("Right declarations"), _("Chips in hand")]
        note = _("The same cards pay the same chips at every table, so compare the declarations.")
        return [figures(head, rows, _("Results")), p(".cs-quiet")[note]]


def _result(deal: Deal) -> Node:
    if deal.penalty is None:
        return _("The deal is thrown in.")
    return [
        "{} : {}".format(*deal.points),
        br,
        tell_penalty(deal.penalty, deal.ruleset, side_names()),
    ]
