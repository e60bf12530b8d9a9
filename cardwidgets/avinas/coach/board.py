"""The board on which the coach sets a position. Any panel can hold one, among its `parts`."""

from dataclasses import replace

from htpy import Node, li, ol, span

from cardwidgets.avinas.table.board import Board
from cardwidgets.avinas.wording.events import tell_trick
from cardwidgets.language import _, card_label, seat_name
from cardwidgets.panel import Work
from cardwidgets.wording import sentences
from rules.avinas import Action, Deal, View
from rules.avinas.coach.puzzles import LEARNER
from rules.avinas.coach.weighing import Choice
from rules.avinas.play import Trick

STRATEGY = "avinas.strategy"
"""What progress files a choice in a position under."""


class PositionBoard(Board):
    """Only a legal choice for `seat` reaches `choose`."""

    signals = False
    deal: Deal
    seat = LEARNER

    def choose(self, choice: Choice) -> Work[None] | None:
        raise NotImplementedError

    @property
    def view(self) -> View:
        """Whether to stop is a question of its own."""
        return replace(self.deal.view(self.seat), may_stop=False)

    def act(self, action: Action) -> Work[None] | None:
        self.deal.act(action)
        return self.choose(action)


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

    return ol(".cs-story", start=first)[[line(trick) for trick in tricks]] if tricks else None
