"""The Avinas table, for several people."""

from collections.abc import Generator
from dataclasses import replace
from typing import TypeVar

from htpy import Node

from cardwidgets.avinas.coach.board import STYLES
from cardwidgets.avinas.coach.coached import TableCoach
from cardwidgets.avinas.table import commentary
from cardwidgets.avinas.table.felt import draw_table
from cardwidgets.avinas.table.match import Stage
from cardwidgets.avinas.table.panel import AvinasTable
from cardwidgets.avinas.table.party import AvinasParty, Gallery
from cardwidgets.avinas.table.seat import Chair
from cardwidgets.drawing.cards import PLAIN
from cardwidgets.drawing.controls import bar, button
from cardwidgets.errors import UserError
from cardwidgets.language import _
from cardwidgets.panel.panel import Event, Work, timer
from cardwidgets.play.friends.party import Party
from cardwidgets.play.friends.shared_table import Together
from rules.steps import Steps

T = TypeVar("T")


class FriendsAvinas(Together[Chair], AvinasTable):
    slot, kind = "friends-avinas", AvinasParty
    styles = STYLES

    def __init__(self) -> None:
        AvinasTable.__init__(self, coach=TableCoach)

    def title(self) -> str:
        return _("Avinas with friends")

    def describe(self) -> str:
        return _("An Avinas table for two to four people.")

    def state(self) -> object:
        """Without the deal's number, which a chair's decision begins with."""
        own = self.game.decision[1:] if self.game and self.viewer is not None else None
        return self.party and self.party.id, self.viewer, own, self.coach.state()

    def is_seated_at(self, party: Party) -> bool:
        return isinstance(party, AvinasParty) and self.playing.match is party.match

    def take_seat(self, party: Party) -> None:
        assert isinstance(party, AvinasParty)
        # Thinking aloud gives away the bots' cards, and counting would hold the others up.
        self._settings.aloud = self._settings.count = ""
        self.seat, kind = self.facing, Gallery if self.viewer is None else Chair
        chair = self.game = kind(party.match, self.facing, self._settings)
        self.announce(self._tell_undo(), "" if chair.view.tricks else chair.tell_deal())

    def way_on(self, party: Party) -> str:
        return _("New match") if party.over else _("Next deal")

    def work(self, doing: str, steps: Generator[tuple[int, int], None, T]) -> Work[T]:
        """The coach's answer would be false of another position."""
        asked = self.game, self._position
        result = yield from super().work(doing, steps)
        if (self.game, self._position) != asked:
            raise UserError(_("The game has moved on."))
        return result

    def on_step(self, event: Event) -> Work[None]:
        if event.value and self.playing.stage is Stage.MAY_STOP:
            self.playing.match.live.play_on(self.seat)
            yield from self._move(_nothing())
        elif self.party and self.on_device:
            yield from self._follow(self.party.step())

    def _move(self, steps: Steps[None]) -> Work[None]:
        assert self.party is not None
        return self._follow(self.party.run(steps))

    def _follow(self, steps: Steps[None]) -> Work[None]:
        yield from super().work(_("The computer players are thinking."), steps)
        self.follow_party()

    def draw_game(self, party: Party, prompt: Node) -> Node:
        if review := self.coach.draw():
            return review
        chair, pause = self.playing, party.pause
        tableau = replace(self._tableau(chair, pause), number=None, names=self.plates(party))
        if self.viewer is None:
            tableau = replace(tableau, look=PLAIN, banner=None)
        return [
            draw_table(tableau, prompt or (self._prompt(chair) if chair.deciding else "")),
            timer("step", pause) if pause and self.on_device else None,
        ]

    def draw_afterwards(self) -> Node:
        review = self.viewer is not None and self.playing.settled and self.coach.draw_afterwards()
        others = sorted(self.seats - {self.viewer}) if self.playing.settled else []
        texts = {seat: _("I am {name}", name=self.names[seat]) for seat in others}
        return [review, [button(text, "lift", seat) for seat, text in texts.items()]]

    def draw_below(self, party: Party) -> Node:
        chair, seated = self.playing, self.viewer is not None
        return self.coach.draw_footer() or [
            bar(
                self.coach.draw_help() if seated and party.terms.hints else None,
                self.draw_undo(party),
                self._last_button(chair),
            ),
            self._draw_notes(chair),
            commentary.draw_reasons(chair) if seated and chair.settled else None,
        ]


def _nothing() -> Steps[None]:
    yield from ()
