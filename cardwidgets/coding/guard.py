"""Running a learner's code in their own kernel, and stopping it if it runs away."""

import builtins
import dis
import io
import signal
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack, nullcontext
from dataclasses import dataclass
from functools import wraps
from linecache import getline
from time import monotonic
from traceback import walk_tb
from types import FrameType
from typing import Any, NoReturn, TypeVar

from cardwidgets.language import _

T = TypeVar("T")

SECONDS = 2.0
"""For one call."""
MOST_PRINTED = 10_000
"""Characters, in one call."""
_NOT_THE_LEARNERS = {"rules", "cardwidgets", *sys.stdlib_module_names}
_JUMP_TO_ITSELF = bytes([dis.opmap["JUMP_BACKWARD"], 1])
"""`while True: pass`, in which Python 3.11 never reports a new line."""


class Runaway(BaseException):
    """Not an `Exception`, so that the learner's own `except Exception` lets it through."""


def own_lines(error: BaseException, scope: object) -> list[str]:
    """Each line of the learner's code that the error passed through, under its place."""
    lines = []
    for frame, n in walk_tb(error.__traceback__):
        if frame.f_globals is scope:
            name, line = frame.f_code.co_name, getline(frame.f_code.co_filename, n).strip()
            inside = _("Line {n}, in {name}:", n=n, name=name)
            where = _("Line {n}:", n=n) if name == "<module>" else inside
            lines.append(f"{where}\n    {line}".rstrip() + "\n")
    return lines


class Guard(io.StringIO):
    """`run` a job whose calls to the learner's code are `watched`. It holds the last call's prints.

    An alarm signal looks at the clock. Where there is none, as on Windows, a trace
    function does so before each of the learner's lines, which is slower.
    """

    def __init__(self, seconds: float = SECONDS, allowance: float = 0.002) -> None:
        """All the calls together may take twice `seconds`, and `allowance` more for each."""
        super().__init__()
        self._seconds, self._allowance, self._credit = seconds, allowance, 2 * seconds
        self._since: float | None = None
        self._why = ""

    def watched(self, function: Callable[..., T]) -> Callable[..., T]:
        @wraps(function)
        def call(*arguments: object) -> T:
            self.seek(0)
            self.truncate()
            self._since = began = monotonic()
            try:
                return function(*arguments)
            except SystemExit:
                self._refuse_exit()
            finally:
                self._since = None
                self._credit += self._allowance - (monotonic() - began)
                if self._why or self._credit < 0:
                    self._stop(_("Your function is too slow to be tried on every position."))

        return call

    def write(self, text: str) -> int:
        if self.tell() + len(text) > MOST_PRINTED:
            self._stop(
                _(
                    "Your function printed so much that it was stopped. "
                    "Is there a print inside a loop that never ends?"
                )
            )
        return super().write(text)

    def run(self, job: Callable[[], T]) -> T:
        """What `job` returns or raises, or else `Runaway` with the reason in words."""
        outer = sys.stdout.paused() if isinstance(sys.stdout, Guard) else nullcontext()
        with outer, ExitStack() as undo:
            for owner, name, stand_in in self._stand_ins():
                undo.callback(setattr, owner, name, getattr(owner, name, None))
                setattr(owner, name, stand_in)
            undo.callback(sys.settrace, sys.gettrace())
            if not self._set_alarm(undo):
                sys.settrace(self._on_call)
            return job()

    def paused(self) -> AbstractContextManager[None]:
        """Entered while another guard runs inside this one."""
        return nullcontext()

    def _stop(self, why: str) -> NoReturn:
        self._why = self._why or why
        raise Runaway(self._why)

    def _refuse_input(self, *_prompt: object) -> NoReturn:
        self._stop(_("Your function calls input(). All that it needs is in its arguments."))

    def _refuse_exit(self) -> NoReturn:
        self._stop(_("Your function stopped with an error: it calls exit(). Use `return` instead."))

    def _stand_ins(self) -> list[tuple[object, str, object]]:
        """In a kernel, `exit()` would end it, and `display()` draw for every position."""
        found: list[tuple[object, str, object]] = [(builtins, "input", self._refuse_input)]
        found += [(sys, "stdout", self), (sys, "stderr", self)]
        if (ipython := sys.modules.get("IPython")) and (shell := ipython.get_ipython()):
            found += [
                (shell, "ask_exit", self._refuse_exit),
                (shell.display_formatter, "format", lambda it, **_: ({"text/plain": repr(it)}, {})),
                (shell.display_pub, "publish", lambda data, **_: print(data.get("text/plain", ""))),
                (shell.display_pub, "clear_output", lambda wait=False: None),
            ]
        return found

    def _set_alarm(self, undo: ExitStack) -> bool:
        if sys.platform == "win32":
            return False
        try:
            before = signal.signal(signal.SIGALRM, self._on_alarm)
        except ValueError:  # Only the main thread has signals.
            return False
        # By default, an alarm that came late would end the process.
        undo.callback(signal.signal, signal.SIGALRM, before or signal.SIG_IGN)
        timer = signal.setitimer(signal.ITIMER_REAL, 0.05, 0.05)
        undo.callback(signal.setitimer, signal.ITIMER_REAL, *timer)
        return True

    def _overdue(self) -> bool:
        if self._since is not None and not self._why and monotonic() - self._since > self._seconds:
            self._why = _(
                "Your function ran for too long, and was stopped. Is there a loop that never ends?"
            )
        return self._since is not None and bool(self._why)

    def _on_alarm(self, _signal: int, frame: FrameType | None) -> None:
        if frame and self._overdue():
            self._trace(frame)  # A bare `except:` may catch this, but not one on every line.
            if frame.f_globals is not globals():
                raise Runaway(self._why)

    def _trace(self, frame: FrameType | None) -> None:
        sys.settrace(self._on_call)
        while frame:
            frame.f_trace, frame = self._on_call(frame), frame.f_back

    def _on_call(self, frame: FrameType, *_event: object) -> Any:
        package = str(frame.f_globals.get("__name__")).partition(".")[0]
        if package in _NOT_THE_LEARNERS:
            return None
        frame.f_trace_opcodes = _JUMP_TO_ITSELF in frame.f_code.co_code
        return self._on_line

    def _on_line(self, frame: FrameType, event: str, _argument: object) -> None:
        if event in ("line", "opcode") and self._overdue():
            # When a trace function raises, Python stops tracing and drops the frame's `f_trace`.
            frame.f_trace = _WhenDropped(lambda: self._trace(frame))  # type: ignore[assignment]
            raise Runaway(self._why)


@dataclass
class _WhenDropped:
    call: Callable[[], None]

    def __del__(self) -> None:
        self.call()
