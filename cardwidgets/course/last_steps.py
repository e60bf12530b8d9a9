"""The step at which a learner left each lesson. Like a draft, it is no part of an export."""

from dataclasses import asdict, dataclass

from cardwidgets import formats
from cardwidgets.progress import Journal
from cardwidgets.progress.people import DRAFT

PLACES = "places"
"""In a room, the topic that wakes when somebody turns to another step."""
_KEY = f"{DRAFT}step"


@dataclass(frozen=True)
class LessonPlace:
    lesson: str
    """Such as "04-avinas-leading"."""
    step: int
    """From 1. The last is the lesson's ending."""
    steps: int


def keep_place(progress: Journal, place: LessonPlace) -> None:
    text = formats.LAST_STEP.write(**asdict(place))
    for key in (_KEY, f"{_KEY}.{place.lesson}"):
        progress.remember(key, text)


def last_place(progress: Journal, lesson: str = "") -> LessonPlace | None:
    """In that lesson, or else in whichever was open last."""
    kept = formats.LAST_STEP.read(progress.recall(f"{_KEY}.{lesson}" if lesson else _KEY))
    return LessonPlace(kept["lesson"], kept["step"], kept["steps"]) if kept else None
