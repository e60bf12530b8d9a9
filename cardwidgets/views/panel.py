"""The one widget that all others extend: Python draws HTML, the page sends back events."""

import os
import traceback
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, Literal

import anywidget
import traitlets
from htpy import Node, div, fragment, i, p

from cardwidgets.drawing.cards import four_colours
from cardwidgets.language import _, current_language, speaking
from cardwidgets.progress import journal
from cardwidgets.wording.errors import EXPECTED, complaint

HERE = Path(__file__).parent
FOUR_COLOUR_SETTING = "four-colour"

Tone = Literal["info", "right", "wrong"]


@dataclass(frozen=True)
class Upload:
    name: str
    size: int
    data: bytes | None
    """None if the file is over the control's limit, and so was never sent."""


@dataclass(frozen=True)
class Event:
    value: str = ""
    """Of the control that was used."""
    fields: Mapping[str, str] = field(default_factory=dict)
    """What every named control in the panel holds."""
    files: tuple[Upload, ...] = ()


class Panel(anywidget.AnyWidget):
    """A control with the action "x" calls `on_x(event)`; then the panel is drawn again.

    A handler refuses bad input by raising `UserError`, `NotationError` or `IllegalAction`,
    which the status line then words. Nothing reaches the browser but what `draw` returns.
    """

    styles: ClassVar[tuple[Path, ...]] = ()
    scripts: ClassVar[tuple[Path, ...]] = ()
    """A subclass's own files, which follow the panel's."""

    html = traitlets.Unicode().tag(sync=True)
    frame = traitlets.Int().tag(sync=True)
    working = traitlets.Bool().tag(sync=True)
    """Whether this frame was drawn in the middle of a handler, so that another will follow."""
    language = traitlets.Unicode().tag(sync=True)

    def __init__(self) -> None:
        """Call this last in a subclass, since it draws."""
        self._css = _joined(HERE / "panel.css", *self.styles)
        self._esm = _joined(HERE / "panel.js", *self.scripts)
        self._chunks: dict[int, bytearray] = {}
        language = current_language()
        super().__init__(language=language, html=self._render(language))
        self.on_msg(self._receive)

    _handling = False
    status = ""
    tone: Tone = "info"

    def draw(self) -> Node:
        """What stands above the status line."""
        raise NotImplementedError

    def draw_footer(self) -> Node:
        """What stands below it."""
        return None

    def describe(self) -> str:
        """One line that depends on nothing but the cell and the language."""
        raise NotImplementedError

    def picture(self) -> Node:
        """What a notebook stores, and shows until it is run. As unchanging as `describe`."""
        return p[self.describe()]

    def say(self, text: str, tone: Tone = "info") -> None:
        self.status, self.tone = text, tone

    def refresh(self) -> None:
        """Draw now. A long handler calls this to show its progress."""
        with self.hold_sync():
            self.html = self._render(self.language)
            self.working = self._handling
            self.frame += 1

    def download(self, name: str, data: bytes, mime_type: str) -> None:
        self.send({"name": name, "type": mime_type}, [data])

    def __repr__(self) -> str:
        with speaking(self.language):
            return self.describe()

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        with speaking(self.language):
            asleep = p(style="font-style:italic")[_("Press Start, at the top, to use this.")]
            return {**data, "text/html": str(div[self.picture(), asleep])}, metadata

    def _render(self, language: str) -> str:
        with speaking(language), four_colours(journal().recall(FOUR_COLOUR_SETTING) == "on"):
            silent = _(
                "No reply yet. If none comes, the lesson has stopped running: reload the page, "
                "and press Start at the top if you see it."
            )
            return str(
                fragment[
                    div(data_key="body")[self.draw()],
                    div(class_=f"cs-status cs-{self.tone}", role="status", data_key="status")[
                        self.status
                    ],
                    div(".cs-silent", role="alert", data_key="silent", data_text=silent),
                    div(data_key="footer")[self.draw_footer()],
                ]
            )

    def _receive(self, _widget: object, message: dict[str, Any], buffers: list[Any]) -> None:
        if "chunk" in message:
            self._chunks.setdefault(message["chunk"], bytearray())[message["at"] :] = buffers[0]
            self.frame += 1
            return
        if message.get("frame", self.frame) != self.frame:
            return  # A timer set by an older drawing, or by a second view of this one.
        with speaking(self.language):
            try:
                self._handle(message)
                self.refresh()
            except Exception as fault:
                self._show_fault(fault)
                if os.environ.get("CARDSCHOOL_RAISE"):
                    raise

    def _handle(self, message: dict[str, Any]) -> None:
        event = Event(message.get("value", ""), message.get("fields", {}), self._files(message))
        self._handling = True
        try:
            getattr(self, f"on_{message['action']}")(event)
        except EXPECTED as error:
            self.say(complaint(error), "wrong")
        finally:
            self._handling = False

    def _files(self, message: dict[str, Any]) -> tuple[Upload, ...]:
        if "files" not in message:
            return ()
        chunks, self._chunks = self._chunks, {}
        return tuple(
            Upload(file["name"], file["size"], bytes(chunks.get(n, b"")) if file["sent"] else None)
            for n, file in enumerate(message["files"])
        )

    def _show_fault(self, fault: Exception) -> None:
        # ipywidgets would swallow it, and the learner would see a click do nothing.
        traceback.print_exception(fault)
        text = _(
            "Something went wrong in cardschool, not in your answer: {fault}", fault=repr(fault)
        )
        self.say(text, "wrong")
        try:
            self.refresh()
        except Exception:
            self.html = str(
                fragment[div(".cs-status.cs-wrong", role="status")[text], div(".cs-silent")]
            )
            self.working = False
            self.frame += 1


@cache
def _joined(*paths: Path) -> str:
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


def timer(action: str, milliseconds: int) -> Node:
    """Drawn in a panel, this sends `action` after a while, unless it is drawn again first."""
    return i(hidden=True, data_action=action, data_after=milliseconds)


def on_return(action: str) -> Node:
    """In a panel's first drawing, this sends `action` on each return from another tab."""
    return i(hidden=True, data_action=action, data_on_return=True)
