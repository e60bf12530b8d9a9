"""Tasks as data: positions, generators and marking. Plain Python, with no widgets."""

from cardwidgets.exercises.generators import another, generate
from cardwidgets.exercises.position import format_answer, format_task, parse_answer, parse_task
from cardwidgets.exercises.task import Answer, Task
from cardwidgets.game import rules_of

__all__ = [
    "Answer",
    "Task",
    "another",
    "format_answer",
    "format_task",
    "generate",
    "parse_answer",
    "parse_task",
    "rules_of",
]
