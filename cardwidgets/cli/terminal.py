"""Work at a terminal: users' text and files, and how far long work has got."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO, TypeVar

from cardwidgets.errors import UserError
from rules.steps import Steps, finish

T = TypeVar("T")


def tell(line: str, stream: TextIO | None = None) -> None:
    """A name may hold anything, and a terminal obeys control characters."""
    print(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", line), file=stream or sys.stdout)


def metered(doing: str, steps: Steps[T]) -> T:
    """Run `steps` to the end. A pipe or a log gets no meter."""

    def overwrite(text: str) -> None:
        if sys.stderr.isatty():
            print(f"\r{text:{len(doing) + 5}}\r", end="", file=sys.stderr, flush=True)

    try:
        return finish(steps, lambda at: overwrite(f"{doing} {100 * at.done // max(1, at.total)}%"))
    finally:
        overwrite("")


@contextmanager
def opened(path: Path, limit: int) -> Iterator[bytes]:
    """Enough of a file to tell whether it is over `limit`. A complaint gets the file's name."""
    try:
        with path.open("rb") as file:
            yield file.read(limit + 1)
    except UserError as error:
        raise UserError(f"{path}: {error}") from None
