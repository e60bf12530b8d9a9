"""An exercise in a lesson."""

from random import Random

from htpy import Node

from cardwidgets.drawing.controls import button
from cardwidgets.drawing.scene import draw_question, draw_scene
from cardwidgets.exercises import Task, another, format_task, parse_answer, parse_task
from cardwidgets.exercises.task import sentences
from cardwidgets.language import _
from cardwidgets.progress import Attempt, journal
from cardwidgets.views.panel import Event
from cardwidgets.views.picker import Picker
from cardwidgets.wording.errors import EXPECTED


class Exercise(Picker):
    """A set position first, and then as many like it as the learner wants."""

    def __init__(self, exercise_id: str, task: Task) -> None:
        self.task = task
        super().__init__(exercise_id, task)

    def resume(self) -> None:
        if solution := journal().solved(self.exercise_id, learner=self.learner):
            self._show_solved(solution)
            return
        # A restart must not turn a second try into a clean first one.
        for last in journal().recent(1, exercise=self.exercise_id, learner=self.learner):
            if last.task == format_task(self.task):
                self.round.id, self.round.hints = last.round, last.hints
                self.round.tries = last.tries + 1

    def _show_solved(self, solution: Attempt) -> None:
        try:
            task, answer = parse_task(solution.task), parse_answer(solution.answer)
        except EXPECTED:
            return
        if task.rule not in (self.task.rule, *self.task.foils()) or not task.is_right(answer):
            return
        self.begin(task)
        self.round.finish(answer)
        if solution.revealed:
            self.say(sentences(_("You were shown this one earlier."), task.explain(answer)))
        else:
            self.say(sentences(_("You solved this earlier."), task.explain(answer)), "right")

    def describe(self) -> str:
        return self.task.prompt()

    def picture(self) -> Node:
        return [draw_question(self.task, self.label()), draw_scene(self.task.scene())]

    def next_controls(self) -> Node:
        return button(_("Another one"), "another", focus="heir")

    def help_controls(self) -> Node:
        return [super().help_controls(), button(_("Another one"), "another")]

    def on_another(self, event: Event) -> None:
        self.begin(another(self.task, Random(), shown=self.round.task))


def exercise(exercise_id: str, position: str) -> Exercise:
    """An exercise on a one-line position. Progress is kept under its id, so keep that stable."""
    return Exercise(exercise_id, parse_task(position))
