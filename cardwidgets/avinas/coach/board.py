"""A position in which the learner chooses. Any panel can hold one, among its `parts`."""

from dataclasses import replace
from pathlib import Path

from htpy import Node, li, ol, span

from cardwidgets.avinas.table import prompts
from cardwidgets.avinas.table.aids import Aids
from cardwidgets.avinas.table.clicks import Moves
from cardwidgets.avinas.table.felt import Tableau, draw_table
from cardwidgets.avinas.wording.events import tell_trick
from cardwidgets.drawing.cards import Look
from cardwidgets.drawing.controls import bar, button
from cardwidgets.language import _, card_label, seat_name
from cardwidgets.panel.panel import Event, Panel, Work
from cardwidgets.play import styles
from cardwidgets.wording import sentences
from cardwidgets.wording.errors import complaint
from rules import Card, IllegalAction
from rules.avinas import Deal
from rules.avinas.actions import Action
from rules.avinas.coach.weighing import Choice
from rules.avinas.play import Trick

STYLES: tuple[Path, ...] = (*styles.STYLES, Path(__file__).parent / "coach.css")


class Board(Moves):
    """Turns clicks into a legal choice for `seat`. It speaks through `panel`."""

    def __init__(self, panel: Panel, seat: int) -> None:
        self.panel, self.seat = panel, seat
        self._aids = Aids(panel.progress)
        self.unmark()

    @property
    def deal(self) -> Deal:
        raise NotImplementedError

    @property
    def asking(self) -> bool:
        """Whether it is waiting for the learner's choice."""
        raise NotImplementedError

    def state(self) -> object:
        """For the panel's own `state`."""
        raise NotImplementedError

    def choose(self, choice: Choice) -> Work[None] | None:
        raise NotImplementedError

    def draw(self) -> Node:
        raise NotImplementedError

    def draw_footer(self) -> Node:
        raise NotImplementedError

    def say(self, text: str) -> None:
        self.panel.say(text)

    def on_rethink(self, event: Event) -> None:
        self.unmark()
        self.say(_("Your lead."))

    @property
    def may_hide_lead(self) -> bool:
        return self.deal.may_lead_face_down() and len(self.deal.hands[self.seat]) > 1

    def look(self) -> Look:
        if self._lead:
            return Look(badges={self._lead: "●"})
        hand = self.deal.hands[self.seat] if self.deal.trick else ()
        return Look(hand, locked=not self.asking, marks=self.marks)

    def draw_felt(self, tableau: Tableau, prompt: Node) -> Node:
        """With the aids that the learner has at the table, which say nothing of what is best."""
        trumps, playable = self._aids.trumps, self._aids.playable
        return draw_table(replace(tableau, mark_trumps=trumps, mark_playable=playable), prompt)

    def draw_question(self) -> Node:
        if not self._lead:
            return prompts.draw_calls(replace(self.deal.view(self.seat), may_stop=False))
        return bar(
            button(_("Face up"), "lead", "up", primary=True, focus="heir"),
            button(_("Face down"), "lead", "silent"),
            button(_("Another card"), "rethink"),
            label=_("How will you lead {card}?", card=self._lead),
        )

    def _may_hide(self, card: Card) -> bool:
        return self.asking and self.may_hide_lead and card in self.deal.legal_cards()

    def _act(self, action: Action) -> Work[None]:
        if not self.asking:
            return
        self.unmark()
        try:
            self.deal.act(action)
        except IllegalAction as error:
            self.panel.say(complaint(error, self.deal.view(self.seat).trump), "wrong")
            self.marks = prompts.refusal_marks(action, error)
        else:
            yield from self.choose(action) or ()


def draw_tricks(tricks: tuple[Trick, ...], first: int = 1) -> Node:
    """Finished tricks as a list, numbered from `first`."""

    def line(trick: Trick) -> Node:
        cards = " ".join(map(card_label, trick.cards))
        fields = {"seat": seat_name(trick.leader), "cards": cards}
        if trick.face_down:
            played = _("{seat} leads face down: {cards}.", **fields)
        else:
            played = _("{seat} leads: {cards}.", **fields)
        return li[span[sentences(played, tell_trick(trick._replace(face_down=False)))]]

    return ol(".cs-story", start=first)[[line(trick) for trick in tricks]]
