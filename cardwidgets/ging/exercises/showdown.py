"""Questions on a whole table of Ging hands, eldest first."""

from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import ClassVar, Self

from cardwidgets.errors import UserError
from cardwidgets.exercises import Answer, Feedback, Form, Place, Scene, Task, signed
from cardwidgets.exercises.kinds import common
from cardwidgets.exercises.kinds.common import PLAYER_KEYS
from cardwidgets.ging.exercises.beliefs import ENGINE, Beliefs
from cardwidgets.ging.exercises.hands import deal_table
from cardwidgets.ging.exercises.one_hand import CHECKLIST, nearest_combination
from cardwidgets.ging.rulebook import combination_name
from cardwidgets.ging.wording import hands as wording
from cardwidgets.language import Message, _, pgettext, player_name
from cardwidgets.wording import sentences
from cardwidgets.wording.rulebook import rulebook
from rules import ging
from rules.cards import SEATS, Cards, one_of
from rules.checks import check_cards
from rules.ging.hands import of_suit
from rules.ging.ruleset import RULESETS, VARIANTS
from rules.ging.settlement import LAYOUT, Holding


@dataclass(frozen=True, kw_only=True)
class _Table(Task):
    hands: tuple[Cards, ...]

    def _rows(self) -> tuple[Place, ...]:
        notes = {0: (pgettext("a seat's role", "eldest"),)}
        notes[len(self.hands) - 1] = (pgettext("a seat's role", "youngest"),)
        return tuple(
            Place(player_name(player), hand, notes.get(player, ()), PLAYER_KEYS[player])
            for player, hand in enumerate(self.hands)
        )

    def scene(self) -> Scene:
        return Scene(rows=self._rows())

    def _combination_cards(self, player: int) -> Cards:
        return next(iter(ging.combinations(self.hands[player]).values()), ())

    def nudge(self) -> Feedback | str:
        number = sum(ging.combination(hand) is not None for hand in self.hands)
        return _("Take the hands one at a time. Hands with a combination: {number}.", number=number)


class Sweeper(_Table):
    """Two to four hands."""

    kind = "sweeper"
    teaches = ("ging.sweep", "ging.elder-wins")
    title = Message("Who sweeps")
    prompt = Message("Who sweeps the layout?")

    @classmethod
    def draw(cls, rng: Random, rules: str, rule: str) -> Self:
        hits = 2 if rule == "ging.elder-wins" else one_of(rng, (0, 1, 1, 2, 2))
        return cls(rules=rules, hands=deal_table(rng, hits, misses=1))

    @cached_property
    def _held(self) -> tuple[ging.Combination | None, ...]:
        return tuple(map(ging.combination, self.hands))

    @property
    def rule(self) -> str:
        sweeper = ENGINE.sweeper(self.hands)
        tied = sweeper is not None and self._held.count(self._held[sweeper]) > 1
        return self.teaches[1 if tied else 0]

    def check(self) -> None:
        common.check_length("hands", self.hands, 2, 4)
        check_cards(sum(self.hands, ()), ging.PACK, "ging.pack")
        super().check()

    def form(self) -> Form:
        return Form({**{row.option: row.title for row in self._rows()}, "nobody": _("Nobody")})

    def answers(self, beliefs: Beliefs = ENGINE) -> tuple[Answer, ...]:
        sweeper = beliefs.sweeper(self.hands)
        return (Answer("nobody" if sweeper is None else PLAYER_KEYS[sweeper]),)

    def telling_cards(self, answer: Answer) -> Cards:
        sweeper = ENGINE.sweeper(self.hands)
        return () if sweeper is None else self._combination_cards(sweeper)

    def explain(self, answer: Answer) -> str:
        sweeper = ENGINE.sweeper(self.hands)
        swept = wording.why_swept(self._held, sweeper)
        if sweeper is None or (best := self._held[sweeper]) is None:
            return swept
        return sentences(swept, wording.why_held(best, self._combination_cards(sweeper)))

    def object_to(self, answer: Answer) -> Feedback:
        sweeper = ENGINE.sweeper(self.hands)
        if answer.option != "nobody":
            player = PLAYER_KEYS.index(answer.option)
            hand, held, name = self.hands[player], self._held[player], player_name(player)
            if held is None:
                why, cards = wording.why_not_held(nearest_combination(hand), hand)
                return Feedback(
                    sentences(_("{player} has no combination.", player=name), why), note=cards
                )
        assert sweeper is not None
        winning = self._combination_cards(sweeper)
        if answer.option == "nobody":
            return Feedback(_("Someone does. Look again at {cards}.", cards=winning), note=winning)
        tied = Message("{player} holds “{name}”, but so does an elder hand, and ties go by seat.")
        beaten = Message("{player} holds “{name}”, but there is a higher combination at the table.")
        objection = tied if held is self._held[sweeper] else beaten
        text = objection(player=name, name=combination_name(held))
        return Feedback(text, self._combination_cards(player), winning)

    def reminder(self) -> str:
        rule = _("The first of these that anyone holds sweeps, and a tie goes to the elder hand.")
        return sentences(CHECKLIST(), rule)


class Payout(_Table):
    kind = "payout"
    teaches: ClassVar[tuple[str, ...]] = ("ging.sweep", "ging.sweep-overrides")
    rulesets = tuple(VARIANTS)
    title = Message("Pay out a whole round")
    prompt = Message(
        "Pay out this round. What does each player gain or lose in all, new stakes included?"
    )

    @classmethod
    def draw(cls, rng: Random, rules: str, rule: str) -> Self:
        return cls(rules=rules, hands=deal_table(rng, one_of(rng, (0, 1, 1, 1, 2)), misses=1))

    def _result(self, beliefs: Beliefs = ENGINE) -> ging.Settlement:
        return beliefs.settle(self.hands, VARIANTS[beliefs.rules(self.ruleset)])

    @property
    def rule(self) -> str:
        return self.teaches[0 if self._result().places else 1]

    def scene_after(self, answer: Answer) -> Scene:
        result, rows = self._result(), []
        for row, count, held in zip(self._rows(), result.counts, result.combinations, strict=True):
            named = [combination_name(held)] if held else []
            rows.append(row._replace(notes=(*row.notes, f"{count.total} {count.suit}", *named)))
        return Scene(rows=tuple(rows))

    def form(self) -> Form:
        return Form(numbers=tuple(map(player_name, SEATS)), chips=LAYOUT)

    def answers(self, beliefs: Beliefs = ENGINE) -> tuple[Answer, ...]:
        return (Answer(numbers=self._result(beliefs).gains),)

    def explain(self, answer: Answer) -> str:
        return wording.why_settled(self._result())

    def object_to(self, answer: Answer) -> Feedback:
        result, right = self._result(), self.answers()[0].numbers
        wrong = [player for player in SEATS if answer.numbers[player] != right[player]]
        swept = result.sweep_gains != (0, 0, 0, 0) and right == result.gains
        player = result.sweeper if swept and result.sweeper in wrong else wrong[0]
        assert player is not None
        text = _(
            "{player} does not come out at {gain}.",
            player=player_name(player),
            gain=signed(answer.numbers[player]),
        )
        suits = self._standing(result.counts[player])
        if not swept:
            return Feedback(sentences(text, suits.text), note=suits.note)
        assert result.sweeper is not None
        return Feedback(
            sentences(
                text,
                suits.text,
                wording.why_swept(result.combinations, result.sweeper),
                _("A sweep takes eight chips, and then everyone stakes two."),
            ),
            note=self._combination_cards(result.sweeper),
        )

    def telling_cards(self, answer: Answer) -> Cards:
        result = self._result()
        swept = () if result.sweeper is None else self._combination_cards(result.sweeper)
        return self._cards_of(result.places) + swept

    def _cards_of(self, holdings: tuple[Holding, ...]) -> Cards:
        return sum((of_suit(self.hands[each.player], each.suit) for each in holdings), ())

    def _standing(self, count: Holding) -> Feedback:
        if not (result := self._result()).places:
            return Feedback(wording.why_suits_paid(result))
        cards, player = of_suit(self.hands[count.player], count.suit), player_name(count.player)
        best, second = result.places
        text = _("{player} counts {total}: {cards}.", player=player, total=count.total, cards=cards)
        if best.player == second.player:
            cards = self._cards_of(result.places)
            why = _(
                "But one hand holds both the best suit and the second best: {cards}.", cards=cards
            )
        elif count.player in (best.player, second.player):
            why = _("That is one of the two best counts, and takes one chip.")
        elif count.total == second.total:
            why = _("An elder hand has as much and wins the tie, so this one puts a chip back.")
        else:
            why = _("Two hands do better, so this one puts a chip back.")
        return Feedback(sentences(text, why), note=cards)

    def reminder(self) -> str:
        """It depends on the ruleset alone, or it would tell whether anyone sweeps."""
        book, ruleset = rulebook(), VARIANTS[self.ruleset]
        if ruleset.sweep_overrides:
            stages = book["ging.sweep-overrides"].statement
        else:
            stages = _("Pay most of a suit first, and then add the sweep.")
        if ruleset.eldest_sweeps_unclaimed:
            sweep = _(
                "By this house rule the eldest hand sweeps if nobody holds a combination. A sweep "
                "takes eight chips, and then everyone stakes two."
            )
        else:
            sweep = book["ging.sweep"].statement
        return sentences(stages, sweep)

    def nudge(self) -> Feedback | str:
        if not self._result().places:
            return super().nudge()
        counts = self._result().counts
        text = _("The counts are: {counts}.", counts=list(map(wording.holding_phrase, counts)))
        return Feedback(text, note=self._cards_of(counts))


class PaySuit(Payout):
    kind = "pay-suit"
    teaches = ("ging.most-of-a-suit", "ging.elder-wins", "ging.double-win")
    rulesets = tuple(RULESETS)
    title = Message("Pay out most of a suit")
    prompt = Message(
        "Pay out most of a suit. Who takes chips from the layout (+), and who puts some back (−)?"
    )

    @classmethod
    def draw(cls, rng: Random, rules: str, rule: str) -> Self:
        return cls(rules=rules, hands=deal_table(rng, hits=0))

    def check(self) -> None:
        if not self._result().places:
            raise UserError(wording.why_suits_paid(self._result()))

    def worth_asking(self) -> bool:
        return self._result().sweeper is None

    @property
    def rule(self) -> str:
        result = self._result()
        if result.places[0].player == result.places[1].player:
            return "ging.double-win"
        return "ging.elder-wins" if wording.passed_over(result) else "ging.most-of-a-suit"

    def answers(self, beliefs: Beliefs = ENGINE) -> tuple[Answer, ...]:
        return (Answer(numbers=self._result(beliefs).suit_gains),)

    def explain(self, answer: Answer) -> str:
        return wording.why_suits_paid(self._result())

    def reminder(self) -> str:
        # Most of a suit is worked out in every one of these, whatever else it turns on.
        rules = dict.fromkeys(("ging.most-of-a-suit", self.rule))
        return sentences(*(rulebook()[rule].statement for rule in rules))
