"""A lesson's questions, for a quiz or the class. They are read from the teacher's own answers,
which hold each as data, so no lesson's code is run."""

from collections.abc import Mapping
from contextlib import suppress

from htpy import Node, p

from cardwidgets.drawing.controls import bar, button, select
from cardwidgets.exercises import parse_task
from cardwidgets.language import _
from cardwidgets.progress import Journal
from cardwidgets.wording.errors import EXPECTED
from cardwidgets.wording.rulebook import QUESTIONS

LOOKED_BACK = 500


def tried_questions(progress: Journal) -> dict[str, str]:
    """Each one's line, with its text."""
    found = {}
    for each in progress.recent(LOOKED_BACK):
        if each.rule.startswith(QUESTIONS) and each.task not in found:
            with suppress(*EXPECTED):
                found[each.task] = parse_task(each.task).prompt()[:120]
    return found


def draw_tried(tried: Mapping[str, str], action: str) -> Node:
    if not tried:
        return p(".cs-quiet")[_("Answer a question in any lesson, and it is offered here too.")]
    label = _("Or a question that you have answered in a lesson")
    return bar(select(label, "tried", tried, ""), button(action, "tried"))
