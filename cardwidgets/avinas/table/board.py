"""The one Avinas board: it draws a seat's view, and reads a person's clicks as actions."""

from dataclasses import replace

from htpy import Node

from cardwidgets.avinas.table import prompts
from cardwidgets.avinas.table.aids import Aids
from cardwidgets.avinas.table.drawing import TableScene, draw_table
from cardwidgets.drawing.cards import Look, Mark
from cardwidgets.language import _
from cardwidgets.panel.panel import Event, Panel, Work
from cardwidgets.wording.errors import complaint
from rules import Card, IllegalAction, Suit
from rules.avinas import Action, Bid, ChooseTrump, Knock, Phase, Play, Stop, View
from rules.notation import parse_card


class Board:
    """A part of `panel`, through which it speaks. A subclass says what is being played."""

    signals = True
    """Whether a face-down lead can carry a signal to the partner."""
    marks: dict[Card, Mark]
    _lead: Card | None
    """Picked, and waiting to be told whether it goes face down."""

    def __init__(self, panel: Panel) -> None:
        self.panel, self.aids = panel, Aids(panel.progress)
        self.unmark()

    @property
    def view(self) -> View:
        """All that may be drawn."""
        raise NotImplementedError

    @property
    def asking(self) -> bool:
        """Whether it is waiting for the person's choice."""
        raise NotImplementedError

    def act(self, action: Action) -> Work[None] | None:
        """Raises `IllegalAction`, and then changes nothing."""
        raise NotImplementedError

    def asks_how_to_lead(self, card: Card) -> bool:
        view = self.view
        matters = self.signals or len(view.hand) > 1
        return matters and view.may_lead_face_down and card in view.legal_cards

    def refuse(self, action: Action, error: IllegalAction) -> None:
        self.panel.say(complaint(error, self.view.trump), "wrong")
        self.marks = dict.fromkeys(error.instead, "note")
        if isinstance(action, Play):
            self.marks[action.card] = "wrong"

    def unmark(self) -> None:
        self.marks, self._lead = {}, None

    def on_card(self, event: Event) -> Work[None]:
        card = parse_card(event.value)
        if self.asking and self.asks_how_to_lead(card):
            self._lead = card
            self.panel.say(_("You have no trump, so you may lead {card} face down.", card=card))
        else:
            yield from self._try(Play(card))

    def on_lead(self, event: Event) -> Work[None]:
        if self._lead:
            yield from self._try(Play(self._lead, *prompts.LEADS[event.value]))

    def on_rethink(self, event: Event) -> None:
        self.unmark()
        self.panel.say(_("Your lead."))

    def on_bid(self, event: Event) -> Work[None]:
        return self._try(Bid(int(event.value) if event.value else None))

    def on_trump(self, event: Event) -> Work[None]:
        return self._try(ChooseTrump(Suit(event.value)))

    def on_knock(self, event: Event) -> Work[None]:
        return self._try(Knock(bool(event.value)))

    def on_stop(self, event: Event) -> Work[None]:
        return self._try(Stop(self.view.seat))

    def _try(self, action: Action) -> Work[None]:
        if self.asking:
            self.unmark()
            try:
                yield from self.act(action) or ()
            except IllegalAction as error:
                self.refuse(action, error)

    def look(self) -> Look:
        if self._lead:
            return Look(badges={self._lead: "●"})
        view = self.view
        hand = view.hand if view.phase is Phase.PLAYING else ()
        return Look(hand, locked=not (self.asking and view.turn == view.seat), marks=self.marks)

    def draw_scene(self, scene: TableScene, prompt: Node, *, aided: bool = True) -> Node:
        """With the learner's aids, which say nothing of what is best."""
        if aided:
            scene = replace(scene, mark_trumps=self.aids.trumps, mark_playable=self.aids.playable)
        return draw_table(scene, prompt)

    def draw_question(self) -> Node:
        if self._lead:
            return prompts.draw_leads(self._lead, self.signals)
        return prompts.draw_calls(self.view)
