"""What kinds of question share: checks, scenes and phrases."""

from collections.abc import Callable, Iterable, Mapping, Sequence, Sized

from cardwidgets.exercises.parts import part_names
from cardwidgets.exercises.task import Place, Scene
from cardwidgets.language import card_label, ngettext, pgettext, seat_name, user_error
from rules.cards import SEATS, Card, Cards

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
