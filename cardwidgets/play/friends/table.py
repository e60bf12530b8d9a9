"""The people at one table, and what they must agree on."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import asdict, dataclass, replace
from time import monotonic
from typing import Any

from cardwidgets import formats
from cardwidgets.game import offered
from cardwidgets.language import user_error
from cardwidgets.play.friends.game import SharedGame, TableOptions, secret_number
from rules.steps import Steps

PATIENCE_SECONDS = 60
"""Whoever keeps the table waiting for so long may be taken to have gone."""


def shared_games() -> dict[str, type[SharedGame]]:
    return offered(lambda game: game.shared)


@dataclass
class Occupant:
    """A seat is theirs until the match ends, since they have seen its cards."""

    id: str
    """A learner's; at one device, the name that was typed."""
    replaced: bool = False
    """A bot stands in."""
    left: bool = False


class SharedTable:
    """Every change ends in `changed`, which calls `keep` before any page can draw it."""

    game: SharedGame
    """Once it has started."""

    def __init__(
        self, kind: type[SharedGame], options: TableOptions, occupants: Mapping[int, Occupant]
    ) -> None:
        self.kind, self.options, self.occupants = kind, options, dict(occupants)
        self.id, self.started = 0, False
        self.ready: set[int] = set()
        """Those who have asked for the next deal."""
        self.asker: int | None = None
        """Who wants to take a move back."""
        self.agreed: set[int] = set()
        self.refused: set[int] = set()
        """Those who may not ask again in this position."""
        self.undone: int | None = None
        """Whose move was taken back to reach this position."""
        self.changes = 0
        self.keep: Callable[[], None] = lambda: None
        self._position: object = None
        self._since = monotonic()

    # Seats.

    @property
    def people(self) -> set[int]:
        """The seats that no bot plays."""
        return {seat for seat, occupant in self.occupants.items() if not occupant.replaced}

    @property
    def deserted(self) -> bool:
        return all(occupant.left for occupant in self.occupants.values())

    @property
    def awaited(self) -> set[int]:
        if self.asker is not None:
            return self.people - self.agreed
        if self.game.between_deals:
            return set() if self.game.over and self.options.compared else self.people - self.ready
        return set(self.game.to_move)

    @property
    def idle_seconds(self) -> float:
        return monotonic() - self._since

    @property
    def overdue(self) -> bool:
        return self.idle_seconds >= PATIENCE_SECONDS

    def seat_of(self, person: str) -> int | None:
        return next((seat for seat, each in self.occupants.items() if each.id == person), None)

    def check_free(self, person: str, seat: int) -> None:
        if (own := self.seat_of(person)) != seat and seat in self.occupants:
            raise user_error("Someone has just taken that seat.")
        if self.started and own not in (None, seat):
            raise user_error("You have seen another hand at this table, so you keep that seat.")

    def sit(self, person: str, seat: int) -> None:
        """Take a free seat or a bot's, or one's own back."""
        self.check_free(person, seat)
        self.occupants = {at: each for at, each in self.occupants.items() if each.id != person}
        self.occupants[seat] = Occupant(person)
        self._reseated()

    def stand_in(self, seat: int, *, left: bool = False) -> None:
        if self.started:
            self.occupants[seat] = Occupant(self.occupants[seat].id, True, left)
        else:
            del self.occupants[seat]
        self._reseated()

    def start(self) -> None:
        if not self.started:
            self.started, self.game = True, self.kind(self.options, self.people)
            self.changed()

    def _reseated(self) -> None:
        self._since = monotonic()
        if self.started:
            self.game.seat(self.people)
        if self.asker not in self.people:
            self.asker = None
        self._act_if_agreed()

    # What needs everybody.

    def go_on(self, seats: Collection[int]) -> None:
        """The next deal waits for all, so that each has time for a review."""
        if self.game.between_deals:
            self.ready |= self.awaited.intersection(seats)
            self._act_if_agreed()

    def may_ask(self, seat: int) -> bool:
        free = self.asker is None and seat in self.people - self.refused
        return free and self.game.can_undo(seat)

    def ask_to_undo(self, seat: int) -> None:
        if self.may_ask(seat):
            self.asker, self.agreed, self._since = seat, {seat}, monotonic()
            self._act_if_agreed()

    def answer(self, seats: Collection[int], consent: bool) -> None:
        if self.asker is None or not self.people.intersection(seats):
            return
        if consent:
            self.agreed.update(seats)
        else:
            self.refused |= {self.asker}.difference(seats)
            self.asker = None
        self._act_if_agreed()

    def _act_if_agreed(self) -> None:
        undone = None
        if self.asker is not None and self.agreed >= self.people:
            undone = self.asker
            self.game.undo(undone)
        elif self.people and self.ready >= self.people and self.game.over:
            self.options = replace(self.options, number=secret_number())
            self.occupants = {seat: self.occupants[seat] for seat in self.people}
            self.game = self.kind(self.options, self.people)
        elif self.people and self.ready >= self.people:
            self.game.next_deal()
        self.changed(undone)

    # Changing and keeping.

    @property
    def position(self) -> object:
        """It differs after each move."""
        return (self.game, self.game.position) if self.started else None

    @property
    def pause(self) -> int | None:
        """Milliseconds until `step` is due, if it is."""
        playing = self.started and self.people and self.asker is None and not self.game.over
        return self.game.pause if playing else None

    def step(self) -> Steps[None]:
        if self.pause is not None:
            yield from self.run(self.game.step())

    def run(self, steps: Steps[None]) -> Steps[None]:
        """Moves, each kept as it is made. Thinking is given up if the table changes meanwhile."""
        for progress in steps:
            if self.position != self._position:
                self.changed()
            changes = self.changes
            yield progress
            if self.changes != changes:
                return
        self.changed()

    def changed(self, undone: int | None = None) -> None:
        if self.position != self._position or undone is not None:
            self._position, self._since, self.undone = self.position, monotonic(), undone
            self.asker, self.ready, self.refused = None, set(), set()
        self.changes += 1
        self.keep()

    def as_json(self) -> dict[str, Any]:
        return {
            "version": formats.SHARED_TABLE.version,
            "kind": self.kind.id,
            "terms": asdict(self.options),
            "sitters": [[seat, asdict(each)] for seat, each in sorted(self.occupants.items())],
            "game": self.game.as_json() if self.started else None,
            "ready": sorted(self.ready),
            "asker": self.asker,
            "agreed": sorted(self.agreed),
        }

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "SharedTable":
        formats.SHARED_TABLE.check(stored["version"])
        occupants = {seat: Occupant(**each) for seat, each in stored["sitters"]}
        table = cls(shared_games()[stored["kind"]], TableOptions(**stored["terms"]), occupants)
        if stored["game"]:
            table.started = True
            table.game = table.kind(table.options, table.people, stored["game"])
            table._position = table.position
        table.ready, table.agreed = set(stored["ready"]), set(stored["agreed"])
        table.asker = stored["asker"]
        return table
