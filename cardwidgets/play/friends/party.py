"""The people at one table, and what they must agree on. A subclass brings the game."""

import secrets
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from time import monotonic
from typing import Any, ClassVar, Self

from htpy import Node

from cardwidgets import formats
from cardwidgets.errors import UserError
from cardwidgets.language import _
from rules.steps import Steps

PATIENCE_SECONDS = 60
"""Whoever keeps the table waiting for so long may be taken to have gone."""


def secret_number() -> int:
    """A short one could be found by trying them all against one's own hand."""
    return secrets.randbits(128)


@dataclass(frozen=True)
class Terms:
    rules: str = "basic"
    level: str = ""
    """Of the computer players. With none, the game has its usual ones."""
    pace: str = "normal"
    hints: bool = True
    length: int | None = None
    """The deals or rounds agreed."""
    compared: bool = False
    """Whether other tables play the same deals."""
    number: int = field(default_factory=secret_number, repr=False)
    """It fixes every card of the game, so no page may get it."""


@dataclass
class Sitter:
    """A seat is theirs until the match ends, since they have seen its cards."""

    id: str
    """A learner's; at one device, the name that was typed."""
    replaced: bool = False
    """A bot stands in."""
    left: bool = False


class Party:
    """Every change ends in `changed`, which calls `keep` before any page can draw it."""

    kind: ClassVar[str]

    def __init__(self, terms: Terms, sitters: Mapping[int, Sitter]) -> None:
        self.terms, self.sitters = terms, dict(sitters)
        self.id = 0
        self.started = False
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

    # What a game changes.

    @staticmethod
    def seat_label(seat: int) -> str:
        raise NotImplementedError

    @staticmethod
    def draw_terms() -> Node:
        """The fields for `Terms`, when friends open a table."""
        raise NotImplementedError

    @staticmethod
    def draw_class_terms() -> Node:
        """Any that the teacher has beside the rules and the length."""
        return None

    @staticmethod
    def draw_seating_note() -> Node:
        return None

    @classmethod
    def draw_results(cls, tables: Sequence[Self], name: Callable[["Party", int], str]) -> Node:
        """Of tables with the same deals. `name` says who is in a seat."""
        raise NotImplementedError

    def _open(self, stored: Mapping[str, Any] | None = None) -> None:
        """Begin the game, or take it up from what `_game_as_json` gave."""
        raise NotImplementedError

    def _game_as_json(self) -> dict[str, Any]:
        raise NotImplementedError

    def _seat_people(self) -> None:
        raise NotImplementedError

    def _deal(self) -> None:
        raise NotImplementedError

    def _undo(self, seat: int) -> None:
        raise NotImplementedError

    def can_undo(self, seat: int) -> bool:
        raise NotImplementedError

    @property
    def position(self) -> object:
        """It differs after each move."""
        raise NotImplementedError

    @property
    def to_move(self) -> tuple[int, ...]:
        raise NotImplementedError

    @property
    def between_deals(self) -> bool:
        raise NotImplementedError

    @property
    def over(self) -> bool:
        raise NotImplementedError

    @property
    def has_record(self) -> bool:
        """Whether a deal has ended."""
        raise NotImplementedError

    def public_record(self) -> str:
        """The deals that have ended, without the number that would give the next."""
        raise NotImplementedError

    @property
    def pause(self) -> int | None:
        """Milliseconds until `step` is due, if it is."""
        return None

    def step(self) -> Steps[None]:
        yield from ()

    # Seats.

    @property
    def people(self) -> set[int]:
        """The seats that no bot plays."""
        return {seat for seat, sitter in self.sitters.items() if not sitter.replaced}

    @property
    def deserted(self) -> bool:
        return all(sitter.left for sitter in self.sitters.values())

    @property
    def awaited(self) -> set[int]:
        if self.asker is not None:
            return self.people - self.agreed
        if self.between_deals:
            return set() if self.over and self.terms.compared else self.people - self.ready
        return set(self.to_move)

    @property
    def idle_seconds(self) -> float:
        return monotonic() - self._since

    @property
    def overdue(self) -> bool:
        return self.idle_seconds >= PATIENCE_SECONDS

    def seat_of(self, person: str) -> int | None:
        return next((seat for seat, each in self.sitters.items() if each.id == person), None)

    def check_free(self, person: str, seat: int) -> None:
        if (own := self.seat_of(person)) != seat and seat in self.sitters:
            raise UserError(_("Someone has just taken that seat."))
        if self.started and own not in (None, seat):
            raise UserError(_("You have seen another hand at this table, so you keep that seat."))

    def sit(self, person: str, seat: int) -> None:
        """Take a free seat or a bot's, or one's own back."""
        self.check_free(person, seat)
        self.sitters = {at: each for at, each in self.sitters.items() if each.id != person}
        self.sitters[seat] = Sitter(person)
        self._reseated()

    def stand_in(self, seat: int, *, left: bool = False) -> None:
        if self.started:
            self.sitters[seat] = Sitter(self.sitters[seat].id, True, left)
        else:
            del self.sitters[seat]
        self._reseated()

    def start(self) -> None:
        if not self.started:
            self.started = True
            self._open()
            self.changed()

    def _reseated(self) -> None:
        self._since = monotonic()
        if self.started:
            self._seat_people()
        if self.asker not in self.people:
            self.asker = None
        self._act_if_agreed()

    # What needs everybody.

    def go_on(self, seats: Collection[int]) -> None:
        """The next deal waits for all, so that each has time for a review."""
        if self.between_deals:
            self.ready |= self.awaited.intersection(seats)
            self._act_if_agreed()

    def may_ask(self, seat: int) -> bool:
        free = self.asker is None and seat in self.people - self.refused
        return free and self.can_undo(seat)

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
            self._undo(undone)
        elif self.people and self.ready >= self.people and self.over:
            self.terms = replace(self.terms, number=secret_number())
            self.sitters = {seat: self.sitters[seat] for seat in self.people}
            self._open()
        elif self.people and self.ready >= self.people:
            self._deal()
        self.changed(undone)

    # Changing and keeping.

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
        if self.started and (self.position != self._position or undone is not None):
            self._position, self._since, self.undone = self.position, monotonic(), undone
            self.asker, self.ready, self.refused = None, set(), set()
        self.changes += 1
        self.keep()

    def as_json(self) -> dict[str, Any]:
        return {
            "version": formats.SHARED_TABLE.version,
            "kind": self.kind,
            "terms": asdict(self.terms),
            "sitters": [[seat, asdict(each)] for seat, each in sorted(self.sitters.items())],
            "game": self._game_as_json() if self.started else None,
            "ready": sorted(self.ready),
            "asker": self.asker,
            "agreed": sorted(self.agreed),
        }

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Party":
        formats.SHARED_TABLE.check(stored["version"])
        party = cls(Terms(**stored["terms"]), {s: Sitter(**each) for s, each in stored["sitters"]})
        if stored["game"]:
            party.started = True
            party._open(stored["game"])
            party._position = party.position
        party.ready, party.agreed = set(stored["ready"]), set(stored["agreed"])
        party.asker = stored["asker"]
        return party
