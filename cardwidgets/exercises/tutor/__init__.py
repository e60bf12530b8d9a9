"""Working out what a learner believes, and what to ask them next."""

from cardwidgets.exercises.tutor.diagnosis import Diagnosis, fitting, suspected, would_be_right
from cardwidgets.exercises.tutor.misconception import Misconception
from cardwidgets.exercises.tutor.misconceptions import MISCONCEPTIONS
from cardwidgets.exercises.tutor.selection import Reason, Tutor, syllabus

__all__ = [
    "MISCONCEPTIONS",
    "Diagnosis",
    "Misconception",
    "Reason",
    "Tutor",
    "fitting",
    "suspected",
    "syllabus",
    "would_be_right",
]
