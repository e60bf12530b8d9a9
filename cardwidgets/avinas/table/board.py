"""The one Avinas board: it draws a seat's view, and reads a person's clicks as actions."""

from dataclasses import replace

from htpy import Node, span

from cardwidgets.avinas.table.aids import Aids
from cardwidgets.avinas.table.drawing import TableScene, draw_table
from cardwidgets.avinas.wording.events import question
from cardwidgets.drawing import Look, Mark, bar, button
from cardwidgets.language import _, pgettext
from cardwidgets.panel import Event, Panel, Work
from cardwidgets.wording.errors import complaint
from rules import Card, IllegalAction, Suit
from rules.avinas import Action, Bid, ChooseTrump, Knock, Phase, Play, Stop, View, calls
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
            signal = {"valuable": True, "cheap": False}.get(event.value)
            yield from self._try(Play(self._lead, event.value != "up", signal))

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
        return draw_table(replace(scene, aids=self.aids.on) if aided else scene, prompt)

    def draw_question(self) -> Node:
        if not self._lead:
            return _draw_calls(self.view)
        down = {
            "valuable": _("Face down: “valuable”"),
            "cheap": _("Face down: “not valuable”"),
            "silent": _("Face down, no signal"),
        }
        ways = down if self.signals else {"silent": _("Face down")}
        return bar(
            button(_("Face up"), "lead", "up", primary=True, focus="heir"),
            [button(text, "lead", way) for way, text in ways.items()],
            button(_("Another card"), "rethink"),
            label=_("How will you lead {card}?", card=self._lead),
        )


def _draw_calls(view: View) -> Node:
    match view.phase:
        case Phase.BIDDING:
            lengths = calls.legal_bids(view.hand, view.bids)
            choices = [
                button(pgettext("a call to make", "Pass"), "bid", focus="heir"),
                *(button(str(n), "bid", n, label=_("Bid {n}", n=n)) for n in lengths),
            ]
        case Phase.CHOOSING_TRUMP:
            choices = [
                button(_("{sign} {suit}", sign=str(suit), suit=suit), "trump", suit, focus="heir")
                for suit in Suit
            ]
        case Phase.KNOCKING:
            knock = _("Knock back") if any(view.knocks) else pgettext("a call to make", "Knock")
            choices = [button(_("No knock"), "knock", focus="heir"), button(knock, "knock", "on")]
        case _:
            choices = [span(".cs-cue")[question(view)], view.may_stop and stop_button()]
    return bar(*choices, label=question(view))


def stop_button() -> Node:
    return button(_("Stop the play"), "stop")
