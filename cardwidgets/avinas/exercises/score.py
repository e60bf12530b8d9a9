"""Questions on card points, and on what one deal of Avinas costs."""

from abc import abstractmethod
from dataclasses import dataclass
from random import Random
from typing import Self

from cardwidgets.avinas.exercises.beliefs import ENGINE, Beliefs
from cardwidgets.avinas.exercises.phrases import (
    check_avinas,
    pips_phrase,
    rams_phrase,
    side_options,
)
from cardwidgets.avinas.wording.events import tell_stake
from cardwidgets.exercises import Answer, Feedback, Form, Scene, Task
from cardwidgets.exercises.kinds.any_game import CardSum
from cardwidgets.exercises.kinds.common import SIDE_KEYS, check_length, check_range
from cardwidgets.language import Message, _, ngettext, side_name, user_error
from cardwidgets.wording import sentences
from rules import avinas
from rules.avinas import scoring
from rules.avinas.dealing import HAND_SIZE
from rules.avinas.scoring import KNOCKS, SEVENS, TOTAL_POINTS, Band, Penalty
from rules.cards import one_of

# Learners go wrong at the edges of the bands, so most tasks stand there.
_EDGES = (0, 2, 30, 31, 59, 60, 60, 61, 61, 89, 90, 118, 120)
_BANDS = {
    Band.MILD: Message("The losers took {points}, which is in the mildest band: {least} or more."),
    Band.MIDDLE: Message(
        "The losers took {points}, which is in the middle band: {least} to {most}."
    ),
    Band.HARSH: Message("The losers took no card points, which is the harshest band."),
}


def _some_points(rng: Random) -> int:
    return one_of(rng, _EDGES if rng.random() < 0.65 else range(10, 111))


@dataclass(frozen=True, kw_only=True)
class _Scored(Task):
    declarers: int = 0
    points: int
    """The declarers' card points."""

    @abstractmethod
    def _penalty(self, beliefs: Beliefs = ENGINE) -> Penalty: ...

    @abstractmethod
    def _why_size(self) -> str: ...

    def _facts(self) -> tuple[str, ...]:
        declarers = _("Declarers: {side}", side=side_name(self.declarers))
        return declarers, self._took(self.declarers, self.points)

    def _took(self, side: int, points: int) -> str:
        return ngettext(
            "{side} took {n} card point",
            "{side} took {n} card points",
            points,
            side=side_name(side),
        )

    def scene(self) -> Scene:
        return Scene(self._facts())

    def answers(self, beliefs: Beliefs = ENGINE) -> tuple[Answer, ...]:
        penalty = self._penalty(beliefs)
        return (Answer(SIDE_KEYS[penalty.side], numbers=(penalty.pips + penalty.rams,)),)

    def explain(self, answer: Answer) -> str:
        penalty = self._penalty()
        cost = (
            rams_phrase(penalty.rams) if penalty.rams else pips_phrase(penalty.pips, self.ruleset)
        )
        return sentences(self.nudge(), self._why_size(), _("That makes {cost}.", cost=cost))

    def object_to(self, answer: Answer) -> Feedback:
        if answer.option != SIDE_KEYS[self._penalty().side]:
            return Feedback(sentences(_("It is the other side that is penalised."), self.nudge()))
        text = _("The right side, but not {number}.", number=answer.numbers[0])
        return Feedback(sentences(text, self._why_size()))

    def nudge(self) -> str:
        """Why that side is penalised."""
        if scoring.declarers_win(self.points):
            return _("The declarers needed 61 and took {points}, so they win.", points=self.points)
        return _(
            "The declarers needed 61 and took only {points}, so they lose.", points=self.points
        )


class Score(_Scored):
    kind = "score"
    teaches = ("avinas.penalty",)
    title = Message("Score a deal")

    @classmethod
    def draw(cls, rng: Random, rules: str, rule: str) -> Self:
        return cls(rules=rules, declarers=one_of(rng, (0, 1)), points=_some_points(rng))

    @property
    def _conceded(self) -> int:
        return TOTAL_POINTS - self.points

    def prompt(self) -> str:
        if self.ruleset == "basic":
            return _("All eight tricks are played. Which side is penalised, and by how much?")
        return _("A no-sevens game was played out. Which side is penalised, and by how much?")

    def form(self) -> Form:
        label = _("Penalty points") if self.ruleset == "basic" else _("Pips")
        return Form(side_options(), numbers=(label,))

    def _penalty(self, beliefs: Beliefs = ENGINE) -> Penalty:
        return beliefs.pips_penalty(self.declarers, self.points, self._conceded)

    def _why_size(self) -> str:
        outcome = avinas.Outcome(self.declarers, self.points, self._conceded)
        least, most = outcome.band.value, outcome.band.most
        band = _BANDS[outcome.band](points=outcome.losers_points, least=least, most=most)
        return sentences(band, None if outcome.won else _("Declarers who lose pay double."))


@dataclass(frozen=True, kw_only=True)
class Stopped(Score):
    kind = "stopped"
    teaches = ("avinas.stop",)
    rulesets = ("traditional",)
    title = Message("Score a stopped deal")
    prompt = Message(
        "The declarers stop a no-sevens game here. Which side is penalised, and by how much?"
    )

    conceded: int

    @classmethod
    def draw(cls, rng: Random, rules: str, rule: str) -> Self:
        points = one_of(rng, (0, 24, 30, 31, 45, 58, 60, 61, 62, 66, 73))
        conceded = one_of(rng, (0, 0, 14, 21, 30, 31, 38))
        return cls(rules=rules, declarers=one_of(rng, (0, 1)), points=points, conceded=conceded)

    @property
    def _conceded(self) -> int:
        return self.conceded

    def _facts(self) -> tuple[str, ...]:
        return (*super()._facts(), self._took(1 - self.declarers, self.conceded))

    def nudge(self) -> str:
        return sentences(_("Unplayed cards count for nobody."), super().nudge())


@dataclass(frozen=True, kw_only=True)
class Rams(_Scored):
    """`tricks`, the declarers', matters only after a knock."""

    kind = "rams"
    teaches = ("avinas.rams", "avinas.knock")
    rulesets = ("traditional",)
    title = Message("Score a sevens game")
    prompt = Message("A sevens game is over. Which side takes rams, and how many?")

    sevens: int = 1
    knocks: int = 0
    tricks: int | None = None

    @classmethod
    def draw(cls, rng: Random, rules: str, rule: str) -> Self:
        knocks = one_of(rng, (1, 1, 2)) if rule == "avinas.knock" else 0
        outcomes = ((8, 120), (8, 120), (7, 120), (6, 95), (5, 74), (2, 33))
        tricks, points = one_of(rng, outcomes) if knocks else (None, _some_points(rng))
        return cls(
            rules=rules,
            declarers=one_of(rng, (0, 1)),
            points=points,
            sevens=one_of(rng, (1, 1, 2, 2, 3)),
            knocks=knocks,
            tricks=tricks,
        )

    @property
    def rule(self) -> str:
        return self.teaches[1 if self.knocks else 0]

    def check(self) -> None:
        check_range("sevens", self.sevens, min(SEVENS), max(SEVENS))
        check_range("knocks", self.knocks, min(KNOCKS), max(KNOCKS))
        avinas.pips_penalty(self.declarers, self.points)
        if self.tricks is None and self.knocks:
            raise user_error("After a knock, say how many tricks the declarers won.")
        if self.tricks is not None:
            check_range("tricks", self.tricks, 0, HAND_SIZE)
            values = sorted(avinas.card_points([card]) for card in avinas.PACK)
            taken = 4 * self.tricks
            check_range("points", self.points, sum(values[:taken]), sum(values[::-1][:taken]))

    def _facts(self) -> tuple[str, ...]:
        knocks = (_("Nobody knocked"), _("A declarer knocked"), _("Knocked, and knocked back"))
        facts = (
            *super()._facts(),
            _("Sevens shown: {number}", number=self.sevens),
            knocks[self.knocks],
        )
        if self.tricks is None:
            return facts
        return (*facts, _("Declarers' tricks: {number} of 8", number=self.tricks))

    def form(self) -> Form:
        return Form(side_options(), numbers=(_("Rams"),))

    @property
    def _won(self) -> bool:
        return scoring.sevens_game_won(self.points, self.tricks == HAND_SIZE, self.knocks)

    def _penalty(self, beliefs: Beliefs = ENGINE) -> Penalty:
        return beliefs.rams_penalty(self.declarers, self._won, self.sevens, self.knocks)

    def nudge(self) -> str:
        if not self.knocks:
            return super().nudge()
        if self._won:
            return _("The knock promised all eight tricks, and the declarers won them.")
        return _(
            "The knock promised all eight tricks, so one trick to the defenders loses the deal, "
            "whatever the card points."
        )

    def _why_size(self) -> str:
        doubled = None if self._won else _("Declarers who lose pay double.")
        return sentences(tell_stake(self.sevens, self.knocks), doubled)


class Points(CardSum):
    engine = ENGINE
    kind = "points"
    teaches = ("avinas.card-points",)
    title = Message("Count Avinas card points")
    prompt = Message("How many card points are these cards worth?")

    @classmethod
    def draw(cls, rng: Random, rules: str, rule: str) -> Self:
        return cls(rules=rules, cards=avinas.shuffled_pack(rng)[: one_of(rng, (4, 4, 8))])

    def check(self) -> None:
        check_avinas(self.cards)
        check_length("cards", self.cards, 1, len(avinas.PACK))

    def worth_asking(self) -> bool:
        return len(self._scoring) > 1

    def form(self) -> Form:
        return Form(numbers=(_("Card points"),))

    def nudge(self) -> Feedback:
        if not self._scoring:
            return Feedback(_("Is any of them a ten or higher?"))
        values = [
            _("{card} is {n}", card=card, n=avinas.card_points([card])) for card in self._scoring
        ]
        return Feedback(_("Add up the marked cards: {values}.", values=values), note=self._scoring)
