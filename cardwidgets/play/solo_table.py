"""What the solo tables of all games share: numbered deals, links to them, and records."""

from typing import Any, ClassVar, TypeVar

from htpy import Node, p

from cardwidgets.drawing import button, fold, text_field
from cardwidgets.exercises.deal_numbers import random_deal_number
from cardwidgets.game import game_of
from cardwidgets.language import _, solo_names
from cardwidgets.panel import Event, timer
from cardwidgets.play.deal_links import Numbered, Sharing, draw_offer, read_link
from cardwidgets.play.kept_panel import KeptPanel
from cardwidgets.play.record_forms import draw_loading, offered_record
from cardwidgets.wording.rulebook import ruleset_name
from rules.checks import check_seat

Game = TypeVar("Game", bound=Any)
"""It has an `origin`: the ruleset and the number that it began with."""


class SoloTable(KeptPanel[Game]):
    """An empty table deals at once, from the link if there is one. With another game there, a link
    asks. When the learner has chosen other rules, a game under those begins.
    """

    game_id: ClassVar[str]

    def __init__(self, ruleset: Any, number: int | None, seat: int) -> None:
        rulesets, rules = self.rulesets, self.owner.rules
        check_seat(seat, f"{self.game_id}.pack")
        self.seat, self._number, self._rules_key = seat, number, f"tables.{self.slot}.rules"
        self.name_players(solo_names(self.owner.name, seat))
        super().__init__(ruleset)
        known = self.progress.recall(self._rules_key) or "basic"
        self._other_rules, self._found = ruleset is None and known != rules, self.game
        # A complaint about the link, or about the stored game, has to be read first.
        self._may_open = self.tone != "wrong" and (self._other_rules or not self.game)
        self.sharing = Sharing(self.host, game_of(self.game_id).table_page)
        self._link = link = read_link(self, rulesets)
        if link and self.game and self.game.origin == (rulesets[link.rules], link.number):
            self._link, self._may_open = None, False

    def start(self, ruleset: Any, number: int) -> None:
        raise NotImplementedError

    def draw_empty(self) -> Node:
        raise NotImplementedError

    def rules_of(self, game: Game) -> Any:
        return game.origin[0]

    def picture(self) -> Node:
        return [p[self.describe()], self.draw_empty()]

    @property
    def _opening(self) -> bool:
        return self._may_open and self.game is self._found

    def on_save(self, event: Event) -> None:
        name = f"{self.slot}-{self.playing.origin[1]}.txt"
        self.holder.download(name, self.write(self.playing).encode("utf-8"), "text/plain")

    def on_load(self, event: Event) -> None:
        self.begin(self.read(offered_record(event)), _("The record is loaded."))

    on_upload = on_load

    def on_linked(self, event: Event) -> None:
        link, rules = self._link, self.given
        opening, self._link, self._may_open = self._opening, None, False
        if self._other_rules:
            self.progress.remember(self._rules_key, self.owner.rules)
        if link and (event.value or not self.kept.current):
            self.start(self.rulesets[link.rules], link.number)
        elif opening and not link and not (self.game and self.game.origin[0] == rules):
            self.start(rules, self._number or random_deal_number())

    def draw_linked(self) -> Node:
        if not (self._link and self.kept.current):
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
        save = button(_("Save the record"), "save", disabled=self.game is None)
        return fold(_("Save or load"), "records", draw_loading(save))

    def draw_deal_link(self, number: int | None) -> Node:
        """House rules have no name that a link could carry."""
        ruleset = self.playing.origin[0]
        name = next((name for name, each in self.rulesets.items() if each == ruleset), None)
        shown = Numbered(number, name) if number and name else None
        return self.sharing.draw(shown, _("Link to deal {number}", number=number))
