"""What the panels of the start page share."""

from pathlib import Path
from weakref import WeakSet

from htpy import Node, a

from cardwidgets.views.panel import Event, Panel
from cardwidgets.views.progress.course import Lesson

PROGRESS_STYLES = (Path(__file__).with_name("progress.css"),)


class LearnerPanel(Panel):
    """Shows the current learner, whoever that is, and follows when a neighbour changes them."""

    styles = PROGRESS_STYLES

    def __init__(self) -> None:
        super().__init__()
        _on_this_page.add(self)

    def on_update(self, event: Event) -> None:
        """Being drawn again is enough: progress is read afresh."""

    def tell_neighbours(self) -> None:
        for panel in _on_this_page:
            if panel is not self:
                panel.say("")
                panel.refresh()


_on_this_page: WeakSet[LearnerPanel] = WeakSet()


def link(lesson: Lesson | None, text: str = "") -> Node:
    """Plain text where the lesson is not there."""
    return a(href=lesson.file)[text or lesson.title] if lesson else text
