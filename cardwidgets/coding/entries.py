"""Pupils' bots as they are handed in. Reading one never runs it."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cardwidgets.errors import UserError
from cardwidgets.language import user_error
from cardwidgets.unpacking import File, LeftOut, Unpacking
from rules.text import decode

BOT = "my_bot"
MOST_BYTES = 20_000_000
_NOT_A_NAME = re.compile(
    r"\.(zip|py|ipynb)$|_\d+_assignsubmission.*|(^|-)96-python.*", re.IGNORECASE
)

Source = str | Mapping[int, str]
"""A Python file; or a notebook's code cells, by their places among all its cells, from 1."""


class Entry(NamedTuple):
    name: str
    source: Source


def cells_of(source: Source) -> Mapping[int, str]:
    """A Python file is cell 0."""
    return {0: source} if isinstance(source, str) else source


def read_entries(files: Sequence[File]) -> tuple[list[Entry], list[LeftOut]]:
    """Notebooks, Python files and zips of them, each named by what sets its path apart."""
    found = Unpacking(", ".join(file.name for file in files)[:100])
    for file in files:
        found.add(file)
    read = []
    for file in found.files:
        try:
            read.append((file.name.split("/"), _read_source(file)))
        except UserError as error:
            found.problems.append(LeftOut(file.name, str(error)))
    names = [[n for part in path if (n := _NOT_A_NAME.sub("", part))] for path, _source in read]
    entries = []
    for parts, (path, source) in zip(names, read, strict=True):
        own = [part for part in parts if not all(part in other for other in names)]
        name = "/".join(own or parts[-1:]) or path[-1].rpartition(".")[0]
        entries.append(Entry(name[-60:], source))
    return entries, found.problems


def _read_source(file: File) -> Source:
    if file.size > MOST_BYTES:
        raise user_error("It is too big to be a bot.")
    data = file.read()
    try:
        source = decode(data) if file.name.lower().endswith(".py") else _code_cells(data)
    except (ValueError, LookupError, TypeError, RecursionError):
        raise user_error("It is neither a notebook nor a Python file.") from None
    if not any(BOT in text for text in cells_of(source).values()):
        raise user_error("It has no function `my_bot`.")
    return source


def _code_cells(notebook: bytes) -> Source:
    cells = enumerate(json.loads(notebook)["cells"], 1)
    return {n: "".join(cell["source"]) for n, cell in cells if cell["cell_type"] == "code"}
