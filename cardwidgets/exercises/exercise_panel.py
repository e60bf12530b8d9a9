"""An exercise in a lesson."""

from random import Random
from zlib import crc32

from htpy import Node

from cardwidgets.drawing import button
from cardwidgets.exercises import Task, another, format_task, parse_answer, parse_task
from cardwidgets.exercises.draw_scene import draw_question, draw_scene
from cardwidgets.exercises.picker import Picker
from cardwidgets.exercises.round import Round
from cardwidgets.language import _
from cardwidgets.panel import Draft, Event
from cardwidgets.progress import Attempt
from cardwidgets.wording import sentences
from cardwidgets.wording.errors import EXPECTED


class Exercise(Picker):
    """A set position first, and then as many like it as the learner wants."""

    opens_alike = True
    fixed = False
    """Whether there is no other like it."""

    def __init__(self, exercise_id: str, task: Task) -> None:
        self.task, self.counts_as, self.key = task, exercise_id, f"exercise.{exercise_id}"
        super().__init__(exercise_id, task)

    def state(self) -> object:
        return crc32(format_task(self.round.task).encode())

    def draft(self) -> Draft:
        return {"set": format_task(self.task), **super().draft()}

    def resume(self) -> None:
        # A teacher may have put another position under the same id.
        same = self.recall_draft().get("set") == format_task(self.task)
        if same and (left := self.recall_round()):
            self.take_up(left)
            if left.solved:
                self._say_solved(left.revealed)
        elif solution := self.progress.solved(self.exercise_id):
            self._show_solved(solution)
        else:
            self._count_earlier_tries()

    def _count_earlier_tries(self) -> None:
        """Work brought from another computer must not turn a second try into a clean first one."""
        for last in self.progress.recent(1, exercise=self.exercise_id):
            if last.task == format_task(self.task):
                self.round = Round(self.task, last.round, hints=last.hints, tries=last.tries + 1)

    def _show_solved(self, solution: Attempt) -> None:
        try:
            task, answer = parse_task(solution.task), parse_answer(solution.answer)
        except EXPECTED:
            return
        if task.rule in (self.task.rule, *self.task.foils()) and task.is_right(answer):
            self.begin(task)
            self.round.finish(answer)
            self._say_solved(solution.revealed)

    def _say_solved(self, revealed: bool) -> None:
        reason = self.round.task.explain(self.round.draft)
        if revealed:
            self.say(sentences(_("You were shown this one earlier."), reason))
        else:
            self.say(sentences(_("You solved this earlier."), reason), "right")

    def describe(self) -> str:
        return self.task.prompt()

    def picture(self) -> Node:
        return [draw_question(self.task, self.label()), draw_scene(self.task.scene())]

    def next_controls(self) -> Node:
        return not self.fixed and button(_("Another one"), "another", focus="heir")

    def help_controls(self) -> Node:
        return [super().help_controls(), not self.fixed and button(_("Another one"), "another")]

    def on_another(self, event: Event) -> None:
        self.begin(another(self.task, Random(), shown=self.round.task))

    def on_afresh(self, event: Event) -> None:
        if self.round.solved or self.round.tries or self.round.hints:
            self.on_another(event)


def exercise(exercise_id: str, position: str) -> Exercise:
    """An exercise on a one-line position. Progress is kept under its id, so keep that stable."""
    return Exercise(exercise_id, parse_task(position))
