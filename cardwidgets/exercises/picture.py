"""Pictures: outputs that need no kernel, no trust and no click."""

from htpy import Node, div, p

from cardwidgets.exercises import parse_task
from cardwidgets.exercises.draw_scene import draw_answer, draw_question, draw_solution
from cardwidgets.language import _


class Picture:
    """HTML for a notebook, with a line of text for whatever cannot show it."""

    def __init__(self, content: Node, description: str) -> None:
        self._html = str(div(".cs-picture", style="max-width:800px")[content])
        self._description = description

    def _repr_html_(self) -> str:
        return self._html

    def __repr__(self) -> str:
        return self._description


def example(position: str) -> Picture:
    """A position with its answer and the reason, worked out by the engine."""
    task = parse_task(position)
    answer = task.answers()[0]
    verdict = p(
        ".cs-answer", style="margin:8px 0 0;padding-left:10px;border-left:4px solid #2e9b4f"
    )[draw_answer(task, answer)]
    worked = div(".cs-example")[
        draw_question(task, _("Worked example")), draw_solution(task), verdict
    ]
    return Picture(worked, task.explain(answer))
