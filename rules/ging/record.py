"""A game of Ging as text that a person can read and edit. See docs/formats/records.md."""

from dataclasses import dataclass, replace
from itertools import accumulate
from random import Random

from rules import records
from rules.cards import SEATS, Cards, clockwise_from
from rules.ging.game import STARTING_CHIPS, Game
from rules.ging.hands import PACK, deal_hands, shuffled_pack
from rules.ging.ruleset import RULESETS
from rules.ging.settlement import STAKE
from rules.records import YES_NO, Section, write_cards

Hands = tuple[Cards, ...]
"""Eldest first."""

_NAMES = "ABCD"
_SEATS = {name.lower(): seat for seat, name in enumerate(_NAMES)}
_SETTINGS = ("rules", "chips", "deals", "eldest sweeps", "dealer", "number")


@dataclass(frozen=True, slots=True)
class Record:
    start: Game
    deals: tuple[Hands, ...] = ()
    number: int | None = None
    """Of the first deal, if the deals are numbered ones."""

    @property
    def games(self) -> tuple[Game, ...]:
        """The game before each deal, and then as it stands."""
        return tuple(accumulate(self.deals, Game.play, initial=self.start))


def numbered_hands(number: int) -> Hands:
    """The same deal for everyone."""
    return deal_hands(shuffled_pack(Random(number)))


def dumps(record: Record) -> str:
    start = record.start
    settings = {
        "rules": start.ruleset.name,
        "eldest sweeps": "yes" if start.ruleset.eldest_sweeps_unclaimed else None,
        "chips": start.chips[0] + STAKE,
        "deals": start.deals_agreed,
        "dealer": _NAMES[start.dealer],
        "number": record.number,
    }
    lines = [records.heading("ging")]
    lines += [f"{key}: {value}" for key, value in settings.items() if value is not None]
    for played, hands in enumerate(record.deals):
        lines += ["", f"deal {played + 1}"]
        seats = clockwise_from((start.eldest + played) % len(SEATS))
        lines += [f"{_NAMES[s]}: {write_cards(hand)}" for s, hand in zip(seats, hands, strict=True)]
    return "\n".join(lines) + "\n"


def loads(source: str | bytes) -> Record:
    """Replay every deal through the engine. Raises `RecordError` at the first wrong line."""
    top, *sections = records.sections(source, "ging")
    game = start = _read_start(top)
    deals = []
    for section in sections:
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
    ruleset = top.required("rules").choice(RULESETS)
    if line := given.get("eldest sweeps"):
        ruleset = replace(ruleset, eldest_sweeps_unclaimed=line.choice(YES_NO))
    dealer = top.required("dealer").choice(_SEATS)
    game, chips = Game.start(ruleset, dealer), STARTING_CHIPS
    if line := given.get("chips"):
        chips = line.whole_number()
        with line.blamed():
            game = Game.start(ruleset, dealer, chips)
    if line := given.get("deals"):
        with line.blamed():
            game = Game.start(ruleset, dealer, chips, line.whole_number())
    return game
