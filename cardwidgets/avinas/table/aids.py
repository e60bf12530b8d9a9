"""The aids at a table. They are on until the learner turns them off, and no exercise has them."""

from htpy import Node

from cardwidgets.avinas.table.cheat_sheet import avinas_cheat_sheet
from cardwidgets.drawing.controls import bar, checkbox
from cardwidgets.drawing.forms import fold
from cardwidgets.language import _
from cardwidgets.panel.events import Event
from cardwidgets.progress import Journal
from rules import Suit

_SWITCHES = ("trumps", "playable")


class Aids:
    """A part of a panel. Its switches are for a `TableScene`, and hold at every table."""

    trumps: bool
    playable: bool

    def __init__(self, progress: Journal) -> None:
        self._progress = progress
        for name in _SWITCHES:
            setattr(self, name, progress.recall(f"aids.{name}") != "off")

    def on_aids(self, event: Event) -> None:
        for name in _SWITCHES:
            if (on := bool(event.fields[f"aids-{name}"])) != getattr(self, name):
                setattr(self, name, on)
                self._progress.remember(f"aids.{name}", "on" if on else "off")

    def draw(self, trump: Suit | None) -> Node:
        switches = bar(
            checkbox(_("Mark the trumps"), "aids-trumps", self.trumps, "aids"),
            checkbox(_("Highlight the cards I may play"), "aids-playable", self.playable, "aids"),
        )
        return fold(_("Crib: card order and values"), "crib", avinas_cheat_sheet(trump), switches)
