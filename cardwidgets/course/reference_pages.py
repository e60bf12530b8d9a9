"""A game's rules to take to the table: one page, or four crib cards."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from htpy import Node, b, button, div, hr, p

from cardwidgets.drawing import bar, named_rules_field, select
from cardwidgets.game import RULESETS, games, load
from cardwidgets.language import _
from cardwidgets.panel import Draft, Event, Panel
from cardwidgets.wording import sentences
from cardwidgets.wording.rulebook import game_name, rulebook, ruleset_name
from rules.cards import SEATS, Cards

PAPER_STYLE = Path(__file__).with_name("paper.css")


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


class Reference(Panel):
    """print.js prints what is on show, with the worksheets' styles."""

    scripts = (Path(__file__).with_name("print.js"),)
    personal = False
    opens_alike = True

    def __init__(self, game: str) -> None:
        if game not in games():
            raise ValueError(f"the game is {' or '.join(map(repr, games()))}, not {game!r}")
        self._game = game
        self.key = f"reference.{game}"
        self._shown = {"rules": self.owner.rules, "form": "page"} | self.recall_draft(watch=False)

    def draft(self) -> Draft:
        return self._shown

    def describe(self) -> str:
        return _(
            "{game}: the rules to print, on one page or as crib cards.", game=game_name(self._game)
        )

    def picture(self) -> Node:
        return [[reference(self._game, rules), hr] for rules in RULESETS]

    def on_choose(self, event: Event) -> None:
        self._shown = {name: event.fields[name] for name in self._shown}

    def draw(self) -> Node:
        game, rules, form = self._game, self._shown["rules"], self._shown["form"]
        forms = {"page": _("Every rule, on one page"), "cribs": _("Four crib cards to cut out")}
        if form == "cribs":
            sheet = div(data_paper="reference cribs", data_copies=len(SEATS))[crib(game, rules)]
        else:
            sheet = div(data_paper="reference")[reference(game, rules)]
        return div(data_paper_style=PAPER_STYLE.read_text(encoding="utf-8"))[
            bar(
                named_rules_field(rules, "choose"),
                select(_("What to print"), "form", forms, form, "choose"),
                button(".cs-button.cs-primary", type="button", data_print=True)[_("Print")],
            ),
            sheet,
        ]
