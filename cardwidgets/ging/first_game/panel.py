"""A first game of Ging, in ten minutes."""

from htpy import Node, div, p

from cardwidgets.drawing import Look, draw_cards, green_table
from cardwidgets.drawing.controls import Focus, bar, button
from cardwidgets.ging.first_game.script import ROUNDS, GingScript, RoundStage
from cardwidgets.ging.rulebook import combination_name
from cardwidgets.ging.table.drawing import by_suit, draw_view, ging_cheat_sheet
from cardwidgets.ging.table.game import Moment
from cardwidgets.language import Message, _
from cardwidgets.panel import Event
from cardwidgets.play.first_game import FirstGamePanel
from rules import Suit
from rules.ging import Combination
from rules.notation import parse_card

_MOMENTS: dict[str, Moment] = {
    RoundStage.PAID: Moment.SUITS_PAID,
    RoundStage.SWEPT: Moment.SWEPT,
    RoundStage.OVER: Moment.SETTLED,
}


class FirstGame(FirstGamePanel[GingScript]):
    exercise_id, lessons, kind = "ging-first-game", "11-ging-layout.ipynb", GingScript
    describe = Message("A first game of Ging, explained as you play.")

    def picture(self) -> Node:
        return [p[self.describe()], green_table(draw_cards(by_suit(GingScript().view.hand)))]

    def state(self) -> object:
        return self.script.number, self.script.played, str(self.script.stage)

    def tell(self) -> None:
        self._refused: Suit | None = None
        self.speak(after=self.script.remark())

    def on_card(self, event: Event) -> None:
        if self.script.stage == RoundStage.COUNT:
            suit = parse_card(event.value).suit
            self._judge(self.script.pick_suit(suit), suit)

    def on_claim(self, event: Event) -> None:
        if self.script.stage == RoundStage.CLAIM:
            self._judge(self.script.claim(Combination[event.value] if event.value else None))

    def on_chip(self, event: Event) -> None:
        if self.script.stage == RoundStage.PAY:
            self._judge(self.script.take_or_pay(event.value == "take"))

    def on_next(self, event: Event) -> None:
        if self.script.stage in (RoundStage.PAID, RoundStage.SWEPT):
            self.script.go_on()
            self.tell()

    def _judge(self, slip: str | None, suit: Suit | None = None) -> None:
        self._refused = suit if slip else None
        self.arriving = not slip
        if slip:
            self.speak("wrong", _("Not quite."), slip)
        else:
            self.speak("right", _("Right."), self.script.remark())

    def draw(self) -> Node:
        script, view = self.script, self.script.view
        controls = div(".cs-answers", data_key="prompt")[self._controls()]
        if view.hands:
            moment = _MOMENTS.get(script.stage, Moment.SHOWN)
            # On a phone, buttons under four open hands would be out of sight.
            scene = [controls, draw_view(view, moment, bare="elder" not in script.met)]
        else:
            look = Look(
                view.hand if script.stage == RoundStage.COUNT else (),
                marks={card: "wrong" for card in view.hand if card.suit is self._refused},
            )
            scene = [green_table(draw_cards(by_suit(view.hand), look, _("Your hand"))), controls]
        return [self.draw_bar(ROUNDS if script.is_over else script.played, ROUNDS), scene]

    def draw_footer(self) -> Node:
        return ["sweep" in self.script.met and ging_cheat_sheet(), super().draw_footer()]

    def _controls(self) -> Node:
        if self.script.stage == RoundStage.CLAIM:
            names = {each.name: combination_name(each) for each in Combination}
            names[""] = combination_name(None)
            return bar([button(name, "claim", key, focus="heir") for key, name in names.items()])
        if self.script.stage == RoundStage.PAY:
            # Taking the focus scrolls the table that has just appeared into sight.
            focus: Focus = "take" if self.arriving else "heir"
            return bar(
                button(_("I take one"), "chip", "take", focus=focus),
                button(_("I put one back"), "chip", "pay"),
            )
        return None if self.script.stage == RoundStage.COUNT else self.draw_way_on()
