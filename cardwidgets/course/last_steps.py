"""The step at which a learner left each lesson. Like a draft, it is no part of an export."""

from typing import NamedTuple

from cardwidgets import formats
from cardwidgets.progress import Journal
from cardwidgets.progress.people import DRAFT

PLACES = "places"
"""In a room, the topic that wakes when somebody turns to another step."""
_KEY = f"{DRAFT}step"


class LessonPlace(NamedTuple):
    lesson: str
    """Its notebook's name, with no suffix."""
    step: int
    """From 1. The last is the lesson's ending."""
    steps: int


def keep_place(progress: Journal, place: LessonPlace) -> None:
    text = formats.LAST_STEP.write(**place._asdict())
    for key in (_KEY, f"{_KEY}.{place.lesson}"):
        progress.remember(key, text)


def last_place(progress: Journal, lesson: str = "") -> LessonPlace | None:
    """In that lesson, or else in whichever was open last."""
    kept = formats.LAST_STEP.read(progress.recall(f"{_KEY}.{lesson}" if lesson else _KEY))
    return LessonPlace(kept["lesson"], kept["step"], kept["steps"]) if kept else None
