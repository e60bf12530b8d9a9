"""A teacher's question, whose answer is a number or a choice. It is data, and fits in one line:

`question: What is the chance of an ace? | answer: 1/8 | if: 1/32 | reply: There are four.`
"""

import re
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Any, Self

from cardwidgets.drawing.maths import with_maths
from cardwidgets.errors import UserError
from cardwidgets.exercises.parts import look_up
from cardwidgets.exercises.task import Answer, Feedback, Form, Scene, Task
from cardwidgets.exercises.typed_numbers import read_fraction, write_fraction
from cardwidgets.language import _, pgettext, user_error
from cardwidgets.wording.rulebook import QUESTIONS

MAX_TOPIC = 80
NEAR = Fraction(1, 50)
"""A wrong answer within this share of the right one may only have been rounded."""

# Only a bar before a name and a colon begins a part, so that P(A | B) can be written.
_BAR = re.compile(r"\|(?=\s*[^\W\d]+\s*:)")


def _names() -> dict[str, str]:
    return {
        "question": pgettext("part of a question", "question"),
        "answer": pgettext("part of a question", "answer"),
        "choice": pgettext("part of a question", "choice"),
        "tolerance": pgettext("part of a question", "tolerance"),
        "hint": pgettext("part of a question", "hint"),
        "explanation": pgettext("part of a question", "explanation"),
        "topic": pgettext("part of a question", "topic"),
        "if": pgettext("part of a question", "if"),
        "reply": pgettext("part of a question", "reply"),
    }


def tidy(text: str) -> str:
    """As a line can hold it."""
    return _BAR.sub("∣", " ".join(text.split()))


@dataclass(frozen=True, kw_only=True)
class Question(Task):
    """Every part is text, as the teacher wrote it. An `Answer`'s option is the number of a choice,
    or a fraction in its lowest terms."""

    parts: tuple[tuple[str, str], ...]

    kind = "question"

    @classmethod
    def read(cls, line: str) -> Self | None:
        """None for a line that is not meant as a question."""
        pieces = [piece.partition(":") for piece in _BAR.split(line)]
        head, colon, _text = pieces[0]
        try:
            if not colon or "|" in head or look_up(head, _names) != "question":
                return None
        except UserError:
            return None
        parts = ((look_up(name, _names), tidy(text)) for name, _colon, text in pieces)
        question = cls(parts=tuple(part for part in parts if part[1]))
        question.check()
        return question

    def line(self) -> str:
        return " | ".join(f"{_names()[name]}: {text}" for name, text in self.parts)

    def _all(self, name: str) -> list[str]:
        return [text for each, text in self.parts if each == name]

    def _one(self, name: str) -> str:
        return "".join(self._all(name))

    @classmethod
    def draw(cls, rng: Random, rules: str, rule: str) -> Self:
        raise user_error("This question has no other like it.")

    @property
    def rule(self) -> str:
        return QUESTIONS + self._one("topic")[:MAX_TOPIC]

    @property
    def ruleset(self) -> str:
        return ""

    def check(self) -> None:
        for name in ("question", "answer", "tolerance", "explanation", "topic"):
            if self._all(name)[1:]:
                raise user_error("“{part}” is given twice.", part=_names()[name])
        if absent := [_names()[name] for name in ("question", "answer") if not self._one(name)]:
            raise user_error("This kind of question also needs: {parts}.", parts=absent)
        choices = self._all("choice")
        if len(choices) == 1 or len(set(choices)) < len(choices):
            raise user_error("A question needs at least two choices, all different, or none.")
        if self._tolerance < 0 or (choices and self._tolerance):
            raise user_error("A tolerance is a number above 0, for a question without choices.")
        if len(self._all("if")) != len(self._all("reply")):
            raise user_error("Each likely wrong answer needs one reply.")
        self.answers()
        for wrong in self._all("if"):
            if self.is_right(self._meant(wrong)):
                raise user_error("“{text}” has a reply, but is a right answer.", text=wrong)
        for _name, text in self.parts:
            with_maths(text)

    def typeset(self, text: str) -> str:
        with suppress(UserError):  # It may quote what a learner typed.
            return with_maths(text)
        return text

    def prompt(self) -> str:
        return self._one("question")

    def scene(self) -> Scene:
        return Scene()

    def form(self) -> Form:
        if choices := self._all("choice"):
            return Form({str(number): text for number, text in enumerate(choices, 1)})
        within = _("Your answer, to within {tolerance}", tolerance=self._one("tolerance"))
        return Form(numbers=(within if self._tolerance else _("Your exact answer"),), whole=False)

    def entered(self, draft: Answer, typed: list[str]) -> Answer:
        return self._meant(typed[0]) if typed else Answer()

    def missing(self, answer: Answer) -> str | None:
        return None if answer.option else super().missing(answer)

    def answers(self, beliefs: Any = None) -> tuple[Answer, ...]:
        return (self._meant(self._one("answer")),)

    def is_right(self, answer: Answer) -> bool:
        return self._agree(answer, self._right_answers[0])

    def word(self, answer: Answer) -> str:
        """Right or wrong, a number is written in the teacher's form, so the form tells nothing."""
        value, model = _value(answer), self._one("answer")
        if self._all("choice") or value is None:
            return self.form().options.get(answer.option, "")
        if "%" in model:
            return f"{write_fraction(100 * value)}%"
        return str(value) if "/" in model else write_fraction(value)

    def explain(self, answer: Answer) -> str:
        return self._one("explanation")

    def object_to(self, answer: Answer) -> Feedback:
        for wrong, reply in zip(self._all("if"), self._all("reply"), strict=True):
            if self._agree(answer, self._meant(wrong)):
                return Feedback(f"{_('Not right.')} {reply}")
        given, right = _value(answer), _value(self._right_answers[0])
        if given and right and not self._all("choice"):
            if 0 < right < 1 and abs(given / 100 - right) <= self._tolerance:
                return Feedback(_("Not right. If you mean a percentage, write % after it."))
            if right.denominator > 1 and abs(given - right) <= NEAR * abs(right):
                return Feedback(_("Close, but not close enough. Round less, or give a fraction."))
        return Feedback(_("Not right."))

    def nudge(self) -> str:
        return self._one("hint")

    def hints(self) -> tuple[Feedback, ...]:
        return tuple(map(Feedback, self._all("hint")))

    @property
    def _tolerance(self) -> Fraction:
        return read_fraction(self._one("tolerance") or "0")

    def _meant(self, text: str) -> Answer:
        if not (choices := self._all("choice")):
            return Answer(str(read_fraction(text)))
        if text not in choices:
            raise user_error("“{word}” is not one of these: {choices}.", word=text, choices=choices)
        return Answer(str(choices.index(text) + 1))

    def _agree(self, one: Answer, other: Answer) -> bool:
        first, second = _value(one), _value(other)
        return first is not None and second is not None and abs(first - second) <= self._tolerance


def _value(answer: Answer) -> Fraction | None:
    """None for a skipped answer, or whatever else a file may hold."""
    return Fraction(answer.option) if re.fullmatch(r"-?\d+(/[1-9]\d*)?", answer.option) else None
