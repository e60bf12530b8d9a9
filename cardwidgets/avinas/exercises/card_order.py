"""Questions on which Avinas cards are trumps, and which beats which."""

from dataclasses import dataclass
from itertools import combinations, pairwise
from random import Random
from typing import Self

from cardwidgets.avinas.exercises.beliefs import ENGINE, Beliefs
from cardwidgets.avinas.exercises.phrases import check_avinas, trump_fact
from cardwidgets.avinas.wording.tricks import why_beats, why_plain, why_trump
from cardwidgets.exercises import Answer, Feedback, Form, Pick, Place, Scene, Task, selection
from cardwidgets.exercises.kinds import common
from cardwidgets.exercises.kinds.common import SEAT_KEYS, check_length
from cardwidgets.language import Message, _, seat_name, user_error
from cardwidgets.wording import sentences
from rules import Card, Suit, avinas
from rules.avinas.order import Ranking
from rules.cards import SEATS, Cards, left_of, one_of, shuffled


@dataclass(frozen=True, kw_only=True)
class _Ranked(Task):
    """Some cards and a trump suit."""

    trump: Suit
    cards: Cards

    def check(self) -> None:
        check_avinas(self.cards)
        check_length("cards", self.cards, 2, len(avinas.PACK))

    @property
    def _ranking(self) -> Ranking:
        return avinas.ranking(self.trump)

    def scene(self) -> Scene:
        return Scene((trump_fact(self.trump),), rows=(Place("", self.cards),))


class Trumps(_Ranked):
    kind = "trumps"
    teaches = ("avinas.trump-order",)
    title = Message("Find the trumps")
    prompt = Message("Pick all the trumps.")

    @classmethod
    def draw(cls, rng: Random, rules: str, rule: str) -> Self:
        return cls(rules=rules, trump=one_of(rng, list(Suit)), cards=avinas.shuffled_pack(rng)[:8])

    def check(self) -> None:
        super().check()
        if not self.answers()[0].cards:
            raise user_error("There is no trump among these cards, so nothing could be picked.")

    def form(self) -> Form:
        return Form(pick=Pick.MANY, cards=self.cards)

    def answers(self, beliefs: Beliefs = ENGINE) -> tuple[Answer, ...]:
        return (selection(list(filter(beliefs.ranking(self.trump).is_trump, self.cards))),)

    def explain(self, answer: Answer) -> str:
        return _("The trumps are all queens, all jacks and all {suit}.", suit=self.trump)

    def object_to(self, answer: Answer) -> Feedback:
        trumps = self.answers()[0].cards
        if extra := tuple(card for card in answer.cards if card not in trumps):
            return Feedback(why_plain(extra[0], self.trump), wrong=extra)
        missed = next(card for card in trumps if card not in answer.cards)
        text = _("You left out {card}.", card=missed)
        return Feedback(sentences(text, why_trump(missed, self.trump)), note=(missed,))

    def nudge(self) -> str:
        number = len(self.answers()[0].cards)
        return _(
            "Look for queens, jacks and {suit}. Trumps among these cards: {number}.",
            suit=self.trump,
            number=number,
        )


class _Ladder(_Ranked):
    """Cards that can be ranked: trumps, and the cards of at most one plain suit."""

    teaches = ("avinas.trump-order", "avinas.plain-order")

    @classmethod
    def draw(cls, rng: Random, rules: str, rule: str) -> Self:
        trump, suit, *_others = shuffled(Suit, rng)
        ranking = avinas.ranking(trump)
        group = ranking.trumps if rule == "avinas.trump-order" else ranking.plain(suit)
        return cls(rules=rules, trump=trump, cards=shuffled(group, rng)[: one_of(rng, (3, 4, 5))])

    @property
    def rule(self) -> str:
        return self.teaches[0 if any(map(self._ranking.is_trump, self.cards)) else 1]

    def check(self) -> None:
        super().check()
        if len({card.suit for card in self.cards if not self._ranking.is_trump(card)}) > 1:
            raise user_error("Cards of two plain suits cannot be ranked against each other.")

    def nudge(self) -> Feedback:
        *_higher, high, low = self._ranking.sort(self.cards)
        return Feedback(why_beats(high, low, self.trump), note=(high, low))


class Highest(_Ladder):
    kind = "highest"
    title = Message("Pick the highest card")
    prompt = Message("Pick the highest card.")

    def form(self) -> Form:
        return Form(pick=Pick.ONE, cards=self.cards)

    def answers(self, beliefs: Beliefs = ENGINE) -> tuple[Answer, ...]:
        return (Answer(cards=beliefs.ranking(self.trump).sort(self.cards)[:1]),)

    def explain(self, answer: Answer) -> str:
        best, second, *_lower = self._ranking.sort(self.cards)
        return why_beats(best, second, self.trump)

    def object_to(self, answer: Answer) -> Feedback:
        order = self._ranking.sort(self.cards)
        high, low = order[order.index(answer.cards[0]) - 1], answer.cards[0]
        return Feedback(why_beats(high, low, self.trump), wrong=(low,), note=(high,))


class Order(_Ladder):
    kind = "order"
    title = Message("Put cards in order")
    prompt = Message("Put the cards in order, from the highest to the lowest.")

    def worth_asking(self) -> bool:
        return len(self.cards) > 3 and self.cards != self._ranking.sort(self.cards)

    def scene_after(self, answer: Answer) -> Scene:
        return Scene((trump_fact(self.trump),), rows=(Place("", answer.cards),))

    def form(self) -> Form:
        return Form(pick=Pick.ORDER, cards=self.cards)

    def answers(self, beliefs: Beliefs = ENGINE) -> tuple[Answer, ...]:
        return (Answer(cards=beliefs.ranking(self.trump).sort(self.cards)),)

    def explain(self, answer: Answer) -> str:
        steps = pairwise(answer.cards[:4])  # More would be too much to read.
        return sentences(*(why_beats(high, low, self.trump) for high, low in steps))

    def object_to(self, answer: Answer) -> Feedback:
        pairs = combinations(answer.cards, 2)
        low, high = next((a, b) for a, b in pairs if self._ranking.beats(b, a))
        text = _("You put {low} before {high}.", low=low, high=high)
        return Feedback(sentences(text, why_beats(high, low, self.trump)), (low,), (high,))


@dataclass(frozen=True, kw_only=True)
class Winner(Task):
    kind = "winner"
    teaches = ("avinas.trick-winner", "avinas.face-down")
    title = Message("Who wins the trick")
    prompt = Message("Who wins this trick?")

    trump: Suit
    leader: int = 0
    trick: Cards
    face_down: bool = False

    @classmethod
    def draw(cls, rng: Random, rules: str, rule: str) -> Self:
        trump = one_of(rng, list(Suit))
        ranking = avinas.ranking(trump)
        lead, *rest = avinas.shuffled_pack(rng)
        fellows = [card for card in rest if card in ranking.fellows(lead)]
        following = fellows[: one_of(rng, (1, 2, 3))]
        others = [card for card in rest if card not in following][: 3 - len(following)]
        return cls(
            rules=rules,
            trump=trump,
            leader=one_of(rng, SEATS),
            trick=(lead, *shuffled(following + others, rng)),
            face_down=rule == "avinas.face-down",
        )

    @property
    def rule(self) -> str:
        return self.teaches[1 if self.face_down and self.ruleset == "basic" else 0]

    def check(self) -> None:
        check_avinas(self.trick)
        check_length("trick", self.trick, 4, 4)
        if self.face_down and self._ranking.is_trump(self.trick[0]):
            raise user_error(
                "{card} is a trump, so it cannot be led face down.", card=self.trick[0]
            )

        trumped = any(map(self._ranking.is_trump, self.trick))
        if self.face_down and self.ruleset == "traditional" and not trumped:
            raise user_error(
                "Under the traditional rules a face-down lead is always answered with a trump."
            )

    @property
    def _ranking(self) -> Ranking:
        return avinas.ranking(self.trump)

    @property
    def _best(self) -> Card:
        return self.trick[self._ranking.winner(self.trick)]

    def scene(self) -> Scene:
        cards = {left_of(self.leader, at): [card] for at, card in enumerate(self.trick)}
        note = _("led face down, now turned up") if self.face_down else _("led")
        return Scene((trump_fact(self.trump),), common.seats(cards, {self.leader: [note]}))

    def form(self) -> Form:
        return Form(common.seat_options())

    def answers(self, beliefs: Beliefs = ENGINE) -> tuple[Answer, ...]:
        return (Answer(SEAT_KEYS[left_of(self.leader, beliefs.winner(self.trump, self.trick))]),)

    def explain(self, answer: Answer) -> str:
        seat, best = seat_name(SEAT_KEYS.index(answer.option)), self._best
        if self._ranking.is_trump(best):
            return _(
                "{card} is the highest trump in the trick, so {seat} wins.", seat=seat, card=best
            )
        return _(
            "There is no trump in the trick, and {suit} were led. {seat} wins with the highest of "
            "them, {card}.",
            suit=best.suit,
            seat=seat,
            card=best,
        )

    def object_to(self, answer: Answer) -> Feedback:
        card = self.trick[(SEAT_KEYS.index(answer.option) - self.leader) % 4]
        if card not in self._contenders and card not in self._ranking.fellows(self.trick[0]):
            text = _(
                "{card} is not a trump and does not follow the lead, {lead}, so it cannot win.",
                card=card,
                lead=self.trick[0],
            )
            return Feedback(text, wrong=(card,), note=self.trick[:1])
        return Feedback(why_beats(self._best, card, self.trump), wrong=(card,), note=(self._best,))

    def telling_cards(self, answer: Answer) -> Cards:
        return (self._best,)

    @property
    def _contenders(self) -> Cards:
        fellows = self._ranking.fellows(self._best)
        return tuple(card for card in self.trick if card in fellows)

    def nudge(self) -> Feedback:
        cards = self._contenders
        if self._ranking.is_trump(self._best):
            return Feedback(_("Trumps in this trick: {cards}.", cards=cards), note=cards)
        return Feedback(_("There is no trump. Of the suit led: {cards}.", cards=cards), note=cards)
