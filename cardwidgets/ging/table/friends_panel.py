"""The Ging table, for several people."""

from dataclasses import replace

from htpy import Node, div

from cardwidgets.drawing import bar, figures
from cardwidgets.ging.rulebook import combination_name
from cardwidgets.ging.table.board import GingBoard
from cardwidgets.ging.table.drawing import by_suit
from cardwidgets.ging.table.game import Declare
from cardwidgets.ging.table.shared import SharedGing
from cardwidgets.ging.wording.events import overlooked
from cardwidgets.language import Message, _
from cardwidgets.play.friends.panel import FriendsPanel
from cardwidgets.play.friends.table import SharedTable
from cardwidgets.wording import sentences
from rules.cards import SEATS


class FriendsGing(FriendsPanel):
    kind = SharedGing
    title = Message("Ging with friends")
    describe = Message("A Ging table for two to four people.")
    game: SharedGing | None

    def __init__(self) -> None:
        self.board = GingBoard(self, self._declare)
        super().__init__()

    def state(self) -> object:
        """Another's declaration does not change it, since all may be typing at once."""
        live = self.game.live if self.game else None
        stage = live and (len(live.games), live.shown, self.viewer in live.waiting_for)
        return self.table and self.table.id, self.viewer, stage

    def parts(self) -> list[object]:
        return [self.board]

    def show(self, game: SharedGing, news: str, *, moved: bool) -> None:
        view = game.live.view(self.facing)
        if self.viewer is None:
            view = replace(view, hand=(), declared=None)
        self.board.show(view, news, paying=moved)

    def _declare(self, said: Declare) -> None:
        if self.table and self.game and self.viewer is not None:
            self.game.declare(self.viewer, said)
            self.table.changed()
            self.follow()

    def draw_game(self, table: SharedTable, prompt: Node) -> Node:
        question = self.viewer in table.game.to_move and self.board.draw_question()
        below = div(".cs-company")[prompt] if prompt else question
        return self.board.draw(below)

    def draw_below(self, table: SharedTable) -> Node:
        assert self.game is not None
        return [
            self._declarations(self.game) if self.game.between_deals else None,
            bar(self.draw_undo(table)),
            self.board.draw_notes(self.game.live.games),
        ]

    def _declarations(self, game: SharedGing) -> Node:
        """At one device all are told their slips here. Elsewhere each is told alone."""
        rows = []
        for seat in SEATS:
            if said := (view := game.live.view(seat)).declared:
                parts = [said.count, said.claim and combination_name(said.claim)]
                row = [self.names[seat], ", ".join(str(part) for part in parts if part is not None)]
                slips = overlooked(by_suit(view.hand), said.count, said.claim)
                verdict = sentences(*slips) or _("You declared correctly.")
                rows.append([*row, verdict] if self.on_device else row)
        head = [_("Who"), _("Declared"), *[_("Was it right?")] * self.on_device]
        return figures(head, rows, _("Declared")) if rows else None
