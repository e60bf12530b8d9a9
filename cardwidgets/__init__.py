"""What a learner or a teacher meets."""

from typing import Any

__all__ = ["check", "example", "exercise", "question"]


def __getattr__(name: str) -> Any:
    """Each is imported on first use, so that the command line starts without it."""
    match name:
        case "check":
            from cardwidgets.views.checking import check

            return check
        case "example":
            from cardwidgets.exercises.picture import example

            return example
        case "exercise":
            from cardwidgets.views.exercises import exercise

            return exercise
        case "question":
            from cardwidgets.views.exercises import question

            return question
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
