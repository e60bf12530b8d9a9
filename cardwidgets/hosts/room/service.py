"""What every request to a room shares: the pages, the open tabs, the limits and the scheduler."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Collection
from concurrent.futures import Future
from functools import lru_cache
from pathlib import Path

from cardwidgets.classroom.class_panel import ClassPanel
from cardwidgets.classroom.live.live_class import LiveClass
from cardwidgets.classroom.quiz.maker import QuizMaker
from cardwidgets.course.catalogue import TEACHER_PAGE, every_page, is_for_teachers, read_course
from cardwidgets.files import joined_text
from cardwidgets.hosts.room.limits import MAX_ADDRESSES, Account, Caller
from cardwidgets.hosts.room.rooms import Rooms
from cardwidgets.hosts.room.scheduler import Scheduler
from cardwidgets.hosts.room.worker_process import WorkerProcess
from cardwidgets.hosts.web import pages
from cardwidgets.hosts.web.addresses import picture_files
from cardwidgets.hosts.web.pages import Page, read_page
from cardwidgets.language import LANGUAGES
from cardwidgets.panel import START_PAGE
from cardwidgets.play.referee import Referee
from cardwidgets.play.replay import Replay
from cardwidgets.play.scorekeeper import Scorekeeper
from cardwidgets.visitors.room import TEACHER_FILES, Room

HERE = Path(__file__).parent
START = START_PAGE.removesuffix(".ipynb")
TEACHERS_PANELS = (ClassPanel, QuizMaker)
"""They show the teacher's lists, marks and quizzes, whichever lesson they are put in."""
RULING_PANELS = (Referee, Replay, Scorekeeper)
"""They rule on any position that is typed in."""


class RoomService:
    site = ""
    """The address of the course's site, where a pupil can run code."""

    def __init__(self, rooms: Rooms, course: Path, chosen_language: str | None) -> None:
        self.rooms, self.course, self.chosen_language = rooms, course, chosen_language
        self.language = chosen_language or LANGUAGES[0]
        self.scheduler = Scheduler(self._pass_on)
        self.accounts: dict[str, Account] = defaultdict(Account)
        self.caller: Callable[[str], Caller] = lru_cache(MAX_ADDRESSES)(lambda address: Caller())
        self.tabs: dict[Callable[[Collection[str]], None], Room] = {}
        """What tells each open tab which topics have woken, and its room."""
        self._notebooks = {f"{path.parent.name}/{path.stem}": path for path in every_page(course)}
        self._teachers_own = {name for name, at in self._notebooks.items() if is_for_teachers(at)}
        own = read_course(course / self.language)
        first = next((it.file for it in own if it.opens_room), TEACHER_PAGE)
        self.teachers_page = f"{self.language}/{Path(first).stem}"
        self._pages: dict[str, Page] = {}
        self.worker = WorkerProcess()
        self.files = picture_files() | {
            "static/course.css": pages.styles(HERE / "room.css").encode(),
            "static/course.js": pages.script(HERE / "carrier.js").encode(),
            "static/join.js": joined_text(HERE / "join.js").encode(),
        }

    def has(self, name: str) -> bool:
        return name in self._notebooks

    def allows(self, name: str, *, teacher: bool) -> bool:
        """By its metadata and, once it has been read, by its panels."""
        teachers_own = name in self._teachers_own or self._holds(name, TEACHERS_PANELS)
        return self.has(name) and (teacher or not teachers_own)

    def waits_for_quiz(self, name: str, room: Room, learner: str) -> bool:
        """Of a page that has been read."""
        return self._holds(name, RULING_PANELS) and bool(room.shared(LiveClass).owed_by(learner))

    def _holds(self, name: str, kinds: tuple[type, ...]) -> bool:
        return name in self._pages and any(issubclass(x, kinds) for x in self._pages[name].panels)

    def page(self, name: str) -> Page:
        if name not in self._pages:
            self._pages[name] = read_page(self._notebooks[name])
        return self._pages[name]

    def slow_reading(self, name: str) -> Future[Page] | None:
        """To wait for before `page`, for a page of odds, whose cells take seconds to run."""
        notebook = self._notebooks[name]
        if name in self._pages or b"import odds" not in notebook.read_bytes():
            return None
        # An experiment may take a second, during which nobody would be answered.
        reading = self.worker.start(read_page, notebook)
        reading.add_done_callback(lambda done: self._pages.setdefault(name, done.result()))
        return reading

    async def prepare(self, name: str) -> Page:
        if reading := self.slow_reading(name):
            await asyncio.shield(asyncio.wrap_future(reading))
        return self.page(name)

    def _pass_on(self) -> None:
        news = {room: room.take_news() for room in self.rooms.opened.values()}
        for_all = {TEACHER_FILES}.intersection(set().union(*news.values()))
        for room in news:
            jobs, room.jobs = room.jobs, []
            for after, job in jobs:
                asyncio.get_running_loop().call_later(after, self.scheduler.add_background, job)
        for hear, room in list(self.tabs.items()) if any(news.values()) else ():
            if topics := news[room] | for_all:
                hear(topics)
