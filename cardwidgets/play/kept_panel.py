"""A panel whose game outlives the page, and the rules that a new one can have."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar, Generic, TypeVar

from htpy import Node, div, li, p, span, ul

from cardwidgets.drawing import bar, button, select
from cardwidgets.errors import UserError
from cardwidgets.language import _, ngettext, user_error
from cardwidgets.panel import Event, Panel
from cardwidgets.play.kept_games import KEPT, EarlierGame, Facts, KeptGames, fingerprint, summary
from cardwidgets.wording import sentences
from rules.switches import Switches

Game = TypeVar("Game")


class KeptPanel(Panel, Generic[Game]):
    """Resumes its game when opened, and puts the old game away when another one begins."""

    slot: ClassVar[str]
    facts: ClassVar[Facts]
    rulesets: ClassVar[Mapping[str, Any]]
    game: Game | None = None
    _browsing = False

    def __init__(self, ruleset: Switches | None = None) -> None:
        self.given = self.rulesets[self.owner.rules] if ruleset is None else ruleset
        self.rulesets["basic"].check(self.given)
        self.kept = KeptGames(self.progress, self.slot)
        if stored := self.kept.current:
            try:
                self.game = self.read(stored)
                self.announce(_("Your game is as you left it."))
            except UserError as error:
                text = _("The saved game cannot be opened, but is kept. {why}", why=str(error))
                self.say(text, "wrong")

    def read(self, text: str | bytes) -> Game:
        """Raises `UserError` if it cannot."""
        raise NotImplementedError

    def write(self, game: Game) -> str:
        raise NotImplementedError

    def rules_of(self, game: Game) -> Any:
        raise NotImplementedError

    def state(self) -> object:
        return fingerprint(self.kept.current or "")

    def announce(self, *news: str) -> None:
        """Say what has happened to the game."""
        self.say(sentences(*news))

    @property
    def playing(self) -> Game:
        if self.game is None:
            raise user_error("Start a game first.")
        return self.game

    def keep(self) -> None:
        self.kept.save(self.write(self.playing))

    def begin(self, game: Game, news: str = "") -> None:
        self.arriving, self.game, self._browsing = self.game is not None, game, False
        displaced = self.kept.replace(self.write(game))
        self.announce(_("Your last game is kept under “Earlier games”.") if displaced else "", news)

    def on_shelf(self, event: Event) -> None:
        self._browsing = not self._browsing

    def on_earlier(self, event: Event) -> None:
        for game in self.kept.earlier:
            if fingerprint(game.text) == event.value:
                self.begin(self.read(game.text), _("You are back at the earlier game."))
                return

    def _rules_offered(self) -> dict[str, Any]:
        """The named rulesets, and any house rules that it was given or that are being played."""
        offered = dict(self.rulesets)
        for key, own in (("given", self.given), ("played", self.game and self.rules_of(self.game))):
            if own and own not in offered.values():
                offered[key] = own
        return offered

    def chosen_rules(self, event: Event) -> Any:
        return self._rules_offered()[event.fields["rules"]]

    def draw_rules(self, title: Callable[[Any], str]) -> Node:
        offered, first = self._rules_offered(), self.given
        if self.game and first == self.rulesets["basic"]:  # As when nobody has asked for any.
            first = self.rules_of(self.game)
        preset = next(key for key, each in offered.items() if each == first)
        return select(_("Rules"), "rules", {key: title(it) for key, it in offered.items()}, preset)

    def draw_kept(self) -> Node:
        """The list is drawn only on request, since it plays every game through."""
        earlier = [game for game in self.kept.earlier if game.text != self.kept.current]
        if not earlier:
            return None
        limit = ngettext("The last {n} game is kept.", "The last {n} games are kept.", KEPT)
        return div(data_key="earlier")[
            bar(button(_("Earlier games"), "shelf", pressed=self._browsing)),
            self._browsing and [ul(".cs-shelf")[map(self._listed, earlier)], p(".cs-quiet")[limit]],
        ]

    def _listed(self, game: EarlierGame) -> Node:
        text, line = _("Go back to it"), summary(type(self).facts, game, self.players)
        back = button(text, "earlier", fingerprint(game.text), label=f"{text}: {line}")
        return li[span[line], back]
