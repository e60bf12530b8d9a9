"""A finished quiz, question by question, with the verdicts that had to wait."""

from htpy import Node, b, details, div, h3, p, summary

from cardwidgets.classroom.marks.marking import SKIPPED, Marked, QuizGo
from cardwidgets.drawing.cards import SIGNS, Mark, mark_name
from cardwidgets.exercises.draw_scene import draw_answer, draw_scene, solution_look
from cardwidgets.language import _
from cardwidgets.wording.rulebook import rule_title


def draw_review(go: QuizGo) -> Node:
    return div(".cs-quiz-review", data_key=go.id)[
        h3[_("Go through your answers")],
        [_question(number, marked) for number, marked in enumerate(go.answers, 1)],
    ]


def _question(number: int, marked: Marked) -> Node:
    task, given = marked.task, marked.answer
    right = given if marked.right else task.answers()[0]
    blamed = () if marked.right or given == SKIPPED else task.object_to(given).wrong
    verdict: Mark = "right" if marked.right else "wrong"
    return details(class_=f"cs-{verdict}", open=not marked.right)[
        summary[f"{SIGNS[verdict]} {number}. {rule_title(task.rule)}: {mark_name(verdict)}"],
        p[b[task.typeset(task.prompt())]],
        draw_scene(task.scene(), solution_look(task, right, blamed)),
        None if marked.right else p[_objection(marked)],
        p[draw_answer(task, right)],
    ]


def _objection(marked: Marked) -> Node:
    task, given = marked.task, marked.answer
    if given == SKIPPED:
        return _("You did not answer this one.")
    yours = _("Your answer: {answer}.", answer=task.word(given))
    return task.typeset(f"{yours} {task.object_to(given).text}")
