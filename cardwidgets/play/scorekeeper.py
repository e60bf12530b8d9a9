"""What the scorekeepers of all games share."""

from typing import Any, TypeVar

from htpy import Node, div

from cardwidgets.drawing.controls import bar, button
from cardwidgets.language import _
from cardwidgets.panel.panel import Event
from cardwidgets.play.entered_scores import Entries
from cardwidgets.play.kept_panel import KeptPanel

Scores = TypeVar("Scores", bound=Entries[Any])


class Scorekeeper(KeptPanel[Scores]):
    def write(self, game: Scores) -> str:
        return game.dumps()

    def change(self, scores: Scores, *news: str) -> None:
        self.game = scores
        self.keep()
        self.announce(*news)

    def on_undo(self, event: Event) -> None:
        number = len(self.playing.deals)
        self.change(
            self.playing.undo(), _("Entry {n} is struck out. Redo brings it back.", n=number)
        )

    def on_redo(self, event: Event) -> None:
        scores = self.playing.redo()
        self.change(scores, _("Entry {n} is back.", n=len(scores.deals)))

    def draw_entry(self, form: Node, text: str, over: bool) -> Node:
        """The form starts empty whenever the score changes."""
        scores = self.playing
        return [
            div(data_key=f"entry-{self.state()}")[form],
            bar(
                button(text, "enter", primary=True, disabled=over, focus="heir"),
                button(_("Undo"), "undo", disabled=not scores.deals, focus="heir"),
                button(_("Redo"), "redo", disabled=not scores.undone),
            ),
        ]
