"""What the solo tables of all games share: numbered deals, links to them, and records."""

from collections.abc import Callable, Mapping
from typing import Any

from htpy import Node

from cardwidgets.drawing.controls import button, text_field
from cardwidgets.drawing.forms import fold
from cardwidgets.exercises.deal_numbers import random_deal_number
from cardwidgets.game import game_of
from cardwidgets.language import _
from cardwidgets.panel.panel import Event, timer
from cardwidgets.play.deal_links import Numbered, Sharing, draw_offer, read_link
from cardwidgets.play.kept_panel import KeptPanel
from cardwidgets.play.record_forms import draw_loading, offered_record
from cardwidgets.play.ruleset_choices import RulesetChoices
from cardwidgets.wording.rulebook import ruleset_name


class NumberedGames:
    """A part of `table`, whose game has an `origin`: the ruleset and number that it began with.

    An empty table deals at once, from the link if there is one. With another game there, a link
    asks. When the learner has chosen other rules, a game under those begins.
    """

    def __init__(
        self,
        table: KeptPanel[Any],
        game: str,
        rulesets: Mapping[str, Any],
        ruleset: Any,
        number: int | None,
        start: Callable[[Any, int], None],
    ) -> None:
        self._table, self._rulesets, self._start = table, rulesets, start
        given = rulesets[table.owner.rules] if ruleset is None else ruleset
        self.choices = RulesetChoices(rulesets, given, lambda: table.game and table.game.origin[0])
        self._number, self._rules_key = number, f"tables.{table.slot}.rules"
        known = table.progress.recall(self._rules_key) or "basic"
        self._other_rules = ruleset is None and known != table.owner.rules
        # A complaint about the link, or about the stored game, has to be read first.
        self._found = table.game
        self._may_open = table.tone != "wrong" and (self._other_rules or not table.game)
        self._sharing = Sharing(table.host, game_of(game).table_page)
        self._link = link = read_link(table, rulesets)
        if link and table.game and table.game.origin == (rulesets[link.rules], link.number):
            self._link, self._may_open = None, False

    def parts(self) -> list[object]:
        return [self, self._sharing]

    @property
    def _opening(self) -> bool:
        return self._may_open and self._table.game is self._found

    def on_save(self, event: Event) -> None:
        table, game = self._table, self._table.playing
        name = f"{table.slot}-{game.origin[1]}.txt"
        table.holder.download(name, table.write(game).encode("utf-8"), "text/plain")

    def on_load(self, event: Event) -> None:
        self._table.begin(self._table.read(offered_record(event)), _("The record is loaded."))

    on_upload = on_load

    def on_linked(self, event: Event) -> None:
        table, link, rules = self._table, self._link, self.choices.given
        opening, self._link, self._may_open = self._opening, None, False
        if self._other_rules:
            table.progress.remember(self._rules_key, table.owner.rules)
        if link and (event.value or not table.kept.current):
            self._start(self._rulesets[link.rules], link.number)
        elif opening and not link and not (table.game and table.game.origin[0] == rules):
            self._start(rules, self._number or random_deal_number())

    def draw_linked(self) -> Node:
        if not (self._link and self._table.kept.current):
            return timer("linked", 0) if self._link or self._opening else None
        text = _(
            "This link is for deal {number} ({rules}). If you open it, the game that you have "
            "here is kept under “Earlier games”.",
            number=self._link.number,
            rules=ruleset_name(self._link.rules),
        )
        return draw_offer(text, _("Open this deal"), button(_("Stay with my game"), "linked"))

    def draw_number_field(self) -> Node:
        number = self._number or ""
        return text_field(_("Deal number"), "number", number, numeric=True, action="new")

    def draw_records(self) -> Node:
        save = button(_("Save the record"), "save", disabled=self._table.game is None)
        return fold(_("Save or load"), "records", draw_loading(save))

    def draw_deal_link(self, number: int | None) -> Node:
        """House rules have no name that a link could carry."""
        ruleset = self._table.playing.origin[0]
        name = next((name for name, each in self._rulesets.items() if each == ruleset), None)
        shown = Numbered(number, name) if number and name else None
        return self._sharing.draw(shown, _("Link to deal {number}", number=number))
