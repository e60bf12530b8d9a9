"""Ruling on a dispute at a real table. It asks only for what decides the answer."""

from collections.abc import Mapping
from typing import Any, ClassVar, NamedTuple

from cardwidgets.errors import UserError
from cardwidgets.exercises import Task
from cardwidgets.exercises.form_fields import blaming
from cardwidgets.exercises.partial_position import PartialPosition
from cardwidgets.game import offered
from cardwidgets.language import Message, _, ngettext, user_error
from cardwidgets.wording.rulebook import ruleset_name


class Ruling(NamedTuple):
    text: str
    """The answer and the ruleset, and on a second line the reason."""
    rule: str
    task: Task | None = None
    """The position, if an exercise can state it."""


class Dispute(PartialPosition):
    """Cards are judged as an exercise is. Each game's subclass has its questions."""

    questions: ClassVar[Mapping[str, Message]]
    """By the kind of task that asks each."""

    def label(self, part: str) -> str:
        raise NotImplementedError

    def size(self, part: str) -> tuple[int, int]:
        """The fewest and the most cards of a pile."""
        raise NotImplementedError

    @property
    def asked(self) -> list[str]:
        """The parts that matter, given the answers so far."""
        return self.parts

    def text(self, part: str) -> str:
        """A list that nobody has touched stands at its first choice."""
        typed, listed = self.texts.get(part, ""), self.choices(part)
        return typed if not listed or typed in listed else next(iter(listed))

    def ruling(self) -> Ruling:
        for part in self.piles:
            self._check_pile(part)
        self.texts |= {part: self.text(part) for part in self.parts}
        return ruling_on(self.task())

    def _check_pile(self, part: str) -> None:
        with blaming(self.label(part)):
            cards = self.cards(part)
        least, most = self.size(part)
        if not cards and least:
            raise user_error("Fill in “{field}”.", field=self.label(part))
        if not least <= len(cards) <= most:
            raise UserError(_wrong_size(self.label(part), len(cards), least, most))


def questions() -> dict[str, str]:
    kinds = offered(lambda game: game.dispute).values()
    return {kind: text() for each in kinds for kind, text in each.questions.items()}


def dispute_on(kind: str, **entered: Any) -> Dispute:
    """Of the game that has this question."""
    kinds = offered(lambda game: game.dispute).values()
    return next(each for each in kinds if kind in each.questions)(kind, **entered)


def ruling_on(task: Task) -> Ruling:
    answers = task.answers()
    answer = " / ".join(map(task.word, answers))
    return ruled(task.ruleset, answer, task.explain(answers[0]), task.rule, task)


def ruled(rules: str, answer: str, why: str, rule: str, task: Task | None = None) -> Ruling:
    heading = _("Answer: {answer}.", answer=answer.rstrip("."))
    return Ruling(f"{heading} ({ruleset_name(rules)})\n{why}", rule, task)


def _wrong_size(field: str, given: int, least: int, most: int) -> str:
    if least == most:
        return ngettext(
            "“{field}” needs {n} card, not {given}.",
            "“{field}” needs {n} cards, not {given}.",
            most,
            field=field,
            given=given,
        )
    return ngettext(
        "“{field}” can have at most {n} card, not {given}.",
        "“{field}” can have at most {n} cards, not {given}.",
        most,
        field=field,
        given=given,
    )
