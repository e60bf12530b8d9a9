"""What the panels of the start page share."""

from htpy import Node, a

from cardwidgets.course.catalogue import Lesson
from cardwidgets.panel.panel import Event, Panel


class LearnerPanel(Panel):
    """Shows what the learner has done on other pages."""

    shows_owner = False  # The page names the learner once, at its top.

    def on_return(self, event: Event) -> None:
        self.holder.reopen()


def link(lesson: Lesson | None, text: str = "") -> Node:
    """Plain text where the lesson is not there."""
    return a(href=lesson.file)[text or lesson.title] if lesson else text
