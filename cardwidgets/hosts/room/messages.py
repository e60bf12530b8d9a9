"""The shape of what a page may send. hosts/web/visit.py says what each message means."""

import json

import fastjsonschema

from cardwidgets.panel.host import Message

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
_check = fastjsonschema.compile(
    {
        "anyOf": [
            _object(
                {**_PLACE, "action": _TEXT},
                value=_TEXT,
                state=_TEXT,
                fields=_FIELDS,
                frame=_COUNT,
                auto={"const": True},
                files={"type": "array", "items": _FILE},
            ),
            _object({"open": _TEXT, "page": _COUNT}, address=_TEXT),
            _object({**_PLACE, "typed": _FIELDS, "state": _TEXT}),
            _object(
                {**_PLACE, "chunk": _COUNT, "at": _COUNT, "size": _COUNT},
                fields=_FIELDS,
                frame=_COUNT,
            ),
        ]
    }
)


def read_message(text: str) -> Message | None:
    try:
        message: Message = _check(json.loads(text, parse_float=str))
    except (ValueError, RecursionError):
        return None
    return message
