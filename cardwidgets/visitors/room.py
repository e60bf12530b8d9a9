"""What the visitors of one process share."""

from collections.abc import Callable, Collection, Iterable, Iterator
from time import time
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from cardwidgets.formats import ROOM_VALUE
from cardwidgets.progress import Attempt, Journal, Learner
from cardwidgets.progress.learner import name_key
from cardwidgets.progress.learner_journal import LearnerJournal
from cardwidgets.visitors.door import Door
from cardwidgets.visitors.visitor_journal import VisitorJournal

if TYPE_CHECKING:
    from cardwidgets.visitors.networks import NetworkAccess

T = TypeVar("T")

LESSON_SECONDS = 3600
"""A lesson is over this long after the teacher last led it, if they have not ended it."""
WHO_IS_HERE = "who-is-here"
"""The topic that wakes when anybody joins, comes, goes, turns a page or is renamed."""
ATTEMPTS = "attempts"
"""The topic that wakes when anybody's answer has been stored."""
LESSON = "lesson"
"""The topic that wakes when a lesson begins, is paused or ends."""
TEACHER_FILES = "teacher-files"
"""The topic of the teacher's lists, quizzes and names. It wakes in every class at once."""
LAST_PAGE = "page.last"
"""What a pupil's journal keeps their place under, such as "en/04-avinas-leading"."""


class Visitor(Protocol):
    """One open tab."""

    page: str

    def wake(self, topics: Collection[str]) -> None: ...

    def go(self, page: str) -> None: ...


class Room:
    """People are named by their learner's id, and pages as in "04-avinas-leading"."""

    def __init__(self, journal: Journal, class_id: str = "main") -> None:
        self.class_id = class_id
        self.journal = journal
        """Everybody's work: for the room's models and the teacher's panels alone."""
        self.values = LearnerJournal(journal, journal.learner.id)
        """The room's own `remember`, `recall` and `forget`, which outlast the process."""
        self._woken: set[str] = set()
        self.door = Door(self.values, lambda: self.wake(WHO_IS_HERE))
        self.teacher = self.door.teacher
        self.access: NetworkAccess | None = None
        """None if the command line has settled where the room listens."""
        self.listeners: list[Callable[[str, Attempt], None]] = []
        """Each is told of every stored attempt, and whose it is."""
        self.visitors: dict[Visitor, str] = {}
        self.jobs: list[tuple[float, Iterator[object]]] = []
        """Started, with the seconds to wait first, and not yet taken by whoever runs the room."""
        sent = ROOM_VALUE.read(self.values.recall("sent"))
        self.paused = self.values.recall("paused") is not None
        self._until: float = sent.get("until", 0)
        """When the lesson will be over, or 0 between lessons."""
        self._landing: str = sent.get("landing", "")
        self._owed: dict[str, str] = sent.get("owed", {})
        self._closed_door: bool = sent.get("closed_door", False)
        self._shared: dict[object, Any] = {}
        self._watch_clock()

    # Who is here.

    def pupils(self) -> list[Learner]:
        """In the order of joining, present or not."""
        return [each for each in self.journal.learners() if each.id in self.door.tickets]

    def present(self) -> list[str]:
        """The pupils who have a page open."""
        here = set(self.visitors.values())
        return [pupil.id for pupil in self.pupils() if pupil.id in here]

    def name(self, learner: str) -> str:
        """Empty for one who has been removed."""
        return known.label if (known := self.journal.find(learner)) else ""

    def pages(self) -> dict[str, str]:
        """For each who has any open, the page that they opened last."""
        return {who: visitor.page for visitor, who in self.visitors.items()}

    def learner_journal(self, learner: str) -> LearnerJournal:
        """All of the journal that a visitor's panels get."""
        return VisitorJournal(self.journal, learner, self.recorded)

    # What panels and their models do.

    def shared(self, kind: Callable[["Room"], T]) -> T:
        """The room's one `kind(room)`, made at first need. It picks up from `values`."""
        if kind not in self._shared:  # If making it has pauses, the first to be finished stays.
            self._shared.setdefault(kind, kind(self))
        made: T = self._shared[kind]
        return made

    def wake(self, topic: str) -> None:
        """Have every panel with this among its `topics()` drawn again, soon and once."""
        self._woken.add(topic)

    def start(self, steps: Iterator[object], after: float = 0) -> None:
        """Work that belongs to no page, such as a bot's turn. Others are served at each yield."""
        self.jobs.append((after, steps))

    def send(self, page: str, learners: Iterable[str] | None = None) -> None:
        """Turn these people, or all pupils, to a page. One who is away is turned on return."""
        if learners is None or not self.in_lesson:  # Pupils' tables send too, and prolong nothing.
            self._lead()
        if learners is None:
            self._landing, learners = page, [pupil.id for pupil in self.pupils()]
        sent = dict.fromkeys(learners, page)
        self._owed |= sent
        self._keep_sent()
        for visitor, who in list(self.visitors.items()):
            if who in sent:
                self._collect(visitor, who, anew=True)

    @property
    def landing(self) -> str:
        """Where everybody was lately sent, and so where a latecomer starts."""
        return self._landing if self.in_lesson else ""

    @landing.setter
    def landing(self, page: str) -> None:
        self._landing = page
        self._keep_sent()

    def pause(self, paused: bool) -> None:
        """Cover the pupils' pages, and ignore their clicks."""
        if paused:
            self._lead()
            self.values.remember("paused", "on")
        else:
            self.values.forget("paused")
        self.paused = paused
        self.wake(LESSON)

    def let_in(self, names: Iterable[str]) -> None:
        """Each can join once in this lesson, from any device, even through a closed door."""
        self._lead()
        self.door.let_in(names)

    def close_door_for_lesson(self) -> None:
        self._closed_door |= self.door.is_open
        self._keep_sent()
        self.door.set_open(False)

    @property
    def in_lesson(self) -> bool:
        return time() < self._until

    def release(self) -> None:
        """End the pause, and turn nobody to a page any more."""
        self._landing, self._owed = "", {}
        self._keep_sent()
        self.pause(False)

    def end_lesson(self) -> None:
        if self._closed_door:
            self.door.set_open(True)
        self.door.welcome.clear()
        self.door.waiting.clear()
        self._until, self._closed_door = 0, False
        self.release()
        self.wake(WHO_IS_HERE)

    def _lead(self) -> None:
        self._watch_clock()
        self._until = time() + LESSON_SECONDS
        self._keep_sent()
        self.wake(LESSON)

    def _watch_clock(self) -> None:
        if (self._until or self.paused) and not self.in_lesson:
            self.end_lesson()

    # What hosts do.

    def arrive(self, visitor: Visitor, learner: str) -> None:
        """On each page that it opens."""
        self.visitors.pop(visitor, None)
        self.visitors[visitor] = learner
        if self.door.welcome:  # Their own device still works, so nobody else may take the name.
            self.door.welcome.discard(name_key(self.name(learner)))
        self._collect(visitor, learner)
        self.wake(WHO_IS_HERE)

    def leave(self, visitor: Visitor) -> None:
        self.visitors.pop(visitor, None)
        self.wake(WHO_IS_HERE)

    def take_news(self) -> set[str]:
        self._watch_clock()
        woken, self._woken = self._woken, set()
        return woken

    def _collect(self, visitor: Visitor, learner: str, anew: bool = False) -> None:
        if (page := self._owed.get(learner)) is None or not self.in_lesson:
            return
        if not (there := page.partition("#")[0] == visitor.page) or (anew and "#" in page):
            visitor.go(page)
        if there:
            self._owed.pop(learner, None)
            self._keep_sent()

    def _keep_sent(self) -> None:
        sent = {"until": self._until, "landing": self._landing, "owed": self._owed}
        self.values.remember("sent", ROOM_VALUE.write(**sent, closed_door=self._closed_door))

    def recorded(self, learner: str, attempt: Attempt) -> None:
        for listener in self.listeners:
            listener(learner, attempt)
        self.wake(ATTEMPTS)
