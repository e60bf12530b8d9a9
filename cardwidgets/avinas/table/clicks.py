"""A person's clicks at an Avinas table, read as the engine's actions."""

from cardwidgets.avinas.table.prompts import LEADS
from cardwidgets.drawing.cards import Mark
from cardwidgets.language import _
from cardwidgets.panel.panel import Event, Work
from rules import Card, Suit
from rules.avinas import Action, Bid, ChooseTrump, Knock, Play, Stop
from rules.notation import parse_card


class Moves:
    """For whatever draws a hand and the questions of `avinas_prompts`."""

    seat: int
    _lead: Card | None
    """Picked, and waiting to be told whether it goes face down."""
    marks: dict[Card, Mark]

    def _act(self, action: Action) -> Work[None]:
        raise NotImplementedError

    def _may_hide(self, card: Card) -> bool:
        raise NotImplementedError

    def say(self, text: str) -> None:
        raise NotImplementedError

    def unmark(self) -> None:
        self._lead, self.marks = None, {}

    def on_card(self, event: Event) -> Work[None]:
        if self._may_hide(card := parse_card(event.value)):
            self._lead = card
            self.say(_("You have no trump, so you may lead {card} face down.", card=card))
        else:
            yield from self._act(Play(card))

    def on_lead(self, event: Event) -> Work[None]:
        if self._lead:
            yield from self._act(Play(self._lead, *LEADS[event.value]))

    def on_bid(self, event: Event) -> Work[None]:
        return self._act(Bid(int(event.value) if event.value else None))

    def on_trump(self, event: Event) -> Work[None]:
        return self._act(ChooseTrump(Suit(event.value)))

    def on_knock(self, event: Event) -> Work[None]:
        return self._act(Knock(bool(event.value)))

    def on_stop(self, event: Event) -> Work[None]:
        return self._act(Stop(self.seat))
