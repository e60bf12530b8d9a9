"""Questions that every game can ask, each with its own answer."""

from abc import abstractmethod
from dataclasses import dataclass
from random import Random
from typing import Any, Self

from cardwidgets.exercises.kinds import common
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
        notes = {self.dealer: [common.dealer_note()]}
        return Scene(seats=common.seats({self.dealer: [None]}, notes))

    def form(self) -> Form:
        return Form(common.seat_options())


@dataclass(frozen=True, kw_only=True)
class CardSum(Task):
    """Some cards to add up, at the values that a game gives them."""

    cards: Cards

    @abstractmethod
    def _value(self, cards: Cards, beliefs: Any = ...) -> int: ...

    @property
    def _scoring(self) -> Cards:
        return tuple(card for card in self.cards if self._value((card,)))

    def scene(self) -> Scene:
        return Scene(rows=(Place("", self.cards),))

    def answers(self, beliefs: Any = None) -> tuple[Answer, ...]:
        total = self._value(self.cards, beliefs) if beliefs else self._value(self.cards)
        return (Answer(numbers=(total,)),)

    def explain(self, answer: Answer) -> str:
        if not self._scoring:
            return _("None of {cards} is worth anything: 0.", cards=self.cards)
        return common.sum_of(self._scoring, self._value) + "."

    def object_to(self, answer: Answer) -> Feedback:
        (given,), nudge = answer.numbers, self.nudge()
        if given > self._value(self.cards):
            off = _("{given} is too much.", given=given)
        else:
            off = _("{given} is too little.", given=given)
        return Feedback(sentences(off, nudge.text), note=nudge.note)
