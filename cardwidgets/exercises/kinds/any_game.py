"""Two kinds of question that any game can ask."""

from abc import abstractmethod
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, Self

from cardwidgets.exercises.kinds.common import dealer_note, seat_options, seats, sum_of
from cardwidgets.exercises.task import Answer, Feedback, Form, Place, Scene, Task
from cardwidgets.language import _
from cardwidgets.wording import sentences
from rules.cards import SEATS, Cards, one_of


@dataclass(frozen=True, kw_only=True)
class AboutDealer(Task):
    """One seat deals, and the answer is a seat."""

    dealer: int

    @classmethod
    def draw(cls, rng: Random, rules: str, rule: str) -> Self:
        return cls(rules=rules, dealer=one_of(rng, SEATS))

    def scene(self) -> Scene:
        notes = {self.dealer: [dealer_note()]}
        return Scene(seats=seats({self.dealer: [None]}, notes))

    def form(self) -> Form:
        return Form(seat_options())


@dataclass(frozen=True, kw_only=True)
class CardSum(Task):
    """Some cards to add up, at the values that a game gives them."""

    engine: ClassVar[Any]
    """The game's true `Beliefs`."""
    cards: Cards

    @abstractmethod
    def nudge(self) -> Feedback: ...

    @property
    def _scoring(self) -> Cards:
        return tuple(card for card in self.cards if self.engine.card_points((card,)))

    def scene(self) -> Scene:
        return Scene(rows=(Place("", self.cards),))

    def answers(self, beliefs: Any = None) -> tuple[Answer, ...]:
        return (Answer(numbers=((beliefs or self.engine).card_points(self.cards),)),)

    def explain(self, answer: Answer) -> str:
        if not self._scoring:
            return _("None of {cards} is worth anything: 0.", cards=self.cards)
        return sum_of(self._scoring, self.engine.card_points) + "."

    def object_to(self, answer: Answer) -> Feedback:
        (given,), nudge = answer.numbers, self.nudge()
        if given > self.engine.card_points(self.cards):
            off = _("{given} is too much.", given=given)
        else:
            off = _("{given} is too little.", given=given)
        return Feedback(sentences(off, nudge.text), note=nudge.note)
