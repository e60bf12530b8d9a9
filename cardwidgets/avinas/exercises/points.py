"""The question on card points."""

from random import Random
from typing import Self

from cardwidgets.avinas.exercises.beliefs import ENGINE, Beliefs
from cardwidgets.avinas.exercises.phrases import check_avinas
from cardwidgets.exercises.kinds import common
from cardwidgets.exercises.kinds.bases import CardSum
from cardwidgets.exercises.task import Feedback, Form
from cardwidgets.language import Message, _
from rules import avinas
from rules.cards import Cards, one_of


class Points(CardSum):
    kind = "points"
    teaches = ("avinas.card-points",)
    title = Message("Count Avinas card points")
    prompt = Message("How many card points are these cards worth?")

    @classmethod
    def draw(cls, rng: Random, rules: str, rule: str) -> Self:
        return cls(rules=rules, cards=avinas.shuffled_pack(rng)[: one_of(rng, (4, 4, 8))])

    def _value(self, cards: Cards, beliefs: Beliefs = ENGINE) -> int:
        return beliefs.card_points(cards)

    def check(self) -> None:
        check_avinas(self.cards)
        common.check_length("cards", self.cards, 1, len(avinas.PACK))

    def worth_asking(self) -> bool:
        return len(self._scoring) > 1

    def form(self) -> Form:
        return Form(numbers=(_("Card points"),))

    def nudge(self) -> Feedback:
        if not self._scoring:
            return Feedback(_("Is any of them a ten or higher?"))
        values = [_("{card} is {n}", card=card, n=self._value((card,))) for card in self._scoring]
        return Feedback(_("Add up the marked cards: {values}.", values=values), note=self._scoring)
