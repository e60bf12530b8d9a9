"""Questions on leading and following. The learner sits South."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import ClassVar, Self

from cardwidgets.avinas.exercises.beliefs import ENGINE, Beliefs
from cardwidgets.avinas.exercises.phrases import check_avinas, trump_fact
from cardwidgets.exercises import Answer, Feedback, Form, Pick, Place, Scene, Task, selection
from cardwidgets.exercises.kinds import common
from cardwidgets.language import Message, _, user_error
from cardwidgets.wording import sentences
from cardwidgets.wording.errors import complaint
from rules import Card, IllegalAction, Rank, Suit, avinas
from rules.avinas.dealing import HAND_SIZE
from rules.avinas.order import is_valuable
from rules.avinas.play import Turn
from rules.avinas.ruleset import RULESETS
from rules.cards import Cards, clockwise_from, one_of


@dataclass(frozen=True, kw_only=True)
class _YourTurn(Task):
    """The size of the hand tells which trick it is."""

    teaches: ClassVar[tuple[str, ...]] = (
        "avinas.first-lead",
        "avinas.trump-lead",
        "avinas.follow-suit",
        "avinas.face-down",
        "avinas.second-lead",
    )

    trump: Suit
    trick: Cards = ()
    face_down: bool = False
    hand: Cards

    @classmethod
    def draw(cls, rng: Random, rules: str, rule: str) -> Self:
        trump = one_of(rng, list(Suit))
        ranking, pack = avinas.ranking(trump), avinas.shuffled_pack(rng)
        sizes = {"avinas.first-lead": (8,), "avinas.second-lead": (7, 7, 7, 6)}
        size = one_of(rng, sizes.get(rule, (3, 4, 5, 6, 7)))
        played = one_of(rng, (0, 0, 1, 2, 3))
        # A hand with no trump is rare, and it is where these rules differ.
        trumpless = rng.random() < 0.3
        held = [card for card in pack[played:] if not (trumpless and ranking.is_trump(card))]
        return cls(
            rules=rules,
            trump=trump,
            trick=pack[:played],
            face_down=played > 0 and rng.random() < 0.3,
            hand=ranking.sort(held[:size]),
        )

    def turn(self, beliefs: Beliefs = ENGINE) -> Turn:
        ruleset, number = RULESETS[beliefs.rules(self.ruleset)], HAND_SIZE + 1 - len(self.hand)
        return Turn(
            ruleset, beliefs.ranking(self.trump), number, self.hand, self.trick, self.face_down
        )

    @property
    def rule(self) -> str:
        return self.turn().duty().rule

    def check(self) -> None:
        check_avinas(self.trick + self.hand)
        common.check_length("hand", self.hand, 1, HAND_SIZE)
        if len(self.trick) == 4:
            raise user_error("This trick already has four cards. Leave out the one to be played.")
        common.check_length("trick", self.trick, 1 if self.face_down else 0, 3)
        turn = self.turn()
        as_leader = turn._replace(hand=self.trick[:1], played=(), face_down=False)
        if self.face_down and not as_leader.may_lead_face_down():
            raise user_error(
                "{card} cannot have been led face down to trick {number}.",
                card=self.trick[0],
                number=turn.number,
            )
        if turn.number == 1:
            self._check_first_trick()

    def _check_first_trick(self) -> None:
        ranking, seven = avinas.ranking(self.trump), Card(Rank.SEVEN, self.trump)
        if not any(map(ranking.is_trump, self.trick[:1] or self.hand)):
            raise user_error(
                "With eight cards in hand this is the first trick, which is always led with a "
                "trump."
            )
        misplaced = seven in self.trick[1:] + self.hand if self.trick else seven not in self.hand
        if self.ruleset == "basic" and misplaced:
            raise user_error(
                "With eight cards in hand this is the first trick, and its leader, the "
                "declarer, must have {seven}.",
                seven=seven,
            )

    def scene(self) -> Scene:
        return self._scene((None, *self.trick[1:]) if self.face_down else self.trick, self.hand)

    def _scene(self, trick: tuple[Card | None, ...], hand: Cards) -> Scene:
        leader = -len(self.trick) % 4
        cards = {seat: [card] for seat, card in zip(clockwise_from(leader), trick, strict=False)}
        notes = {0: [_("you")]}
        if trick:
            notes.setdefault(leader, []).append(_("led") if trick[0] else _("led face down"))
        number = self.turn().number
        facts = (trump_fact(self.trump), _("Trick {number} of 8", number=number))
        return Scene(facts, common.seats(cards, notes), (Place(_("Your hand"), hand),), trick=True)

    def _situation(self) -> str:
        if self.trick:
            return _("It is your turn.")
        if len(self.hand) == HAND_SIZE:
            return _("You are the declarer, and lead.")
        return _("You won the last trick, and lead.")

    def _refusal(self, card: Card, face_down: bool = False) -> Feedback | None:
        try:
            self.turn().check(card, face_down)
        except IllegalAction as error:
            return Feedback(complaint(error, self.trump), (card,), error.instead)
        return None

    def _why_legal(self) -> str:
        turn = self.turn()
        duty = turn.duty()
        bound = turn.legal_cards()[0] in duty.cards
        if not self.trick:
            if bound:
                return _("You hold a trump, so you must lead one.")
            if duty.cards:
                return _("You hold no trump, so you may lead any card.")
            return _("From the third trick on you may lead any card.")
        if duty.rule == "avinas.face-down":
            return _("The lead is face down, so any card may be played.")
        if duty.rule == "avinas.second-lead" and bound:
            return _("The second trick counts as a trump lead, so you play a trump.")
        if duty.cards == turn.ranking.trump_set:
            if bound:
                return _(
                    "{lead} is a trump, so you follow with a trump, high or low.",
                    lead=self.trick[0],
                )
            return _("A trump is called for and you hold none, so any card will do.")
        suit = self.trick[0].suit
        if bound:
            return _(
                "{suit:Cap} were led, so you follow with a {suit:one}, high or low.", suit=suit
            )
        impostors = [card for card in self.hand if card.suit is suit]
        return sentences(
            _(
                "{suit:Cap} were led and you hold none, so any card will do. You need not trump.",
                suit=suit,
            ),
            _("Queens and jacks are trumps, not {suit}: {cards}.", suit=suit, cards=impostors)
            if impostors
            else None,
        )

    def nudge(self) -> Feedback:
        trumps = tuple(filter(avinas.ranking(self.trump).is_trump, self.hand))
        if trumps:
            return Feedback(_("First find your trumps: {cards}.", cards=trumps), note=trumps)
        return Feedback(
            _("You hold no queen, no jack and no {suit:one}, so no trump.", suit=self.trump)
        )


class PlayCard(_YourTurn):
    kind = "play"
    # After a face-down lead every card is right, so there would be nothing to get wrong.
    teaches = tuple(rule for rule in _YourTurn.teaches if rule != "avinas.face-down")
    title = Message("Play a legal card")

    def worth_asking(self) -> bool:
        return self.rule == "avinas.face-down" or len(self.answers()) < len(self.hand)

    def prompt(self) -> str:
        return sentences(self._situation(), _("Play any card that the rules allow."))

    def scene_after(self, answer: Answer) -> Scene:
        (card,) = answer.cards
        seen = (None, *self.trick[1:]) if self.face_down else self.trick
        played = card if answer.option in ("", "up") else None
        return self._scene((*seen, played), tuple(each for each in self.hand if each != card))

    def form(self) -> Form:
        return Form(pick=Pick.ONE, cards=self.hand)

    def answers(self, beliefs: Beliefs = ENGINE) -> tuple[Answer, ...]:
        return tuple(Answer(cards=(card,)) for card in beliefs.legal_cards(self.turn(beliefs)))

    def explain(self, answer: Answer) -> str:
        legal = self.turn().legal_cards()
        others = [card for card in legal if card not in answer.cards]
        worth_naming = others and len(legal) < len(self.hand)
        return sentences(self._why_legal(), _also(others) if worth_naming else None)

    def object_to(self, answer: Answer) -> Feedback:
        refusal = self._refusal(answer.cards[0])
        assert refusal
        return refusal


class Legal(_YourTurn):
    kind = "legal"
    title = Message("Find every legal card")

    def foils(self) -> tuple[str, ...]:
        return ("avinas.follow-suit",) if self.rule == "avinas.face-down" else ()

    def prompt(self) -> str:
        return sentences(self._situation(), _("Pick all the cards that you may play."))

    def form(self) -> Form:
        return Form(pick=Pick.MANY, cards=self.hand)

    def answers(self, beliefs: Beliefs = ENGINE) -> tuple[Answer, ...]:
        return (selection(beliefs.legal_cards(self.turn(beliefs))),)

    def explain(self, answer: Answer) -> str:
        return self._why_legal()

    def object_to(self, answer: Answer) -> Feedback:
        if refusal := next(filter(None, map(self._refusal, answer.cards)), None):
            return refusal
        missed = tuple(card for card in self.turn().legal_cards() if card not in answer.cards)
        return Feedback(sentences(_also(missed), self._why_legal()), note=missed)


class PlayDown(PlayCard):
    kind = "play-down"
    teaches = ("avinas.face-down", "avinas.second-lead")
    title = Message("Play face down if allowed")

    @property
    def rule(self) -> str:
        return self.teaches[0 if self.ruleset == "basic" else 1]

    def worth_asking(self) -> bool:
        return not self.trick

    def prompt(self) -> str:
        return sentences(
            self._situation(),
            _(
                "If you may, play face down with a truthful signal. If not, play a legal card "
                "face up."
            ),
        )

    def form(self) -> Form:
        options = {
            "up": _("Face up"),
            "valuable": _("Face down, signal “valuable”"),
            "cheap": _("Face down, signal “not valuable”"),
        }
        return Form(options, "up", Pick.ONE, self.hand)

    def answers(self, beliefs: Beliefs = ENGINE) -> tuple[Answer, ...]:
        turn = self.turn(beliefs)
        down = turn.may_lead_face_down()
        return tuple(
            Answer(("valuable" if is_valuable(card) else "cheap") if down else "up", (card,))
            for card in beliefs.legal_cards(turn)
        )

    def explain(self, answer: Answer) -> str:
        if answer.option == "up":
            refusal = self._refusal(answer.cards[0], face_down=True)
            return sentences(super().explain(answer), refusal.text if refusal else None)
        return sentences(
            _("You hold no trump, so you may lead face down."), _worth(answer.cards[0])
        )

    def object_to(self, answer: Answer) -> Feedback:
        (card,) = answer.cards
        if refusal := self._refusal(card, face_down=answer.option != "up"):
            return refusal
        if answer.option == "up":
            return Feedback(
                _(
                    "{card} face up is legal, but you hold no trump and so may lead it face down. "
                    "Choose a signal, then the card.",
                    card=card,
                ),
                note=(card,),
            )
        text = _("The rules would let that signal pass, but it is not truthful.")
        return Feedback(sentences(text, _worth(card)), wrong=(card,))


def _also(cards: Sequence[Card]) -> str:
    return _("The rules also allow {cards}.", cards=cards)


def _worth(card: Card) -> str:
    if is_valuable(card):
        return _("{card} is valuable: that means an ace or a ten.", card=card)
    return _("{card} is not valuable: only an ace or a ten is.", card=card)
