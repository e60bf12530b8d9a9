"""One position put to a whole room. Its answers count towards nobody's progress or marks."""

from collections import Counter, defaultdict
from contextlib import suppress

from cardwidgets import formats
from cardwidgets.course.catalogue import QUESTION_PAGE
from cardwidgets.exercises import Answer, Task, format_answer, format_task, parse_answer, parse_task
from cardwidgets.panel import START_PAGE
from cardwidgets.progress import new_id
from cardwidgets.progress.people import DRAFT
from cardwidgets.visitors.room import Room
from cardwidgets.wording.errors import EXPECTED

QUESTION = "question"
"""The topic that wakes when one is put, shown or closed."""
VOTES = "votes"
"""The topic of each answer. Pupils' pages do not follow it, or each would be drawn for all."""

_KEY, _VOTE = "classroom.question", f"{DRAFT}vote"
_PAGE, _START = (name.removesuffix(".ipynb") for name in (QUESTION_PAGE, START_PAGE))


class Poll:
    def __init__(self, room: Room) -> None:
        self._room = room
        kept = formats.ROOM_VALUE.read(room.values.recall(_KEY))
        self.id: str = kept.get("id", "")
        self.shown: bool = kept.get("shown", False)
        self._back: dict[str, str] = kept.get("back", {})
        """The page that each came from, and under "" where a latecomer would have started."""
        self.task: Task | None = None
        self.votes: dict[str, Answer] = {}
        with suppress(*EXPECTED):  # A kind of task from another release.
            self.task = parse_task(kept["task"]) if kept else None
        for pupil in room.pupils() if self.task else ():
            vote = formats.ROOM_VALUE.read(room.learner_journal(pupil.id).recall(_VOTE))
            if vote.get("id") == self.id:
                self.votes[pupil.id] = parse_answer(vote["answer"])

    def ask(self, task: Task, asked_from: str) -> None:
        room = self._room
        pages = room.pages() | {"": room.landing, room.teacher: asked_from}
        self._back |= {who: page for who, page in pages.items() if page != _PAGE}
        self.id, self.task, self.shown, self.votes = new_id(), task, False, {}
        self._keep()
        room.pause(False)
        room.send(_PAGE)

    def vote(self, pupil: str, answer: Answer) -> None:
        if self.task and not self.shown:
            text = formats.ROOM_VALUE.write(id=self.id, answer=format_answer(answer))
            self._room.learner_journal(pupil).remember(_VOTE, text)
            self.votes[pupil] = answer
            self._room.wake(VOTES)

    def spread(self) -> Counter[Answer]:
        known = {pupil.id for pupil in self._room.pupils()}
        return Counter(answer for who, answer in self.votes.items() if who in known)

    def show(self) -> None:
        self.shown = True
        self._keep()

    def send_back(self) -> str | None:
        """Close it, and return the pupils to their pages. Gives the teacher's."""
        room, back = self._room, self._back
        self.close()
        if room.landing == _PAGE:
            room.landing = back.get("", "")
        pages, bound_for = room.pages(), defaultdict(list)
        for pupil in room.pupils():
            if pages.get(pupil.id, _PAGE) == _PAGE:
                bound_for[back.get(pupil.id) or room.landing or _START].append(pupil.id)
        for page, pupils in bound_for.items():
            room.send(page, pupils)
        return back.get(room.teacher)

    def close(self) -> None:
        self.id, self.task, self.shown, self.votes, self._back = "", None, False, {}, {}
        self._keep()

    def _keep(self) -> None:
        if self.task:
            kept = {"id": self.id, "task": format_task(self.task), "shown": self.shown}
            self._room.values.remember(_KEY, formats.ROOM_VALUE.write(**kept, back=self._back))
        else:
            self._room.values.forget(_KEY)
        self._room.wake(QUESTION)
