"""The Ging table, for several people."""

from dataclasses import replace

from htpy import Node, div

from cardwidgets.drawing.controls import bar, figures
from cardwidgets.ging.rulebook import combination_name
from cardwidgets.ging.table.felt import by_suit, draw_view
from cardwidgets.ging.table.game import GingView, LiveGing, Moment
from cardwidgets.ging.table.panel import MOMENT_MS, GingTable
from cardwidgets.ging.table.party import GingParty
from cardwidgets.ging.wording import events as words
from cardwidgets.language import _
from cardwidgets.panel.panel import Event, timer
from cardwidgets.play.friends.party import Party
from cardwidgets.play.friends.shared_table import Together
from cardwidgets.wording import sentences
from rules.cards import SEATS


class FriendsGing(Together[LiveGing], GingTable):
    slot, kind = "friends-ging", GingParty

    def __init__(self) -> None:
        GingTable.__init__(self)

    def title(self) -> str:
        return _("Ging with friends")

    def describe(self) -> str:
        return _("A Ging table for two to four people.")

    def state(self) -> object:
        """Another's declaration does not change it, since all may be typing at once."""
        game = self.game
        stage = game and (len(game.games), game.shown, self.viewer in game.waiting_for)
        return self.party and self.party.id, self.viewer, stage

    @property
    def view(self) -> GingView:
        view = self.playing.view(self.facing)
        return replace(view, hand=(), declared=None) if self.viewer is None else view

    def is_seated_at(self, party: Party) -> bool:
        return isinstance(party, GingParty) and self.game is party.live

    def take_seat(self, party: Party) -> None:
        assert isinstance(party, GingParty)
        self.seat, self.game = self.facing, party.live
        self.announce(self._tell_undo())

    def moved(self) -> None:
        super().moved()
        self._begin_paying()

    def announce(self, *news: str) -> None:
        if self.playing.shown or self.viewer in self.playing.waiting_for:
            super().announce(*news)
        else:
            self._moments = []
            self.say(sentences(*news, _("The hands open when everyone has declared.")))

    def way_on(self, party: Party) -> str:
        return _("New game") if party.over else _("Next round")

    def on_declare(self, event: Event) -> None:
        if self.party and self.viewer is not None and (said := self._read_declaration(event)):
            self.playing.act(self.viewer, said)
            self.party.changed()
            self.follow_party()

    def draw_game(self, party: Party, prompt: Node) -> Node:
        moment, *later = self._moments or [Moment.SETTLED]
        return [
            draw_view(self.view, moment, names=self.plates(party)),
            div(".cs-company")[prompt]
            if prompt
            else self.viewer in party.to_move and self._declaration(),
            timer("pay", MOMENT_MS) if later else None,
        ]

    def draw_below(self, party: Party) -> Node:
        return [
            self._declarations() if party.between_deals else None,
            bar(self.draw_undo(party)),
            self._draw_notes(),
        ]

    def _declarations(self) -> Node:
        """At one device all are told their slips here. Elsewhere each is told alone."""
        rows = []
        for seat in SEATS:
            if said := (view := self.playing.view(seat)).declared:
                parts = [said.count, said.claim and combination_name(said.claim)]
                row = [self.names[seat], ", ".join(str(part) for part in parts if part is not None)]
                slips = words.overlooked(by_suit(view.hand), said.count, said.claim)
                verdict = sentences(*slips) or _("You declared correctly.")
                rows.append([*row, verdict] if self.on_device else row)
        head = [_("Who"), _("Declared"), *[_("Was it right?")] * self.on_device]
        return figures(head, rows, _("Declared")) if rows else None
