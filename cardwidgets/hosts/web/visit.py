"""A host for one browser tab, which shows one page at a time and can change it.

From the shell:  {"open": "en/LESSON", "page": N, "address": …},
                 then {"page": N, "cell": C, …a panel's message}
To the shell:    {"page": N, "cell": C, "drawing": {…}} or {…, "download": {…}} with its bytes,
                 and {"page": N, "opened": true} once the cells have run

N counts the pages of a visit, so that nothing meant for one page reaches the next.
"""

import ast
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from types import CodeType
from typing import Any

from cardwidgets.hosts.web.addresses import for_the_web
from cardwidgets.panel import Host, Message
from cardwidgets.panel.holder import Holder
from cardwidgets.progress import Journal

Code = Mapping[int, str]
"""The cells that a page needs to run, by their place in its notebook."""
Send = Callable[[Message, bytes | None], None]


class Visit(Host):
    def __init__(
        self,
        journal: Journal,
        course: Path,
        code_of: Callable[[str], Code],
        send: Send,
        **options: Any,
    ) -> None:
        """`course` has a folder of lessons for each language. `code_of` decides what may open."""
        super().__init__(journal, **options)
        self._course, self._code_of, self._send = course, code_of, send
        self.turn = 0
        self._cells: dict[int, Holder] = {}

    def receive(self, message: Message, buffers: Sequence[bytes] = ()) -> Iterator[None]:
        """Answer the shell, in steps."""
        if "open" in message:
            yield from self._open(message)
        elif holder := self._addressed(message):
            yield from self.answer(holder, message, buffers)

    def _addressed(self, message: Message) -> Holder | None:
        return self._cells.get(message["cell"]) if message["page"] == self.turn else None

    def show(self, holder: Holder) -> None:
        html = for_the_web(holder.html, self.language)
        self._tell_panel(holder, {"drawing": {**holder.drawing, "html": html}})

    def download(self, holder: Holder, name: str, data: bytes, mime_type: str) -> None:
        self._tell_panel(holder, {"download": {"name": name, "type": mime_type}}, data)

    def tell(self, news: Message, data: bytes | None = None) -> None:
        self._send({"page": self.turn, **news}, data)

    def _tell_panel(self, holder: Holder, news: Message, data: bytes | None = None) -> None:
        for cell, each in self._cells.items():
            if each is holder:
                self.tell({"cell": cell, **news}, data)

    def place(self, cell: int, holder: Holder) -> None:
        self._cells[cell] = holder
        self.show(holder)

    def _open(self, message: Message) -> Iterator[None]:
        code = self._code_of(message["open"])
        self.language, _slash, self.page = message["open"].partition("/")
        self.lessons, self.address = self._course / self.language, message.get("address", "")
        self.turn, self._cells = message["page"], {}
        self.holders.clear()
        scope: dict[str, Any] = {}
        for cell, source in code.items():
            with self.serving():
                value = run_cell(source, scope)
            if isinstance(value, Holder):
                self.place(cell, value)
            yield
            if self.turn != message["page"]:
                return
        self.tell({"opened": True})


def run_cell(source: str, scope: dict[str, Any], file: str = "<cell>") -> object:
    """The value of its last line, as in a notebook."""
    statements, last = _compiled(source, file)
    exec(statements, scope)
    return last and eval(last, scope)


@cache
def _compiled(source: str, file: str) -> tuple[CodeType, CodeType | None]:
    module, last = ast.parse(source, file), None
    if module.body and isinstance(end := module.body[-1], ast.Expr):
        module.body.pop()
        last = compile(ast.Expression(end.value), file, "eval")
    return compile(module, file, "exec"), last
