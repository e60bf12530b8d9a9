"""Questions on knocks, bids and the choice of trumps."""

from dataclasses import dataclass
from random import Random
from typing import Self

from cardwidgets.avinas.exercises.beliefs import ENGINE, Beliefs
from cardwidgets.avinas.exercises.phrases import check_avinas
from cardwidgets.exercises import Answer, Feedback, Form, Place, Scene, Task
from cardwidgets.exercises.kinds import common
from cardwidgets.exercises.kinds.common import SEAT_KEYS
from cardwidgets.language import Message, _, pgettext, seat_name, suit_name, user_error
from cardwidgets.wording import sentences
from rules import Suit, avinas
from rules.avinas import calls
from rules.avinas.dealing import HAND_SIZE
from rules.cards import SEATS, Cards, clockwise_from, one_of
from rules.checks import check_count


@dataclass(frozen=True, kw_only=True)
class KnockTurn(Task):
    """`said` is whether each player asked so far has knocked."""

    kind = "knock"
    teaches = ("avinas.knock",)
    rulesets = ("traditional",)
    title = Message("Who may knock")
    prompt = Message("A sevens game, before the first lead. Who may knock now?")

    declarer: int
    said: tuple[bool, ...] = ()

    @classmethod
    def draw(cls, rng: Random, rules: str, rule: str) -> Self:
        said = tuple(rng.random() < 0.5 for _each in range(one_of(rng, (0, 1, 1, 2, 2, 3))))
        return cls(rules=rules, declarer=one_of(rng, SEATS), said=said)

    def _asked(self) -> list[int | None]:
        return [
            calls.next_to_knock(self.declarer, self.said[:n]) for n in range(len(self.said) + 1)
        ]

    def check(self) -> None:
        if None in self._asked()[:-1]:
            raise user_error("The knocking was over before all these answers were given.")

    def scene(self) -> Scene:
        notes = {self.declarer: [pgettext("a seat's role", "declarer")]}
        for seat, knocked in zip(self._asked(), self.said, strict=False):
            assert seat is not None
            notes.setdefault(seat, []).append(_("knocked") if knocked else _("did not knock"))
        return Scene(seats=common.seats(notes=notes))

    def form(self) -> Form:
        return Form({**common.seat_options(), "nobody": _("Nobody: the play begins")})

    def answers(self, beliefs: Beliefs = ENGINE) -> tuple[Answer, ...]:
        seat = self._asked()[-1]
        return (Answer("nobody" if seat is None else SEAT_KEYS[seat]),)

    def explain(self, answer: Answer) -> str:
        if (seat := self._asked()[-1]) is None:
            who = _("So {seat} leads.", seat=seat_name(self.declarer))
        else:
            who = _("That is {seat}.", seat=seat_name(seat))
        return sentences(self.nudge(), who)

    def object_to(self, answer: Answer) -> Feedback:
        if answer.option == "nobody":
            return Feedback(sentences(_("Someone still has a say."), self.nudge()))
        seat = seat_name(SEAT_KEYS.index(answer.option))
        return Feedback(sentences(_("{seat} may not knock now.", seat=seat), self.nudge()))

    def nudge(self) -> str:
        done, knocked = self._asked()[-1] is None, any(self.said)
        if done and knocked:
            return _("The defenders have had their turn, and nothing can be said after it.")
        if done:
            return _("Neither declaring player knocked, and defenders can only knock back.")
        if not knocked:
            return _("The declarer speaks first, and then the declarer's partner.")
        return _(
            "A knock ends the declarers' turn. The defender on the declarer's left may knock "
            "back, and then the other defender."
        )


@dataclass(frozen=True, kw_only=True)
class _NoSevens(Task):
    rulesets = ("traditional",)

    hand: Cards

    def check(self) -> None:
        check_avinas(self.hand)
        check_count(self.hand, HAND_SIZE, "avinas.deal")

    def _trumps(self, suit: Suit) -> Cards:
        return avinas.ranking(suit).sort(filter(avinas.ranking(suit).is_trump, self.hand))

    def _length(self, suit: Suit) -> Feedback:
        trumps = self._trumps(suit)
        if not trumps:
            return Feedback(_("With {suit} as trumps you would hold none.", suit=suit))
        text = _(
            "With {suit} as trumps you hold {number}: {cards}.",
            suit=suit,
            number=len(trumps),
            cards=trumps,
        )
        return Feedback(text, note=trumps)

    def nudge(self) -> Feedback:
        always = tuple(
            card for card in self.hand if all(card in self._trumps(suit) for suit in Suit)
        )
        if not always:
            return Feedback(_("You hold no queen or jack, so just count each suit."))
        text = _(
            "Whatever the suit, you can count {cards}. Add the other cards of one suit.",
            cards=always,
        )
        return Feedback(text, note=always)


def _sorted_hand(rng: Random) -> Cards:
    return tuple(sorted(avinas.shuffled_pack(rng)[:HAND_SIZE], key=avinas.PACK.index))


@dataclass(frozen=True, kw_only=True)
class HighestBid(_NoSevens):
    kind = "bid"
    teaches = ("avinas.bidding",)
    title = Message("Find the highest bid")
    prompt = Message("No seven showed, and it is your turn. What is the most that you may bid?")

    bids: tuple[int | None, ...] = ()

    @classmethod
    def draw(cls, rng: Random, rules: str, rule: str) -> Self:
        bids = tuple(one_of(rng, (None, None, 3, 4, 5)) for _each in range(one_of(rng, SEATS)))
        return cls(rules=rules, hand=_sorted_hand(rng), bids=bids)

    def check(self) -> None:
        super().check()
        common.check_length("bids", self.bids, 0, 3)
        for made, bid in enumerate(self.bids):
            if bid is not None:
                common.check_range("bids", bid, calls.highest_bid(self.bids[:made]) + 1, HAND_SIZE)

    def scene(self) -> Scene:
        bidders = clockwise_from(-len(self.bids) % 4)
        notes = {
            seat: [_("passed") if bid is None else _("bid {number}", number=bid)]
            for seat, bid in zip(bidders, self.bids, strict=False)
        }
        return Scene(
            seats=common.seats(notes={**notes, 0: [_("you")]}),
            rows=(Place(_("Your hand"), self.hand),),
        )

    def form(self) -> Form:
        return Form({**{str(n): str(n) for n in range(1, HAND_SIZE + 1)}, "pass": _("I must pass")})

    def answers(self, beliefs: Beliefs = ENGINE) -> tuple[Answer, ...]:
        legal = calls.legal_bids(self.hand, self.bids)
        return (Answer(str(legal[-1]) if legal else "pass"),)

    def _longest(self) -> Feedback:
        return self._length(max(Suit, key=lambda suit: calls.trump_length(self.hand, suit)))

    def explain(self, answer: Answer) -> str:
        if answer.option == "pass":
            verdict = _(
                "No suit gives more, and a bid must be longer than {bid}, so you pass.",
                bid=calls.highest_bid(self.bids),
            )
        else:
            verdict = _("No suit gives more, so that is the most you may bid.")
        return sentences(self._longest().text, verdict)

    def object_to(self, answer: Answer) -> Feedback:
        legal, longest = calls.legal_bids(self.hand, self.bids), self._longest()
        if answer.option == "pass" or int(answer.option) in legal:
            text = _("That is allowed, but you may bid more.")
        elif int(answer.option) < legal.start:
            text = _(
                "A bid must be longer than {bid}, the longest so far.",
                bid=calls.highest_bid(self.bids),
            )
        else:
            text = _("You may never bid more than you hold.")
        return Feedback(sentences(text, longest.text), note=longest.note)


@dataclass(frozen=True, kw_only=True)
class TrumpChoice(_NoSevens):
    kind = "choose-trump"
    teaches = ("avinas.hidden-trump",)
    title = Message("Choose trumps")

    bid: int

    @classmethod
    def draw(cls, rng: Random, rules: str, rule: str) -> Self:
        return cls(rules=rules, hand=_sorted_hand(rng), bid=one_of(rng, (4, 5, 6)))

    def check(self) -> None:
        super().check()
        calls.check_bid(self.hand, (), self.bid)

    def worth_asking(self) -> bool:
        return len(self.answers()) <= 2

    def prompt(self) -> str:
        return _("Your bid of {bid} won. Pick a suit that you may make trumps.", bid=self.bid)

    def scene(self) -> Scene:
        return Scene(rows=(Place(_("Your hand"), self.hand),))

    def form(self) -> Form:
        return Form({suit.name.lower(): f"{suit_name(suit):Cap} {suit}" for suit in Suit})

    def answers(self, beliefs: Beliefs = ENGINE) -> tuple[Answer, ...]:
        return tuple(Answer(suit.name.lower()) for suit in calls.legal_trumps(self.hand, self.bid))

    def explain(self, answer: Answer) -> str:
        return sentences(
            self._length(Suit[answer.option.upper()]).text,
            _("That covers your bid. The others learn the suit only with your first lead."),
        )

    def object_to(self, answer: Answer) -> Feedback:
        length = self._length(Suit[answer.option.upper()])
        return Feedback(
            sentences(length.text, _("You bid {bid}, so that is too few.", bid=self.bid)),
            note=length.note,
        )
