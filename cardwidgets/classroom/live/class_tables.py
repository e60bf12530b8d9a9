"""The teacher seats the class at tables with the same deals, and compares the results."""

from collections.abc import Iterable
from dataclasses import replace

from htpy import Node, h2, p

from cardwidgets.drawing.controls import bar, button, confirmation, select, text_field
from cardwidgets.drawing.forms import named_rules_field
from cardwidgets.errors import UserError
from cardwidgets.exercises.form_fields import whole_number
from cardwidgets.language import Message, _
from cardwidgets.panel.panel import Event, Panel
from cardwidgets.play.friends import SEATING, lobby
from cardwidgets.play.friends.room_tables import RESULTS, RoomTables
from cardwidgets.play.friends.table import SharedTable, shared_games
from cardwidgets.visitors.room import WHO_IS_HERE
from cardwidgets.wording.rulebook import game_name

DEALS = 3
MOST_DEALS = 20


class ClassTables(Panel):
    """It shows no card, so it may be projected while some tables still play."""

    personal = False
    describe = Message("In a room, the class can play the same deals at several tables.")

    def __init__(self) -> None:
        self._room = self.host.room if self.host.is_teacher else None
        self._room_tables = self._room.shared(RoomTables) if self._room else None
        self._ending = False
        self.catch_up()

    def topics(self) -> Iterable[str]:
        return SEATING, RESULTS, WHO_IS_HERE

    def state(self) -> object:
        return bool(self._tables)

    def catch_up(self) -> None:
        room = self._room
        self._names = {pupil.id: pupil.label for pupil in room.pupils()} if room else {}
        here = room.pages() if room else {}
        self._present = [id for id in self._names if id in here]
        self._tables = self._room_tables.class_tables if self._room_tables else []

    def on_seat(self, event: Event) -> None:
        self.catch_up()
        if not (self._room_tables and self._room):
            return
        if not self._present:
            raise UserError(_("No pupil is connected yet."))
        if self._tables:
            self._room_tables.seat_latecomers(self._present)
        else:
            fields = event.fields
            length = whole_number(fields["deals"], _("Deals to play"), 1, MOST_DEALS)
            options = replace(lobby.read_options(fields), length=length)
            self._room_tables.seat_class(shared_games()[fields["game"]], options, self._present)
        self._room.pause(False)
        self.say(_("The pupils are at their tables."))
        self.catch_up()

    def on_end(self, event: Event) -> None:
        self._ending = not (self._ending or event.value)
        if self._room_tables and event.value:
            self._room_tables.dismiss_class()
            self.say("")
            self.catch_up()

    def draw(self) -> Node:
        title = h2[_("The same deals at every table")]
        if not self._room_tables:
            return p[self.describe()]
        if not self._tables:
            games = {game: game_name(game) for game in shared_games()}
            return [
                title,
                bar(
                    select(_("Game"), "game", games, next(iter(games))),
                    named_rules_field(),
                    text_field(_("Deals to play"), "deals", DEALS, numeric=True),
                    [kind.draw_class_options() for kind in shared_games().values()],
                ),
                bar(button(_("Seat the class"), "seat", primary=True)),
            ]
        late = self._room_tables.unseated(self._present)
        question = _("Close the class's tables? Their games and these results are not kept.")
        return [
            title,
            self._tables[0].kind.draw_results({t: t.game for t in self._tables}, self._name),
            bar(
                button(_("Seat the latecomers"), "seat") if late else None,
                button(_("Close the tables"), "end"),
            ),
            confirmation(question, _("Close the tables"), "end") if self._ending else None,
        ]

    def _name(self, table: SharedTable, seat: int) -> str:
        if seat not in table.occupants:
            return _("computer")
        name = self._names.get(table.occupants[seat].id, "—")
        return name if seat in table.people else _("{name} (computer)", name=name)
