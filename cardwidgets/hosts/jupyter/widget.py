"""Jupyter as a host: a kernel is one page, and an anywidget holds each panel."""

import os
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, urlsplit
from weakref import WeakValueDictionary

import anywidget
import traitlets
from htpy import div, p

from cardwidgets.files import joined_text
from cardwidgets.language import _, current_language, user_error
from cardwidgets.panel import Host, Message, Panel
from cardwidgets.panel.assets import SCRIPTS, STYLES, every_file
from cardwidgets.panel.holder import Holder
from cardwidgets.progress import Learner, browser_copy, journal, new_id
from cardwidgets.progress.folders import owned_folder
from cardwidgets.progress.learner_journal import LearnerJournal

CARRIER = Path(__file__).with_name("carrier.js")
_joined = cache(joined_text)


class Widget(anywidget.AnyWidget):
    """What a cell gets for a panel. It can go wherever an ipywidgets widget can."""

    _css = traitlets.Unicode(joined_text(*STYLES, *every_file("*.css"))).tag(sync=True)
    _drawing = traitlets.Dict().tag(sync=True)
    _own_id = traitlets.Unicode().tag(sync=True)

    def __init__(self, make: Callable[[], Panel]) -> None:
        host, own_id = notebook(), new_id()
        self.holder = Holder(host, make)
        self._esm = _joined(*SCRIPTS, *self.panel.scripts, CARRIER)
        super().__init__(_drawing=self.holder.drawing, _own_id=own_id, model_id=own_id)
        self.on_msg(self._receive)
        host.widgets[self.holder] = self

    @property
    def panel(self) -> Panel:
        return self.holder.panel

    def __getattr__(self, name: str) -> Any:
        """A notebook reads a panel through its widget, as in `check(…).passed`."""
        if name.startswith("_") or name in ("holder", "panel"):
            raise AttributeError(name)
        return getattr(self.panel, name)

    def __repr__(self) -> str:
        return repr(self.holder)

    def _receive(self, _widget: object, message: Message, buffers: list[bytes]) -> None:
        holder = self.holder
        if "loaded" not in message:
            holder.host.deliver(holder, message, buffers)
        elif message["loaded"] != holder.frame:
            self.send_state("_drawing")
        # After the drawing, so that no verdict waits for it.
        if holder.host.ephemeral and (copies := browser_copy.changes(self.panel.progress)):
            self.send({"copies": copies})

    def still(self) -> str:
        """The HTML for a notebook that is not running."""
        with self.holder.host.serving():
            asleep = p(style="font-style:italic")[_("Press Start, at the top, to use this.")]
            return str(div[self.panel.picture(), not self.panel.works_as_picture and asleep])

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return {**data, "text/html": self.still()}, metadata


class Notebook(Host):
    hides_code = "VOILA_BASE_URL" in os.environ

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.widgets: WeakValueDictionary[Holder, Widget] = WeakValueDictionary()
        live = unquote(urlsplit(os.environ.get("VOILA_REQUEST_URL", "")).path)
        self.page = Path(live or os.environ.get("JPY_SESSION_NAME", "")).stem

    def pages_of(self, learner: Learner, page: str) -> str:
        from cardwidgets.hosts.jupyter import folders  # Few pages need it.

        if not (own := owned_folder(self.lessons)):
            raise user_error(
                "Each learner needs lessons of their own. Start the course with its launcher."
            )
        root = folders.served_folder(own)
        theirs = folders.open_lessons(root, self.journal, learner, f"{self.language}/{page}")
        return quote(Path(os.path.relpath(theirs, self.lessons)).as_posix())

    def show(self, holder: Holder) -> None:
        if widget := self.widgets.get(holder):
            widget._drawing = holder.drawing

    def download(self, holder: Holder, name: str, data: bytes, mime_type: str) -> None:
        self.widgets[holder].send({"name": name, "type": mime_type}, [data])


_notebook = cache(Notebook)


def notebook() -> Notebook:
    """A kernel works in its notebook's folder, beside the other lessons of its learner."""
    ephemeral = os.environ.get("CARDSCHOOL_EPHEMERAL") == "1"
    kept_in = journal()
    learner = kept_in.id if isinstance(kept_in, LearnerJournal) else kept_in.learner.id
    return _notebook(kept_in, current_language(), Path.cwd(), learner=learner, ephemeral=ephemeral)
