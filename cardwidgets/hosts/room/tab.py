"""One open tab: a WebSocket, the checks on what comes through it, and the visit behind it.

Beyond a visit's messages, the room sends {"go": page}, {"paused": bool}, {"notice": text},
{"whose": text}, {"unsaved": html} and, to show that it is there, {}. A file's bytes follow their
message, either way.
"""

import asyncio
import json
import traceback
from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from contextlib import suppress
from time import perf_counter
from typing import Any, TypeVar
from urllib.parse import urlencode

from tornado.ioloop import PeriodicCallback
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from cardwidgets.classroom.classes import SchoolClass
from cardwidgets.classroom.live.live_class import LiveClass
from cardwidgets.hosts.room import limits
from cardwidgets.hosts.room.full_disk import draw_warnings, failing
from cardwidgets.hosts.room.handler import Handler
from cardwidgets.hosts.room.messages import offered, read_message
from cardwidgets.hosts.room.scheduler import JobQueue
from cardwidgets.hosts.room.service import RoomService
from cardwidgets.hosts.web.visit import Send, Visit
from cardwidgets.language import _, speak
from cardwidgets.panel import Message
from cardwidgets.panel.events import Work
from cardwidgets.panel.holder import Holder
from cardwidgets.visitors.room import LAST_PAGE, LESSON, TEACHER_FILES, WHO_IS_HERE, Room

T = TypeVar("T")

# What carrier.js does when the socket closes with each code.
ASK_AGAIN, WAIT, GIVE_UP = 4001, 4002, 4003
BEAT_MS = 5000
LONG_SECONDS = 0.5
"""Work that has taken longer is dropped once its page has been left."""
MAX_REST_SECONDS = 0.4


def whose_page(room: Room, learner: str) -> str:
    """A class with no name is left out, since its room may be a few friends'."""
    return " · ".join(filter(None, (room.name(learner), SchoolClass(room.class_id).given_name)))


class RoomVisit(Visit):
    def __init__(
        self, service: RoomService, room: Room, learner: str, language: str, send: Send
    ) -> None:
        super().__init__(
            room.learner_journal(learner),
            service.course,
            lambda name: service.page(name).code,
            send,
            language=language,
            learner=learner,
            room=room,
        )
        self._service, self._room = service, room
        self.listeners: set[Holder] = set()
        """The few panels that have topics. Every tab is asked about each piece of news."""

    def show(self, holder: Holder) -> None:
        if holder.panel.topics():
            self.listeners.add(holder)
        super().show(holder)

    def receive(self, message: Message, buffers: Sequence[bytes] = ()) -> Iterator[None]:
        """A panel gets only what its own drawing offers. For anything else it is drawn again."""
        service, name = self._service, message.get("open", f"{self.language}/{self.page}")
        if "open" in message:
            if reading := service.slow_reading(name):  # As when a tab finds the room again.
                service.scheduler.wait_for(reading)
                yield
            service.page(name)
        barred = "open" in message and not service.allows(name, teacher=self.is_teacher)
        if barred or service.waits_for_quiz(name, self._room, self.learner):
            self.go(name.partition("/")[2])  # Its address now says why.
        elif "open" in message:
            self.listeners.clear()
            yield from super().receive(message)
        elif holder := self._addressed(message):
            if sound := offered(message, holder.html):
                yield from super().receive(sound, buffers)
            else:
                holder.refresh()

    def download(self, holder: Holder, name: str, data: bytes, mime_type: str) -> None:
        # A progress file holds the quiz and its seed.
        self._room.shared(LiveClass).check_finished(self.learner)
        super().download(holder, name, data, mime_type)

    def compute(self, call: Callable[..., T], *arguments: Hashable) -> Work[T]:
        future = self._service.worker.start(call, *arguments)
        if not future.done():
            self._service.scheduler.wait_for(future)
            yield
        result: T = future.result()
        return result

    def go(self, page: str) -> None:
        self._send({"go": page}, None)

    def link_to(self, notebook: str, **parameters: object) -> str:
        return self._link(f"{self._room.door.link()}&", notebook, parameters)

    def link_to_share(self, notebook: str, **parameters: object) -> str:
        return self._link(f"{self._room.door.address}?", notebook, parameters)

    def _link(self, door: str, notebook: str, parameters: dict[str, object]) -> str:
        """Through the pupils' address, whichever address this tab has."""
        page = f"{self.language}/{notebook.removesuffix('.ipynb')}"
        return f"{door}page={page}#{urlencode(parameters)}".rstrip("#")

    def where_kept(self) -> str:
        if not self.journal.saving:
            return _("The room cannot save your work. Tell the teacher.")
        return _("Progress is saved as you go on the room's computer, where the teacher sees it.")


class Tab(Handler, WebSocketHandler):
    def prepare(self) -> None:
        self._visit: RoomVisit | None = None
        super().prepare()
        self._owner = self.owner()

    def open(self, *_path: str, **_named: str) -> None:
        self.set_nodelay(True)
        if not self._owner:
            self.close(ASK_AGAIN)
            return
        self.room, self.learner = self._owner
        self._account = self.service.accounts[self.learner]
        self._queue, self._news_queue = JobQueue(self._account), JobQueue(self._account)
        self._news: set[str] = set()
        self._chunk: Message | None = None
        self._warning: str | None = None
        self._opens, self._unsent, self._rest, self._paused = 0, 0, 0.0, False
        self._beat = PeriodicCallback(self._tick, BEAT_MS)
        self._beat.start()
        self._visit = RoomVisit(self.service, self.room, self.learner, self.language(), self._send)
        self.service.tabs[self._hear] = self.room
        self._account.tabs.append(self._make_way)
        if len(self._account.tabs) > limits.MAX_TABS:
            self._account.tabs[0]()
        self._hear({LESSON})

    def _tick(self) -> None:
        self._send({})
        self._warn_of_unsaved(retry=True)
        self.service.scheduler.stir()  # So that a lesson ends on time even if nobody clicks.

    def _warn_of_unsaved(self, *, retry: bool = False) -> None:
        if self._visit and self.as_teacher:
            with self._visit.serving():
                warning = draw_warnings(failing(self.service.rooms, retry=retry))
            if warning != self._warning:
                self._warning = warning
                self._send({"unsaved": warning})

    def on_close(self) -> None:
        if visit := self._visit:
            self._visit = None
            self._beat.stop()
            del self.service.tabs[self._hear]
            self._account.tabs.remove(self._make_way)
            self.room.leave(visit)
            self.service.scheduler.stir()

    def on_message(self, data: str | bytes) -> None:
        if not (visit := self._visit):
            return
        speak(visit.language)
        account, trusted = self._account, visit.is_teacher
        chunk, self._chunk = self._chunk, None
        if not account.messages.spend() or len(self._queue.jobs) >= limits.MAX_WAITING:
            self._end(WAIT, _("Too many clicks at once. Wait a few seconds."))
        elif account.seconds.spent and not trusted:
            self._end(WAIT, _("You have had your share of the room's computer for now."))
        elif isinstance(data, bytes) and chunk:
            if trusted or (not account.uploads.spent and account.uploads.spend(len(data))):
                self._enqueue(visit, chunk, [data])
            else:
                self._end(WAIT, _("Too many uploads. Try again in an hour."))
        elif len(data) > limits.MAX_TEXT_LENGTH and not trusted:
            self._end(WAIT, _("That text is too long for the room."))
        elif isinstance(data, bytes) or not (message := read_message(data)):
            self._end(GIVE_UP, _("The room cannot read what this page sent. Reload it."))
        elif "chunk" in message:
            self._chunk = message
        elif "open" in message and not self.service.allows(message["open"], teacher=trusted):
            self._end(GIVE_UP, _("There is no such page for you in this room."))
        else:
            self._opens += "open" in message
            self._enqueue(visit, message)

    def _enqueue(self, visit: RoomVisit, message: Message, buffers: Sequence[bytes] = ()) -> None:
        if "action" not in message or not self._paused:
            job = self._answer(visit, message, buffers, self._opens)
            self.service.scheduler.add(self._queue, job)

    def _answer(
        self, visit: RoomVisit, message: Message, buffers: Sequence[bytes], opens: int
    ) -> Iterator[None]:
        if self.owner() != self._owner or ("open" in message and not self._is_on(opens)):
            return
        speak(visit.language)  # A job has a context of its own.
        took, began = 0.0, perf_counter()
        try:
            for _step in visit.receive(message, buffers):
                took += perf_counter() - began
                if took > LONG_SECONDS and not self._is_on(opens):
                    return
                if took > limits.MAX_JOB_SECONDS and not visit.is_teacher:
                    self._end(WAIT, _("That was too much work for the room."))
                    return
                yield
                began = perf_counter()
        except Exception:
            traceback.print_exc()
            self._send({"notice": _("Something went wrong in cardschool. Tell the teacher.")})
        if "open" in message and self._is_on(opens):
            if not visit.is_teacher:
                visit.journal.remember(LAST_PAGE, message["open"])
            self.room.arrive(visit, self.learner)

    def _is_on(self, opens: int) -> bool:
        return self._visit is not None and opens == self._opens

    # What others do.

    def _hear(self, topics: Collection[str]) -> None:
        if not (visit := self._visit):
            return
        if WHO_IS_HERE in topics and self.owner() != self._owner:
            self._end(ASK_AGAIN)
            return
        if (self.room.paused and visit.is_pupil) != self._paused:
            self._paused = not self._paused
            self._send({"paused": self._paused})
            if not self._paused:  # Each may be waiting for an answer.
                self.service.scheduler.add(self._queue, map(Holder.refresh, list(visit.holders)))
        self._warn_of_unsaved()
        if TEACHER_FILES in topics:
            with visit.serving():
                self._send({"whose": whose_page(self.room, self.learner)})
        if wanted := {t for each in visit.listeners for t in each.panel.topics() if t in topics}:
            if not self._news:
                add, job = self.service.scheduler.add, self._redraw(visit)
                asyncio.get_running_loop().call_later(self._rest, add, self._news_queue, job)
            self._news |= wanted

    def _redraw(self, visit: RoomVisit) -> Iterator[None]:
        topics, self._news, began = self._news, set(), perf_counter()
        if self._visit:
            visit.wake(topics)
        # A page that is costly to draw gathers more news before the next time.
        self._rest = min(10 * (perf_counter() - began), MAX_REST_SECONDS)
        yield

    def _make_way(self) -> None:
        assert self._visit
        with self._visit.serving():
            self._end(GIVE_UP, _("You have too many tabs open. Reload this one to use it."))

    # Sending.

    def _send(self, message: Message, data: bytes | None = None) -> None:
        if self._visit and self._unsent > limits.MAX_UNSENT_BYTES:
            self.on_close()
            self.close(WAIT)
        for part in (json.dumps(message, ensure_ascii=False), data):
            if self._visit and part is not None:
                self._write(part)

    def _write(self, part: str | bytes) -> None:
        def written(done: "asyncio.Future[Any]") -> None:
            self._unsent -= len(part)
            _closed = done.cancelled() or done.exception()

        with suppress(WebSocketClosedError):
            self.write_message(part, binary=isinstance(part, bytes)).add_done_callback(written)
            self._unsent += len(part)

    def _end(self, code: int, why: str = "") -> None:
        self._send({"notice": why})
        self.on_close()
        self.close(code)
