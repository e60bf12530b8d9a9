"""Places in a long loop at which a server may serve others, where the caller has no steps."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

_pause: ContextVar[Callable[[], object] | None] = ContextVar("pause", default=None)


def with_pauses(items: Iterable[T]) -> Iterator[T]:
    """For a loop that changes nothing shared, and is in no transaction."""
    pause = _pause.get()
    for item in items:
        if pause:
            pause()
        yield item


@contextmanager
def pausing(pause: Callable[[], object] | None) -> Iterator[None]:
    """Call `pause` at each such place. None guards work that others must not see half done."""
    token = _pause.set(pause)
    try:
        yield
    finally:
        _pause.reset(token)
