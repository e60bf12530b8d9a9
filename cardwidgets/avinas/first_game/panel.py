"""A first deal of Avinas, in ten minutes."""

from dataclasses import replace

from htpy import Node, p, strong

from cardwidgets.avinas.first_game.script import SOUTH, AvinasScript
from cardwidgets.avinas.table.board import Board
from cardwidgets.avinas.table.drawing import TableScene, draw_shares
from cardwidgets.avinas.wording.events import side_names, tell_penalty, tell_result
from cardwidgets.drawing import bar, button, draw_cards, green_table
from cardwidgets.language import Message, _
from cardwidgets.panel import Event, timer
from cardwidgets.play.first_game import FirstGamePanel
from cardwidgets.wording.errors import complaint
from rules import Card, IllegalAction
from rules.avinas import Action, Play, View
from rules.avinas.dealing import HAND_SIZE
from rules.cards import side_of

BOT_MS = 600


class _FirstBoard(Board):
    """It shows only what has been taught, and leaves a refused card in the trick."""

    panel: "FirstDeal"

    def unmark(self) -> None:
        super().unmark()
        self._refused: Card | None = None

    @property
    def view(self) -> View:
        script = self.panel.script
        view, card = script.live.view(SOUTH), self._refused
        if card and view.trick:
            hand = tuple(each for each in view.hand if each != card)
            trick = view.trick._replace(cards=(*view.trick.cards, card))
            view = replace(view, hand=hand, trick=trick)
        return view if "trump" in script.met else replace(view, trump=None)

    @property
    def asking(self) -> bool:
        return self.panel.script.own_turn

    def asks_how_to_lead(self, card: Card) -> bool:
        """A switch beside the hand decides that."""
        return False

    def act(self, action: Action) -> None:
        if isinstance(action, Play) and action.card in self.view.hand:
            self.panel.script.play(action.card, self.panel.face_down)
            self.panel.tell()

    def refuse(self, action: Action, error: IllegalAction) -> None:
        assert isinstance(action, Play)
        script, self._refused = self.panel.script, action.card
        self.marks = {**dict.fromkeys(script.deal.legal_cards(), "note"), action.card: "wrong"}
        script.learn("trump", "lead")
        self.panel.speak("wrong", _("The rules forbid that."), complaint(error, script.deal.trump))


class FirstDeal(FirstGamePanel[AvinasScript]):
    exercise_id, lessons, kind = "avinas-first-deal", "01-avinas-cards.ipynb", AvinasScript
    describe = Message("A first game of Avinas, explained as you play.")

    def picture(self) -> Node:
        return [p[self.describe()], green_table(draw_cards(AvinasScript().deal.hands[SOUTH]))]

    def state(self) -> object:
        script = self.script
        return script.number, len(script.deal.hands[SOUTH]), script.gathered

    def __init__(self) -> None:
        self.board = _FirstBoard(self)
        super().__init__()

    def parts(self) -> list[object]:
        return [self.board, self.board.aids]

    def tell(self) -> None:
        script, self.face_down = self.script, False
        script.learn(*script.needs())
        self.board.unmark()
        if script.own_turn and "trump" not in script.met:
            self.board.marks[script.ranking.trumps[0]] = "note"
        if script.is_over:
            assert script.deal.penalty
            penalty = tell_penalty(script.deal.penalty, script.deal.ruleset, side_names())
            self.speak(before=f"{self._result()}. {script.remark()}", after=penalty)
        elif script.gathering:
            ours = side_of(script.deal.tricks[-1].winner or 0) == side_of(SOUTH)
            self.speak("right" if ours else "info", before=script.remark())
        else:
            self.speak(after=script.remark() or _("The others play…"))

    def on_down(self, event: Event) -> None:
        self.face_down = not self.face_down and self._may_hide

    def on_step(self, event: Event) -> None:
        if self.script.bots_turn:
            self.script.step()
            self.tell()

    def on_next(self, event: Event) -> None:
        if self.script.gathering:
            self.script.gather()
            self.tell()

    @property
    def _may_hide(self) -> bool:
        script = self.script
        return script.own_turn and "down" in script.met and script.deal.may_lead_face_down()

    def draw(self) -> Node:
        script, met = self.script, self.script.met
        scene = TableScene(
            self.board.view,
            finished=script.gathering,
            look=self.board.look(),
            points="points" in met,
            banner=script.is_over and [strong[self._result()], draw_shares(self.board.view)],
            bare="seven" not in met,
        )
        return [
            self.draw_bar(script.gathered, HAND_SIZE),
            self.board.draw_scene(scene, self._controls(), aided="trump" in met),
            timer("step", BOT_MS) if script.bots_turn else None,
        ]

    def draw_footer(self) -> Node:
        sheet = "plain" in self.script.met and self.board.aids.draw(self.script.ranking.trump)
        return [sheet, super().draw_footer()]

    def _result(self) -> str:
        assert self.script.deal.penalty
        return tell_result(side_of(SOUTH), self.script.deal.penalty, self.script.live.match)

    def _controls(self) -> Node:
        if self._may_hide:
            return bar(button(_("Lead face down"), "down", pressed=self.face_down))
        return self.draw_way_on() if self.script.gathering or self.script.is_over else ""
