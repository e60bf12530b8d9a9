"""What kinds of question share: checks, scenes, phrases, and two that any game can ask."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence, Sized
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, Self

from cardwidgets.exercises.parts import part_names
from cardwidgets.exercises.task import Answer, Feedback, Form, Place, Scene, Task
from cardwidgets.language import _, card_label, ngettext, pgettext, seat_name, user_error
from cardwidgets.wording import sentences
from rules.cards import SEATS, Card, Cards, one_of

SEAT_KEYS = ("south", "west", "north", "east")
SIDE_KEYS = ("north-south", "east-west")
PLAYER_KEYS = ("a", "b", "c", "d")


def check_range(part: str, number: int, least: int, most: int) -> None:
    if not least <= number <= most:
        raise user_error(
            "“{part}” must be from {least} to {most}, not {number}.",
            part=part_names()[part],
            least=least,
            most=most,
            number=number,
        )


def check_length(part: str, items: Sized, least: int, most: int) -> None:
    if not least <= len(items) <= most:
        raise user_error(
            "The number of items in “{part}” must be {allowed}, not {number}.",
            part=part_names()[part],
            allowed=least if least == most else f"{least}–{most}",
            number=len(items),
        )


def seat_options() -> dict[str, str]:
    return {SEAT_KEYS[seat]: str(seat_name(seat)) for seat in SEATS}


def seats(
    cards: Mapping[int, Sequence[Card | None]] | None = None,
    notes: Mapping[int, Sequence[str]] | None = None,
) -> tuple[Place, ...]:
    return tuple(
        Place(
            str(seat_name(seat)),
            tuple((cards or {}).get(seat, ())),
            tuple((notes or {}).get(seat, ())),
            SEAT_KEYS[seat],
        )
        for seat in SEATS
    )


def score_sheet(names: Iterable[object], *scores: Iterable[str]) -> Scene:
    rows = zip(names, zip(*scores, strict=True), strict=True)
    return Scene(rows=tuple(Place(str(name), notes=notes) for name, notes in rows))


def dealer_note() -> str:
    return pgettext("a seat's role", "dealer")


def chips_phrase(number: int) -> str:
    return ngettext("{n} chip", "{n} chips", number)


def sum_of(cards: Cards, value: Callable[[Cards], int]) -> str:
    """Such as "A♥ (11) + K♠ (4) = 15"."""
    terms = " + ".join(f"{card_label(card)} ({value((card,))})" for card in cards)
    return f"{terms} = {value(cards)}"


@dataclass(frozen=True, kw_only=True)
class AboutDealer(Task):
    """One seat deals, and the answer is a seat."""

    dealer: int

    @classmethod
    def draw(cls, rng: Random, rules: str, rule: str) -> Self:
        return cls(rules=rules, dealer=one_of(rng, SEATS))

    def scene(self) -> Scene:
        notes = {self.dealer: [dealer_note()]}
        return Scene(seats=seats({self.dealer: [None]}, notes))

    def form(self) -> Form:
        return Form(seat_options())


@dataclass(frozen=True, kw_only=True)
class CardSum(Task):
    """Some cards to add up, at the values that a game gives them."""

    engine: ClassVar[Any]
    """The game's true `Beliefs`."""
    cards: Cards

    @abstractmethod
    def nudge(self) -> Feedback: ...

    @property
    def _scoring(self) -> Cards:
        return tuple(card for card in self.cards if self.engine.card_points((card,)))

    def scene(self) -> Scene:
        return Scene(rows=(Place("", self.cards),))

    def answers(self, beliefs: Any = None) -> tuple[Answer, ...]:
        return (Answer(numbers=((beliefs or self.engine).card_points(self.cards),)),)

    def explain(self, answer: Answer) -> str:
        if not self._scoring:
            return _("None of {cards} is worth anything: 0.", cards=self.cards)
        return sum_of(self._scoring, self.engine.card_points) + "."

    def object_to(self, answer: Answer) -> Feedback:
        (given,), nudge = answer.numbers, self.nudge()
        if given > self.engine.card_points(self.cards):
            off = _("{given} is too much.", given=given)
        else:
            off = _("{given} is too little.", given=given)
        return Feedback(sentences(off, nudge.text), note=nudge.note)
