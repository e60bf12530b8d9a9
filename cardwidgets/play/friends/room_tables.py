"""A room's tables. They are stored in its database, and their bots need no page to move."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count

from cardwidgets import formats
from cardwidgets.errors import UserError
from cardwidgets.game import offered
from cardwidgets.language import _
from cardwidgets.play.friends.party import Party, Sitter, Terms
from cardwidgets.visitors import Room
from rules.cards import SEATS
from rules.pauses import pausing

"""Of the list of tables. Each table has a version of its own."""
PAGE = "45-friends"
MOST_TABLES = 200
"""Beside the class's."""
SEATING = "tables"
"""The topic of who sits where, and the key of the list of tables."""
RESULTS = "tables.results"
"""The topic of the moves at the class's tables."""
_PARTNERS_FIRST = (0, 2, 1, 3)


def parties() -> dict[str, type[Party]]:
    return offered(lambda game: game.party)


def topic(party: Party) -> str:
    """Also its key."""
    return f"table.{party.id}"


class Hall:
    """Get it with `room.shared(Hall)`. A person plays at one table at a time."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._ids: list[int] = formats.ROOM_VALUE.read(room.values.recall(SEATING)).get("ids", [])
        self.tables: dict[int, Party] = {}
        """Oldest first."""
        self._listed: dict[int, object] = {}
        self._moving: set[Party] = set()
        for id in self._ids:
            # One that this release cannot read keeps its number, and so is never written over.
            with suppress(ValueError, LookupError, TypeError), pausing(None):
                stored = json.loads(room.values.recall(f"table.{id}") or "")
                self._set_bots_going(self._adopt(parties()[stored["kind"]].from_json(stored), id))

    def table_of(self, person: str) -> Party | None:
        for party in self.tables.values():
            if (seat := party.seat_of(person)) is not None and not party.sitters[seat].left:
                return party
        return None

    def on_offer(self, person: str) -> list[Party]:
        """Cards played at one of the class's tables are still hidden at the next."""
        gone = {party for party in self._unattended() if party.deserted or party.overdue}
        return [
            party
            for party in self.tables.values()
            if party.seat_of(person) is not None or not (party.terms.compared or party in gone)
        ]

    def is_here(self, person: str) -> bool:
        return person in self._here()

    def _here(self) -> set[str]:
        return {who for tab, who in self._room.visitors.items() if tab.page == PAGE}

    def _unattended(self) -> list[Party]:
        """Most people close the page, and never press "Leave the table"."""
        here = self._here()
        return [
            party
            for party in self.tables.values()
            if all(each.left or each.id not in here for each in party.sitters.values())
        ]

    def open(self, kind: type[Party], terms: Terms, people: Sequence[str]) -> Party:
        if not terms.compared:
            self._make_room(people[0])
        for person in people:
            self.leave(person)
        sitters = dict(zip(_PARTNERS_FIRST, map(Sitter, people), strict=False))
        party = self._adopt(kind(terms, sitters), next(n for n in count(1) if n not in self._ids))
        party.changed()
        self._list([*self._ids, party.id])
        return party

    def sit(self, person: str, party: Party, seat: int) -> None:
        party.check_free(person, seat)
        if self.table_of(person) is not party:
            self.leave(person)
        party.sit(person, seat)

    def leave(self, person: str) -> None:
        """An unfinished game waits for its people to come back."""
        if (party := self.table_of(person)) and (seat := party.seat_of(person)) is not None:
            party.stand_in(seat, left=True)
            if party.deserted and not party.terms.compared and (not party.started or party.over):
                self.close(party)

    def close(self, party: Party) -> None:
        party.keep = lambda: None
        del self.tables[party.id]
        self._list([id for id in self._ids if id != party.id])
        self._room.values.forget(topic(party))

    # The class.

    @property
    def class_tables(self) -> list[Party]:
        return [party for party in self.tables.values() if party.terms.compared]

    def seat_class(self, kind: type[Party], terms: Terms, people: Sequence[str]) -> None:
        """At as few tables as hold them, evenly. They take the place of the class's last ones."""
        self.dismiss_class()
        self._open_for_class(kind, replace(terms, compared=True), people)

    def unseated(self, people: Sequence[str]) -> list[str]:
        seated = {each.id for party in self.class_tables for each in party.sitters.values()}
        return [person for person in people if person not in seated]

    def seat_latecomers(self, people: Sequence[str]) -> None:
        """In the bots' seats, and then at new tables."""
        late, tables = self.unseated(people), self.class_tables
        free = [(t, seat) for t in tables if not t.over for seat in SEATS if seat not in t.sitters]
        for person, (party, seat) in zip(late, free, strict=False):
            self.sit(person, party, seat)
        self._room.send(PAGE, late[: len(free)])
        self._open_for_class(type(tables[0]), tables[0].terms, late[len(free) :])

    def dismiss_class(self) -> None:
        for party in self.class_tables:
            self.close(party)

    def _open_for_class(self, kind: type[Party], terms: Terms, people: Sequence[str]) -> None:
        tables = -(-len(people) // len(SEATS))
        for first in range(tables):
            self.open(kind, terms, people[first::tables]).start()
        self._room.send(PAGE, people)

    # Keeping, and the bots.

    def _make_room(self, person: str) -> None:
        tables = [party for party in self.tables.values() if not party.terms.compared]
        if len(tables) < MOST_TABLES:
            return
        if not (spare := [party for party in self._unattended() if not party.terms.compared]):
            raise UserError(_("All {n} tables are in use. Take a seat at one.", n=MOST_TABLES))
        own = [party for party in spare if party.seat_of(person) is not None]
        self.close(max(own or spare, key=lambda party: (party.deserted, party.idle_seconds)))

    def _list(self, ids: list[int]) -> None:
        self._ids = ids
        self._room.values.remember(SEATING, formats.ROOM_VALUE.write(ids=ids))
        self._room.wake(SEATING)

    def _adopt(self, party: Party, id: int) -> Party:
        party.id, party.keep = id, partial(self._keep, party)
        self.tables[id] = party
        return party

    def _keep(self, party: Party) -> None:
        with pausing(None):  # Or a later move could be stored first.
            room, stored = self._room, party.as_json()
        room.values.remember(topic(party), json.dumps(stored, ensure_ascii=False))
        room.wake(topic(party))
        if (listed := (party.started, stored["sitters"])) != self._listed.get(party.id):
            self._listed[party.id] = listed
            room.wake(SEATING)
        if party.terms.compared:
            room.wake(RESULTS)
        self._set_bots_going(party)

    def _set_bots_going(self, party: Party) -> None:
        """One job at a time for a table, so that no bot moves twice."""
        if party.pause is not None and party not in self._moving and party in self.tables.values():
            self._moving.add(party)
            self._room.start(self._move(party, party.position), party.pause / 1000)

    def _move(self, party: Party, position: object) -> Iterator[object]:
        try:
            if party.position == position:  # Or else the new one is owed its own pause.
                yield from party.step()
        finally:
            self._moving.discard(party)
        self._set_bots_going(party)
