"""A deal as slides: each question for the class is followed by its answer."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rules import Card


@dataclass(frozen=True)
class Spot:
    """One player's place on the screen."""

    name: str
    cards: tuple[Card | None, ...] = ()
    """None is a card face down."""
    note: str = ""
    lit: tuple[Card, ...] | None = None
    """The cards that the answer is about; the others are dimmed."""
    badges: Mapping[Card, str] = field(default_factory=dict)
    active: bool = False


@dataclass(frozen=True)
class Slide:
    text: str
    spots: tuple[Spot, ...]
    hand: Spot | None = None
    """A hand shown large, below the four spots."""
    facts: tuple[str, ...] = ()
    asks: bool = False
    chapter: int = 0
    """Slides of one chapter, such as a trick, can be skipped together."""
