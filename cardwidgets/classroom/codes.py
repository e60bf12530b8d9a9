"""Class codes: a quiz's settings in nine characters, or twelve if it covers both games.

A code is a version letter, the settings as one number in base 32, and two check characters.
"""

import unicodedata
from dataclasses import dataclass

from cardwidgets.errors import UserError
from cardwidgets.exercises import rules_of
from cardwidgets.language import _
from cardwidgets.wording.rulebook import rule_title

VERSION = "A"
RULESETS = ("basic", "traditional")
MAX_LENGTH = 30
VARIANTS = 32

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OILUАВСЕЁНКМОРТХУЗІ", "011VABCEEHKM0PTXY31")
_PRIME = 1021  # Under 32², and it shows up any one wrong character and any swap of neighbours.
_SHORT, _LONG = 9, 12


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
            raise UserError(_("Pick at least one rule."))
        known = rules_of(self.ruleset)
        if strangers := [rule_title(rule) for rule in self.rules if rule not in known]:
            raise UserError(
                _("These rules are not in the chosen ruleset: {rules}.", rules=strangers)
            )
        if not 1 <= self.length <= MAX_LENGTH:
            raise UserError(_("The number of questions must be from 1 to {most}.", most=MAX_LENGTH))
        object.__setattr__(self, "rules", tuple(rule for rule in known if rule in self.rules))

    def __str__(self) -> str:
        ging_only = all(rule.startswith("ging") for rule in self.rules)
        listed = _listed(self.ruleset, ging_only)
        number = sum(1 << listed.index(rule) for rule in self.rules)
        number = (number * 2 + ging_only) * 2 + RULESETS.index(self.ruleset)
        number = (number * 32 + self.length) * VARIANTS + self.variant
        width = _SHORT - 3 if number < 32 ** (_SHORT - 3) else _LONG - 3
        body = VERSION + _digits(number, width)
        text = body + _check(body)
        return "-".join(text[at : at + 3] for at in range(0, len(text), 3))


def parse_code(typed: str) -> ClassCode:
    """Read a code, whatever its case, spaces, dashes and look-alike letters."""
    text = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed[:200]).upper()))
    text = text.translate(_LOOK_ALIKES)
    if not text:
        raise UserError(_("Type the class code."))
    if stranger := next((char for char in text if char not in _ALPHABET), None):
        raise UserError(
            _("A class code has only Latin letters and digits, and no “{char}”.", char=stranger)
        )
    checks = len(text) >= _SHORT and _check(text[:-2]) == text[-2:]
    if checks and text[0] > VERSION:
        raise UserError(_("This code is from a newer cardschool. Upgrade cardschool to use it."))
    if len(text) not in (_SHORT, _LONG):
        raise UserError(
            _("A class code has 9 or 12 letters and digits. This has {count}.", count=len(text))
        )
    code = _unpack(_number(text[1:-2])) if checks else None
    if code is None or str(code).replace("-", "") != text:
        raise UserError(_("There is a slip in this class code. Check it letter by letter."))
    return code


def _unpack(number: int) -> ClassCode | None:
    number, variant = divmod(number, VARIANTS)
    number, length = divmod(number, 32)
    number, traditional = divmod(number, 2)
    mask, ging_only = divmod(number, 2)
    ruleset = RULESETS[traditional]
    listed = _listed(ruleset, bool(ging_only))
    rules = tuple(rule for bit, rule in enumerate(listed) if mask >> bit & 1)
    return (
        ClassCode(rules, ruleset, length, variant) if rules and 0 < length <= MAX_LENGTH else None
    )


def _listed(ruleset: str, ging_only: bool) -> list[str]:
    return [rule for rule in rules_of(ruleset) if rule.startswith("ging") or not ging_only]


def _check(body: str) -> str:
    return _digits(-_number(body) * 32**2 % _PRIME, 2)


def _digits(number: int, width: int) -> str:
    return "".join(_ALPHABET[number // 32**place % 32] for place in reversed(range(width)))


def _number(digits: str) -> int:
    return sum(_ALPHABET.index(char) * 32**place for place, char in enumerate(reversed(digits)))
