"""What a learner or a teacher meets."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardwidgets.coding.check_panel import check
    from cardwidgets.exercises.exercise_panel import exercise
    from cardwidgets.exercises.picture import example

__all__ = ["check", "example", "exercise"]

# Imported on first use, so that the command line starts without the widget libraries.
_HOMES = {
    "check": "cardwidgets.coding.check_panel",
    "example": "cardwidgets.exercises.picture",
    "exercise": "cardwidgets.exercises.exercise_panel",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
