"""The ten-minute route into Ging."""

from htpy import Node, div, p

from cardwidgets.drawing.cards import Look, draw_cards
from cardwidgets.drawing.controls import Focus, bar, button
from cardwidgets.drawing.table import felt
from cardwidgets.ging.first_game.script import ROUNDS, GingRoute, RouteStage
from cardwidgets.ging.rulebook import combination_name
from cardwidgets.ging.table.crib import ging_crib
from cardwidgets.ging.table.felt import by_suit, draw_view
from cardwidgets.ging.table.game import Moment
from cardwidgets.language import _
from cardwidgets.panel.panel import Event
from cardwidgets.play.first_game_panel import RoutePanel
from rules import Suit
from rules.ging import Combination
from rules.notation import parse_card

_MOMENTS: dict[str, Moment] = {
    RouteStage.PAID: Moment.SUITS_PAID,
    RouteStage.SWEPT: Moment.SWEPT,
    RouteStage.OVER: Moment.SETTLED,
}


class FirstGame(RoutePanel[GingRoute]):
    exercise_id, lessons, kind = "ging-first-game", "11-ging-layout.ipynb", GingRoute

    def describe(self) -> str:
        return _("A first game of Ging, explained as you play.")

    def picture(self) -> Node:
        return [p[self.describe()], felt(draw_cards(by_suit(GingRoute().view.hand)))]

    def state(self) -> object:
        return self.route.number, self.route.played, str(self.route.stage)

    def tell(self) -> None:
        self._refused: Suit | None = None
        self.speak(after=self.route.remark())

    def on_card(self, event: Event) -> None:
        if self.route.stage == RouteStage.COUNT:
            suit = parse_card(event.value).suit
            self._judge(self.route.pick_suit(suit), suit)

    def on_claim(self, event: Event) -> None:
        if self.route.stage == RouteStage.CLAIM:
            self._judge(self.route.claim(Combination[event.value] if event.value else None))

    def on_chip(self, event: Event) -> None:
        if self.route.stage == RouteStage.PAY:
            self._judge(self.route.take_or_pay(event.value == "take"))

    def on_next(self, event: Event) -> None:
        if self.route.stage in (RouteStage.PAID, RouteStage.SWEPT):
            self.route.go_on()
            self.tell()

    def _judge(self, slip: str | None, suit: Suit | None = None) -> None:
        self._refused = suit if slip else None
        self.arriving = not slip
        if slip:
            self.speak("wrong", _("Not quite."), slip)
        else:
            self.speak("right", _("Right."), self.route.remark())

    def draw(self) -> Node:
        route, view = self.route, self.route.view
        controls = div(".cs-answers", data_key="prompt")[self._controls()]
        if view.hands:
            moment = _MOMENTS.get(route.stage, Moment.SHOWN)
            # On a phone, buttons under four open hands would be out of sight.
            scene = [controls, draw_view(view, moment, bare="elder" not in route.met)]
        else:
            look = Look(
                view.hand if route.stage == RouteStage.COUNT else (),
                marks={card: "wrong" for card in view.hand if card.suit is self._refused},
            )
            scene = [felt(draw_cards(by_suit(view.hand), look, _("Your hand"))), controls]
        return [self.draw_bar(ROUNDS if route.is_over else route.played, ROUNDS), scene]

    def draw_footer(self) -> Node:
        return ["sweep" in self.route.met and ging_crib(), super().draw_footer()]

    def _controls(self) -> Node:
        match self.route.stage:
            case RouteStage.COUNT:
                return None
            case RouteStage.CLAIM:
                claims = {each.name: each for each in Combination} | {"": None}
                return bar(
                    [
                        button(combination_name(c), "claim", k, focus="heir")
                        for k, c in claims.items()
                    ]
                )
            case RouteStage.PAY:
                # Taking the focus scrolls the table that has just appeared into sight.
                focus: Focus = "take" if self.arriving else "heir"
                return bar(
                    button(_("I take one"), "chip", "take", focus=focus),
                    button(_("I put one back"), "chip", "pay"),
                )
        return self.draw_way_on()
