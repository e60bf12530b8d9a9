"""The page of a table for several people, whatever the game."""

from collections.abc import Iterable
from typing import Any, ClassVar

from htpy import Node, div, span

from cardwidgets.drawing import bar, button, confirmation
from cardwidgets.language import _, computer_names, user_error
from cardwidgets.panel import Draft, Event, Panel, timer
from cardwidgets.play.friends import PAGE, SEATING, lobby
from cardwidgets.play.friends.game import SharedGame
from cardwidgets.play.friends.room_tables import RoomTables, topic
from cardwidgets.play.friends.table import PATIENCE_SECONDS, SharedTable
from cardwidgets.visitors.room import WHO_IS_HERE
from rules.cards import SEATS


class FriendsPanel(Panel):
    """It follows a table in the room, or on this device. A subclass holds the game's board.

    With no `viewer` the page is a watcher's. That also hides the cards at a shared device.
    """

    kind: ClassVar[type[SharedGame]]
    table: SharedTable | None = None
    game: SharedGame | None = None
    viewer: int | None = None
    """The seat whose cards are on show."""
    facing = 0
    """The seat drawn at the bottom: the last viewer."""
    position: object = None
    _drawn: object = None
    _leaving = False

    def __init__(self) -> None:
        draft, room = self.recall_draft(), self.host.room
        self._room_tables = room.shared(RoomTables) if room else None
        self._watching: int | None = draft.get("watching")
        self._own = SharedTable.from_json(draft["party"]) if draft.get("party") else None
        self.follow()
        self.arriving = False

    # What each game changes.

    def title(self) -> str:
        raise NotImplementedError

    def show(self, game: Any, news: str, *, moved: bool) -> None:
        """Put it on the board as `viewer` sees it. Unless it only `moved`, that seat is new."""
        raise NotImplementedError

    def draw_game(self, table: SharedTable, prompt: Node) -> Node:
        """`prompt`, if any, takes the place of the game's own."""
        raise NotImplementedError

    def draw_below(self, table: SharedTable) -> Node:
        raise NotImplementedError

    def draw_afterwards(self) -> Node:
        return None

    # Following the table.

    @property
    def on_device(self) -> bool:
        return self.table is not None and self.table is self._own

    @property
    def seats(self) -> set[int]:
        """Those that this page speaks for."""
        if self.table and self.on_device:
            return self.table.people
        return set() if self.viewer is None else {self.viewer}

    def topics(self) -> Iterable[str]:
        return (SEATING, WHO_IS_HERE, topic(self.table)) if self.table else (SEATING, WHO_IS_HERE)

    def draft(self) -> Draft:
        draft = {"watching": self._watching, "party": self._own and self._own.as_json()}
        return {name: value for name, value in draft.items() if value}

    def catch_up(self) -> bool:
        # Anybody's turning of a page wakes every table, and few of them concern this one.
        drawn, self._drawn = self._drawn, None
        self._look_round()
        if self.table and drawn == self._drawn:
            return False
        self.follow()
        return True

    def follow(self) -> None:
        before = self.table, self.viewer, self.game
        table = self.table = self._find()
        game = self.game = table.game if table and table.started else None
        was, self.position = self.position, table and table.position
        self._look_round()
        if table and not self.on_device:
            self.viewer = table.seat_of(self.progress.id)
        elif self.position != was or (table and table.asker is not None):
            self.viewer = None
        if table is not before[0]:
            self.arriving, self._leaving = True, False
        self.name_players(self.plates(table) if table and game else ())
        same_seat = before == (table, self.viewer, game)
        if game and not (same_seat and self.position == was):
            self._show(moved=same_seat)
        elif before[2] and not game:
            self.say("")

    def _show(self, *, moved: bool) -> None:
        assert self.table is not None
        self.facing, news = self.facing if self.viewer is None else self.viewer, ""
        if (seat := self.table.undone) is not None:
            news = _("{name}: the last move is taken back.", name=self.names[seat])
        self.show(self.game, news, moved=moved)

    def _find(self) -> SharedTable | None:
        if not (tables := self._room_tables):
            return self._own
        if (seated := tables.table_of(self.progress.id)) and seated.kind is self.kind:
            return seated
        watched = tables.tables.get(self._watching or 0)
        if not (watched and self._may_watch(watched)) or seated:
            watched = None
        return self._own or watched

    def _may_watch(self, table: SharedTable) -> bool:
        unseated = table.seat_of(self.progress.id) is None
        return unseated and table.started and table.kind is self.kind and not table.options.compared

    def _look_round(self) -> None:
        """Read what a drawing needs to know of other people."""
        tables, table = self._room_tables, self._find()
        offered = tables.on_offer(self.progress.id) if tables and not table else []
        self._offered = [(each, self._names_at(each)) for each in offered if each.kind is self.kind]
        self._wanted = any(not it.started and len(it.occupants) < len(SEATS) for it in offered)
        self.names = self._names_at(table) if table else []
        self._away: set[int] = set()
        if tables and table and table is not self._own:
            here = tables.here()
            self._away = {seat for seat, each in table.occupants.items() if each.id not in here}
        self._drawn = table, table and table.changes, self.names, self._away

    def _names_at(self, table: SharedTable) -> list[str]:
        ids, room = {seat: each.id for seat, each in table.occupants.items()}, self.host.room
        if room and table is not self._own:
            ids = {seat: room.name(id) or "—" for seat, id in ids.items()}
        return [ids.get(seat, "") for seat in SEATS]

    def plates(self, table: SharedTable) -> list[str]:
        bots = [_("Bot {name}", name=name) for name in computer_names()]
        return [self.names[seat] if seat in table.people else bots[seat] for seat in SEATS]

    def _gone(self, table: SharedTable) -> set[int]:
        """Those whom the table waits for, and whom this page may replace."""
        if self.on_device or not self.seats & table.people:
            return set()
        return {seat for seat in table.awaited - self.seats if table.overdue or seat in self._away}

    # Events.

    def on_new(self, event: Event) -> None:
        if self._room_tables and not self.table:
            self._room_tables.open(self.kind, lobby.read_options(event.fields), [self.progress.id])
            self.say("")
            self.follow()

    def on_share(self, event: Event) -> None:
        if not self.table:
            options, names = lobby.read_options(event.fields), lobby.read_names(event.fields)
            self._own = SharedTable(self.kind, options, names)
            self._own.start()
            self.follow()

    def on_sit(self, event: Event) -> None:
        id, seat = map(int, event.value.split(":"))
        if not (self._room_tables and (table := self._room_tables.tables.get(id))):
            raise user_error("That table has closed.")
        if table in self._room_tables.on_offer(self.progress.id):
            self._room_tables.sit(self.progress.id, table, SEATS[seat])
            self._watching = None
            self.follow()

    def on_watch(self, event: Event) -> None:
        self._watching = int(event.value)
        self.follow()

    def on_start(self, event: Event) -> None:
        if self.table and self.seats:
            self.table.start()
            self.follow()

    def on_quit(self, event: Event) -> None:
        """A game on this device is lost, so that is asked about."""
        if self.on_device and not (event.value or (self.game and self.game.over)):
            self._leaving = not self._leaving
            return
        if self.on_device:
            self._own = None
        elif self._room_tables and self.seats:
            self._room_tables.leave(self.progress.id)
        self._watching = None
        self.follow()

    def on_lift(self, event: Event) -> None:
        game, seat = self.game, int(event.value) if event.value else None
        if game and self.on_device and (seat in (None, *game.to_move) or game.between_deals):
            self.viewer = seat
            self._show(moved=False)

    def on_replace(self, event: Event) -> None:
        if self.table and int(event.value) in self._gone(self.table):
            self.table.stand_in(int(event.value))
            self.follow()

    def on_deal(self, event: Event) -> None:
        if self.table:
            self.table.go_on(self.seats)
            self.follow()

    def on_undo(self, event: Event) -> None:
        if self.table and self.seats and self.facing in self.seats:
            self.table.ask_to_undo(self.facing)
            self.follow()

    def on_consent(self, event: Event) -> None:
        if self.table:
            self.table.answer(self.seats, bool(event.value))
            self.follow()

    def on_save(self, event: Event) -> None:
        if self.game and self.seats:
            text = self.game.public_record()
            self.holder.download(f"{self.kind.id}.txt", text.encode("utf-8"), "text/plain")

    # Drawing.

    def draw(self) -> Node:
        if (table := self.table) is None:
            return div(".cs-lobby", data_key="lobby")[self.draw_arrival(), self._lobby()]
        body = (
            self.draw_game(table, self._waiting_prompt(table))
            if self.game
            else lobby.draw_seating(
                self.title(), table, self.names, self.progress.id, self.host.link_to(PAGE)
            )
        )
        # The timer has no handler: being drawn again is all that it is for.
        waiting = table.started and not self.on_device and table.awaited - self.seats
        return div(".cs-at-table", data_key="party")[
            self.draw_arrival(),
            body,
            timer("look", PATIENCE_SECONDS * 1000) if waiting and not table.overdue else None,
        ]

    def draw_footer(self) -> Node:
        if not (table := self.table):
            return None
        question = _("Leave the table? This game will not be kept.")
        shown = self.on_device and self.viewer is not None and not table.game.between_deals
        savable = self.game and self.seats and table.game.has_record
        return [
            self.draw_below(table) if self.game else None,
            bar(
                button(_("Hide my cards"), "lift") if shown else None,
                button(_("Save the finished deals"), "save") if savable else None,
                button(_("Leave the table"), "quit", "" if self.on_device else "yes"),
            ),
            confirmation(question, _("Leave the table"), "quit") if self._leaving else None,
        ]

    def draw_undo(self, table: SharedTable) -> Node:
        if not self.seats:
            return None
        refused = self.facing in table.refused
        return [
            button(_("Undo"), "undo", disabled=not table.may_ask(self.facing)),
            span(role="alert")[_("The others want the move to stand.")] if refused else None,
        ]

    def _lobby(self) -> Node:
        me = self.progress.id
        rows = [lobby.draw_seats(t, names, me, self._may_watch(t)) for t, names in self._offered]
        listed = rows if self._room_tables else None
        return lobby.draw_lobby(self.title(), self.kind, self.owner.rules, listed, self._wanted)

    def _waiting_prompt(self, table: SharedTable) -> Node:
        mine = self.seats & table.awaited
        if self.seats - table.people:
            back = f"{table.id}:{self.viewer}"
            return _cue(
                _("The computer is playing for you."),
                button(_("Take my seat back"), "sit", back, primary=True, focus="heir"),
            )
        if table.asker is not None and (mine or self.on_device):
            return _cue(
                _("{name} asks to take back a move.", name=self.names[table.asker]),
                button(_("We all agree") if self.on_device else _("I agree"), "consent", "yes"),
                button(_("Let it stand"), "consent"),
                alert=True,
            )
        between = table.game.between_deals and table.asker is None
        if between and self.seats and (mine or not table.awaited):
            onward = button(table.game.way_on(), "deal", primary=True, focus="heir")
            return bar(
                onward if mine else span(".cs-cue")[_("That was the last deal agreed.")],
                self.draw_afterwards(),
            )
        if self.on_device and mine and self.viewer is None:
            name = self.names[seat := min(mine)]
            return _cue(
                _("Pass the device on. Next is {name}.", name=name),
                button(_("I am {name}", name=name), "lift", seat, primary=True, focus="heir"),
                alert=True,
            )
        if mine or not table.awaited:
            return None
        return _cue(
            _("Waiting for: {names}", names=[self.names[seat] for seat in sorted(table.awaited)]),
            table.asker in self.seats and button(_("Let it stand"), "consent"),
            [
                button(_("{name}: let the computer stand in", name=self.names[s]), "replace", s)
                for s in sorted(self._gone(table))
            ],
        )


def _cue(text: str, *controls: Node, alert: bool = False) -> Node:
    return bar(span(".cs-cue", role="alert" if alert else None, data_key=text)[text], *controls)
