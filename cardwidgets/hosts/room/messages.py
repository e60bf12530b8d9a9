"""What a page may send: a message of a known shape, and only what its drawing offers.

hosts/web/visit.py says what each message means.
"""

import json
import re
from html import unescape

import fastjsonschema

from cardwidgets.panel import Message

_TEXT = {"type": "string", "pattern": r"^[^\ud800-\udfff]*$"}
_COUNT = {"type": "integer", "minimum": 0, "maximum": 2**53}
_FIELDS = {"type": "object", "additionalProperties": _TEXT}


def _object(required: dict[str, object], **optional: object) -> dict[str, object]:
    return {
        "type": "object",
        "properties": required | optional,
        "required": list(required),
        "additionalProperties": False,
    }


_PLACE = {"page": _COUNT, "cell": _COUNT}
_FILE = _object({"name": _TEXT, "size": _COUNT, "sent": {"type": "boolean"}})
_SHOWN = {"fields": _FIELDS, "frame": _COUNT}
_FILES = {"type": "array", "items": _FILE}
_EVENT = {"value": _TEXT, "state": _TEXT, "auto": {"const": True}, "files": _FILES}
_KINDS = [
    _object({**_PLACE, "action": _TEXT}, **_EVENT, **_SHOWN),
    _object({"open": _TEXT, "page": _COUNT}, address=_TEXT),
    _object({**_PLACE, "typed": _FIELDS, "state": _TEXT}),
    _object({**_PLACE, "chunk": _COUNT, "at": _COUNT, "size": _COUNT}, **_SHOWN),
]
_check = fastjsonschema.compile({"anyOf": _KINDS})


def read_message(text: str) -> Message | None:
    try:
        message: Message = _check(json.loads(text, parse_float=str))
    except (ValueError, RecursionError):
        return None
    return message


# Text cannot pass for a tag or an attribute, since its brackets and quotation marks are escaped.
_CONTROL = re.compile(
    r"<(?P<tag>button|input|i|(?P<whole>select|textarea))(?P<attributes> [^>]*)>"
    r"(?(whole)(?P<inside>.*?)</(?P=whole)>)",
    re.DOTALL,
)
_OPTION = re.compile(r"<option( [^>]*)>")
_ATTRIBUTE = re.compile(r' ([\w-]+)(?:="([^"]*)")?')


def _attributes(text: str) -> dict[str, str]:
    return {name: unescape(value) for name, value in _ATTRIBUTE.findall(text)}


class _Control:
    def __init__(self, found: re.Match[str]) -> None:
        self.has = has = _attributes(found["attributes"])
        self.kind = has.get("type", "text") if found["tag"] == "input" else found["tag"]
        self.usable = "disabled" not in has and has.get("aria-disabled") != "true"
        self.drawn = has.get("data-value", has.get("value", ""))
        self.values: list[str] | None = [self.drawn]
        """What it can hold. None is any text."""
        if self.kind == "select":
            options = list(map(_attributes, _OPTION.findall(found["inside"])))
            self.values = [each.get("value", "") for each in options] or [""]
            chosen = (each.get("value", "") for each in options if "selected" in each)
            self.drawn = next(chosen, self.values[0])
        elif self.kind == "checkbox":
            self.values, self.drawn = ["", "on"], "on" if "checked" in has else ""
        elif self.kind == "range":
            steps = range(int(has["min"]), int(has["max"]) + 1, int(has.get("step", 1)))
            self.values = list(map(str, steps))
            self.drawn = self.drawn if self.drawn in self.values else has["min"]
        elif self.kind in ("text", "textarea") and "readonly" not in has:
            self.values, self.drawn = None, unescape(found["inside"] or "") or self.drawn

    def holds(self, value: str) -> bool:
        return self.values is None or value in self.values

    def sends(self, message: Message) -> bool:
        files = len(message.get("files", ()))
        return (
            self.usable
            and self.has.get("data-action") == message["action"]
            and self.holds(message.get("value", ""))
            and ("auto" in message) == ("data-after" in self.has)
            and ("files" in message) == bool(files) == (self.kind == "file")
            and (files < 2 or "multiple" in self.has)
        )


def offered(message: Message, html: str) -> Message | None:
    """The message with just the fields that are drawn, or None if the drawing cannot send it."""
    controls = list(map(_Control, _CONTROL.finditer(html)))
    fields = {each.has["name"]: each for each in controls if "name" in each.has}
    if "typed" in message:
        typed = message["typed"].items()
        return {**message, "typed": {n: v for n, v in typed if n in fields and fields[n].holds(v)}}
    if "chunk" in message:
        limits = [int(each.has["data-limit"]) for each in controls if each.kind == "file"]
        return message if message["at"] < message["size"] <= max(limits, default=0) else None
    returning = message["action"] == "return" and "auto" in message
    if not (returning or any(each.sends(message) for each in controls)):
        return None
    sent = message.get("fields", {})
    values = {
        name: each.drawn if "readonly" in each.has else sent.get(name, each.drawn)
        for name, each in fields.items()
    }
    sound = all(fields[name].holds(value) for name, value in values.items())
    return {**message, "fields": values} if sound else None
