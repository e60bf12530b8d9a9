"""Low Card, the smallest game that the course can teach: of a few cards, the lowest wins."""

from dataclasses import dataclass

from cardwidgets.exercises.task import Answer, Feedback, Form, Pick, Place, Scene, Task
from cardwidgets.exercises.tutor import Misconception
from cardwidgets.game import Game
from cardwidgets.language import Message
from cardwidgets.wording.rulebook import Rule
from rules import Rank, Suit
from rules.cards import ALL_CARDS, Cards, shuffled


class Beliefs:
    def height(self, card):
        return card.rank


ENGINE = Beliefs()


@dataclass(frozen=True, kw_only=True)
class Winning(Task):
    kind = "low-card"
    teaches = ("low.winner",)
    title = Message("Find the low card")

    cards: Cards

    @classmethod
    def draw(cls, rng, rules, rule):
        hearts = (card for card in ALL_CARDS if card.suit is Suit.HEARTS)
        return cls(rules=rules, cards=shuffled(hearts, rng)[:4])

    def prompt(self):
        return "Which card wins at Low Card?"

    def scene(self):
        return Scene(rows=(Place("", self.cards),))

    def form(self):
        return Form(pick=Pick.ONE, cards=self.cards)

    def answers(self, beliefs=ENGINE):
        return (Answer(cards=(min(self.cards, key=beliefs.height),)),)

    def explain(self, answer):
        return "No card is lower."

    def object_to(self, answer):
        return Feedback("There is a lower card.", wrong=answer.cards)

    def nudge(self):
        return Feedback("Look for the smallest number.")


class AceIsLow(Misconception, Beliefs):
    id = "low.ace-is-low"
    rules_touched = ("low.winner",)
    title = Message("The ace is the lowest card")
    sentence = Message("That would be right if the ace were low.")

    def height(self, card):
        return 1 if card.rank is Rank.ACE else card.rank


GAME = Game(
    id="low",
    number=31,
    name=lambda: "Low Card",
    rules=("low.winner",),
    rulebook={"low.winner": Rule("The winner", "The lowest card wins. Aces are high.")},
    kinds={"low-card": Winning},
    misconceptions=(AceIsLow(),),
)
