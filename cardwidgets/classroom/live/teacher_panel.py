"""What the teacher's live panels have in common."""

from htpy import Node, p

from cardwidgets.classroom.live.live_class import LiveClass
from cardwidgets.classroom.live.poll import Poll
from cardwidgets.course.catalogue import QUESTION_PAGE
from cardwidgets.exercises import Task
from cardwidgets.language import _
from cardwidgets.panel import Panel
from cardwidgets.visitors.room import Room


class TeacherPanel(Panel):
    """For anyone but a room's teacher it only says what it would be."""

    personal = False

    @property
    def room(self) -> Room:
        assert self.host.room and self.host.is_teacher
        return self.host.room

    @property
    def live(self) -> LiveClass:
        return self.room.shared(LiveClass)

    @property
    def poll(self) -> Poll:
        return self.room.shared(Poll)

    def draw(self) -> Node:
        if self.host.is_teacher:
            return self.draw_live()
        return p(".cs-quiet")[self.describe(), " ", _("It works in a room.")]

    def draw_live(self) -> Node:
        raise NotImplementedError

    def ask(self, task: Task) -> None:
        """Put it to the class, and turn this tab to the page that is fit to project."""
        self.poll.ask(task, self.host.page)
        if self.host.page != (board := QUESTION_PAGE.removesuffix(".ipynb")):
            self.host.go(board)
