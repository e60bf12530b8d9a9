"""What the scorekeepers of all games share."""

from typing import Any, TypeVar

from htpy import Node, div, p

from cardwidgets.drawing import bar, button
from cardwidgets.language import _
from cardwidgets.panel import Draft, Event
from cardwidgets.play.entered_scores import Entries
from cardwidgets.play.kept_panel import KeptPanel
from rules.switches import Switches

Scores = TypeVar("Scores", bound=Entries[Any])


class Scorekeeper(KeptPanel[Scores]):
    """A game's subclass has the forms for a new game and for a result, and draws its score."""

    kind: type[Scores]

    def __init__(self, ruleset: Switches | None = None) -> None:
        self.chosen = self.recall_draft()
        """What the rest of the form for a result depends on."""
        super().__init__(ruleset)

    def draw_new_form(self) -> Node:
        raise NotImplementedError

    def draw_scores(self, scores: Scores) -> Node:
        raise NotImplementedError

    def draw(self) -> Node:
        if self.game is None:
            return [p[self.describe()], self.draw_new_form()]
        return [self.draw_arrival(), self.draw_scores(self.game)]

    def draft(self) -> Draft:
        return self.chosen

    def read(self, text: str | bytes) -> Scores:
        return self.kind.loads(text)

    def write(self, game: Scores) -> str:
        return game.dumps()

    def rules_of(self, game: Scores) -> Any:
        return game.ruleset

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
