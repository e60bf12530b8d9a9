"""Keeping and running a learner's cells, for editor.js. Each message has its kind under "code"."""

import ast
import builtins
import linecache
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from math import inf
from time import monotonic
from traceback import format_exception_only
from typing import Any, NoReturn

import htpy as h
from markupsafe import Markup

from cardwidgets import formats
from cardwidgets.coding.guard import Guard, Runaway, own_lines
from cardwidgets.errors import UserError
from cardwidgets.hosts.web.addresses import for_the_web
from cardwidgets.hosts.web.visit import Visit, run_cell
from cardwidgets.language import _
from cardwidgets.panel import Message
from cardwidgets.panel.holder import Holder
from cardwidgets.progress.schema import MAX_VALUE, is_text

SECONDS = 5
MOST_PRINTED, MOST_DISPLAYED = 20_000, 100
CHECK_SECONDS = 0.5
"""The most that one check or measurement, which has limits of its own, counts against a cell."""

if sys.platform == "emscripten":  # Which has no timer, so worker.js stands in.
    signal.setitimer = lambda _which, *times: (import_module("js").setAlarm(times[0]),)


class Runner:
    """One page's cells, which share their variables."""

    def __init__(self, visit: Visit) -> None:
        self._visit, self._progress = visit, visit.learner_journal()
        self._prefix = f"code.{visit.page[:100]}."
        self._scope: dict[str, Any] = {"__name__": "__main__"}
        self._runs = 0

    def on_open(self, message: Message) -> Message:
        saved = {}
        for cell, text in self._progress.recall_under(self._prefix).items():
            with suppress(UserError, KeyError):
                saved[cell] = str(formats.CODE.read(text)["source"])
        learner = self._progress.learner
        return {"saved": saved, "owner": learner.id, "name": learner.name}

    def on_keep(self, message: Message) -> Message:
        """A source of None is the notebook's own."""
        key, text = self._prefix + message["name"], formats.CODE.write(source=message["source"])
        try:
            formats.CODE.read(self._progress.recall(key))
        except formats.TooNew as error:
            return {**message, "refusal": str(error)}
        except UserError:
            pass  # What is damaged may be replaced.
        if not is_text(text, MAX_VALUE):
            return {**message, "refusal": _("This cell is too long to be kept.")}
        if message["source"] is None:
            self._progress.forget(key)
        else:
            self._progress.remember(key, text)
        return message

    def on_run(self, message: Message) -> Message:
        """A `quiet` run only makes the names that later cells need."""
        source, guard = message["source"], _CellGuard(inf if message.get("patient") else SECONDS)
        self._runs += 1
        file = f"<cell {self._runs}>"
        linecache.cache[file] = (len(source), None, source.splitlines(True), file)

        def job() -> None:
            if message.get("quiet"):
                self._prepare(source, file, message["shows"])
            elif isinstance(value := run_cell(source, self._scope, file), Holder):
                self._visit.place(message["cell"], value)
            elif value is not None:
                guard.display(value)

        fault = None
        try:
            guard.run(guard.watched(job))
        except BaseException as error:
            fault = self._draw_error(error)
        html = str(h.fragment[guard.outputs(), fault])
        html = for_the_web(html, self._visit.language)
        return {"html": html, "failed": bool(fault), "slow": guard.timed_out}

    def _prepare(self, source: str, file: str, shows: bool) -> None:
        """An author's statement may need what the site lacks, such as matplotlib."""
        with suppress(SyntaxError):
            statements = ast.parse(source).body
            if shows and statements and isinstance(statements[-1], ast.Expr):
                statements.pop()
            for statement in statements:
                with suppress(Exception):
                    exec(compile(ast.Module([statement], []), file, "exec"), self._scope)

    def _draw_error(self, error: BaseException) -> h.Node:
        while isinstance(error.__context__, Runaway):  # The first has the learner's lines.
            error = error.__context__
        lines = own_lines(error, self._scope)[-3:]
        said = [str(error)] if isinstance(error, Runaway) else format_exception_only(error)
        if isinstance(error, SyntaxError) and error.lineno:
            said[0] = _("Line {n}:", n=error.lineno) + "\n"
        return h.pre(".cs-printed.cs-error", tabindex=0)["".join(lines + said)[:MOST_PRINTED]]


class _CellGuard(Guard):
    def __init__(self, seconds: float) -> None:
        super().__init__(seconds, allowance=inf)
        self._shown: list[h.Node] = []
        self._printed = 0
        self.timed_out = False

    def outputs(self) -> list[h.Node]:
        if text := self.getvalue():
            self._shown.append(h.pre(".cs-printed", tabindex=0)[text])
            self.truncate(self.seek(0))
        return self._shown

    def display(self, *values: object) -> None:
        for value in values:
            draw = None if isinstance(value, type) else getattr(value, "_repr_html_", None)
            if sys.stdout is not self:  # Inside a check, which counts it as printed.
                print(repr(value))
            elif len(self.outputs()) >= MOST_DISPLAYED:
                self._stop_flood()
            elif html := draw and draw():
                self._shown.append(h.div[Markup(html)])
            else:
                text = repr(value)
                cut = text[:MOST_PRINTED] + "…" * (len(text) > MOST_PRINTED)
                self._shown.append(h.pre(".cs-printed", tabindex=0)[cut])

    def write(self, text: str) -> int:
        room, self._printed = max(0, MOST_PRINTED - self._printed), self._printed + len(text)
        super(Guard, self).write(text[:room])
        return len(text) if len(text) <= room else self._stop_flood()

    @contextmanager
    def paused(self) -> Iterator[None]:
        since, self._since, began = self._since, None, monotonic()
        try:
            yield
        finally:
            self._since = since and since + max(0, monotonic() - began - CHECK_SECONDS)

    def _overdue(self) -> bool:
        if not self._why and super()._overdue():
            self.timed_out = True
            self._why = _("It ran for too long, and was stopped. Is there a loop that never ends?")
        return self._since is not None and bool(self._why)

    def _stop_flood(self) -> NoReturn:
        self._stop(_("It printed so much that it was stopped. Is there a loop that never ends?"))

    def _refuse_input(self, *_prompt: object) -> NoReturn:
        self._stop(_("input() does not work here. Put the value in your code."))

    def _refuse_exit(self) -> NoReturn:
        self._stop(_("exit() ended the cell."))

    def _stand_ins(self) -> list[tuple[object, str, object]]:
        return [*super()._stand_ins(), (builtins, "display", self.display)]
