"""A number as people type it: 4/32, 0,125, 12.5 %, −3, 35 960, 1 1/2, 1 in 8.

It means the same in every language. What could mean two numbers is refused.
"""

import re
import unicodedata
from decimal import Decimal
from fractions import Fraction

from cardwidgets.language import current_language, user_error

MAX_TYPED = 60

_WHOLE = re.compile(r"=? ?(?P<sign>[+-]?) ?(?P<size>.+?) ?(?P<percent>%?)\.?")
# What may stand between thousands, and the decimal mark that goes with it.
_STYLES = ((" ", "."), (" ", ","), ("'", "."), (",", "."), (".", ","))


def read_fraction(typed: str) -> Fraction:
    if len(typed := typed.strip()) > MAX_TYPED:
        raise user_error("A number can have at most {most} characters.", most=MAX_TYPED)
    text = re.sub(r"[¼-¾⅐-⅞]", r" \g<0>", re.sub(r"[−–—‐]", "-", typed.lower()))
    # Normalising would make 102 of 10².
    text = "".join(c if c.isdigit() else unicodedata.normalize("NFKC", c) for c in text)
    text = re.sub(r" ?[/⁄∕÷] ?| (in|out of|из) ", "/", " ".join(text.replace("’", "'").split()))
    found = _WHOLE.fullmatch(text)
    if found and re.search(r"/0+$", found["size"]):
        raise user_error("“{text}” divides by zero.", text=typed)
    if not found or not (sizes := _sizes(found["size"])):
        raise user_error("“{text}” is not a number such as 12, 0.5, 3/4 or 25%.", text=typed)
    sign, percent = -1 if found["sign"] == "-" else 1, found["percent"]
    if len(sizes) > 1:
        one, other = (write_fraction(sign * n, ".") + percent for n in (min(sizes), max(sizes)))
        raise user_error(
            "“{text}” could be {one} or {other}. Type the one you mean.",
            text=typed,
            one=one,
            other=other,
        )
    return sign * sizes.pop() / (100 if percent else 1)


def _sizes(text: str) -> set[Fraction]:
    """Every reading. Both halves of a fraction are written in one style."""
    above, slash, below = text.partition("/")
    mixed = " " not in below and re.fullmatch(r"(\d+) ([1-9]\d*)", above)
    sizes = set()
    for style in _STYLES:
        if divisor := _decimal(below if slash else "1", *style):
            if (size := _decimal(above, *style)) is not None:
                sizes.add(size / divisor)
            if mixed and int(mixed[2]) < divisor:
                sizes.add(int(mixed[1]) + int(mixed[2]) / divisor)
    return sizes


def _decimal(text: str, group: str, mark: str) -> Fraction | None:
    whole = rf"\d*|[1-9]\d?\d?(?:[{group}]\d{{3}})+"
    written = re.fullmatch(rf"(?=[{mark}]?\d)(?:{whole})(?:[{mark}]\d+)?(?:e[+-]?\d\d?)?", text)
    # One point is a decimal point in both of the course's languages.
    if not written or (group == "." and text.count(".") == 1 and "," not in text):
        return None
    return Fraction(text.replace(group, "").replace(mark, "."))


def write_fraction(value: Fraction, mark: str = "") -> str:
    """Exactly, and so that it reads back: a decimal, unless a fraction is shorter."""
    decimal = f"{Decimal(value.numerator) / value.denominator:f}"
    if Fraction(decimal) != value or (not mark and len(str(value)) < len(decimal) - 1):
        return str(value)
    mark = mark or ("." if current_language() == "en" else ",")
    reads_as_thousands = mark == "," and re.fullmatch(r"-?[1-9]\d?\d?\.\d{3}", decimal)
    return decimal if reads_as_thousands else decimal.replace(".", mark)
