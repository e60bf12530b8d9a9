"""What may be stored and exported, as JSON Schema."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from operator import itemgetter
from typing import Any

from cardwidgets import formats

FORMAT = "cardschool-progress"
MAX_ID = 200
MAX_NAME = 100
MAX_TEXT = 20_000
MAX_VALUE = 2_000_000
LAST_TIME = 32_503_680_000  # The year 3000: a due date after it still fits in a datetime.
UNSTORABLE = r"\x00\ud800-\udfff"  # The characters that UTF-8 or SQLite cannot hold.


class Schema:
    def __init__(self, definition: dict[str, Any]) -> None:
        # In draft 4, 1.0 is not an integer.
        self.definition = {"$schema": "http://json-schema.org/draft-04/schema#", **definition}

    def fault(self, data: object) -> str | None:
        """The first place that is missing or not valid, such as ".values[2].key", if any is."""
        try:
            self._validate(data)
        except ValueError as error:
            return _place(error)
        return None

    @cached_property
    def _validate(self) -> Any:
        import fastjsonschema

        return fastjsonschema.compile(self.definition)


def _place(error: Any) -> str:
    place: str = error.name.removeprefix("data")
    if error.rule in ("required", "additionalProperties") and "properties" in error.definition:
        place += "." + min(error.value.keys() ^ error.definition["properties"].keys())
    return ascii(place[:100])[1:-1]  # It may hold any key that was in the file.


def _object(**fields: dict[str, Any]) -> dict[str, Any]:
    return {
        "type": "object",
        "properties": fields,
        "required": list(fields),
        "additionalProperties": False,
    }


def _text(longest: int, shortest: int = 0) -> dict[str, Any]:
    return {"type": "string", "pattern": f"^[^{UNSTORABLE}]{{{shortest},{longest}}}$(?!\\n)"}


_WORD = rf"[^\s\x01-\x1f\x7f-\x9f{UNSTORABLE}]+"
_ID = _text(MAX_ID, 1)
_WORDS = f"{_WORD}( {_WORD})*"
_NAME = {"type": "string", "maxLength": MAX_NAME, "pattern": f"^({_WORDS})?$"}
_TIME = {"type": "number", "minimum": 0, "maximum": LAST_TIME}
_COUNT = {"type": "integer", "minimum": 0, "maximum": 2**31 - 1}
_FLAG = {"type": "boolean"}
_DETAIL = _text(MAX_TEXT) | {
    "type": ["string", "integer", "boolean"],
    "minimum": 1 - 2**128,
    "maximum": 2**128 - 1,
}
_VALUE = _object(key=_ID, time=_TIME, text=_text(MAX_VALUE) | {"type": ["string", "null"]})

ATTEMPT = Schema(
    _object(
        id=_ID,
        time=_TIME,
        exercise=_ID,
        round=_text(MAX_ID),
        rule=_ID,
        task=_text(MAX_TEXT),
        answer=_text(MAX_TEXT),
        correct=_FLAG,
        hints=_COUNT,
        revealed=_FLAG,
        tries=_COUNT,
        seconds=_TIME,
        context={
            "type": "object",
            "patternProperties": {_ID["pattern"]: _DETAIL},
            "additionalProperties": False,
        },
    )
)
_ATTEMPT_FIELDS = {name: Schema(rule) for name, rule in ATTEMPT.definition["properties"].items()}
# Attempts are checked apart, so that a long file can be read in steps.
EXPORT = Schema(
    _object(
        format={"enum": [FORMAT]},
        version={"type": "integer", "enum": [formats.EXPORT.version]},
        learners={
            "type": "array",
            "items": _object(
                id=_ID,
                name=_NAME,
                values={"type": "array", "items": _VALUE},
                attempts={"type": "array"},
            ),
        },
    )
)


# Every page asks these as it opens, so they do not wait for a schema to be compiled.
def is_text(value: object, longest: int) -> bool:
    return isinstance(value, str) and len(value) <= longest and _is_storable(value)


def is_id(value: object) -> bool:
    return value != "" and is_text(value, MAX_ID)


def is_name(value: Any) -> bool:
    return value == "" or (is_text(value, MAX_NAME) and bool(re.fullmatch(_WORDS, value)))


def are_attempts(items: Sequence[Any]) -> bool:
    """True only if `ATTEMPT` would find no fault in any, but several times as quick."""
    if set(map(type, items)) != {dict} or set(map(len, items)) != {len(_ATTEMPT_FIELDS)}:
        return False
    try:
        columns = zip(*map(itemgetter(*_ATTEMPT_FIELDS), items), strict=True)
    except KeyError:
        return False
    return all(
        schema.fault(value) is None
        for schema, column in zip(_ATTEMPT_FIELDS.values(), columns, strict=True)
        for value in _extremes(column)
    )


def _extremes(values: Sequence[Any]) -> Iterable[object]:
    """Those that stand for all, where the rules are of type, size and `UNSTORABLE` alone."""
    kinds = set(map(type, values))
    if kinds == {str} and _is_storable("".join(values)):
        return min(values, key=len), max(values, key=len)
    if kinds in ({int}, {float}, {bool}):
        return min(values), max(values)
    return [values[0], *filter(None, values)] if kinds == {dict} else values


def _is_storable(text: str) -> bool:
    try:
        return b"\0" not in text.encode("utf-8")
    except UnicodeEncodeError:
        return False
