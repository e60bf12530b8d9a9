"""A panel's place on a page: which events reach it, what is drawn round it, and what is kept."""

import json
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from typing import Any

from htpy import Node, a, div, fragment, i, p

from cardwidgets.drawing import working_bar
from cardwidgets.drawing.cards import four_colours
from cardwidgets.language import _, current_language, name_players, user_error
from cardwidgets.panel.drafts import draft_key, forget_typing, keep_draft, read_draft
from cardwidgets.panel.events import Event, Inbox, Work
from cardwidgets.panel.host import START_PAGE, Host, Message
from cardwidgets.panel.owner import Owner
from cardwidgets.panel.panel import Panel
from cardwidgets.wording.errors import EXPECTED, complaint


class Holder:
    """It outlasts its panel: `reopen` makes another from what is stored, as a reload would."""

    def __init__(self, host: Host, make: Callable[[], Panel]) -> None:
        self.host, self._make, self._inbox = host, make, Inbox()
        self.html, self.frame = "", 0
        self.working = False
        """Whether an answer is under way, so that another drawing will follow."""
        self.bar: tuple[str, tuple[int, int] | None] | None = None
        """What is being done, and how far it has got."""
        self._way_out: Node = None
        self.reopen()
        host.holders.add(self)
        self.refresh()

    def __repr__(self) -> str:
        with self.host.serving():
            return self.panel.describe()

    @property
    def passed(self) -> bool:
        """For `check(…).passed` in a cell."""
        return bool(self.panel.passed)  # type: ignore[attr-defined]

    # What panels use.

    def reopen(self) -> None:
        with self.host.serving():
            self.panel = self._make()
            self.panel.holder = self
            self._stored_draft = self.panel.draft() if self.panel.opens_alike else {}
            self._store_draft()

    def reopen_neighbours(self) -> None:
        """After a change to the learner's name, work or settings."""
        self.panel.owner = Owner(self.panel.progress)
        for other in list(self.host.holders):
            if other is not self and other.panel.personal:
                other.reopen()
                other.refresh()

    def send_to(self, learner: str, page: str = START_PAGE) -> None:
        """Lead the visitor to another learner's pages. This one stays whose it is."""
        if not (known := self.panel.progress.find(learner)):
            raise user_error("There is no such learner on this computer.")
        # Or this page's learner would find another's words.
        forget_typing(self.panel.progress, self.panel.key)
        link = a(".cs-button.cs-primary", href=self.host.pages_of(known, page), data_follow=True)
        self._way_out = link[_("Go on as {name}", name=known.label)]

    def on_learner(self, event: Event) -> None:
        self.send_to(event.value)

    def download(self, name: str, data: bytes, mime_type: str) -> None:
        self.host.download(self, name, data, mime_type)

    def warn_of(self, doing: str) -> Work[None]:
        """`yield from` this before a long call that has no steps: silence looks like death."""
        self.bar = doing, None
        self.refresh()
        yield

    # What hosts use.

    @property
    def drawing(self) -> dict[str, Any]:
        """As panel.js takes it."""
        return {"html": self.html, "frame": self.frame, "working": self.working}

    def refresh(self) -> None:
        with self._serving():
            self._show(self._render())

    def wake(self) -> None:
        with self._serving():
            if self.panel.catch_up() is not False and (html := self._render()) != self.html:
                self._show(html)

    def receive(self, message: Message, buffers: Sequence[bytes] = ()) -> Iterator[None]:
        """Answer a message from the page, in steps."""
        steps = self._answer(message, buffers)
        while True:
            # Step by step, since a host may serve another learner in between.
            with self._serving():
                if next(steps, steps) is steps:
                    return
            yield

    # Answering.

    def _answer(self, message: Message, buffers: Sequence[bytes]) -> Work[None]:
        if self.working:
            return
        try:
            if "typed" in message:
                self._typed = {"state": message["state"], "fields": message["typed"]}
                keep_draft(self.panel.progress, draft_key(self.panel.key, "typed"), self._typed)
            elif "chunk" in message:
                self._inbox.add_chunk(message, buffers)
                self.bar = _("Receiving the file…"), (message["at"], message["size"])
                self.refresh()
            else:
                yield from self._answer_event(message)
                self.refresh()
        except Exception as fault:
            self._show_fault(fault)
            if os.environ.get("CARDSCHOOL_RAISE"):
                raise

    def _answer_event(self, message: Message) -> Work[None]:
        self.working, self.panel.arriving, self.bar, self._way_out = True, False, None, None
        try:
            yield from self._act_on(message) or ()
        except EXPECTED as error:
            self.panel.say(complaint(error), "wrong")
        finally:
            self.working, self.bar = False, None
        if not self.panel.progress.overtaken:
            self._store_draft()

    def _act_on(self, message: Message) -> Work[None] | None:
        """Call the handler, if the event still means what it meant."""
        panel, action = self.panel, message["action"]
        panel.owner = Owner(panel.progress)
        if panel.progress.overtaken and not self._is_nobodys:
            self.reopen()
            if "auto" not in message:
                self.panel.say(
                    _(
                        "This page had fallen behind another tab. It is up to date now, "
                        "and your last click was not counted."
                    )
                )
        elif not self._inbox.is_stale(message, self.frame, str(panel.state())):
            for each in (self,) if self._is_nobodys else (*panel.parts(), panel, self):
                if handler := getattr(each, f"on_{action}", None):
                    steps: Work[None] | None = handler(self._inbox.event(message))
                    return steps
        return None

    @property
    def _is_nobodys(self) -> bool:
        return self.panel.personal and not self.panel.owner.learner

    def _store_draft(self) -> None:
        panel = self.panel
        if (draft := panel.draft()) != self._stored_draft:
            keep_draft(panel.progress, draft_key(panel.key), draft)
            self._stored_draft = deepcopy(draft)
        self._typed = read_draft(panel.progress.recall(draft_key(panel.key, "typed")))

    # Drawing.

    @contextmanager
    def _serving(self) -> Iterator[None]:
        with self.host.serving(), four_colours(self.panel.owner.four_colours):
            name_players(self.panel.players)
            yield

    def _show(self, html: str) -> None:
        self.html = html
        self.frame += 1
        self.host.show(self)

    def _render(self) -> str:
        panel, state = self.panel, str(self.panel.state())
        typed = self._typed.get("fields") if self._typed.get("state") == state else None
        about = {  # What panel.js reads.
            "data-state": state,
            "data-exercise": panel.counts_as or None,
            "data-typed": json.dumps(typed or {}),
            "data-watchful": panel.personal or hasattr(panel, "on_return"),
        }
        instead = self._way_out or (self._is_nobodys and panel.owner.draw_choice())
        learner = panel.progress.id  # For another, the page keeps nothing that was typed.
        parts = fragment[
            i(about, hidden=True, lang=current_language(), data_learner=learner),
            div(".cs-body", data_key=f"body:{learner}")[instead or panel.draw()],
            self.bar and working_bar(*self.bar),
            _draw_status(panel.status, panel.tone),
            div(".cs-footer", data_key=f"footer:{learner}")[not instead and panel.draw_footer()],
            div(data_key="owner")[panel.personal and panel.shows_owner and self._draw_owner()],
        ]
        return str(parts)

    def _draw_owner(self) -> Node:
        """Whose work is being saved, or that it is not."""
        notice = self.panel.progress.notice
        return [notice and p(".cs-note", role="alert")[notice], self.panel.owner.draw_name()]

    def _show_fault(self, fault: Exception) -> None:
        import traceback  # Slow to import, and seldom needed.

        # A host would swallow it, and the learner would see a click do nothing.
        traceback.print_exception(fault)
        text = _(
            "Something went wrong in cardschool, not in your answer: {fault}", fault=repr(fault)
        )
        if self.host.is_pupil:  # A fault may name files on the host, or hidden cards.
            text = _("Something went wrong in cardschool. Tell the teacher.")
        self.panel.say(text, "wrong")
        try:
            self.refresh()
        except Exception:
            self._show(str(_draw_status(text, "wrong")))


def _draw_status(text: str, tone: str) -> Node:
    """The status line, and what the script says under it if a click gets no reply."""
    silent = _(
        "No reply yet. If none comes, the lesson has stopped running: reload the page, "
        "and press Start at the top if you see it."
    )
    return fragment[
        div(class_=f"cs-status cs-{tone}", role="status", data_key="status")[text],
        div(".cs-silent", role="alert", data_key="silent", data_text=silent),
    ]
