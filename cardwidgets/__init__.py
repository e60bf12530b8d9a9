"""What a learner or a teacher meets."""

from importlib import import_module
from typing import Any

_MODULES = {
    "check": "cardwidgets.views.checking",
    "example": "cardwidgets.exercises.picture",
    "exercise": "cardwidgets.views.exercises",
    "question": "cardwidgets.views.exercises",
}
__all__ = list(_MODULES)


def __getattr__(name: str) -> Any:
    """Each is imported on first use, so that the command line starts without it."""
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_MODULES[name]), name)
