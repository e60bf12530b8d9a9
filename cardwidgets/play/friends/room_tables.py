"""A room's tables. They are stored in its database, and their bots need no page to move."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count

from cardwidgets import formats
from cardwidgets.language import user_error
from cardwidgets.play.friends import PAGE, SEATING
from cardwidgets.play.friends.game import SharedGame, TableOptions
from cardwidgets.play.friends.table import Occupant, SharedTable
from cardwidgets.visitors.room import Room
from rules.cards import SEATS
from rules.pauses import pausing, with_pauses

MOST_TABLES = 200
"""Beside the class's."""
RESULTS = "tables.results"
"""The topic of the moves at the class's tables."""
_PARTNERS_FIRST = (0, 2, 1, 3)


def topic(table: SharedTable) -> str:
    """Also its key."""
    return f"table.{table.id}"


class RoomTables:
    """Get it with `room.shared(RoomTables)`. A person plays at one table at a time."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._ids: list[int] = formats.ROOM_VALUE.read(room.values.recall(SEATING)).get("ids", [])
        self.tables: dict[int, SharedTable] = {}
        """Oldest first."""
        self._listed: dict[int, object] = {}
        self._moving: set[SharedTable] = set()
        for id in with_pauses(self._ids):
            # One that this release cannot read keeps its number, and so is never written over.
            with suppress(ValueError, LookupError, TypeError):
                stored = json.loads(room.values.recall(f"table.{id}") or "")
                self._adopt(SharedTable.from_json(stored), id)
        for table in self.tables.values():
            self._set_bots_going(table)

    def table_of(self, person: str) -> SharedTable | None:
        for table in self.tables.values():
            if (seat := table.seat_of(person)) is not None and not table.occupants[seat].left:
                return table
        return None

    def on_offer(self, person: str) -> list[SharedTable]:
        """Cards played at one of the class's tables are still hidden at the next."""
        gone = {table for table in self._unattended() if table.deserted or table.overdue}
        return [
            table
            for table in self.tables.values()
            if table.seat_of(person) is not None or not (table.options.compared or table in gone)
        ]

    def here(self) -> set[str]:
        return {who for tab, who in self._room.visitors.items() if tab.page == PAGE}

    def _unattended(self) -> list[SharedTable]:
        """Most people close the page, and never press "Leave the table"."""
        here = self.here()
        return [
            table
            for table in self.tables.values()
            if all(each.left or each.id not in here for each in table.occupants.values())
        ]

    def open(
        self, kind: type[SharedGame], options: TableOptions, people: Sequence[str]
    ) -> SharedTable:
        if not options.compared:
            self._make_room(people[0])
        for person in people:
            self.leave(person)
        occupants = dict(zip(_PARTNERS_FIRST, map(Occupant, people), strict=False))
        table = SharedTable(kind, options, occupants)
        self._adopt(table, next(n for n in count(1) if n not in self._ids))
        table.changed()
        self._list([*self._ids, table.id])
        return table

    def sit(self, person: str, table: SharedTable, seat: int) -> None:
        table.check_free(person, seat)
        if self.table_of(person) is not table:
            self.leave(person)
        table.sit(person, seat)

    def leave(self, person: str) -> None:
        """An unfinished game waits for its people to come back."""
        if (table := self.table_of(person)) and (seat := table.seat_of(person)) is not None:
            table.stand_in(seat, left=True)
            finished = not table.started or table.game.over
            if finished and table.deserted and not table.options.compared:
                self.close(table)

    def close(self, table: SharedTable) -> None:
        table.keep = lambda: None
        del self.tables[table.id]
        self._list([id for id in self._ids if id != table.id])
        self._room.values.forget(topic(table))

    # The class.

    @property
    def class_tables(self) -> list[SharedTable]:
        return [table for table in self.tables.values() if table.options.compared]

    def seat_class(
        self, kind: type[SharedGame], options: TableOptions, people: Sequence[str]
    ) -> None:
        """At as few tables as hold them, evenly. They take the place of the class's last ones."""
        self.dismiss_class()
        self._open_for_class(kind, replace(options, compared=True), people)

    def unseated(self, people: Sequence[str]) -> list[str]:
        seated = {each.id for table in self.class_tables for each in table.occupants.values()}
        return [person for person in people if person not in seated]

    def seat_latecomers(self, people: Sequence[str]) -> None:
        """In the bots' seats, and then at new tables."""
        late, tables = self.unseated(people), self.class_tables
        free = [(t, s) for t in tables if not t.game.over for s in SEATS if s not in t.occupants]
        for person, (table, seat) in zip(late, free, strict=False):
            self.sit(person, table, seat)
        self._room.send(PAGE, late[: len(free)])
        self._open_for_class(tables[0].kind, tables[0].options, late[len(free) :])

    def dismiss_class(self) -> None:
        for table in self.class_tables:
            self.close(table)

    def _open_for_class(
        self, kind: type[SharedGame], options: TableOptions, people: Sequence[str]
    ) -> None:
        tables = -(-len(people) // len(SEATS))
        for first in range(tables):
            self.open(kind, options, people[first::tables]).start()
        self._room.send(PAGE, people)

    # Keeping, and the bots.

    def _make_room(self, person: str) -> None:
        tables = [table for table in self.tables.values() if not table.options.compared]
        if len(tables) < MOST_TABLES:
            return
        if not (spare := [table for table in self._unattended() if not table.options.compared]):
            raise user_error("All {n} tables are in use. Take a seat at one.", n=MOST_TABLES)
        own = [table for table in spare if table.seat_of(person) is not None]
        self.close(max(own or spare, key=lambda table: (table.deserted, table.idle_seconds)))

    def _list(self, ids: list[int]) -> None:
        self._ids = ids
        self._room.values.remember(SEATING, formats.ROOM_VALUE.write(ids=ids))
        self._room.wake(SEATING)

    def _adopt(self, table: SharedTable, id: int) -> None:
        table.id, table.keep = id, partial(self._keep, table)
        self.tables[id] = table

    def _keep(self, table: SharedTable) -> None:
        with pausing(None):  # Or a later move could be stored first.
            room, stored = self._room, table.as_json()
        room.values.remember(topic(table), json.dumps(stored, ensure_ascii=False))
        room.wake(topic(table))
        if (listed := (table.started, stored["sitters"])) != self._listed.get(table.id):
            self._listed[table.id] = listed
            room.wake(SEATING)
        if table.options.compared:
            room.wake(RESULTS)
        self._set_bots_going(table)

    def _set_bots_going(self, table: SharedTable) -> None:
        """One job at a time for a table, so that no bot moves twice."""
        if table.pause is not None and table not in self._moving and table in self.tables.values():
            self._moving.add(table)
            self._room.start(self._move(table, table.position), table.pause / 1000)

    def _move(self, table: SharedTable, position: object) -> Iterator[object]:
        if self._room.shared(RoomTables) is not self:
            return  # Two pages began to read the tables at once, and the room kept the other's.
        try:
            if table.position == position:  # Or else the new one is owed its own pause.
                yield from table.step()
        finally:
            self._moving.discard(table)
        self._set_bots_going(table)
