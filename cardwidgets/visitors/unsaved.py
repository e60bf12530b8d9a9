"""Answers that the disk has refused, in a file that takes them out of a room and back in."""

from time import time

from cardwidgets.language import user_error
from cardwidgets.progress import Export, Value, Work
from cardwidgets.progress.days import day_of
from cardwidgets.progress.export import reading, write_export
from cardwidgets.visitors.room import ATTEMPTS, Room
from rules.steps import Steps

ROOM_KEY = "classroom.unsaved-in"


def unsaved_file(room: Room) -> bytes:
    """A progress file that names its room."""
    return write_export([work._replace(values=_mark(room)) for work in room.journal.unsaved()])


def restoring(room: Room, data: bytes) -> Steps[int]:
    """Returns how many answers were new. One who joined while nothing was saved joins again."""
    journal, works, new = room.journal, (yield from reading(data)).learners, 0
    if any(work.values != _mark(room) for work in works):
        raise user_error("This is not a file of this class's unsaved answers.")
    for work in works:
        pupil = journal.find(work.learner.id) or journal.named(work.learner.name) or work.learner
        new += (yield from journal.import_steps(Export((Work(pupil, work.attempts),)))).attempts
        if pupil.id not in (room.teacher, *room.door.tickets):
            room.door.admit(pupil.id)
        for attempt in work.attempts:
            if day_of(attempt.time) == day_of(time()):  # The live class shows only today.
                room.recorded(pupil.id, attempt)
    room.wake(ATTEMPTS)
    return new


def _mark(room: Room) -> tuple[Value, ...]:
    return (Value(ROOM_KEY, 0, room.values.id),)
