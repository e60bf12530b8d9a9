"""A room with no server: hosts to make panels in, for tests/driver.py."""

from pathlib import Path

from cardwidgets.hosts.cells import for_cells
from cardwidgets.panel.host import Host
from cardwidgets.progress import Journal
from cardwidgets.visitors.room import Room
from tests.driver import Driver

COURSE = Path(__file__).parents[1] / "tutorials"


class ServerlessRoom(Room):
    def redraw(self):
        """What a room's service does between its jobs."""
        if topics := self.take_news():
            for visitor in list(self.visitors):
                visitor.wake(topics)


def open_room(folder):
    """A second one on the same folder is the room after a restart."""
    return ServerlessRoom(Journal(folder))


def settle(room):
    """Do all that has been started, without waiting, and redraw."""
    while room.jobs:
        for _step in room.jobs.pop(0)[1]:
            pass
    room.redraw()


class Tab(Host):
    """`Tab(room, "Ann")` joins, or is another tab of Ann's. `Tab(room)` is the teacher's."""

    def __init__(self, room, name=None, language="en", page="00-start"):
        pupil = name and (room.journal.named(name) or room.door.join(name))
        self.id = pupil.id if pupil else room.teacher
        book = room.learner_journal(self.id)
        super().__init__(book, language, COURSE / language, learner=self.id, room=room)
        self.go(page)

    def go(self, page):
        self.page = page.partition("#")[0]
        self.room.arrive(self, self.id)

    def deliver(self, *message):
        super().deliver(*message)
        self.room.redraw()

    def open(self, kind, *args, **options):
        with self.serving():
            return Driver((for_cells(kind) if isinstance(kind, type) else kind)(*args, **options))

    def close(self):
        self.room.leave(self)
        self.room.redraw()
