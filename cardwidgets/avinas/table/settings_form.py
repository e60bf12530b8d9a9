"""The form for the learner's choices at the Avinas table."""

from htpy import Node, div

from cardwidgets.avinas.table.levels import DEFAULT_LEVEL, LEVELS
from cardwidgets.avinas.table.settings import TableSettings
from cardwidgets.drawing.controls import bar, checkbox, select
from cardwidgets.drawing.forms import fold
from cardwidgets.language import _


def pace_names() -> dict[str, str]:
    return {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast"), "step": _("Step by step")}


def draw_pace(settings: TableSettings) -> Node:
    return select(_("Pace"), "pace", pace_names(), settings.pace, "settings")


def draw_settings(settings: TableSettings, *more: Node) -> Node:
    counting = _("I count the points and score each deal myself")
    aloud = _("Computer players think aloud (this gives away something of their hands)")
    return fold(
        _("Settings"),
        "settings",
        bar(level_field(settings.level, "settings"), *more),
        div[checkbox(counting, "count", bool(settings.count), "settings")],
        div[checkbox(aloud, "aloud", bool(settings.aloud), "settings")],
    )


def level_field(chosen: str = DEFAULT_LEVEL, action: str | None = None) -> Node:
    levels = {key: level.name() for key, level in LEVELS.items()}
    return select(_("Computer players"), "level", levels, chosen, action)
