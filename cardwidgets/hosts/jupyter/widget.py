"""Jupyter as a host: a kernel is one page, and each panel is also an anywidget."""

import os
from functools import cache
from pathlib import Path
from typing import Any, cast
from urllib.parse import quote
from uuid import uuid4

import anywidget
import traitlets
from htpy import div, p

from cardwidgets.errors import UserError
from cardwidgets.files import joined_text
from cardwidgets.language import _, current_language
from cardwidgets.panel.host import Host, Message
from cardwidgets.panel.panel import Panel
from cardwidgets.progress import Journal, Learner, browser_copy, journal
from cardwidgets.progress.folders import owned_folder, owner_of
from cardwidgets.progress.roster import NOBODY

CARRIER = Path(__file__).with_name("carrier.js")
_joined = cache(joined_text)


class Widget(anywidget.AnyWidget):
    """Mixed into a panel's class, so that it can go wherever an ipywidgets widget can."""

    _drawing = traitlets.Dict().tag(sync=True)
    _own_id = traitlets.Unicode().tag(sync=True)

    def _carry(self) -> None:
        panel = cast(Panel, self)
        if self.comm:
            self._drawing = panel.drawing
            return
        self._css = _joined(*panel.all_styles())
        self._esm = _joined(*panel.all_scripts(), CARRIER)
        own_id = uuid4().hex
        super().__init__(_drawing=panel.drawing, _own_id=own_id, model_id=own_id)
        self.on_msg(self._receive)

    def _receive(self, _widget: object, message: Message, buffers: list[bytes]) -> None:
        panel = cast(Panel, self)
        if "loaded" not in message:
            panel.host.deliver(panel, message, buffers)
        elif message["loaded"] != panel.frame:
            self.send_state("_drawing")
        # After the drawing, so that no verdict waits for it.
        if panel.host.ephemeral and (copies := browser_copy.changes(panel.progress)):
            self.send({"copies": copies})

    def still(self) -> str:
        """The HTML for a notebook that is not running."""
        panel = cast(Panel, self)
        with panel.host.serving():
            asleep = p(style="font-style:italic")[_("Press Start, at the top, to use this.")]
            return str(div[panel.picture(), not panel.works_as_picture and asleep])

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return {**data, "text/html": self.still()}, metadata


class Notebook(Host):
    def adapt(self, kind: type[Panel]) -> type[Panel]:
        return kind if issubclass(kind, Widget) else _as_widget(cast(type, kind))

    def pages_of(self, learner: Learner, page: str) -> str:
        from cardwidgets.hosts.jupyter import folders  # Few pages need it.

        if not (own := owned_folder(self.lessons)):
            raise UserError(
                _("Each learner needs lessons of their own. Start the course with its launcher.")
            )
        root = folders.served_folder(own)
        theirs = folders.open_lessons(root, self.journal, learner, f"{self.language}/{page}")
        return quote(Path(os.path.relpath(theirs, self.lessons)).as_posix())

    def show(self, panel: Panel) -> None:
        cast(Widget, panel)._carry()

    def download(self, panel: Panel, name: str, data: bytes, mime_type: str) -> None:
        cast(Widget, panel).send({"name": name, "type": mime_type}, [data])


def notebook() -> Host:
    """A kernel works in its notebook's folder, beside the other lessons of its learner."""
    ephemeral = os.environ.get("CARDSCHOOL_EPHEMERAL") == "1"
    own = owned_folder(Path.cwd())
    # Where progress cannot be read, the lesson goes on in memory, and says so.
    learner = (owner_of(own) or NOBODY) if own and journal().readable else journal().learner.id
    return _notebook(journal(), learner, current_language(), Path.cwd(), ephemeral)


@cache
def _notebook(kept_in: Journal, learner: str, language: str, folder: Path, ephemeral: bool) -> Host:
    return Notebook(kept_in, language, folder, learner=learner, ephemeral=ephemeral)


@cache
def _as_widget(kind: type) -> type[Panel]:
    return cast(type[Panel], type(kind.__name__, (kind, Widget), {"__module__": kind.__module__}))
