"""The learner's choices at the tables, remembered from page to page."""

from collections.abc import Collection

from htpy import Node

from cardwidgets.drawing.controls import select
from cardwidgets.language import _
from cardwidgets.progress import journal

PACES = {"slow": 1600, "normal": 800, "fast": 300, "step": None}
"""Milliseconds for one move; None waits for the learner."""


class Setting:
    def __init__(self, name: str, default: str = "", choices: Collection[str] = ("", "on")) -> None:
        self._key = f"tables.{name}"
        stored = journal().recall(self._key)
        self.value = stored if stored is not None and stored in choices else default

    def __bool__(self) -> bool:
        return bool(self.value)

    def set(self, value: str) -> None:
        if value != self.value:
            self.value = value
            journal().remember(self._key, value)


def pace_field(chosen: str, action: str) -> Node:
    names = {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast"), "step": _("Step by step")}
    return select(_("Pace"), "pace", names, chosen, action)
