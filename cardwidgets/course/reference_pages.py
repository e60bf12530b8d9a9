"""Each game on one page, for the screen and for paper."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field

from htpy import Node, b, div, p

from cardwidgets.game import games, load
from cardwidgets.wording import sentences
from cardwidgets.wording.rulebook import game_name, rulebook, ruleset_name
from rules.cards import Cards


@dataclass(frozen=True, kw_only=True)
class ReferenceNotes:
    """What a game adds to the statements of its rules."""

    card_points: Callable[[Cards], int] = lambda cards: 0
    differences: Callable[[], Sequence[tuple[str, str, str]]] = tuple
    """A topic, and how the basic and the traditional rules have it."""
    follows: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """A traditional rule stands where it arises in play: after the rule that is named here."""
    on_a_crib: Collection[str] = ()
    """What players forget in the middle of a deal. With none named, a crib has every rule."""
    crib_figure: str = ""
    gloss: Callable[[str, str], str | None] = lambda rule, rules: None
    """What a rule's statement leaves to its lesson, and a page that stands alone must say."""
    figure: Callable[[str, str], Node] = lambda rule, rules: None


def reference_notes(game: str) -> ReferenceNotes:
    return load(games()[game].reference or ReferenceNotes())


def reference(game: str, rules: str = "basic") -> Node:
    """Every rule of one ruleset, in the order of play. Its styles are inline."""
    figure, entries = reference_notes(game).figure, _entries(game, rules)
    return div(".cs-reference")[
        _heading(game, rules), [div[entry, figure(rule, rules)] for rule, entry in entries.items()]
    ]


def crib(game: str, rules: str = "basic") -> Node:
    """A quarter of a page, to keep beside one's hand."""
    notes = reference_notes(game)
    entries = [
        [entry, rule == notes.crib_figure and notes.figure(rule, rules)]
        for rule, entry in _entries(game, rules).items()
        if rule in notes.on_a_crib or not notes.on_a_crib
    ]
    return div(".cs-crib")[_heading(game, rules), entries]


def _heading(game: str, rules: str) -> Node:
    title = f"{game_name(game)} · {ruleset_name(rules)}"
    return p(style="margin:4px 0;font-size:1.25em")[b[title]]


def _entries(game: str, rules: str) -> dict[str, Node]:
    held, notes, book = games()[game].rules_of(rules), reference_notes(game), rulebook()
    return {
        rule: p(style="margin:5px 0")[
            b[f"{book[rule].title}."],
            " ",
            sentences(book[rule].statement, notes.gloss(rule, rules)),
        ]
        for first in held
        for rule in (first, *notes.follows.get(first, ()))
        if rule in held
    }
