"""The teacher seats the class at tables with the same deals, and compares the results."""

from collections.abc import Iterable
from dataclasses import replace

from htpy import Node, h2

from cardwidgets.classroom.live.teacher_panel import TeacherPanel
from cardwidgets.drawing import bar, button, confirmation, named_rules_field, select, text_field
from cardwidgets.exercises.form_fields import whole_number
from cardwidgets.language import Message, _, user_error
from cardwidgets.panel import Event
from cardwidgets.play.friends import SEATING, lobby
from cardwidgets.play.friends.room_tables import RESULTS, RoomTables
from cardwidgets.play.friends.table import SharedTable, shared_games
from cardwidgets.visitors.room import WHO_IS_HERE
from cardwidgets.wording.rulebook import game_name

DEALS = 3
MOST_DEALS = 20


class ClassTables(TeacherPanel):
    """It shows no card, so it may be projected while some tables still play."""

    describe = Message("The class plays the same deals at several tables.")
    _ending = False

    @property
    def _tables(self) -> RoomTables:
        return self.room.shared(RoomTables)

    def topics(self) -> Iterable[str]:
        return SEATING, RESULTS, WHO_IS_HERE

    def state(self) -> object:
        return self.host.is_teacher and bool(self._tables.class_tables)

    def on_seat(self, event: Event) -> None:
        if not (present := self.room.present()):
            raise user_error("No pupil is connected yet.")
        if self._tables.class_tables:
            self._tables.seat_latecomers(present)
        else:
            fields = event.fields
            length = whole_number(fields["deals"], _("Deals to play"), 1, MOST_DEALS)
            options = replace(lobby.read_options(fields), length=length)
            self._tables.seat_class(shared_games()[fields["game"]], options, present)
        self.room.pause(False)
        self.say(_("The pupils are at their tables."))

    def on_end(self, event: Event) -> None:
        self._ending = not (self._ending or event.value)
        if event.value:
            self._tables.dismiss_class()
            self.say("")

    def draw_live(self) -> Node:
        title = h2[_("The same deals at every table")]
        if not (tables := self._tables.class_tables):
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
        late = self._tables.unseated(self.room.present())
        question = _("Close the class's tables? Their games and these results are not kept.")
        return [
            title,
            tables[0].kind.draw_results({t: t.game for t in tables}, self._name),
            bar(
                button(_("Seat the latecomers"), "seat") if late else None,
                button(_("Close the tables"), "end"),
            ),
            confirmation(question, _("Close the tables"), "end") if self._ending else None,
        ]

    def _name(self, table: SharedTable, seat: int) -> str:
        if seat not in table.occupants:
            return _("computer")
        name = self.room.name(table.occupants[seat].id) or "—"
        return name if seat in table.people else _("{name} (computer)", name=name)
