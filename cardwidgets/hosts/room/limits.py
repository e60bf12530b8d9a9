"""How much one visitor may ask of the room. Each limit is far above what a class needs."""

import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from time import monotonic

MAX_FORM_BYTES = 8_000
MAX_TEXT_LENGTH = 250_000
MAX_MESSAGE_BYTES = 2_000_000
"""A piece of an upload is 1 MiB."""
MAX_UNSENT_BYTES = 16_000_000
MAX_WAITING = 100
MAX_TABS = 8
MAX_CONNECTIONS = 480 if sys.platform == "win32" else 4000
"""On Windows, a 513th socket would end the thread in which Tornado watches them."""
MAX_CONNECTIONS_EACH = 600
"""From one address, which a whole class may share."""
MAX_JOB_SECONDS = 60
MAX_ADDRESSES = 10_000


class Allowance:
    """It starts full, and fills again at a steady rate."""

    def __init__(self, most: float, each_second: float) -> None:
        self._most, self._rate = most, each_second
        self._left, self._when = most, monotonic()

    def spend(self, amount: float = 1) -> bool:
        """Whether there was that much. If not, the rest is owed."""
        now = monotonic()
        self._left = min(self._most, self._left + (now - self._when) * self._rate) - amount
        self._when = now
        return self._left >= 0

    @property
    def spent(self) -> bool:
        return not self.spend(0)


@dataclass
class Account:
    """What one person, in all their tabs, has left."""

    messages: Allowance = field(default_factory=lambda: Allowance(600, 100))
    uploads: Allowance = field(default_factory=lambda: Allowance(30_000_000, 10_000))
    seconds: Allowance = field(default_factory=lambda: Allowance(180, 0.5))
    tabs: list[Callable[[], None]] = field(default_factory=list)
    """What closes each, oldest first."""
    served: float = 0.0
    """Their place in the queue for the processor: the lowest goes first."""


@dataclass
class Caller:
    """What one network address has left."""

    guesses: Allowance = field(default_factory=lambda: Allowance(100, 0.2))
    joins: Allowance = field(default_factory=lambda: Allowance(400, 0.2))
    requests: Allowance = field(default_factory=lambda: Allowance(20_000, 300))
