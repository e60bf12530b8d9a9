"""Questions on the seats, the deal and the sevens."""

from dataclasses import dataclass
from random import Random
from typing import Self

from cardwidgets.avinas.exercises.beliefs import ENGINE, Beliefs
from cardwidgets.avinas.exercises.phrases import check_avinas
from cardwidgets.exercises import Answer, Feedback, Form, Pick, Scene, Task, selection
from cardwidgets.exercises.kinds import common
from cardwidgets.exercises.kinds.any_game import AboutDealer
from cardwidgets.exercises.kinds.common import SEAT_KEYS, dealer_note
from cardwidgets.language import Message, Noun, _, card_labels, seat_name
from cardwidgets.wording import sentences
from cardwidgets.wording.rulebook import rulebook
from rules import Card, Rank, avinas
from rules.avinas import dealing
from rules.avinas.dealing import Held
from rules.avinas.ruleset import RULESETS
from rules.cards import SEATS, Cards, clockwise_from, left_of, one_of, shuffled, side_of
from rules.checks import check_count


def _named(answer: Answer) -> Noun:
    return seat_name(SEAT_KEYS.index(answer.option))


@dataclass(frozen=True, kw_only=True)
class Partner(Task):
    kind = "partner"
    teaches = ("avinas.pack",)
    title = Message("Find the partner")

    seat: int

    @classmethod
    def draw(cls, rng: Random, rules: str, rule: str) -> Self:
        return cls(rules=rules, seat=one_of(rng, SEATS))

    def prompt(self) -> str:
        return _("Who is {seat}'s partner?", seat=seat_name(self.seat))

    def scene(self) -> Scene:
        return Scene(seats=common.seats(dict.fromkeys(SEATS, (None,))))

    def form(self) -> Form:
        return Form(common.seat_options())

    def answers(self, beliefs: Beliefs = ENGINE) -> tuple[Answer, ...]:
        others = clockwise_from(self.seat)[1:]
        return tuple(Answer(SEAT_KEYS[s]) for s in others if side_of(s) == side_of(self.seat))

    def explain(self, answer: Answer) -> str:
        return _(
            "{partner} sits opposite {seat}, so they play together and pool their tricks.",
            partner=_named(answer),
            seat=seat_name(self.seat),
        )

    def object_to(self, answer: Answer) -> Feedback:
        if answer.option == SEAT_KEYS[self.seat]:
            return Feedback(_("That is {seat}. Look across the table.", seat=_named(answer)))
        return Feedback(
            _(
                "{other} sits next to {seat}, and neighbours are opponents.",
                other=_named(answer),
                seat=seat_name(self.seat),
            )
        )

    def nudge(self) -> str:
        return _("Who sits across the table from {seat}?", seat=seat_name(self.seat))


class _FromDealer(AboutDealer):
    teaches = ("avinas.deal",)

    def nudge(self) -> str:
        return _(
            "Left is clockwise. From this dealer the order is {seats}.",
            seats=[seat_name(seat) for seat in clockwise_from(left_of(self.dealer))],
        )


@dataclass(frozen=True, kw_only=True)
class Dealing(_FromDealer):
    kind = "dealing"
    title = Message("Who is dealt a card")

    number: int

    @classmethod
    def draw(cls, rng: Random, rules: str, rule: str) -> Self:
        number = one_of(rng, (1, 2, 4, 5, 8, 9, 12, 13, 17, 32))
        return cls(rules=rules, dealer=one_of(rng, SEATS), number=number)

    def check(self) -> None:
        common.check_range("number", self.number, 1, len(avinas.PACK))

    def prompt(self) -> str:
        return _(
            "{dealer} deals. Who gets card number {number}, counting from the top of the pack?",
            dealer=seat_name(self.dealer),
            number=self.number,
        )

    def answers(self, beliefs: Beliefs = ENGINE) -> tuple[Answer, ...]:
        return (Answer(SEAT_KEYS[dealing.receiver(self.number - 1, self.dealer)]),)

    def explain(self, answer: Answer) -> str:
        seat = SEAT_KEYS.index(answer.option)
        tops = range(0, len(avinas.PACK), dealing.PACKET)
        packets = [
            f"{top + 1}–{top + dealing.PACKET}"
            for top in tops
            if dealing.receiver(top, self.dealer) == seat
        ]
        share = _("{seat} gets cards {packets}.", seat=seat_name(seat), packets=packets)
        return sentences(_("Cards go four at a time, from the dealer's left."), share)

    def object_to(self, answer: Answer) -> Feedback:
        return Feedback(self.explain(answer))


class NextDealer(_FromDealer):
    kind = "next-dealer"
    title = Message("Who deals next")

    def prompt(self) -> str:
        return _("{dealer} dealt this time. Who deals next?", dealer=seat_name(self.dealer))

    def answers(self, beliefs: Beliefs = ENGINE) -> tuple[Answer, ...]:
        return (Answer(SEAT_KEYS[dealing.next_dealer(self.dealer)]),)

    def explain(self, answer: Answer) -> str:
        return _(
            "The deal passes to the left, which is clockwise: from {dealer} to {seat}.",
            dealer=seat_name(self.dealer),
            seat=_named(answer),
        )

    def object_to(self, answer: Answer) -> Feedback:
        return Feedback(
            _(
                "The deal moves one seat clockwise from {dealer}, and {seat} does not sit there.",
                dealer=seat_name(self.dealer),
                seat=_named(answer),
            )
        )


@dataclass(frozen=True, kw_only=True)
class _Counting(Task):
    """`cards` are those that can set trumps, in the order dealt."""

    dealer: int
    cards: Cards

    @classmethod
    def draw(cls, rng: Random, rules: str, rule: str) -> Self:
        pack = avinas.shuffled_pack(rng)
        sevens = [card for card in pack if card.rank is Rank.SEVEN][: one_of(rng, (0, 1, 2, 2, 3))]
        others = [card for card in pack if card.rank is not Rank.SEVEN]
        cards = (sevens + others)[: len(dealing.counting_positions(RULESETS[rules]))]
        return cls(rules=rules, dealer=one_of(rng, SEATS), cards=shuffled(cards, rng))

    def check(self) -> None:
        check_avinas(self.cards)
        check_count(
            self.cards, len(dealing.counting_positions(RULESETS[self.ruleset])), "avinas.deal"
        )

    @property
    def _counting(self) -> tuple[Held, ...]:
        positions = dealing.counting_positions(RULESETS[self.ruleset])
        seats = (dealing.receiver(position, self.dealer) for position in positions)
        return tuple(map(Held, seats, self.cards))

    def _holder(self, card: Card) -> Noun:
        return seat_name(self._counting[self.cards.index(card)].seat)

    def scene(self) -> Scene:
        cards = {seat: [h.card for h in self._counting if h.seat == seat] for seat in SEATS}
        last, both = _("Each player's last card"), _("Each player's 4th card, then their 8th")
        fact = last if self.ruleset == "basic" else both
        return Scene((fact,), common.seats(cards, {self.dealer: [dealer_note()]}))


class Seven(_Counting):
    kind = "seven"
    teaches = ("avinas.trump-seven", "avinas.no-seven", "avinas.exposed-cards")
    title = Message("Which card sets trumps")
    prompt = Message("Pick the card that sets trumps. If none does, say what happens.")

    @property
    def rule(self) -> str:
        if self.ruleset == "traditional":
            return "avinas.exposed-cards"
        return "avinas.trump-seven" if self._sevens else "avinas.no-seven"

    def foils(self) -> tuple[str, ...]:
        return ("avinas.trump-seven", "avinas.no-seven") if self.ruleset == "basic" else ()

    @property
    def _sevens(self) -> Cards:
        return tuple(held.card for held in dealing.sevens_among(self._counting))

    def form(self) -> Form:
        options = {"thrown-in": _("The deal is thrown in"), "bidding": _("The players bid")}
        return Form(options, pick=Pick.ONE, cards=self.cards)

    def answers(self, beliefs: Beliefs = ENGINE) -> tuple[Answer, ...]:
        if seven := dealing.trump_seven(self._counting):
            return (Answer(cards=(seven.card,)),)
        phase = dealing.phase_without_seven(RULESETS[beliefs.rules(self.ruleset)])
        return (Answer("bidding" if phase is avinas.Phase.BIDDING else "thrown-in"),)

    def explain(self, answer: Answer) -> str:
        if answer.option == "thrown-in":
            return _(
                "No seven shows, so nothing sets trumps. Nobody scores, and {seat} deals next.",
                seat=seat_name(dealing.next_dealer(self.dealer)),
            )
        if answer.option == "bidding":
            return _("None of the eight is a seven, so this is a no-sevens game.")
        (card,) = answer.cards
        several = len(self._sevens) > 1
        return sentences(
            _("Of the sevens, this one was dealt last.") if several else _("It is the only seven."),
            _(
                "So {suit} are trumps, and {seat} is the declarer.",
                suit=card.suit,
                seat=self._holder(card),
            ),
        )

    def object_to(self, answer: Answer) -> Feedback:
        sevens = self._sevens
        if answer.cards and answer.cards[0] in sevens:
            text = _(
                "{card} is a seven, but another was dealt after it. The cards go round from the "
                "dealer's left, so {dealer} gets the last one.",
                card=answer.cards[0],
                dealer=seat_name(self.dealer),
            )
            return Feedback(text, answer.cards, sevens[sevens.index(answer.cards[0]) + 1 :])
        if answer.cards:
            text = _("{card} is not a seven, and only a seven sets trumps.", card=answer.cards[0])
            return Feedback(text, answer.cards)
        if sevens:
            return Feedback(
                _("Trumps are set, for you can see {cards}.", cards=sevens), note=sevens
            )
        if self.ruleset == "basic":
            text = _(
                "True, none of {cards} is a seven. But the basic rules have no bidding.",
                cards=self.cards,
            )
            return Feedback(text)
        return Feedback(
            _(
                "True, there is no seven. But the traditional rules throw a deal in only when all "
                "four have passed."
            )
        )

    def reminder(self) -> str:
        # Under the basic rules, either alone would tell whether a seven shows.
        return sentences(*(rulebook()[rule].statement for rule in self.foils() or [self.rule]))

    def nudge(self) -> Feedback:
        return Feedback(
            _(
                "Look for sevens. The order of dealing was {cards}.",
                cards=card_labels(self.cards),
            ),
            note=self._sevens,
        )


class Shown(_Counting):
    kind = "shown"
    teaches = ("avinas.exposed-cards",)
    rulesets = ("traditional",)
    title = Message("Which cards are shown")
    prompt = Message("Pick all the cards that the whole table gets to see.")

    def form(self) -> Form:
        return Form(pick=Pick.MANY, cards=self.cards)

    def answers(self, beliefs: Beliefs = ENGINE) -> tuple[Answer, ...]:
        shown = [
            h.card for h in self._counting if dealing.is_shown(h, self.dealer, avinas.TRADITIONAL)
        ]
        return (selection(shown),)

    def explain(self, answer: Answer) -> str:
        return self.nudge()

    def object_to(self, answer: Answer) -> Feedback:
        shown = self.answers()[0].cards
        if extra := tuple(card for card in answer.cards if card not in shown):
            text = _(
                "{card} went to {seat}, on the dealer's side, and is not a seven. It is not shown.",
                card=extra[0],
                seat=self._holder(extra[0]),
            )
            return Feedback(text, wrong=extra)
        card = next(card for card in shown if card not in answer.cards)
        if card.rank is Rank.SEVEN:
            return Feedback(
                _("You left out {card}: a seven is always shown.", card=card), note=(card,)
            )
        text = _(
            "You left out {card}: it went to {seat}, an opponent of the dealer.",
            card=card,
            seat=self._holder(card),
        )
        return Feedback(text, note=(card,))

    def nudge(self) -> str:
        return _(
            "{opponents} are the dealer's opponents, so all their cards here are shown. The "
            "other two show only sevens.",
            opponents=[seat_name(left_of(self.dealer, places)) for places in (1, 3)],
        )
