"""A panel that shows how far the solver has got while a handler waits for it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from htpy import Node, div, label, progress, span

from cardwidgets.language import _
from cardwidgets.views.panel import Panel
from rules.avinas import coach

REDRAW_SECONDS = 0.3

OnProgress = Callable[[coach.Progress], None]


class ThinkingPanel(Panel):
    """While it is `busy`, a subclass draws no timer, since nobody would answer it."""

    _doing = ""
    _done: coach.Progress | None = None

    @property
    def busy(self) -> bool:
        return bool(self._doing)

    @contextmanager
    def thinking(self, doing: str) -> Iterator[OnProgress]:
        """Gives a function to call before each step. Work that is soon over shows nothing."""
        drawn = monotonic()

        def report(done: coach.Progress) -> None:
            nonlocal drawn
            self.wake_solver()
            if monotonic() - drawn >= REDRAW_SECONDS:
                self._doing, self._done = doing, done
                self.refresh()
                drawn = monotonic()

        try:
            yield report
        finally:
            self._doing, self._done = "", None

    @contextmanager
    def waiting(self, doing: str, done: coach.Progress | None = None) -> Iterator[None]:
        """For work that cannot report. It draws first, or the page would take silence for death."""
        self._doing, self._done = doing, done
        try:
            self.refresh()
            yield
        finally:
            self._doing, self._done = "", None

    def wake_solver(self) -> None:
        if not coach.is_ready():
            waking = _("Waking the coach. The very first time, this can take half a minute.")
            with self.waiting(waking):
                coach.warm_up()

    def draw_thinking(self) -> Node:
        return draw_progress(self._doing, self._done) if self.busy else None


def draw_progress(doing: str, done: coach.Progress | None) -> Node:
    """Without `done`, the bar only shows that work goes on."""
    meter = progress(value=done.done, max=done.total) if done else progress
    return div(".cs-thinking", data_key="thinking")[label[span[doing], meter]]


def budget(samples: int, uncompiled: int) -> int:
    """How many deals to solve for a decision. Without numba, far fewer must do."""
    return samples if coach.warm_up() else uncompiled
