"""The export file: writing it, and reading it without trusting it."""

import gc
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from cardwidgets import formats
from cardwidgets.errors import UserError
from cardwidgets.language import Message, _, user_error
from cardwidgets.progress.attempt import FIELDS, Attempt, attempt_from
from cardwidgets.progress.learner import Learner, Value, Work
from cardwidgets.progress.schema import ATTEMPT, EXPORT, FORMAT, are_attempts
from rules.pauses import with_pauses
from rules.steps import Progress, Steps, finish
from rules.text import decode

MAX_EXPORT_BYTES = 150_000_000
ATTEMPTS_A_STEP = 2000

_OPENING = f'{{"format": "{FORMAT}"'
_MARK = re.compile(rf'"format"\s*:\s*"{FORMAT}"')
_FOREIGN = Message("This is not a cardschool progress file.")
_CUT_SHORT = Message("This file is cut short. Download or copy it again.")
_INVALID = Message("This file is damaged: {place} is missing or not valid.")
_encode = json.JSONEncoder(ensure_ascii=False, allow_nan=False, separators=(",", ":")).encode


class Export(NamedTuple):
    learners: tuple[Work, ...]  # The first was the default learner.


@contextmanager
def in_bulk() -> Iterator[None]:
    """Pause the cycle collector, which would go through a growing history again and again."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def write_export(works: Sequence[Work]) -> bytes:
    learners = ",\n".join(
        f'{{"id": {_encode(work.learner.id)}, "name": {_encode(work.learner.name)},\n'
        f'"values": {_lines(value._asdict() for value in work.values)},\n'
        f'"attempts": {_lines({n: getattr(a, n) for n in FIELDS} for a in work.attempts)}}}'
        for work in works
    )
    version = formats.EXPORT.version
    data = f'{_OPENING}, "version": {version}, "learners": [\n{learners}\n]}}\n'.encode()
    if len(data) > MAX_EXPORT_BYTES:
        raise user_error(
            "This progress does not fit in one file of {limit} MB. Export one learner at a time.",
            limit=MAX_EXPORT_BYTES // 10**6,
        )
    return data


def _lines(items: Iterable[object]) -> str:
    return "[" + ",".join(f"\n{_encode(item)}" for item in with_pauses(items)) + "]"


def check_export_size(size: int, limit: int | None = None) -> None:
    """Refuse a file by its size in bytes, before it is read or uploaded."""
    if size > (limit := limit or MAX_EXPORT_BYTES):
        raise user_error(
            "This file is too large: a progress file is at most {limit} MB.", limit=limit // 10**6
        )


def file_bytes(path: Path) -> bytes:
    check_export_size(path.stat().st_size)
    with path.open("rb") as file:
        return file.read(MAX_EXPORT_BYTES + 1)


def read_export(data: bytes) -> Export:
    """The contents of an export. Anything else raises a UserError that names the cause."""
    with in_bulk():
        return finish(reading(data))


def reading(data: bytes) -> Steps[Export]:
    """`read_export` in steps, counted in attempts."""
    learners = _document(data)["learners"]
    _refuse_repeats([each["id"] for each in learners], "learners")
    works, done, total = [], 0, sum(len(each["attempts"]) for each in learners)
    for number, each in enumerate(learners):
        values = tuple(Value(**value) for value in each["values"])
        attempts: list[Attempt] = []
        where = f"learners[{number}].attempts"
        items = each["attempts"]
        while some := items[:ATTEMPTS_A_STEP]:
            del items[:ATTEMPTS_A_STEP]  # Their memory is then free for the next attempts.
            yield Progress(done, total)
            if not are_attempts(some):
                for at, item in enumerate(some, len(attempts)):
                    if (place := ATTEMPT.fault(item)) is not None:
                        raise UserError(_INVALID(place=f"{where}[{at}]{place}"))
            attempts += map(attempt_from, some)
            done += len(some)
        _refuse_repeats([attempt.id for attempt in attempts], where)
        attempts.sort(key=lambda attempt: attempt.order)
        works.append(Work(Learner(each["id"], each["name"]), tuple(attempts), values))
    return Export(tuple(works))


def _document(data: bytes) -> dict[str, Any]:
    check_export_size(len(data))
    try:
        # NaN is within any bounds, so it is read as something that no field allows.
        document = json.loads(
            bytes(data), object_pairs_hook=_without_repeated_keys, parse_constant=lambda name: ...
        )
    except RecursionError:
        raise user_error("This file is nested too deeply to be a progress file.") from None
    except ValueError as error:
        raise UserError(_why_unreadable(decode(bytes(data), ()), error)) from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise UserError(_FOREIGN())
    if type(version := document.get("version")) is int:
        formats.EXPORT.check(version)
    if (place := EXPORT.fault(document)) is not None:
        raise UserError(_INVALID(place=place.lstrip(".")))
    return document


def _why_unreadable(text: str, error: ValueError) -> str:
    if not text.strip():
        return _("This file is empty.")
    start = text.rstrip("\ufffd")
    if not (_MARK.search(start) or (start and _OPENING.startswith(start))):
        return _FOREIGN()
    match error:
        case UserError():
            return str(error)
        case UnicodeDecodeError(reason="unexpected end of data" | "truncated data"):
            return _CUT_SHORT()
        case UnicodeDecodeError():
            return _("This file has been saved in another encoding than UTF-8. Export it again.")
        case json.JSONDecodeError():
            rest = error.doc[error.pos :].rstrip()
            if error.msg.startswith("Unterminated") or re.fullmatch(r"[\w.+\\-]{0,12}", rest):
                return _CUT_SHORT()
            return _("This file is damaged at line {line}.", line=error.lineno)
    return _("This file is damaged: a number in it is too long.")


def _without_repeated_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    result = dict(pairs)
    if len(result) < len(pairs):
        raise user_error("This file is damaged: a field in it is given twice.")
    return result


def _refuse_repeats(ids: Sequence[str], where: str) -> None:
    if len(set(ids)) < len(ids):
        raise user_error(
            "This file is damaged: two entries of {place} have the same id.", place=where
        )
