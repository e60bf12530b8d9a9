"""A task is a position and a question about it. The engine supplies the answer."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from random import Random
from types import MappingProxyType
from typing import Any, ClassVar, NamedTuple, Self

from htpy import Node

from cardwidgets.exercises.parts import read_number
from cardwidgets.game import game_of, load
from cardwidgets.language import Message, _, card_labels
from cardwidgets.wording.rulebook import rulebook
from rules.cards import Card, Cards


class Pick(Enum):
    ONE = auto()
    MANY = auto()
    ORDER = auto()


class Form(NamedTuple):
    """What an answer is made of: an option, some cards, some numbers, or a mix."""

    options: Mapping[str, str] = MappingProxyType({})
    """Stable keys, with their labels."""
    preset: str = ""
    """An option that starts chosen: it says how the card is played."""
    pick: Pick | None = None
    cards: Cards = ()
    numbers: tuple[str, ...] = ()
    """The label of each number."""
    whole: bool = True
    """Whether the numbers are whole, so that a phone need only offer digits."""
    chips: int = 0
    """If any are on the table to begin with, the numbers are the four players' gains."""

    @property
    def one_click(self) -> bool:
        """Whether a click is a whole answer, so that there is nothing to confirm."""
        return not self.numbers and self.pick in (None, Pick.ONE)

    def as_shown(self, picked: Cards) -> Cards:
        """A selection in the order in which its cards lie. An ordering stays as it is."""
        if self.pick is not Pick.MANY:
            return picked
        return tuple(card for card in dict.fromkeys(self.cards + picked) if card in picked)


@dataclass(frozen=True)
class Answer:
    option: str = ""
    cards: Cards = ()
    numbers: tuple[int, ...] = ()


def selection(cards: Sequence[Card], option: str = "") -> Answer:
    """The answer to "pick all", in which order does not matter."""
    return Answer(option, tuple(sorted(cards)))


class Place(NamedTuple):
    """A seat at the table, or a row of cards. None is a card face down."""

    title: str
    cards: tuple[Card | None, ...] = ()
    notes: tuple[str, ...] = ()
    option: str = ""
    """The option that picking this place stands for."""


class Scene(NamedTuple):
    facts: tuple[str, ...] = ()
    seats: tuple[Place, ...] = ()
    rows: tuple[Place, ...] = ()
    centre: Callable[[], Node] | None = None
    """Draws what else lies on the table."""
    trick: bool = False
    """A trick is being played, so a seat with no card yet shows the space for one."""


class Feedback(NamedTuple):
    """Words about an answer, with the cards at fault and those to look at."""

    text: str
    wrong: Cards = ()
    note: Cards = ()


@dataclass(frozen=True, kw_only=True)
class Task(ABC):
    """The fields of a subclass are the parts of its one-line form (see `position`)."""

    kind: ClassVar[str]
    title: ClassVar[Message]
    """The question in a few words, for a list of kinds."""
    teaches: ClassVar[tuple[str, ...]]
    """Every rule that a task of this kind can turn on."""
    rulesets: ClassVar[tuple[str, ...]] = ("basic", "traditional")

    rules: str = "basic"
    """The part of a position that names its `ruleset`."""

    @classmethod
    @abstractmethod
    def draw(cls, rng: Random, rules: str, rule: str) -> Self:
        """A random candidate. `generate` draws again until one is possible and on `rule`.

        Class codes replay these draws: changing them needs a new version of the code.
        """

    @classmethod
    def pack(cls) -> Cards:
        """The cards that a position can hold."""
        return load(game_of(cls.teaches[0]).pack)

    @property
    def ruleset(self) -> str:
        """The name of the ruleset in force: one of `rulesets`."""
        return self.rules

    @property
    def rule(self) -> str:
        """The rule that this position turns on."""
        return self.teaches[0]

    def foils(self) -> tuple[str, ...]:
        """Rules to mix in with more of this question, where its own always has one answer."""
        return ()

    def check(self) -> None:
        """Raise `UserError` or `IllegalAction` if the position is impossible."""
        self.is_right(Answer())

    def worth_asking(self) -> bool:
        return True

    @abstractmethod
    def prompt(self) -> str: ...

    @abstractmethod
    def scene(self) -> Scene: ...

    def scene_after(self, answer: Answer) -> Scene:
        return self.scene()

    @abstractmethod
    def form(self) -> Form: ...

    @abstractmethod
    def answers(self, beliefs: Any = ...) -> tuple[Answer, ...]:
        """Every right answer; or, given a `Misconception`, every answer that it would accept."""

    @abstractmethod
    def explain(self, answer: Answer) -> str:
        """Why this right answer is right. It is read beside the answer, so need not repeat it."""

    @abstractmethod
    def object_to(self, answer: Answer) -> Feedback:
        """Why this wrong answer is wrong, leaving something to work out where it can."""

    @abstractmethod
    def nudge(self) -> Feedback | str:
        """The second hint: where to look in this position."""

    def reminder(self) -> str:
        """The first hint, which gives nothing of this position away."""
        return rulebook()[self.rule].statement

    def telling_cards(self, answer: Answer) -> Cards:
        """The cards to mark beside this right answer."""
        return answer.cards

    def hints(self) -> tuple[Feedback, ...]:
        nudge = self.nudge()
        return Feedback(self.reminder()), Feedback(nudge) if isinstance(nudge, str) else nudge

    def is_right(self, answer: Answer) -> bool:
        return answer in self._right_answers

    @cached_property
    def _right_answers(self) -> tuple[Answer, ...]:
        return self.answers()

    def entered(self, draft: Answer, typed: list[str]) -> Answer:
        """The draft with what was typed in the form's fields."""
        return replace(draft, numbers=tuple(map(read_number, typed)))

    def typeset(self, text: str) -> str:
        """Any of its words as a page shows them."""
        return text

    def missing(self, answer: Answer) -> str | None:
        """What is still to be done before `answer` can be judged."""
        form = self.form()
        if form.one_click:
            given = answer.cards or (answer.option and not form.preset)
            return None if given else _("Pick your answer first.")
        if form.options and not answer.option:
            return _("Choose one of the buttons first.")
        if form.pick is Pick.ORDER and len(answer.cards) < len(form.cards):
            return _("Give every card its place first.")
        if form.pick and not answer.cards:
            return _("Pick at least one card first.")
        if form.chips and not any(answer.numbers):
            return _("Move some chips first.")
        return _("Enter a number first.") if len(answer.numbers) < len(form.numbers) else None

    def word(self, answer: Answer) -> str:
        """An answer as an answer key prints it."""
        form = self.form()
        if len(form.numbers) == 1 and not form.options:
            return " ".join(map(str, answer.numbers))
        numbers = (
            f"{label}: {signed(number) if form.chips else number}"
            for label, number in zip(form.numbers, answer.numbers, strict=False)
        )
        cards = card_labels(form.as_shown(answer.cards))
        return "; ".join(filter(None, (form.options.get(answer.option), cards, *numbers)))


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"
