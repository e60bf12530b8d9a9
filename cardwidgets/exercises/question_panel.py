"""A teacher's question in a lesson."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from math import isclose, isfinite
from numbers import Rational, Real
from random import Random
from typing import Any
from zlib import crc32

from htpy import Node, li, ul

from cardwidgets.exercises import Answer, Task, parse_answer, parse_task
from cardwidgets.exercises.draw_scene import draw_question
from cardwidgets.exercises.exercise_panel import Exercise
from cardwidgets.exercises.question import tidy
from cardwidgets.exercises.typed_numbers import write_fraction
from cardwidgets.language import Message, user_error
from cardwidgets.panel import Event
from cardwidgets.progress import Attempt
from cardwidgets.progress.days import before_today
from cardwidgets.progress.schema import is_id

TRIAL_DRAWS = 20


class LessonQuestion(Exercise):
    label = Message("Question")

    def __init__(
        self, question_id: str, make: Callable[[Random], Task], sample: Task, fixed: bool
    ) -> None:
        self._make, self._sample, self.fixed = make, sample, fixed
        super().__init__(question_id, make(Random(f"{question_id} {self.progress.id}")))

    def state(self) -> object:
        return crc32(self.round.task.prompt().encode())  # The whole task would tell its answer.

    def describe(self) -> str:
        return self._sample.prompt()

    def picture(self) -> Node:
        choices = [li[self._sample.typeset(text)] for text in self._sample.form().options.values()]
        return [draw_question(self._sample, self.label()), bool(choices) and ul[choices]]

    def _show_solved(self, solution: Attempt) -> None:
        """A fixed question stays solved in another language, but not once its answer is changed."""
        if not self.fixed:
            super()._show_solved(solution)
        elif solution.context.get("fixed") and self.task.is_right(
            answer := parse_answer(solution.answer)
        ):
            self.round.finish(answer)
            self._say_solved(solution.revealed)

    def record(self, answer: Answer, correct: bool, tries: int, **context: str | int) -> None:
        super().record(answer, correct, tries, fixed=self.fixed)

    def on_another(self, event: Event) -> None:
        if not self.fixed:
            drawn = (self._make(Random()) for _draw in range(TRIAL_DRAWS))
            if fresh := next((it for it in drawn if it not in (self.task, self.round.task)), None):
                self.begin(fresh)
        elif self.round.solved:  # Its answer has been seen, so it counts again on another day.
            latest = self.progress.recent(1, exercise=self.exercise_id)
            if all(before_today(each.time) for each in latest):
                self.begin(self.task)


def question(
    question_id: str, text: str | Callable[[Random], Any], answer: object = None, **more: Any
) -> LessonQuestion:
    """A question whose answer is a number or one of `choices`. Progress is kept under its id.

    It also takes `tolerance`, `hint`, `explanation`, `replies` (from a wrong answer to what to say
    of it) and `topic` (its heading in the report). In place of `text` and `answer`, a function of
    a `random.Random` can return the two, or a dict of any of these arguments.
    """
    if not is_id(question_id) or (answer is None) != callable(text):
        raise user_error("A question takes an id, a text and an answer; or an id and a function.")

    def make(rng: Random) -> Task:
        made = text(rng) if callable(text) else (text, answer)
        if isinstance(made, tuple | list) and len(made) == 2:
            made = {"text": made[0], "answer": made[1]}
        if not isinstance(made, Mapping):
            raise user_error("A question's function returns its text and its answer.")
        return _written(**{"topic": question_id, **more, **made})

    # A function that fails on some figures should fail for the teacher, and not for one pupil.
    trials = [make(Random(n)) for n in range(TRIAL_DRAWS if callable(text) else 1)]
    return LessonQuestion(question_id, make, trials[0], fixed=len(set(trials)) == 1)


def _written(
    text: str,
    answer: object,
    topic: str,
    choices: Iterable[object] = (),
    tolerance: object = 0,
    hint: str = "",
    explanation: str = "",
    replies: Mapping[object, str] | None = None,
) -> Task:
    if isinstance(choices, str):
        raise user_error("A question needs at least two choices, all different, or none.")
    choices = list(choices)
    parts = [
        ("question", text),
        ("answer", _as_text(answer, exactly=not (tolerance or choices))),
        *(("choice", _as_text(each)) for each in choices),
        ("tolerance", _as_text(tolerance or "")),
        ("hint", hint),
        ("explanation", explanation),
        ("topic", topic),
    ]
    for wrong, reply in (replies or {}).items():
        parts += [("if", _as_text(wrong)), ("reply", reply)]
    return parse_task(" | ".join(f"{name}: {tidy(str(part))}" for name, part in parts))


def _as_text(value: object, exactly: bool = False) -> str:
    """A float stands for the short decimal or the simple fraction that it was worked out from."""
    if isinstance(value, Rational) or not isinstance(value, Real) or not isfinite(value):
        return str(value)
    number = float(value)
    decimal, simple = Fraction(f"{number:.12g}"), Fraction(number).limit_denominator(10**6)
    for each in (decimal, simple):
        if isclose(each, number, rel_tol=1e-15):
            return write_fraction(each, ".")
    if exactly:
        raise user_error(
            "Nobody can type {number} exactly. Give a tolerance or a Fraction.", number=number
        )
    return write_fraction(Fraction(f"{number:.10g}"), ".")
