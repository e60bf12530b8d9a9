"""The question on what some cards add up to."""

from random import Random
from typing import Self

from cardwidgets.exercises.kinds import common
from cardwidgets.exercises.kinds.bases import CardSum
from cardwidgets.exercises.task import Feedback, Form
from cardwidgets.ging.exercises.beliefs import ENGINE, Beliefs
from cardwidgets.language import Message, _
from rules import Suit, ging
from rules.cards import Cards, one_of
from rules.ging.hands import of_suit


class Total(CardSum):
    kind = "total"
    teaches = ("ging.card-points",)
    title = Message("Add up Ging cards")
    prompt = Message("What do these cards add up to in Ging?")

    @classmethod
    def draw(cls, rng: Random, rules: str, rule: str) -> Self:
        suit = of_suit(ging.shuffled_pack(rng), one_of(rng, list(Suit)))
        return cls(rules=rules, cards=suit[: one_of(rng, (2, 3, 4))])

    def _value(self, cards: Cards, beliefs: Beliefs = ENGINE) -> int:
        return beliefs.card_points(cards)

    def check(self) -> None:
        common.check_length("cards", self.cards, 1, len(ging.PACK))
        super().check()

    def worth_asking(self) -> bool:
        return any(card.is_court for card in self.cards)

    def form(self) -> Form:
        return Form(numbers=(_("Total"),))

    def nudge(self) -> Feedback:
        if courts := tuple(card for card in self.cards if card.is_court):
            return Feedback(
                _("Count 10 for {cards}, and other cards by their number.", cards=courts),
                note=courts,
            )
        return Feedback(_("Each of these counts the number printed on it."))
