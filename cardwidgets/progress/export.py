"""The export file: writing it, and reading it without trusting it."""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cardwidgets.errors import UserError
from cardwidgets.language import _
from cardwidgets.progress.attempt import Attempt, faulty_field
from cardwidgets.progress.learner import Learner, Value, Work
from cardwidgets.progress.log import FIELDS
from cardwidgets.wording.system import os_reason

FORMAT = "cardschool-progress"
VERSION = 1
MAX_EXPORT_BYTES = 150_000_000

_OPENING = f'{{"format": "{FORMAT}"'
_MARK = re.compile(rf'"format"\s*:\s*"{FORMAT}"')
_encode = json.JSONEncoder(ensure_ascii=False, allow_nan=False, separators=(",", ":")).encode


@dataclass(frozen=True)
class Export:
    learners: tuple[Work, ...]  # The first was the current learner.


def write_export(works: Sequence[Work]) -> bytes:
    learners = ",\n".join(
        f'{{"id": {_encode(work.learner.id)}, "name": {_encode(work.learner.name)},\n'
        f'"values": {_lines(vars(value) for value in work.values)},\n'
        f'"attempts": {_lines({n: getattr(a, n) for n in FIELDS} for a in work.attempts)}}}'
        for work in works
    )
    data = f'{_OPENING}, "version": {VERSION}, "learners": [\n{learners}\n]}}\n'.encode()
    if len(data) > MAX_EXPORT_BYTES:
        raise UserError(
            _(
                "This progress does not fit in one file of {limit} MB. "
                "Export one learner at a time.",
                limit=MAX_EXPORT_BYTES // 10**6,
            )
        )
    return data


def _lines(items: Iterable[object]) -> str:
    return "[" + ",".join(f"\n{_encode(item)}" for item in items) + "]"


def check_export_size(size: int) -> None:
    """Refuse a file by its size in bytes, before it is read or uploaded."""
    if size > MAX_EXPORT_BYTES:
        raise UserError(
            _(
                "This file is too large: a progress file is at most {limit} MB.",
                limit=MAX_EXPORT_BYTES // 10**6,
            )
        )


def read_export_file(path: Path) -> Export:
    try:
        check_export_size(path.stat().st_size)
        with path.open("rb") as file:
            return read_export(file.read(MAX_EXPORT_BYTES + 1))
    except FileNotFoundError:
        raise UserError(_("There is no file {file}.", file=str(path))) from None
    except OSError as error:
        raise UserError(
            _("{file} cannot be read: {reason}.", file=str(path), reason=os_reason(error))
        ) from None


def read_export(data: bytes) -> Export:
    """The contents of an export. Anything else raises a UserError that names the cause."""
    check_export_size(len(data))
    document = _parse(_decode(bytes(data)))
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise _foreign()
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise _invalid("version")
    if version > VERSION:
        raise UserError(
            _("This file is from a newer version of cardschool. Upgrade cardschool to read it.")
        )
    _object(document, ("format", "version", "learners"), "")
    works = [_work(item, where) for where, item in _items(document, "learners", "")]
    _refuse_repeats((work.learner.id for work in works), "learners")
    return Export(tuple(works))


def _decode(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        if not _is_ours(data.decode(encoding, "ignore")):
            raise _foreign() from None
        if error.reason in ("unexpected end of data", "truncated data"):
            raise _cut_short() from None
        raise UserError(
            _("This file has been saved in another encoding than UTF-8. Export it again.")
        ) from None


def _parse(text: str) -> object:
    if not text.strip():
        raise UserError(_("This file is empty."))
    try:
        return json.loads(text, object_pairs_hook=_without_repeated_keys)
    except RecursionError:
        raise UserError(_("This file is nested too deeply to be a progress file.")) from None
    except ValueError as error:
        if not _is_ours(text):
            raise _foreign() from None
        if isinstance(error, UserError):
            raise
        if not isinstance(error, json.JSONDecodeError):
            raise UserError(_("This file is damaged: a number in it is too long.")) from None
        rest = text[error.pos :].rstrip()
        if error.msg.startswith("Unterminated") or re.fullmatch(r"[\w.+\\-]{0,12}", rest):
            raise _cut_short() from None
        raise UserError(_("This file is damaged at line {line}.", line=error.lineno)) from None


def _is_ours(text: str) -> bool:
    return bool(_MARK.search(text) or (text and _OPENING.startswith(text)))


def _without_repeated_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    result = dict(pairs)
    if len(result) < len(pairs):
        raise UserError(_("This file is damaged: a field in it is given twice."))
    return result


def _work(item: object, where: str) -> Work:
    found = _object(item, ("id", "name", "values", "attempts"), where)
    learner = Learner(found["id"], found["name"])
    if not learner.sound:
        raise _invalid(f"{where}.name" if Learner(learner.id).sound else f"{where}.id")
    values = [_value(value, place) for place, value in _items(found, "values", where)]
    attempts = [_attempt(attempt, place) for place, attempt in _items(found, "attempts", where)]
    _refuse_repeats((attempt.id for attempt in attempts), f"{where}.attempts")
    return Work(learner, tuple(sorted(attempts, key=lambda attempt: attempt.order)), tuple(values))


def _value(item: object, where: str) -> Value:
    value = Value(**_object(item, ("key", "time", "text"), where))
    if not value.sound:
        raise _invalid(where)
    return value


def _attempt(item: object, where: str) -> Attempt:
    attempt = Attempt(**_object(item, FIELDS, where))
    if name := faulty_field(attempt):
        raise _invalid(f"{where}.{name}")
    return attempt


def _object(item: object, names: Sequence[str], where: str) -> dict[str, Any]:
    if not isinstance(item, dict):
        raise _invalid(where)
    if odd := item.keys() ^ names:
        raise _invalid(f"{where}.{ascii(min(odd)[:40])[1:-1]}")
    return item


def _items(parent: dict[str, Any], name: str, where: str) -> Iterable[tuple[str, object]]:
    if not isinstance(parent[name], list):
        raise _invalid(f"{where}.{name}")
    return ((f"{where}.{name}[{index}]", item) for index, item in enumerate(parent[name]))


def _refuse_repeats(ids: Iterable[str], where: str) -> None:
    listed = list(ids)
    if len(set(listed)) < len(listed):
        raise UserError(
            _(
                "This file is damaged: two entries of {place} have the same id.",
                place=where.lstrip("."),
            )
        )


def _invalid(where: str) -> UserError:
    return UserError(
        _("This file is damaged: {place} is missing or not valid.", place=where.lstrip("."))
    )


def _foreign() -> UserError:
    return UserError(_("This is not a cardschool progress file."))


def _cut_short() -> UserError:
    return UserError(_("This file is cut short. Download or copy it again."))
