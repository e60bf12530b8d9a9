"""A game of Ging as text that a person can read and edit. See docs/formats/records.md."""

import re
from dataclasses import dataclass, replace
from itertools import accumulate
from random import Random

from rules import records
from rules.arguments import checked
from rules.cards import SEATS, Cards, clockwise_from
from rules.ging.game import Game
from rules.ging.hands import PACK, deal_hands, shuffled_pack
from rules.ging.ruleset import RULESETS
from rules.ging.settlement import LAYOUT, STAKE
from rules.pauses import with_pauses
from rules.records import Problem, Section, write_cards

Hands = tuple[Cards, ...]
"""Eldest first."""

_NAMES = "ABCD"
_SEATS = {name.lower(): seat for seat, name in enumerate(_NAMES)}
_SWITCHES = {
    "eldest sweeps": "eldest_sweeps_unclaimed",
    "sweep overrides": "sweep_overrides",
    "double win": "double_win",
}
_SETTINGS = ("rules", "chips", "deals", "played", "dealer", "number", *_SWITCHES, "name")


@checked
@dataclass(frozen=True, slots=True)
class Record:
    start: Game
    deals: tuple[Hands, ...] = ()
    number: int | None = None
    """Of the first deal, if the deals are numbered ones."""

    @property
    def games(self) -> tuple[Game, ...]:
        """The game before each deal, and then as it stands."""
        return tuple(accumulate(with_pauses(self.deals), Game.play, initial=self.start))


@checked
def numbered_hands(number: int) -> Hands:
    """The same deal for everyone."""
    return deal_hands(shuffled_pack(Random(number)))


@checked
def dumps(record: Record) -> str:
    """Raises `ValueError` for a start or a deal that no game could have."""
    start, *_later = record.games
    if start.is_over or start.layout != LAYOUT or min(start.chips) < 1:
        raise ValueError("a record starts from a game that is staked and not over")
    chips = [held + STAKE for held in start.chips]
    lines = [
        records.heading("ging"),
        *records.write_ruleset(start.ruleset, _SWITCHES),
        *records.write_number("chips", *(chips if len(set(chips)) > 1 else chips[:1])),
        *records.write_number("deals", start.deals_agreed),
        *records.write_number("played", start.deals_played or None),
        f"dealer: {_NAMES[start.dealer]}",
        *records.write_number("number", record.number),
    ]
    for played, hands in enumerate(with_pauses(record.deals)):
        lines += ["", f"deal {played + 1}"]
        seats = clockwise_from((start.eldest + played) % len(SEATS))
        lines += [f"{_NAMES[s]}: {write_cards(hand)}" for s, hand in zip(seats, hands, strict=True)]
    return "\n".join(lines) + "\n"


def loads(source: str | bytes) -> Record:
    """Replay every deal through the engine. Raises `RecordError` at the first wrong line."""
    top, *sections = records.sections(source, "ging", _SEATS)
    game = start = _read_start(top)
    deals = []
    for section in with_pauses(sections):
        section.allow(_SEATS)
        seats = (_NAMES[seat].lower() for seat in clockwise_from(game.eldest))
        deals.append(section.hands(seats, PACK, "ging"))
        with section.head.blamed():
            game = game.play(deals[-1])
    number = top.settings(["number"]).get("number")
    return Record(start, tuple(deals), number.whole_number() if number else None)


def _read_start(top: Section) -> Game:
    top.allow(_SETTINGS)
    given = top.settings(_SETTINGS)
    ruleset, dealer = top.ruleset(RULESETS, _SWITCHES), top.required("dealer").choice(_SEATS)
    game = Game.start(ruleset, dealer)
    if line := given.get("deals"):
        with line.blamed():
            game = Game.start(ruleset, dealer, deals=line.whole_number())
    if line := given.get("chips"):
        each = re.split("[ ,]+", line.value)
        pieces = each if len(each) == len(SEATS) else [line.value] * len(SEATS)
        with line.blamed():
            staked = [Game.start(chips=line.whole_number(piece)).chips[0] for piece in pieces]
        game = replace(game, chips=tuple(staked))
    if line := given.get("played"):
        game = replace(game, deals_played=line.whole_number())
        if game.deals_agreed and game.deals_played >= game.deals_agreed:
            raise line.error(Problem.BAD_VALUE, [f"0–{game.deals_agreed - 1}"])
    return game
