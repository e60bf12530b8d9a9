"""The learner's choices at the Avinas table, remembered from page to page."""

from collections.abc import Collection, Mapping

from cardwidgets.avinas.table.levels import DEFAULT_LEVEL, LEVELS
from cardwidgets.progress import Journal

PACES = {"slow": 1600, "normal": 800, "fast": 300, "step": None}
"""Milliseconds for one move; None waits for the learner."""

_TICK = ("", "on")
_CHOICES: dict[str, Collection[str]] = {
    "level": LEVELS,
    "pace": PACES,
    "count": _TICK,
    "aloud": _TICK,
}


class TableSettings:
    """Each is named as its form field is, and holds what the field holds."""

    level, pace, count, aloud = DEFAULT_LEVEL, "normal", "", ""

    def __init__(self, progress: Journal) -> None:
        self._progress = progress
        for name, choices in _CHOICES.items():
            if (value := progress.recall(f"tables.{name}")) in choices:
                setattr(self, name, value)

    def change(self, fields: Mapping[str, str]) -> None:
        for name, choices in _CHOICES.items():
            if (value := fields.get(name)) in choices and value != getattr(self, name):
                setattr(self, name, value)
                self._progress.remember(f"tables.{name}", str(value))
