"""Long work in steps, so that a page can show progress without threads."""

from collections.abc import Callable, Generator
from typing import NamedTuple, TypeAlias, TypeVar

from rules.arguments import checked

T = TypeVar("T")


class Progress(NamedTuple):
    done: int
    total: int


Steps: TypeAlias = Generator[Progress, None, T]
"""Yields its progress and returns its result."""


@checked
def finish(steps: Steps[T], on_progress: Callable[[Progress], object] | None = None) -> T:
    """Run `steps` to the end."""
    while True:
        try:
            progress = next(steps)
        except StopIteration as end:
            result: T = end.value
            return result
        if on_progress:
            on_progress(progress)


def rescaled(steps: Steps[T], overall: Callable[[Progress], Progress]) -> Steps[T]:
    """`steps` as a part of longer work. `overall` turns their progress into the whole's."""
    while True:
        try:
            progress = next(steps)
        except StopIteration as end:
            result: T = end.value
            return result
        yield overall(progress)


def part_of(steps: Steps[T], number: int, parts: int, total: int) -> Steps[T]:
    """`steps` as one of some equal parts, counted from 0, of work that has `total` steps."""
    return rescaled(
        steps, lambda at: Progress(int((number + at.done / at.total) * total / parts), total)
    )
