"""The attempt log in SQL. The triggers in schema.sql keep its summaries."""

import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, fields
from sqlite3 import Connection
from typing import Any

from cardwidgets.progress.attempt import LAST_TIME, Attempt, faulty_field

FIELDS = tuple(field.name for field in fields(Attempt))
COLUMNS = ", ".join(FIELDS)

_SAME_TASK = "learner = ? AND exercise = ? AND task_hash = ? AND task = ? AND counted"
_NEWEST_FIRST = "ORDER BY time DESC, tries DESC, id DESC"


class Damaged(Exception):
    """The database holds something that was never put there."""


@dataclass(frozen=True)
class Tally:
    clean: int = 0  # Right at the first try, with no help.
    assisted: int = 0  # Right after a hint or a wrong try, or revealed.
    wrong: int = 0

    @property
    def total(self) -> int:
        return self.clean + self.assisted + self.wrong


def add(db: Connection, learner: str, a: Attempt) -> bool:
    """Store an attempt, unless it is there already. Say whether it was new."""
    if db.execute(
        "SELECT 1 FROM attempts WHERE id = ? AND learner = ?", (a.id, learner)
    ).fetchone():
        return False
    task_hash = None if a.drill else zlib.crc32(a.task.encode("utf-8"))
    counted = task_hash is None or _settle_count(db, (learner, a.exercise, task_hash, a.task), a)
    outcome = "wrong" if not a.solves else "clean" if a.clean else "assisted"
    row = {name: getattr(a, name) for name in FIELDS}
    row["context"] = json.dumps(a.context, ensure_ascii=False) if a.context else "{}"
    db.execute(
        f"INSERT INTO attempts VALUES (?, {'?, ' * len(FIELDS)} ?, ?, ?)",
        (learner, *row.values(), outcome, task_hash, counted),
    )
    return True


def _settle_count(db: Connection, task: tuple[str, str, int, str], attempt: Attempt) -> bool:
    """Whether a new attempt counts: only those up to a task's first solution do."""
    last = db.execute(
        f"SELECT outcome, time, tries, id FROM attempts WHERE {_SAME_TASK} {_NEWEST_FIRST} LIMIT 1",
        task,
    ).fetchone()
    if last is None:
        return True
    if last[1:] < attempt.order:
        return bool(last[0] == "wrong")
    if attempt.solves:  # An import has brought an earlier solution.
        db.execute(
            f"UPDATE attempts SET counted = 0 WHERE {_SAME_TASK} AND (time, tries, id) > (?, ?, ?)",
            (*task, *attempt.order),
        )
    return True


def from_row(row: Sequence[Any]) -> Attempt:
    values = dict(zip(FIELDS, row, strict=True))
    try:
        values["context"] = {} if values["context"] == "{}" else json.loads(values["context"])
    except (TypeError, ValueError) as error:
        raise Damaged("context") from error
    values["correct"], values["revealed"] = bool(values["correct"]), bool(values["revealed"])
    attempt = Attempt(**values)
    if name := faulty_field(attempt):
        raise Damaged(name)
    return attempt


def newest(
    db: Connection,
    learner: str,
    limit: int | None = None,
    rule: str | None = None,
    exercise: str | None = None,
) -> list[Attempt]:
    filters = {"learner": learner, "rule": rule, "exercise": exercise}
    wanted = {name: value for name, value in filters.items() if value is not None}
    where = " AND ".join(f"{name} = ?" for name in wanted)
    rows = db.execute(
        f"SELECT {COLUMNS} FROM attempts WHERE {where} {_NEWEST_FIRST} LIMIT ?",
        (*wanted.values(), -1 if limit is None else max(0, limit)),
    )
    return [from_row(row) for row in rows]


def solution(db: Connection, learner: str, exercise: str) -> Attempt | None:
    row = db.execute(
        f"SELECT {COLUMNS} FROM attempts WHERE learner = ?1"
        " AND id = (SELECT id FROM solved WHERE learner = ?1 AND exercise = ?2)",
        (learner, exercise),
    ).fetchone()
    return from_row(row) if row else None


def solved_exercises(db: Connection, learner: str) -> dict[str, bool]:
    rows = db.execute("SELECT exercise, clean FROM solved WHERE learner = ?", (learner,))
    return {exercise: bool(clean) for exercise, clean in rows}


def tallies(db: Connection, learner: str) -> dict[str, Tally]:
    rows = db.execute(
        "SELECT rule, clean, assisted, wrong FROM tallies WHERE learner = ?", (learner,)
    )
    return {rule: Tally(*amounts(counts)) for rule, *counts in rows if any(counts)}


def amounts(row: Sequence[Any]) -> Sequence[Any]:
    """A row of counts or times. SQLite does not notice if one has been garbled."""
    if not all(isinstance(number, int | float) and 0 <= number < 2 * LAST_TIME for number in row):
        raise Damaged("summaries")
    return row
