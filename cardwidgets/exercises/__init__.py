"""Tasks as data: positions, generators and marking. Plain Python, with no widgets."""

from cardwidgets.exercises.generators import another, generate, kinds_for
from cardwidgets.exercises.position import format_answer, format_task, parse_answer, parse_task
from cardwidgets.exercises.task import (
    Answer,
    Feedback,
    Form,
    Pick,
    Place,
    Scene,
    Task,
    selection,
    signed,
)
from cardwidgets.game import rules_of
