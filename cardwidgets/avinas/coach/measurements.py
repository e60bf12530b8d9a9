"""What a `Study` can run, under the name that the lessons use."""

from cardwidgets.avinas.coach.wording.measurements import (
    BIDDING,
    COUNTING,
    DRAWING_TRUMPS,
    FACE_DOWN,
    FEEDING,
    FIRST_LEAD,
    KNOCKING,
    STOPPING,
    Measurement,
)

__all__ = [
    "BIDDING",
    "COUNTING",
    "DRAWING_TRUMPS",
    "FACE_DOWN",
    "FEEDING",
    "FIRST_LEAD",
    "KNOCKING",
    "STOPPING",
    "Measurement",
]
