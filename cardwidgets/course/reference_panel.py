"""A game's rules to take to the table: one page, or four crib cards."""

from functools import cache
from pathlib import Path

import htpy as h
from htpy import Node

from cardwidgets.course.reference_pages import crib, reference
from cardwidgets.drawing.controls import bar, select
from cardwidgets.drawing.forms import named_rules_field
from cardwidgets.game import RULESETS, games
from cardwidgets.language import _
from cardwidgets.panel.drafts import Draft
from cardwidgets.panel.panel import Event, Panel
from cardwidgets.wording.rulebook import game_name
from rules.cards import SEATS

HERE = Path(__file__).parent


class Reference(Panel):
    """print.js prints what is on show, with the worksheets' styles."""

    scripts = (HERE / "print.js",)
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
        return [[reference(self._game, rules), h.hr] for rules in RULESETS]

    def on_choose(self, event: Event) -> None:
        self._shown = {name: event.fields[name] for name in self._shown}

    def draw(self) -> Node:
        game, rules, form = self._game, self._shown["rules"], self._shown["form"]
        forms = {"page": _("Every rule, on one page"), "cribs": _("Four crib cards to cut out")}
        if form == "cribs":
            sheet = h.div(data_paper="reference cribs", data_copies=len(SEATS))[crib(game, rules)]
        else:
            sheet = h.div(data_paper="reference")[reference(game, rules)]
        return h.div(data_paper_style=_paper_style())[
            bar(
                named_rules_field(rules, "choose"),
                select(_("What to print"), "form", forms, form, "choose"),
                h.button(".cs-button.cs-primary", type="button", data_print=True)[_("Print")],
            ),
            sheet,
        ]


@cache
def _paper_style() -> str:
    return (HERE.parent / "classroom/printing/paper.css").read_text(encoding="utf-8")
