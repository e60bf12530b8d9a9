"""Questions on one hand of Ging."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import Self

from cardwidgets.exercises import Answer, Feedback, Form, Pick, Place, Scene, Task, selection
from cardwidgets.exercises.kinds import common
from cardwidgets.exercises.kinds.any_game import CardSum
from cardwidgets.ging.exercises.beliefs import ENGINE, Beliefs
from cardwidgets.ging.exercises.hands import arranged, deal_hand, four_making
from cardwidgets.ging.rulebook import combination_name
from cardwidgets.ging.wording.hands import why_held, why_not_held
from cardwidgets.language import Message, _
from cardwidgets.wording import sentences
from rules import Rank, Suit, ging
from rules.cards import Cards, one_of
from rules.ging import Combination
from rules.ging.hands import GING_TOTAL, HAND_SIZE, of_suit

NONE = "none"
COMBINATION_KEYS = {each.rule.removeprefix("ging."): each for each in Combination}


@dataclass(frozen=True, kw_only=True)
class Count(Task):
    kind = "count"
    teaches = ("ging.most-of-a-suit",)
    title = Message("Count a Ging hand")
    prompt = Message("What is this hand's count for most of a suit?")

    hand: Cards

    @classmethod
    def draw(cls, rng: Random, rules: str, rule: str) -> Self:
        return cls(rules=rules, hand=arranged(ging.shuffled_pack(rng)[:HAND_SIZE]))

    @property
    def _best(self) -> Cards:
        totals = ging.suit_totals(self.hand)
        return of_suit(self.hand, max(totals, key=totals.__getitem__))

    def scene(self) -> Scene:
        return Scene(rows=(Place("", self.hand),))

    def form(self) -> Form:
        return Form(numbers=(_("Count"),))

    def answers(self, beliefs: Beliefs = ENGINE) -> tuple[Answer, ...]:
        return (Answer(numbers=(beliefs.count(self.hand),)),)

    def telling_cards(self, answer: Answer) -> Cards:
        return self._best

    def explain(self, answer: Answer) -> str:
        best = self._best
        return _(
            "No suit does better than {suit}: {sum}.",
            suit=best[0].suit,
            sum=common.sum_of(best, ging.card_points),
        )

    def object_to(self, answer: Answer) -> Feedback:
        (given,) = answer.numbers
        for suit, total in ging.suit_totals(self.hand).items():
            if total == given > 0:
                cards = of_suit(self.hand, suit)
                text = _(
                    "{given} is your total in {suit}, {cards}, but another suit has more.",
                    given=given,
                    suit=suit,
                    cards=cards,
                )
                return Feedback(text, wrong=cards)
        text = _("No one suit here totals {given}.", given=given)
        return Feedback(sentences(text, self.nudge().text), note=self._best)

    def nudge(self) -> Feedback:
        return Feedback(_("Add up your best suit: {cards}.", cards=self._best), note=self._best)


CHECKLIST = Message(
    "Check from the top. Seven of one suit? All four sevens? A suit that totals exactly 37? "
    "Only jacks, queens and kings? None of them at all?"
)
"""A hint that is the same for every hand, and so gives none away."""


@lru_cache(maxsize=256)  # Every belief asks a task for its rule.
def nearest_combination(hand: Cards) -> Combination:
    """The combination that the hand holds, or else the one it could be mistaken for."""
    if held := ging.combination(hand):
        return held
    suits = [of_suit(hand, suit) for suit in Suit]
    courts = sum(card.is_court for card in hand)
    near = {
        Combination.FLUSH: max(map(len, suits)) == HAND_SIZE - 1,
        Combination.GING: any(
            four_making(suit, GING_TOTAL + off) for suit in suits for off in (-1, 0, 1)
        ),
        Combination.FOUR_SEVENS: sum(card.rank is Rank.SEVEN for card in hand) == 3,
        Combination.GENTLEMEN: courts == HAND_SIZE - 1,
        Combination.BARE_SHOULDERS: courts == 1,
    }
    return next((each for each in near if near[each]), Combination.GING)


@dataclass(frozen=True, kw_only=True)
class FindCombination(Task):
    kind = "combination"
    teaches = tuple(each.rule for each in Combination)
    title = Message("Find the combination")
    prompt = Message("Name the combination that counts, and pick the cards that make it.")
    reminder = CHECKLIST

    hand: Cards

    @classmethod
    def draw(cls, rng: Random, rules: str, rule: str) -> Self:
        wanted = COMBINATION_KEYS[rule.removeprefix("ging.")]
        return cls(rules=rules, hand=deal_hand(rng, wanted, hit=rng.random() < 0.6))

    @property
    def rule(self) -> str:
        return nearest_combination(self.hand).rule

    def scene(self) -> Scene:
        return Scene(rows=(Place("", self.hand),))

    def form(self) -> Form:
        options = {key: combination_name(each) for key, each in COMBINATION_KEYS.items()}
        return Form({**options, NONE: combination_name(None)}, pick=Pick.MANY, cards=self.hand)

    def missing(self, answer: Answer) -> str | None:
        return None if answer.option == NONE else super().missing(answer)

    def is_right(self, answer: Answer) -> bool:
        return super().is_right(Answer(NONE) if answer.option == NONE else answer)

    def answers(self, beliefs: Beliefs = ENGINE) -> tuple[Answer, ...]:
        for combination, cards in beliefs.combinations(self.hand).items():
            return (selection(cards, combination.rule.removeprefix("ging.")),)
        return (Answer(NONE),)

    def explain(self, answer: Answer) -> str:
        held = list(ging.combinations(self.hand).items())
        if not held:
            nearest = nearest_combination(self.hand)
            why, _cards = why_not_held(nearest, self.hand)
            return sentences(_("The nearest is “{name}”.", name=combination_name(nearest)), why)
        lower = [
            _("It also holds “{name}”, but only the highest counts.", name=combination_name(each))
            for each, _cards in held[1:]
        ]
        return sentences(why_held(*held[0]), *lower)

    def object_to(self, answer: Answer) -> Feedback:
        held, named = ging.combinations(self.hand), COMBINATION_KEYS.get(answer.option)
        if named and named not in held:
            why, cards = why_not_held(named, self.hand)
            return Feedback(why, note=cards)
        best, cards = next(iter(held.items()))
        if named is None:
            return Feedback(_("There is one. Look again at {cards}.", cards=cards), note=cards)
        if named is not best:
            text = _(
                "It does hold “{name}”, but a hand counts only its highest combination. Look "
                "again at {cards}.",
                name=combination_name(named),
                cards=cards,
            )
            return Feedback(text, note=cards)
        if extra := tuple(card for card in answer.cards if card not in cards):
            return Feedback(_("The right name, but leave out {cards}.", cards=extra), wrong=extra)
        missed = tuple(card for card in cards if card not in answer.cards)
        return Feedback(_("The right name, but it also takes {cards}.", cards=missed), note=missed)

    def nudge(self) -> str:
        totals = ging.suit_totals(self.hand)
        return _(
            "The suits total {totals}. Sevens: {sevens}. Jacks, queens and kings: {courts}.",
            totals=[f"{total} {suit}" for suit, total in totals.items() if total],
            sevens=sum(card.rank is Rank.SEVEN for card in self.hand),
            courts=sum(card.is_court for card in self.hand),
        )


class Total(CardSum):
    engine = ENGINE
    kind = "total"
    teaches = ("ging.card-points",)
    title = Message("Add up Ging cards")
    prompt = Message("What do these cards add up to in Ging?")

    @classmethod
    def draw(cls, rng: Random, rules: str, rule: str) -> Self:
        suit = of_suit(ging.shuffled_pack(rng), one_of(rng, list(Suit)))
        return cls(rules=rules, cards=suit[: one_of(rng, (2, 3, 4))])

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
