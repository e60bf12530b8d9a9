"""What every panel extends: Python draws HTML, the page sends back events, a host carries both."""

import json
import os
import traceback
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path
from typing import Any, ClassVar, Literal, Self, TypeVar

from htpy import Node, a, i, p

from cardwidgets.course.catalogue import START_PAGE
from cardwidgets.drawing.cards import four_colours
from cardwidgets.drawing.controls import working_bar
from cardwidgets.errors import UserError
from cardwidgets.language import _
from cardwidgets.panel.drafts import Draft, draft_key, keep_draft, read_draft
from cardwidgets.panel.events import Event, Handler, Inbox, Work
from cardwidgets.panel.frame import draw_status, draw_surround
from cardwidgets.panel.host import Host, Message, current_host
from cardwidgets.panel.owner import Owner
from cardwidgets.progress.logbook import Logbook
from cardwidgets.wording.errors import EXPECTED, complaint

__all__ = ["Event", "Panel", "Work", "timer"]

HERE = Path(__file__).parent

T = TypeVar("T")
Tone = Literal["info", "right", "wrong"]


class Panel:
    """A control with the action "x" calls `on_x(event)`; then the panel is drawn again.

    A handler refuses bad input by raising `UserError`, `NotationError` or `IllegalAction`,
    which the status line then words. Nothing reaches the browser but what `draw` returns.

    A constructor finds `host` and `progress` ready, and picks up from what is stored. It is run
    again, as on a reload, when another tab has overtaken this one.
    """

    styles: ClassVar[tuple[Path, ...]] = ()
    scripts: ClassVar[tuple[Path, ...]] = ()
    """A subclass's own files, which follow those of its bases."""
    personal: ClassVar[bool] = True
    """Whether it shows or saves a learner's work, and so is of no use on nobody's page."""
    mirrors: ClassVar[bool] = False
    """Whether it shows work done on other pages, and so opens afresh on each return from one."""
    opens_alike: ClassVar[bool] = False
    """Whether it opens the same way each time, so that an untouched draft need not be stored."""

    works_as_picture: ClassVar[bool] = False
    """Whether its `picture` is of use as it is, so that nobody need be asked to run it."""
    counts_as = ""
    """The id under which its lesson's metadata lists it, if it is one of the exercises."""

    key: str
    """What its draft and half-filled forms are kept under. A constructor may set it, first."""

    host: Host
    html = ""
    frame = 0
    status = ""
    tone: Tone = "info"
    arriving = False
    """Set by a handler whose result is to take the focus, and so come into sight."""

    progress: Logbook
    owner: Owner
    _arguments: tuple[tuple[Any, ...], dict[str, Any]]
    _lasting: set[str]
    _inbox: Inbox
    _answering = False
    _way_out: Node = None
    _bar: tuple[str, tuple[int, int] | None] | None = None

    def __new__(cls, *args: Any, **kwargs: Any) -> Self:
        host = current_host()
        kind: Any = host.adapt(cls)
        self: Self = super(Panel, kind).__new__(kind)
        self.host, self.progress, self._arguments = host, host.logbook(), (args, kwargs)
        self.owner = Owner(self.progress)
        self.key, self._inbox = cls.__name__, Inbox()
        self._lasting = {*vars(self), "_lasting", "_answering", "html", "frame"}
        return self

    def __init__(self) -> None:
        """Call this last in a subclass, since it draws."""
        self._typed = read_draft(self.progress.recall(draft_key(self.key, "typed")))
        self._stored_draft = self.draft() if self.opens_alike else {}
        self._store_draft()
        if self not in self.host.panels:
            self.host.panels.add(self)
            own = set(vars(self))
            self.refresh()
            self._lasting |= set(vars(self)) - own  # What the host has added.

    # What subclasses change.

    def draw(self) -> Node:
        """What stands above the status line."""
        raise NotImplementedError

    def draw_footer(self) -> Node:
        """What stands below it."""
        return None

    def draw_owner(self) -> Node:
        """Whose work is being saved, or that it is not."""
        notice = self.progress.notice
        return [notice and p(".cs-note", role="alert")[notice], self.owner.draw_name()]

    def describe(self) -> str:
        """One line that depends on nothing but the cell and the language."""
        raise NotImplementedError

    def picture(self) -> Node:
        """What a notebook stores, and shows until it is run. As unchanging as `describe`."""
        return p[self.describe()]

    def state(self) -> object:
        """What a click is made for, such as the task on show. One made for another is dropped.

        Its text goes to the page, so it holds no secret; and a reload does not change it.
        """
        return ""

    def draft(self) -> Draft:
        """What a reload must bring back, beyond stored work. It is kept after every event."""
        return {}

    def parts(self) -> Iterable[object]:
        """Things with handlers of their own, which are offered each event before the panel."""
        return ()

    def topics(self) -> Iterable[str]:
        """In a room, what it shows of others' doings: `room.wake(topic)` has it drawn again."""
        return ()

    def catch_up(self) -> None:
        """Called before such a drawing."""

    def overhear(self) -> None:
        """Called when another panel of the page has answered an event."""

    # What subclasses use.

    @property
    def language(self) -> str:
        return self.host.language

    def recall_draft(self, *, watch: bool = True) -> Draft:
        """For the constructor: what `draft` last gave, here or in another tab.

        Without `watch`, each tab goes its own way, and a reload returns to the last one used.
        """
        recall = self.progress.watch if watch else self.progress.recall
        return read_draft(recall(draft_key(self.key)))

    def say(self, text: str, tone: Tone = "info") -> None:
        self.status, self.tone = text, tone

    def download(self, name: str, data: bytes, mime_type: str) -> None:
        self.host.download(self, name, data, mime_type)

    def send_to(self, learner: str, page: str = START_PAGE) -> None:
        """Lead the visitor to another learner's pages. This one stays whose it is."""
        if not (known := self.progress.find(learner)):
            raise UserError(_("There is no such learner on this computer."))
        self.forget_typing()  # Or this page's learner would find another's words.
        link = a(".cs-button.cs-primary", href=self.host.pages_of(known, page), data_follow=True)
        self._way_out = link[_("Go on as {name}", name=known.label)]

    def on_learner(self, event: Event) -> None:
        self.send_to(event.value)

    def forget_typing(self) -> None:
        """So that a reload does not fill in the form again."""
        self._typed = {}
        keep_draft(self.progress, draft_key(self.key, "typed"), {})

    def reopen_neighbours(self) -> None:
        """After a change to the learner's name, work or settings."""
        self.owner = Owner(self.progress)
        for panel in self.host.panels:
            if panel is not self and panel.personal:
                panel._reopen()
                panel.refresh()

    def work(self, doing: str, steps: Generator[tuple[int, int], None, T]) -> Work[T]:
        """`result = yield from self.work(…)`, for steps that yield (done, total)."""
        while True:
            try:
                self._bar = doing, next(steps)
            except StopIteration as end:
                self._bar = None
                result: T = end.value
                return result
            yield

    def warn_of(self, doing: str) -> Work[None]:
        """`yield from` this before a long call that has no steps: silence looks like death."""
        self._bar = doing, None
        self.refresh()
        yield

    # What hosts use.

    @classmethod
    def all_styles(cls) -> tuple[Path, ...]:
        added = (path for each in reversed(cls.__mro__) for path in vars(each).get("styles", ()))
        return (HERE / "theme.css", HERE / "panel.css", *dict.fromkeys(added))

    @classmethod
    def all_scripts(cls) -> tuple[Path, ...]:
        return (HERE / "patch.js", HERE / "motion.js", HERE / "panel.js", *cls.scripts)

    @property
    def working(self) -> bool:
        """Whether an answer is under way, so that another drawing will follow."""
        return self._answering

    @property
    def drawing(self) -> dict[str, Any]:
        """As panel.js takes it."""
        return {"html": self.html, "frame": self.frame, "working": self.working}

    def refresh(self) -> None:
        with self._voice():
            self._show(self._render())

    def wake(self) -> None:
        with self._voice():
            self.catch_up()
            if (html := self._render()) != self.html:
                self._show(html)

    def receive(self, message: Message, buffers: Sequence[bytes] = ()) -> Iterator[None]:
        """Answer a message from the page, in steps."""
        steps = self._answer(message, buffers)
        while True:
            # Step by step, since a host may serve another learner in between.
            with self._voice():
                if next(steps, steps) is steps:
                    return
            yield

    def __repr__(self) -> str:
        with self.host.serving():
            return self.describe()

    # Answering.

    def _answer(self, message: Message, buffers: Sequence[bytes]) -> Work[None]:
        if self._answering:
            return
        try:
            if "typed" in message:
                self._typed = {"state": message["state"], "fields": message["typed"]}
                keep_draft(self.progress, draft_key(self.key, "typed"), self._typed)
            elif "chunk" in message:
                self._inbox.add_chunk(message, buffers)
                self._bar = _("Receiving the file…"), (message["at"], message["size"])
                self.refresh()
            else:
                yield from self._answer_event(message)
                self.refresh()
        except Exception as fault:
            self._show_fault(fault)
            if os.environ.get("CARDSCHOOL_RAISE"):
                raise

    def _answer_event(self, message: Message) -> Work[None]:
        self._answering, self.arriving, self._bar, self._way_out = True, False, None, None
        try:
            if (meant := self._admit(message)) and (handler := self._handler(meant["action"])):
                yield from handler(self._inbox.event(meant)) or ()
        except EXPECTED as error:
            self.say(complaint(error), "wrong")
        finally:
            self._answering, self._bar = False, None
        if not self.progress.overtaken:
            self._store_draft()

    def _admit(self, message: Message) -> Message | None:
        """The event to act on, if it still means what it meant."""
        self.owner, action = Owner(self.progress), message["action"]
        if self.personal and not self.owner.learner:
            return message if action == "learner" else None
        if self.progress.overtaken or (self.mirrors and action == "return"):
            self._reopen()
            if "auto" not in message:
                self.say(
                    _(
                        "This page had fallen behind another tab. It is up to date now, "
                        "and your last click was not counted."
                    )
                )
            return None
        return None if self._inbox.is_stale(message, self.frame, str(self.state())) else message

    def _handler(self, action: str) -> Handler | None:
        found = (getattr(each, f"on_{action}", None) for each in (*self.parts(), self))
        return next(filter(None, found), None)

    def _store_draft(self) -> None:
        if (draft := self.draft()) != self._stored_draft:
            keep_draft(self.progress, draft_key(self.key), draft)
            self._stored_draft = deepcopy(draft)

    def _reopen(self) -> None:
        for name in set(vars(self)) - self._lasting:
            delattr(self, name)
        self.progress = self.host.logbook()
        self.owner = Owner(self.progress)
        args, kwargs = self._arguments
        with self._voice():
            type(self).__init__(self, *args, **kwargs)

    # Drawing.

    @contextmanager
    def _voice(self) -> Iterator[None]:
        with self.host.serving(), four_colours(self.owner.four_colours):
            yield

    def _show(self, html: str) -> None:
        self.html = html
        self.frame += 1
        self.host.show(self)

    def _render(self) -> str:
        state = str(self.state())
        typed = self._typed.get("fields") if self._typed.get("state") == state else None
        about = {
            "state": state,
            "exercise": self.counts_as or None,
            "typed": json.dumps(typed or {}),
        }
        instead = self._way_out
        if self.personal and not self.owner.learner:
            instead = instead or self.owner.draw_choice()
        return draw_surround(
            self.progress.id,
            {**about, "watchful": self.personal},
            instead or self.draw(),
            self._bar and working_bar(*self._bar),
            draw_status(self.status, self.tone),
            not instead and self.draw_footer(),
            self.personal and self.draw_owner(),
        )

    def _show_fault(self, fault: Exception) -> None:
        # A host would swallow it, and the learner would see a click do nothing.
        traceback.print_exception(fault)
        text = _(
            "Something went wrong in cardschool, not in your answer: {fault}", fault=repr(fault)
        )
        if self.host.is_pupil:  # A fault may name files on the host, or hidden cards.
            text = _("Something went wrong in cardschool. Tell the teacher.")
        self.say(text, "wrong")
        try:
            self.refresh()
        except Exception:
            self._show(str(draw_status(text, "wrong")))


def timer(action: str, milliseconds: int) -> Node:
    """Drawn in a panel, this sends `action` after a while, unless it is drawn again first."""
    return i(hidden=True, data_action=action, data_after=milliseconds)
