"""The ten-minute route into Avinas."""

from dataclasses import replace

from htpy import Node, p, strong

from cardwidgets.avinas.first_game.script import SOUTH, AvinasRoute
from cardwidgets.avinas.table.aids import Aids
from cardwidgets.avinas.table.felt import Tableau, draw_table
from cardwidgets.avinas.wording.events import side_names, tell_penalty
from cardwidgets.avinas.wording.seat import tell_result
from cardwidgets.drawing.cards import Look, Mark, draw_cards
from cardwidgets.drawing.controls import bar, button
from cardwidgets.drawing.table import felt
from cardwidgets.language import _
from cardwidgets.panel.panel import Event, timer
from cardwidgets.play.first_game_panel import RoutePanel
from rules import Card
from rules.avinas import View
from rules.avinas.dealing import HAND_SIZE
from rules.cards import side_of
from rules.notation import parse_card

BOT_MS = 600


class FirstDeal(RoutePanel[AvinasRoute]):
    exercise_id, lessons, kind = "avinas-first-deal", "01-avinas-cards.ipynb", AvinasRoute

    def describe(self) -> str:
        return _("A first game of Avinas, explained as you play.")

    def picture(self) -> Node:
        return [p[self.describe()], felt(draw_cards(AvinasRoute().deal.hands[SOUTH]))]

    def state(self) -> object:
        route = self.route
        return route.number, len(route.deal.hands[SOUTH]), route.gathered

    def __init__(self) -> None:
        self.aids = Aids(self.progress)
        super().__init__()

    def parts(self) -> list[object]:
        return [self.aids]

    def tell(self) -> None:
        self._refused: Card | None = None
        self._face_down = False
        route = self.route
        route.learn(*route.needs())
        if route.is_over:
            assert route.deal.penalty
            penalty = tell_penalty(route.deal.penalty, route.deal.ruleset, side_names())
            self.speak(before=f"{self._result()}. {route.remark()}", after=penalty)
        elif route.gathering:
            ours = side_of(route.deal.tricks[-1].winner or 0) == side_of(SOUTH)
            self.speak("right" if ours else "info", before=route.remark())
        else:
            self.speak(after=route.remark() or _("The others play…"))

    def on_card(self, event: Event) -> None:
        card, route = parse_card(event.value), self.route
        if not (route.own_turn and card in route.deal.hands[SOUTH]):
            return
        if refusal := route.play(card, self._face_down):
            self._refused = card
            self.speak("wrong", _("The rules forbid that."), refusal)
        else:
            self.tell()

    def on_down(self, event: Event) -> None:
        self._face_down = not self._face_down and self._may_hide

    def on_step(self, event: Event) -> None:
        if self.route.bots_turn:
            self.route.step()
            self.tell()

    def on_next(self, event: Event) -> None:
        if self.route.gathering:
            self.route.gather()
            self.tell()

    @property
    def _may_hide(self) -> bool:
        route = self.route
        return route.own_turn and "down" in route.met and route.deal.may_lead_face_down()

    def draw(self) -> Node:
        route, met = self.route, self.route.met
        view = self._view()
        tableau = Tableau(
            view,
            finished=route.gathering,
            look=Look(view.hand, locked=not route.own_turn, marks=self._marks()),
            points="points" in met,
            banner=strong[self._result()] if route.is_over else None,
            bare="seven" not in met,
            mark_trumps=self.aids.trumps and "trump" in met,
            mark_playable=self.aids.playable and "trump" in met,
        )
        return [
            self.draw_bar(route.gathered, HAND_SIZE),
            draw_table(tableau, self._controls()),
            timer("step", BOT_MS) if route.bots_turn else None,
        ]

    def draw_footer(self) -> Node:
        crib = "plain" in self.route.met and self.aids.draw(self.route.ranking.trump)
        return [crib, super().draw_footer()]

    def _result(self) -> str:
        assert self.route.deal.penalty
        return tell_result(side_of(SOUTH), self.route.deal.penalty, self.route.live.match)

    def _view(self) -> View:
        """A refused card lies in the trick, where the learner put it."""
        view, card = self.route.live.view(SOUTH), self._refused
        if card and view.trick:
            hand = tuple(each for each in view.hand if each != card)
            trick = view.trick._replace(cards=(*view.trick.cards, card))
            view = replace(view, hand=hand, trick=trick)
        return view if "trump" in self.route.met else replace(view, trump=None)

    def _marks(self) -> dict[Card, Mark]:
        route = self.route
        if self._refused:
            return {**dict.fromkeys(route.deal.legal_cards(), "note"), self._refused: "wrong"}
        beginning = route.own_turn and "trump" not in route.met
        return {route.ranking.trumps[0]: "note"} if beginning else {}

    def _controls(self) -> Node:
        if self._may_hide:
            return bar(button(_("Lead face down"), "down", pressed=self._face_down))
        return self.draw_way_on() if self.route.gathering or self.route.is_over else ""
