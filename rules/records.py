"""What the records of both games share: numbered `key: value` lines, a heading and errors."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import KW_ONLY, dataclass, replace
from enum import Enum
from typing import NamedTuple, TypeVar

from rules.arguments import wrong_type
from rules.cards import Card, Cards
from rules.checks import check_cards, check_count
from rules.errors import IllegalAction, NotationError
from rules.notation import parse_cards
from rules.pauses import with_pauses
from rules.switches import Switches
from rules.text import CYRILLIC, decode

T = TypeVar("T")
R = TypeVar("R", bound=Switches)

VERSION = 1
MAX_BYTES = 1_000_000
MAX_NUMBER = 999_999_999
YES_NO = {"yes": True, "no": False}

_HEADING = re.compile(r"(avinas|ging) record,? (?:version )?([0-9]{1,9})\.?")
_RUSSIAN = {
    "правила": "rules",
    "базовые": "basic",
    "традиционные": "traditional",
    "номер": "number",
    "сдача": "deal",
    "сдатчик": "dealer",
    "юг": "south",
    "запад": "west",
    "север": "north",
    "восток": "east",
    "заявки": "bids",
    "пас": "pass",
    "козыри": "trumps",
    "стук": "knocks",
    "да": "yes",
    "нет": "no",
    "взятка": "trick",
    "втемную": "face down",
    "втемную, ценная": "face down, valuable",
    "втемную, не ценная": "face down, not valuable",
    "стоп": "stop",
    "фишки": "chips",
}


class Problem(Enum):
    TOO_LARGE = "record too large"
    NO_HEADING = "not a record"
    OTHER_GAME = "a record of the other game"
    UNKNOWN_VERSION = "unknown format version"
    UNKNOWN_LINE = "this line has no place here"
    REPEATED_LINE = "this line is given twice"
    MISSING_LINE = "a line is missing"
    MISSING_CALL = "a player's call is missing"
    BAD_VALUE = "not a possible value"
    NOT_A_NUMBER = "not a whole number"
    OUT_OF_TURN = "it is another player's turn"
    WRONG_DEALER = "the deal passes to the left"
    WRONG_TRICK = "tricks are out of order"
    TRICK_SIZE = "a trick has four cards"
    UNFINISHED_DEAL = "the deal before is unfinished"
    UNREADABLE = "unreadable cards"
    ILLEGAL = "against the rules"


@dataclass(eq=False, repr=False)
class RecordError(ValueError):
    """A record that cannot be loaded.

    `line` counts from 1, `piece` is the text at fault, `expected` what could stand there, and
    `cause` the refusal of the card reader or of the engine.
    """

    problem: Problem
    line: int
    piece: str = ""
    _: KW_ONLY
    expected: Collection[str] = ()
    rule: str | None = None
    cause: NotationError | IllegalAction | None = None

    def __post_init__(self) -> None:
        self.piece, self.expected = self.piece[:60], tuple(self.expected)

    def __str__(self) -> str:
        if self.cause:
            return f"line {self.line}: {self.cause}"
        rule = f" ({self.rule})" if self.rule else ""
        expected = f"; expected {', '.join(self.expected)}" if self.expected else ""
        return f"line {self.line}: {self.problem.value}{rule}: {self.piece!r}{expected}"


class Line(NamedTuple):
    """`trick 2: QC 7H` has the key "trick", the ordinal 2 and the value "QC 7H"."""

    number: int
    text: str
    key: str
    ordinal: int | None
    value: str

    def error(
        self, problem: Problem, expected: Collection[str] = (), rule: str | None = None
    ) -> RecordError:
        return RecordError(problem, self.number, self.text, expected=expected, rule=rule)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Lay any refusal by the card reader or the engine on this line."""
        try:
            yield
        except NotationError as error:
            raise RecordError(Problem.UNREADABLE, self.number, error.piece, cause=error) from error
        except IllegalAction as error:
            raise RecordError(
                Problem.ILLEGAL, self.number, self.text, rule=error.rule, cause=error
            ) from error

    def choice(self, options: Mapping[str, T], piece: str | None = None) -> T:
        piece = self.value if piece is None else piece
        if (word := keyword(piece)) not in options:
            raise RecordError(Problem.BAD_VALUE, self.number, piece, expected=options)
        return options[word]

    def whole_number(self, piece: str | None = None) -> int:
        piece = self.value if piece is None else piece
        if not re.fullmatch("[0-9]{1,9}", piece):
            raise RecordError(Problem.NOT_A_NUMBER, self.number, piece)
        return int(piece)


_NOTHING = Line(1, "", "", None, "")


class Section(NamedTuple):
    """The heading or a `deal` line, and the lines under it."""

    head: Line
    lines: list[Line]

    def settings(self, keys: Collection[str]) -> dict[str, Line]:
        """The lines with these keys, each of which may be given once."""
        found: dict[str, Line] = {}
        for line in self.lines:
            if line.key in found:
                raise line.error(Problem.REPEATED_LINE)
            if line.key in keys:
                found[line.key] = line
        return found

    def allow(self, keys: Collection[str]) -> None:
        for line in self.lines:
            if line.key not in keys:
                raise line.error(Problem.UNKNOWN_LINE, keys)

    def required(self, key: str) -> Line:
        if line := self.settings([key]).get(key):
            return line
        raise self.head.error(Problem.MISSING_LINE, [key])

    def ruleset(self, named: Mapping[str, R], switches: Mapping[str, str]) -> R:
        """What `write_ruleset` wrote."""
        ruleset, given = self.required("rules").choice(named), self.settings(["name", *switches])
        house = {
            field: given[key].choice(YES_NO) for key, field in switches.items() if key in given
        }
        return replace(
            ruleset, name=given["name"].value if "name" in given else ruleset.name, **house
        )

    def hands(self, seats: Iterable[str], pack: Cards, game: str) -> tuple[Cards, ...]:
        """One hand for each of `seats`, which together make up `pack`."""
        lines = [self.required(seat) for seat in seats]
        hands: dict[Line, Cards] = {}
        for line in sorted(lines, key=lambda line: line.number):
            with line.blamed():
                hands[line] = parse_cards(line.value)
                check_cards(sum(hands.values(), ()), pack, f"{game}.pack")
                check_count(hands[line], len(pack) // len(lines), f"{game}.deal")
        return tuple(hands[line] for line in lines)


def keyword(text: str) -> str:
    """`text` in lower case and in English, as the keys and values of a record are compared."""
    words = " ".join(text.casefold().split())
    return _RUSSIAN.get(words.replace("ё", "е"), words)


def heading(game: str) -> str:
    return f"{game.title()} record, version {VERSION}"


def write_ruleset(ruleset: Switches, switches: Mapping[str, str]) -> Iterator[str]:
    """A rulebook's ruleset, then how this one differs. `switches` has the field for each key."""
    base, house = ruleset.base, ruleset.house_rules
    yield f"rules: {base.name}"
    for key, field in switches.items():
        if field in house:
            yield f"{key}: {'yes' if house[field] else 'no'}"
    if ruleset.name != base.name:
        if [line.value for line in _lines(f"name: {ruleset.name}")] != [ruleset.name]:
            raise ValueError(f"a record needs a plain name in one line, not {ruleset.name!r}")
        yield f"name: {ruleset.name}"


def write_number(key: str, *numbers: int | None) -> list[str]:
    """A line, or none for None."""
    if any(number is not None and not 0 <= number <= MAX_NUMBER for number in numbers):
        raise ValueError(f"a record's {key} must be from 0 to {MAX_NUMBER}")
    return [] if None in numbers else [f"{key}: {' '.join(map(str, numbers))}"]


def write_cards(cards: Iterable[Card]) -> str:
    """In ASCII, since an editor that saves in Windows-1251 turns suit signs into `?`."""
    return " ".join(card.rank.symbol + card.suit.name[0] for card in cards)


def game_of(source: str | bytes) -> str:
    """Which game the record is of: "avinas" or "ging"."""
    return _game(next(_lines(source), _NOTHING))


def sections(source: str | bytes, game: str, opening: Collection[str]) -> list[Section]:
    """The heading's section, then one for each deal, which has a line for each `opening` key."""
    lines = _lines(source)
    head = next(lines, _NOTHING)
    if _game(head) != game:
        raise head.error(Problem.OTHER_GAME)
    found, rest = [Section(head, [])], list(lines)
    for at, line in enumerate(rest):
        if line.key == "deal" and (not line.value or line.value.isdecimal()):
            found.append(Section(line, []))
        elif line.key in opening and _starts_deal(found, rest[at : at + len(opening)], opening):
            raise line.error(Problem.MISSING_LINE, ["deal"])
        else:
            found[-1].lines.append(line)
    return found


def _starts_deal(found: list[Section], coming: list[Line], opening: Collection[str]) -> bool:
    """Whether a deal's opening lines are coming where no `deal` line has made room for them."""
    whole = {line.key for line in coming} == set(opening)
    return whole and (len(found) == 1 or set(opening) <= {line.key for line in found[-1].lines})


def _game(head: Line) -> str:
    if not (match := _HEADING.fullmatch(keyword(head.text))):
        raise head.error(Problem.NO_HEADING, [heading("avinas"), heading("ging")])
    if int(match[2]) != VERSION:
        raise head.error(Problem.UNKNOWN_VERSION, [str(VERSION)])
    return match[1]


def _lines(source: str | bytes) -> Iterator[Line]:
    if not isinstance(source, str | bytes):
        raise wrong_type(source, "a record's text or bytes")
    if len(source) > MAX_BYTES or (
        isinstance(source, str) and len(source.encode(errors="replace")) > MAX_BYTES
    ):
        raise RecordError(Problem.TOO_LARGE, 1)
    text = decode(source, CYRILLIC) if isinstance(source, bytes) else source
    for number, raw in enumerate(with_pauses(re.split(r"\r\n|\r|\n", text)), 1):
        visible = re.sub("[\u00ad\u200b-\u200f\u2060\ufeff\x1a]", "", raw.partition("#")[0])
        if content := " ".join(unicodedata.normalize("NFKC", visible).split()):
            label, _colon, value = (part.strip() for part in content.partition(":"))
            key = label.rstrip("0123456789")
            digits = label[len(key) :]
            if key.strip() and 0 < len(digits) < 10:
                yield Line(number, content, keyword(key), int(digits), value)
            else:
                yield Line(number, content, keyword(label), None, value)
