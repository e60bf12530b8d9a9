"""Working out what a learner believes, and what to ask them next."""

from cardwidgets.exercises.tutor.diagnosis import Diagnosis, diagnosed, fitting
from cardwidgets.exercises.tutor.misconception import MISCONCEPTIONS, Misconception
from cardwidgets.exercises.tutor.selection import Reason, Tutor, syllabus

__all__ = [
    "MISCONCEPTIONS",
    "Diagnosis",
    "Misconception",
    "Reason",
    "Tutor",
    "diagnosed",
    "fitting",
    "syllabus",
]
