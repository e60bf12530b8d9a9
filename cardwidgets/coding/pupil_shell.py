"""One pupil's cells, run by IPython. It takes over its process, so it is not for a kernel."""

import re
import sys
from itertools import takewhile
from traceback import walk_tb
from types import ModuleType
from typing import Any
from unittest.mock import MagicMock

from IPython.core.compilerop import CachingCompiler
from IPython.core.interactiveshell import InteractiveShell

from cardwidgets.language import _

_TIMEIT = re.compile(r"^( *%%?timeit)\b( +-[nr] *\d+)*", re.MULTILINE)


def make_widgets_idle() -> None:
    """Stand-ins take the place of all that would run the pupil's functions or read lessons."""
    package, views = sys.modules["cardwidgets"], ("coding", "steps")
    vars(package).update({name: MagicMock() for name in package.__all__})
    sys.modules.update({f"cardwidgets.views.{name}": MagicMock() for name in views})


class _Compiler(CachingCompiler):
    """IPython drops a cell's first lines if they are blank or a magic. This keeps their count."""

    file, skipped, in_magic = "", 0, False

    def get_code_name(self, *_code: object) -> str:
        return self.file

    def ast_parse(self, source: str, filename: str = "", symbol: str = "exec") -> Any:
        return super().ast_parse("\n" * self.skipped + source, self.file, symbol)

    def __call__(self, source: Any, filename: str, symbol: str) -> Any:
        return super().__call__(source, self.file if self.in_magic else filename, symbol)


class PupilShell(InteractiveShell):
    """`errors` says, for each cell that failed, where and why."""

    errors: dict[int, str]
    _cells: dict[str, tuple[int, list[str]]]
    compile: Any
    run_cell: Any

    @classmethod
    def fresh(cls, module: ModuleType) -> "PupilShell":
        cls.clear_instance()
        shell = cls.instance(user_module=module, compiler_class=_Compiler)
        shell.errors, shell._cells = {}, {}
        return shell

    def run_numbered(self, number: int, source: str) -> None:
        lines, file = source.split("\n"), f"<cell {number} of {id(self)}>"
        head = list(takewhile(lambda line: line.strip()[:2] in ("", "%%"), lines))
        self._cells[file] = number, lines
        vars(self.compile).update(file=file, skipped=len(head), in_magic="%%" in "".join(head))
        self.run_cell(_TIMEIT.sub(r"\1 -n1 -r1", source))  # Nobody reads the timings.

    def place_of(self, error: BaseException) -> str:
        """The last of the pupil's own lines that it passed through, if any."""
        places = [(frame.f_code.co_filename, n) for frame, n in walk_tb(error.__traceback__)]
        if isinstance(error, SyntaxError):
            places.append((error.filename or "", error.lineno or 1))
        for file, n in reversed(places):
            if file in self._cells:
                cell, lines = self._cells[file]
                place = _("cell {cell}, line {n}", cell=cell, n=n) if cell else _("line {n}", n=n)
                return f"{place}: {''.join(lines[n - 1 : n]).strip()[:100]}"
        return ""

    def showtraceback(self, *_arguments: object, **_options: object) -> None:
        if error := sys.exception():
            cell = self._cells[self.compile.file][0]
            place = self.place_of(error) or _("cell {cell}", cell=cell)
            said = error.msg if isinstance(error, SyntaxError) else str(error)[:200]
            self.errors.setdefault(cell, f"{type(error).__name__}: {said} ({place})")

    showsyntaxerror = showindentationerror = showtraceback

    def init_history(self) -> None:
        self.config.HistoryManager.enabled = False
        super().init_history()  # type: ignore[no-untyped-call]

    def enable_gui(self, gui: object = None) -> None:
        """For `%matplotlib`."""

    def ask_exit(self) -> None:
        raise SystemExit
