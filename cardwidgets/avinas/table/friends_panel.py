"""The Avinas table, for several people."""

from collections.abc import Generator
from dataclasses import replace
from typing import TypeVar

from htpy import Node

from cardwidgets.avinas.coach.coached import TableCoach
from cardwidgets.avinas.table.match import Stage
from cardwidgets.avinas.table.match_board import MatchBoard
from cardwidgets.avinas.table.seat import PlayerSeat, WatcherSeat
from cardwidgets.avinas.table.shared import SharedAvinas
from cardwidgets.drawing import PLAIN, bar, button
from cardwidgets.language import Message, _, user_error
from cardwidgets.panel import Event, Work, timer
from cardwidgets.play.friends.panel import FriendsPanel
from cardwidgets.play.friends.table import SharedTable
from cardwidgets.progress.learner import name_key
from rules.steps import Steps

T = TypeVar("T")


class FriendsAvinas(FriendsPanel):
    kind = SharedAvinas
    describe = Message("An Avinas table for two to four people.")
    title = Message("Avinas with friends")

    def __init__(self) -> None:
        self.board = MatchBoard(self, self._run, TableCoach)
        self.coach = self.board.coach
        super().__init__()

    def state(self) -> object:
        """Without the deal's number, which a seat's decision begins with."""
        own = self.board.player.decision[1:] if self.game and self.viewer is not None else None
        return self.table and self.table.id, self.viewer, own, self.coach.state()

    def parts(self) -> list[object]:
        return self.board.parts() if self.game else []

    def show(self, game: SharedAvinas, news: str, *, moved: bool) -> None:
        """With the plain settings: thinking aloud gives cards away, and counting holds play up."""
        if not moved:
            kind = WatcherSeat if self.viewer is None else PlayerSeat
            self.board.player = kind(game.match, self.facing)
        told = moved or game.match.deal.tricks
        self.board.last_deal = game.over
        self.board.grader.seat, self.board.grader.shared = self._own_seat(), not self.on_device
        self.board.announce(news, new_deal=not told)

    def _own_seat(self) -> int | None:
        """At one device, it is the one with the learner's name."""
        if not self.on_device:
            return self.viewer
        names = list(map(name_key, self.names))
        return names.index(own) if (own := name_key(self.owner.name)) and own in names else None

    def work(self, doing: str, steps: Generator[tuple[int, int], None, T]) -> Work[T]:
        """The coach's answer would be false of another position."""
        asked = self.board.player, self.position
        result = yield from super().work(doing, steps)
        if (self.board.player, self.position) != asked:
            raise user_error("The game has moved on.")
        return result

    def on_step(self, event: Event) -> Work[None]:
        if not (self.table and self.game):
            return
        if event.value and self.board.player.stage is Stage.MAY_STOP:
            self.board.player.match.live.play_on(self.facing)
            self.table.changed()
        elif self.on_device:
            yield from super().work(_("The computer players are thinking."), self.table.step())
        self.follow()

    def _run(self, steps: Steps[None]) -> Work[None]:
        assert self.table is not None
        yield from super().work(_("The computer players are thinking."), self.table.run(steps))
        self.follow()

    def draw_game(self, table: SharedTable, prompt: Node) -> Node:
        if review := self.coach.draw():
            return review
        board, pause = self.board, table.pause
        scene = board.scene(pause)
        if self.viewer is None:
            scene = replace(scene, look=PLAIN, banner=None)
        return [
            board.draw_scene(scene, prompt or (board.draw_question() if board.asking else "")),
            timer("step", pause) if pause and self.on_device else None,
        ]

    def draw_afterwards(self) -> Node:
        if not self.board.player.settled:
            return None
        texts = {s: _("I am {name}", name=self.names[s]) for s in self.seats - {self.viewer}}
        review = self.viewer is not None and self.coach.draw_afterwards()
        return [review, [button(texts[seat], "lift", seat) for seat in sorted(texts)]]

    def draw_below(self, table: SharedTable) -> Node:
        seated = self.viewer is not None
        return self.coach.draw_footer() or [
            bar(
                self.coach.draw_help() if seated and table.options.hints else None,
                self.draw_undo(table),
                self.board.draw_last_button(),
            ),
            self.board.draw_notes(reasons=seated),
        ]
