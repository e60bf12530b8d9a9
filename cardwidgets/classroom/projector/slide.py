"""A deal as slides: each question for the class is followed by its answer."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cardwidgets.game import RULESETS, games, load
from cardwidgets.language import user_error
from rules import Card


@dataclass(frozen=True)
class CardGroup:
    """The cards of one player or side, under a name."""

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
    groups: tuple[CardGroup, ...]
    hand: CardGroup | None = None
    """A hand shown large, below the four groups."""
    facts: tuple[str, ...] = ()
    asks: bool = False
    chapter: int = 0
    """Slides of one chapter, such as a trick, can be skipped together."""


def slides_of(game: str, rules: str, number: int) -> tuple[Slide, ...]:
    makers = {each.id: each.slides for each in games().values() if each.slides}
    if game not in makers or rules not in RULESETS:
        raise user_error(
            "The projector shows {games}, by the rules {rulesets}.",
            games=list(makers),
            rulesets=RULESETS,
        )
    return load(makers[game])(number, rules)
