"""Class codes: a quiz's settings as a version letter, digits in base 32 and two check characters.

Version A is short, and full. B is for a quiz with a rule that A does not list.
"""

import json
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from cardwidgets.errors import UserError
from cardwidgets.game import RULESETS, games, rules_of
from cardwidgets.language import Message, user_error
from cardwidgets.wording.rulebook import rule_title

VERSION_A = json.loads(Path(__file__).with_name("codes-a.json").read_bytes())
"""Never changed: its two lists of rules under each ruleset, and the kinds of task that it deals."""
MAX_LENGTH = 30
VARIANTS = 32

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OILUАВСЕЁНКМОРТХУЗІ", "011VABCEEHKM0PTXY31")
_PRIME = 1021  # Under 32², and it shows up any one wrong character and any swap of neighbours.
_SHORT, _LONG = 9, 12
_NEWER = Message("This code is from a newer cardschool. Upgrade cardschool to use it.")


@dataclass(frozen=True)
class ClassCode:
    """`str` gives the code as it is written on the board."""

    rules: tuple[str, ...]
    ruleset: str = "basic"
    length: int = 10
    variant: int = 0
    """Tells apart quizzes with the same settings."""

    def __post_init__(self) -> None:
        if self.ruleset not in RULESETS or self.variant not in range(VARIANTS):
            raise ValueError(f"no code has ruleset {self.ruleset!r} and variant {self.variant}")
        if not self.rules:
            raise user_error("Pick at least one rule.")
        known = rules_of(self.ruleset)
        if strangers := [rule_title(rule) for rule in self.rules if rule not in known]:
            raise user_error("These rules are not in the chosen ruleset: {rules}.", rules=strangers)
        if not 1 <= self.length <= MAX_LENGTH:
            raise user_error("The number of questions must be from 1 to {most}.", most=MAX_LENGTH)
        object.__setattr__(self, "rules", tuple(rule for rule in known if rule in self.rules))

    def __str__(self) -> str:
        body = _write_a(self) or _write_b(self)
        text = body + _check(body)
        return "-".join(text[at : at + 3] for at in range(0, len(text), 3))


def parse_code(typed: str) -> ClassCode:
    """Read a code, whatever its case, spaces, dashes and look-alike letters."""
    text = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed[:2000]).upper()))
    text = text.translate(_LOOK_ALIKES)
    if not text:
        raise user_error("Type the class code.")
    if stranger := next((char for char in text if char not in _ALPHABET), None):
        raise user_error(
            "A class code has only Latin letters and digits, and no “{char}”.", char=stranger
        )
    checks = len(text) >= _SHORT and _check(text[:-2]) == text[-2:]
    if checks and text[0] > "B":
        raise UserError(_NEWER())
    if text[0] != "B" and len(text) not in (_SHORT, _LONG):
        raise user_error(
            "A class code has 9 or 12 letters and digits. This has {count}.", count=len(text)
        )
    code = (_read_b if text[0] == "B" else _read_a)(text[1:-2]) if checks else None
    if code is None or str(code).replace("-", "") != text:
        raise user_error("There is a slip in this class code. Check it letter by letter.")
    return code


def _write_a(code: ClassCode) -> str | None:
    lists = VERSION_A["rules"][code.ruleset]
    if not (fitting := [at for at, listed in enumerate(lists) if set(code.rules) <= set(listed)]):
        return None
    number = _mask(code.rules, lists[fitting[-1]]) * 2 + fitting[-1]
    number = ((number * 2 + RULESETS.index(code.ruleset)) * 32 + code.length) * 32 + code.variant
    return "A" + _digits(number, _SHORT - 3 if number < 32 ** (_SHORT - 3) else _LONG - 3)


def _read_a(digits: str) -> ClassCode | None:
    number, traditional = divmod(_number(digits[:-2]), 2)
    mask, which = divmod(number, 2)
    rules = _masked(mask, VERSION_A["rules"][RULESETS[traditional]][which])
    return _code(rules, traditional, *map(_number, digits[-2:]))


def _write_b(code: ClassCode) -> str:
    body = "B" + "".join(
        _ALPHABET[each] for each in (RULESETS.index(code.ruleset), code.length, code.variant)
    )
    for game in games().values():
        if mask := _mask(code.rules, game.rules):
            width = -(-mask.bit_length() // 5)
            body += _ALPHABET[game.number] + _ALPHABET[width] + _digits(mask, width)
    return body


def _read_b(digits: str) -> ClassCode | None:
    known = {game.number: game.rules for game in games().values()}
    rules, rest = list[str](), digits[3:]
    while rest:
        listed, end = known.get(_number(rest[0]), ()), 2 + _number(rest[1:2])
        if (mask := _number(rest[2:end])) >> len(listed):
            raise UserError(_NEWER())
        rules, rest = rules + _masked(mask, listed), rest[end:]
    return _code(rules, *map(_number, digits[:3]))


def _code(rules: list[str], ruleset: int, length: int, variant: int) -> ClassCode | None:
    if not (rules and ruleset < len(RULESETS) and 0 < length <= MAX_LENGTH):
        return None
    return ClassCode(tuple(rules), RULESETS[ruleset], length, variant)


def _mask(rules: Sequence[str], listed: Sequence[str]) -> int:
    return sum(1 << bit for bit, rule in enumerate(listed) if rule in rules)


def _masked(mask: int, listed: Sequence[str]) -> list[str]:
    return [rule for bit, rule in enumerate(listed) if mask >> bit & 1]


def _check(body: str) -> str:
    return _digits(-_number(body) * 32**2 % _PRIME, 2)


def _digits(number: int, width: int) -> str:
    return "".join(_ALPHABET[number // 32**place % 32] for place in reversed(range(width)))


def _number(digits: str) -> int:
    return sum(_ALPHABET.index(char) * 32**place for place, char in enumerate(reversed(digits)))
