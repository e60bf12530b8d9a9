"""The learner's choices at the Avinas table, remembered from page to page, and their form."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from htpy import Node, div

from cardwidgets.avinas.table.levels import DEFAULT_LEVEL, LEVELS
from cardwidgets.drawing import bar, checkbox, fold, select
from cardwidgets.language import _
from cardwidgets.progress import Journal

PACES = {"slow": 1600, "normal": 800, "fast": 300, "step": None}
"""Milliseconds for one move; None waits for the learner."""

_CHOICES: dict[str, Collection[str]] = {"level": LEVELS, "partner": ("", *LEVELS), "pace": PACES}
_CHOICES |= dict.fromkeys(("count", "aloud"), ("", "on"))


@dataclass
class TableSettings:
    """Each is named as its form field is, and holds what the field holds."""

    level: str = DEFAULT_LEVEL
    partner: str = ""
    pace: str = "normal"
    count: str = ""
    aloud: str = ""

    @classmethod
    def recall(cls, progress: Journal) -> "TableSettings":
        stored = {name: progress.recall(f"tables.{name}") or "" for name in _CHOICES}
        return cls(**{name: value for name, value in stored.items() if value in _CHOICES[name]})

    def change(self, fields: Mapping[str, str], progress: Journal) -> None:
        for name, choices in _CHOICES.items():
            if (value := fields.get(name)) in choices and value != getattr(self, name):
                setattr(self, name, value)
                progress.remember(f"tables.{name}", str(value))

    def draw(self, *more: Node) -> Node:
        counting = _("I count the points and score each deal myself")
        aloud = _("Computer players think aloud (this gives away something of their hands)")
        return fold(
            _("Settings"),
            "settings",
            bar(level_fields(self.level, self.partner, "settings"), *more),
            div[checkbox(counting, "count", bool(self.count), "settings")],
            div[checkbox(aloud, "aloud", bool(self.aloud), "settings")],
        )


def pace_names() -> dict[str, str]:
    return {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast"), "step": _("Step by step")}


def level_fields(level: str = DEFAULT_LEVEL, partner: str = "", action: str | None = None) -> Node:
    """Random play is no step of the ladder, so it is listed only for those who have it."""
    names = {key: each.name() for key, each in LEVELS.items() if key != "random" or key == level}
    partners = {"": _("Like the opponents")} | {k: v for k, v in names.items() if k != "random"}
    return [
        select(_("Computer opponents"), "level", names, level, action),
        select(_("Computer partner"), "partner", partners, partner, action),
    ]
