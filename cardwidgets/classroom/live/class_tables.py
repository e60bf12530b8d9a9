"""The teacher seats the class at tables with the same deals, and compares the results."""

from collections.abc import Iterable
from dataclasses import replace

from htpy import Node, h2, p

from cardwidgets.drawing.controls import bar, button, confirmation, select, text_field
from cardwidgets.drawing.forms import named_rules_field
from cardwidgets.errors import UserError
from cardwidgets.exercises.form_fields import whole_number
from cardwidgets.language import _
from cardwidgets.panel.panel import Event, Panel
from cardwidgets.play.friends import lobby
from cardwidgets.play.friends.party import Party
from cardwidgets.play.friends.room_tables import RESULTS, SEATING, Hall, parties
from cardwidgets.visitors import ROSTER
from cardwidgets.wording.rulebook import game_name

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
            self._hall.seat_class(parties()[fields["game"]], terms, self._present)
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
            games = {game: game_name(game) for game in parties()}
            return [
                title,
                bar(
                    select(_("Game"), "game", games, next(iter(games))),
                    named_rules_field(),
                    text_field(_("Deals to play"), "deals", DEALS, numeric=True),
                    [kind.draw_class_terms() for kind in parties().values()],
                ),
                bar(button(_("Seat the class"), "seat", primary=True)),
            ]
        late = self._hall.unseated(self._present)
        question = _("Close the class's tables? Their games and these results are not kept.")
        return [
            title,
            self._tables[0].draw_results(self._tables, self._name),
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
