"""What a game provides so that several people can play it at one table."""

import secrets
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, Protocol

from htpy import Node

from rules.steps import Steps

if TYPE_CHECKING:
    from cardwidgets.play.friends.table import SharedTable


def secret_number() -> int:
    """A short one could be found by trying them all against one's own hand."""
    return secrets.randbits(128)


@dataclass(frozen=True)
class TableOptions:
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
    partner: str = ""
    """The level of a computer player whose partner is a person, if it is not `level`."""


SeatName = Callable[["SharedTable", int], str]
"""Says who is in a seat."""


class SharedGame(Protocol):
    """One match. Bots play the seats that are not `people`. `stored` is from `as_json`."""

    id: ClassVar[str]

    def __init__(self, options: TableOptions, people: Collection[int], stored: Any = None): ...
    def as_json(self) -> dict[str, Any]: ...
    def seat(self, people: Collection[int]) -> None: ...
    def next_deal(self) -> None: ...
    def can_undo(self, seat: int) -> bool: ...
    def undo(self, seat: int) -> None: ...
    @property
    def to_move(self) -> tuple[int, ...]: ...
    @property
    def between_deals(self) -> bool: ...
    @property
    def over(self) -> bool: ...

    @property
    def position(self) -> object:
        """It differs after each move."""

    @property
    def has_record(self) -> bool:
        """Whether a deal has ended."""

    def public_record(self) -> str:
        """The deals that have ended, without the number that would give the next."""

    def way_on(self) -> str:
        """The name of the button between deals."""

    @property
    def pause(self) -> int | None:
        """Milliseconds until `step` is due, if it is."""
        return None

    def step(self) -> Steps[None]:
        yield from ()

    @staticmethod
    def seat_label(seat: int, /) -> str: ...

    @staticmethod
    def draw_options(rules: str) -> Node:
        """The fields for `TableOptions`, when friends open a table."""

    @staticmethod
    def draw_class_options() -> Node:
        """Any that the teacher has beside the rules and the length."""
        return None

    @staticmethod
    def draw_seating_note() -> Node:
        return None

    @staticmethod
    def draw_results(tables: Mapping["SharedTable", Any], name: SeatName) -> Node:
        """Of tables with the same deals, each with its game."""
