"""Pupils' work and their files, made without a widget."""

from itertools import count

from cardwidgets.classroom.marking import exercise_id, quiz_context
from cardwidgets.exercises import format_answer, format_task
from cardwidgets.progress import Attempt, Learner, Work, new_id
from cardwidgets.progress.export import write_export
from tests.answers import wrong_answers

_clock = count(1_700_000_000)


def attempt(task, answer=None, **fields):
    """It always claims to be correct."""
    usual = {"exercise": "practice", "time": next(_clock), "correct": True}
    text = format_answer(answer or task.answers()[0])
    return Attempt(rule=task.rule, task=format_task(task), answer=text, **usual | fields)


def sit(quiz, name, wrong=(), take=0):
    """A whole quiz, with wrong answers to the questions whose indexes are in `wrong`."""
    context = quiz_context(quiz, name, new_id(), take)
    return [
        attempt(
            task,
            wrong_answers(task)[0] if number in wrong else None,
            exercise=exercise_id(quiz),
            context={**context, "number": number},
        )
        for number, task in enumerate(quiz.tasks(name, take))
    ]


def export(name, attempts=(), learner=None):
    return write_export([Work(Learner(learner or new_id(), name), tuple(attempts))])
