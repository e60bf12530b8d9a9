"""Questions on the score sheet of a match."""

from dataclasses import dataclass
from random import Random
from typing import Self

from cardwidgets.avinas.exercises.beliefs import ENGINE, Beliefs
from cardwidgets.avinas.exercises.phrases import pips_phrase, rams_phrase, side_options
from cardwidgets.exercises import Answer, Feedback, Form, Scene, Task
from cardwidgets.exercises.kinds.common import SIDE_KEYS, check_length, check_range, score_sheet
from cardwidgets.language import Message, _, side_name, user_error
from cardwidgets.wording import sentences
from rules.avinas import TRADITIONAL, Match, Penalty
from rules.avinas.match import LOSING_PIPS, Ending
from rules.avinas.ruleset import RULESETS
from rules.avinas.scoring import POSSIBLE_PIPS, POSSIBLE_RAMS
from rules.cards import one_of


def _check_rams(rams: tuple[int, ...]) -> None:
    check_length("rams", rams, 2, 2)
    for held in rams:
        check_range("rams", held, 0, 999)
    if all(rams):
        raise user_error("Rams cancel, so only one side can hold any.")


def _some_rams(rng: Random, amounts: tuple[int, ...]) -> tuple[int, ...]:
    held = one_of(rng, amounts)
    return one_of(rng, ((held, 0), (0, held)))


def _check_penalty(penalty: int, possible: tuple[int, ...]) -> None:
    if penalty not in possible:
        raise user_error(
            "No deal costs {penalty}. The possible penalties are {possible}.",
            penalty=penalty,
            possible=possible,
        )


@dataclass(frozen=True, kw_only=True)
class Loser(Task):
    """A sheet, North–South first, and one more penalty in pips."""

    kind = "loser"
    teaches = ("avinas.match", "avinas.cats")
    title = Message("Who loses the match")

    pips: tuple[int, ...]
    rams: tuple[int, ...] = (0, 0)
    side: int
    penalty: int

    @classmethod
    def draw(cls, rng: Random, rules: str, rule: str) -> Self:
        side, penalty = one_of(rng, (0, 1)), one_of(rng, POSSIBLE_PIPS)
        own = LOSING_PIPS - penalty + one_of(rng, (-2, -1, 0, 0, 0, 1, 2))
        other = one_of(rng, (0, 0, 1, 5, 9, LOSING_PIPS - 1))
        rams = _some_rams(rng, (0, 1, 2, 5)) if RULESETS[rules].rams else (0, 0)
        pips = (other, own) if side else (own, other)
        return cls(rules=rules, pips=pips, rams=rams, side=side, penalty=penalty)

    @property
    def rule(self) -> str:
        return self.teaches[0 if self.ruleset == "basic" else 1]

    def check(self) -> None:
        check_length("pips", self.pips, 2, 2)
        for held in self.pips:
            check_range("pips", held, 0, LOSING_PIPS - 1)
        _check_rams(self.rams)
        _check_penalty(self.penalty, POSSIBLE_PIPS)
        if any(self.rams) and not RULESETS[self.ruleset].rams:
            raise user_error("Only the traditional rules keep rams apart from pips.")

    def _after(self, beliefs: Beliefs = ENGINE) -> Match:
        ruleset = RULESETS[beliefs.rules(self.ruleset)]
        rams = (self.rams[0], self.rams[1]) if ruleset.rams else (0, 0)
        before = Match(ruleset, (self.pips[0], self.pips[1]), rams)
        return beliefs.record(before, Penalty(self.side, pips=self.penalty))

    def prompt(self) -> str:
        return _(
            "This is the score. The next deal costs {side} {cost}. What then?",
            side=side_name(self.side),
            cost=pips_phrase(self.penalty, self.ruleset),
        )

    def scene(self) -> Scene:
        pips = [pips_phrase(held, self.ruleset) for held in self.pips]
        scores = [pips] if self.ruleset == "basic" else [pips, [*map(rams_phrase, self.rams)]]
        return score_sheet(map(side_name, (0, 1)), *scores)

    def form(self) -> Form:
        losers = {
            SIDE_KEYS[side]: _("{side} lose the match", side=side_name(side)) for side in (0, 1)
        }
        return Form({**losers, "on": _("The match goes on")})

    def answers(self, beliefs: Beliefs = ENGINE) -> tuple[Answer, ...]:
        loser = self._after(beliefs).loser
        return (Answer("on" if loser is None else SIDE_KEYS[loser]),)

    def _why(self) -> str:
        after = self._after()
        if after.loser is None:
            return _("It takes {limit} or more to end the match.", limit=LOSING_PIPS)
        side = side_name(after.loser)
        if after.ending is Ending.CATS:
            return _(
                "The other side has no pips at all, so {side} are cats: they lose, whatever the "
                "rams.",
                side=side,
            )
        if after.ending is Ending.RAMS:
            return _(
                "That ends the match. Both sides have pips, so the side that holds rams loses: "
                "{side}.",
                side=side,
            )
        if self.ruleset == "basic":
            return _(
                "A side that reaches {limit} or more loses: {side}.", limit=LOSING_PIPS, side=side
            )
        return _(
            "That ends the match. Nobody holds rams, so the side with more pips loses: {side}.",
            side=side,
        )

    def explain(self, answer: Answer) -> str:
        return sentences(self.nudge(), self._why())

    def object_to(self, answer: Answer) -> Feedback:
        if answer.option == "on":
            over = _("At {limit} or more the match is over.", limit=LOSING_PIPS)
            return Feedback(sentences(self.nudge(), over))
        return Feedback(self.explain(answer))

    def nudge(self) -> str:
        return _(
            "{side} now have {before} + {penalty} = {after}.",
            side=side_name(self.side),
            before=self.pips[self.side],
            penalty=self.penalty,
            after=self._after().pips[self.side],
        )


@dataclass(frozen=True, kw_only=True)
class Cancel(Task):
    """The rams held, North–South first, and one more penalty in rams."""

    kind = "cancel"
    teaches = ("avinas.cancel",)
    rulesets = ("traditional",)
    title = Message("Cancel rams")

    rams: tuple[int, ...]
    side: int
    penalty: int

    @classmethod
    def draw(cls, rng: Random, rules: str, rule: str) -> Self:
        rams = _some_rams(rng, (1, 2, 3, 4, 5, 6))
        side = one_of(rng, (rams.index(0),) * 4 + (1 - rams.index(0),))
        return cls(rules=rules, rams=rams, side=side, penalty=one_of(rng, POSSIBLE_RAMS[:6]))

    def check(self) -> None:
        _check_rams(self.rams)
        _check_penalty(self.penalty, POSSIBLE_RAMS)

    def prompt(self) -> str:
        return _(
            "This is the score. The next deal costs {side} {cost}. How many rams does each side "
            "hold then?",
            side=side_name(self.side),
            cost=rams_phrase(self.penalty),
        )

    def scene(self) -> Scene:
        return score_sheet(map(side_name, (0, 1)), map(rams_phrase, self.rams))

    def form(self) -> Form:
        return Form(numbers=tuple(side_options().values()))

    def answers(self, beliefs: Beliefs = ENGINE) -> tuple[Answer, ...]:
        before = Match(TRADITIONAL, rams=(self.rams[0], self.rams[1]))
        return (Answer(numbers=beliefs.record(before, Penalty(self.side, rams=self.penalty)).rams),)

    def explain(self, answer: Answer) -> str:
        return self.nudge()

    def object_to(self, answer: Answer) -> Feedback:
        both = _("Both sides cannot hold rams at once.") if all(answer.numbers) else None
        return Feedback(sentences(both, self.nudge()))

    def nudge(self) -> str:
        other = 1 - self.side
        cancelled = self.rams[other] - self.answers()[0].numbers[other]
        if not cancelled:
            return _(
                "{side} hold no rams to cancel, so the new ones are simply added.",
                side=side_name(other),
            )
        return _(
            "New rams first cancel those of {side}, one for one. That uses up {cancelled} of "
            "the {penalty} new ones.",
            side=side_name(other),
            cancelled=cancelled,
            penalty=self.penalty,
        )
