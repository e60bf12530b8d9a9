"""Numbers as the learner's language writes them: 1,184,040 and 4.5%, or 1 184 040 and 4,5%."""

from decimal import Decimal
from fractions import Fraction

from babel.numbers import format_decimal

from cardwidgets.language import current_language

Number = Fraction | float


def number(value: Number, places: int = 0) -> str:
    return _written(value, "#,##0." + "0" * places if places else "#,##0")


def short(value: Number) -> str:
    """With no more decimals than it needs, as on an axis."""
    return _written(value, "#,##0.######")


def signed(value: Number, places: int) -> str:
    return ("+" if round(float(value), places) > 0 else "") + number(value, places)


def percent(chance: Number) -> str:
    """To three significant figures, so that a rare event does not read as 0%."""
    rounded = Decimal(f"{float(chance * 100):#.3g}")
    return number(float(rounded), max(0, 2 - rounded.adjusted()) if chance else 0) + "%"


def _written(value: Number, pattern: str) -> str:
    text = format_decimal(float(value), pattern, locale=current_language())
    return text.replace("-", "−" if text.strip("-0.,") else "")
