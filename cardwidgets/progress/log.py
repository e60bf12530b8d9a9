"""The attempt log in SQL."""

import json
import zlib
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from sqlite3 import Connection
from typing import Any

from cardwidgets.progress import summaries
from cardwidgets.progress.attempt import FIELDS, Attempt, attempt_from
from cardwidgets.progress.days import DAY
from cardwidgets.progress.faults import Damaged
from cardwidgets.progress.schema import ATTEMPT

COLUMNS = ", ".join(FIELDS)

_SAME_TASK = "learner = ? AND exercise = ? AND task_hash = ? AND task = ? AND counted"
_OLDEST_FIRST = "ORDER BY time, tries, id"
_NEWEST_FIRST = "ORDER BY time DESC, tries DESC, id DESC"
_MANY = 1500
_NO_HASH = -1
_FRESH_SECONDS = 5
_DELETED_AT_ONCE = 50

Where = Mapping[str, object]

_encode = json.JSONEncoder(ensure_ascii=False).encode


def add(db: Connection, learner: str, attempts: Iterable[Attempt]) -> int:
    """Store the attempts that are not there already, and say how many those were."""
    new = _unknown(db, learner, attempts)
    by_task: dict[tuple[str, str], list[Attempt]] = defaultdict(list)
    drills = {name: one.drill for name, one in {a.exercise: a for a in new}.items()}
    for a in new:
        if not drills[a.exercise]:
            by_task[a.exercise, a.task].append(a)
    entries: list[summaries.Entry] = []
    counting: dict[str, tuple[int, int]] = {}
    for (exercise, task), tries in by_task.items():
        task_hash = zlib.crc32(task.encode("utf-8"))
        solved = _first_solution(db, (learner, exercise, task_hash, task), tries, entries)
        for a in tries:
            counting[a.id] = task_hash, int(solved is None or a.order <= solved)
    rows = []
    for a in new:
        outcome, (hashed, counted) = a.outcome, counting.get(a.id, (_NO_HASH, 1))
        context = _encode(a.context) if a.context else "{}"
        what = learner, a.id, a.time, a.exercise, a.round, a.rule, a.task, a.answer
        # sqlite3 looks for an adapter for every bool and None, which is slow.
        how = int(a.correct), a.hints, int(a.revealed), a.tries, a.seconds, context
        rows.append((*what, *how, outcome, hashed, counted))
        entries.append((a.exercise, a.rule, a.time, a.tries, a.id, outcome, counted))
    _insert(db, rows)
    summaries.add(db, learner, entries)
    return len(new)


def _insert(db: Connection, rows: Sequence[Sequence[object]]) -> None:
    indexes = []
    # When most of the rows are new, it is quicker to make the indexes afresh.
    if len(rows) > _MANY and len(rows) > db.execute("SELECT count(*) FROM attempts").fetchone()[0]:
        query = "SELECT name, sql FROM sqlite_master WHERE name GLOB 'attempts_by_*'"
        indexes = db.execute(query).fetchall()
    for name, _sql in indexes:
        db.execute(f"DROP INDEX {name}")
    values = f"?, {'?, ' * len(FIELDS)} ?, nullif(?, {_NO_HASH}), ?"
    db.executemany(f"INSERT INTO attempts VALUES ({values})", rows)
    for _name, sql in indexes:
        db.execute(sql)


def _unknown(db: Connection, learner: str, attempts: Iterable[Attempt]) -> Collection[Attempt]:
    by_id = {attempt.id: attempt for attempt in attempts}
    # The plus keeps SQLite from going through all of the learner's attempts.
    query = "SELECT id FROM attempts WHERE +learner = ? AND id IN (SELECT value FROM json_each(?))"
    for (known,) in db.execute(query, (learner, _encode(list(by_id)))):
        by_id.pop(known, None)
    return by_id.values()


def _first_solution(
    db: Connection,
    task: tuple[str, str, int, str],
    new: Iterable[Attempt],
    entries: list[summaries.Entry],
) -> tuple[float, int, str] | None:
    """When a task was first solved. Stored attempts after that stop counting, in `entries` too."""
    first = min((attempt.order for attempt in new if attempt.solves), default=None)
    query = f"SELECT {summaries.ENTRY} FROM attempts WHERE {_SAME_TASK} {_NEWEST_FIRST}"
    # Nothing counts after a solution, so the newest attempt that still counts settles it.
    for row in db.execute(f"{query} LIMIT {-1 if first else 1}", task).fetchall():
        time, tries = summaries.amounts(row[2:4])
        order = time, tries, row[4]
        if first is not None and order > first:  # An import has brought an earlier solution.
            db.execute(
                "UPDATE attempts SET counted = 0 WHERE id = ? AND learner = ?", (row[4], task[0])
            )
            exercise, rule, *_order, outcome = row
            entries.append((exercise, rule, *order, outcome, -1))
        elif row[5] != "wrong":
            return order
    return first


def from_row(row: Sequence[Any]) -> Attempt:
    values = dict(zip(FIELDS, row, strict=True))
    try:
        values["context"] = {} if values["context"] == "{}" else json.loads(values["context"])
    except (TypeError, ValueError) as error:
        raise Damaged("context") from error
    values["correct"], values["revealed"] = bool(values["correct"]), bool(values["revealed"])
    if place := ATTEMPT.fault(values):
        raise Damaged(place)
    return attempt_from(values)


def select(
    db: Connection, learner: str, where: Where, limit: int = -1, order: str = _OLDEST_FIRST
) -> list[Attempt]:
    """`where` has each condition with its value, or a tuple of them. One with None is left out."""
    wanted = {"learner = ?": learner} | {test: x for test, x in where.items() if x is not None}
    query = f"SELECT {COLUMNS} FROM attempts WHERE {' AND '.join(wanted)} {order} LIMIT ?"
    values = chain(*(x if isinstance(x, tuple) else [x] for x in wanted.values()))
    return [from_row(row) for row in db.execute(query, (*values, limit))]


def latest(db: Connection, learner: str, where: Where, limit: int, horizon: float) -> list[Attempt]:
    """Newest first, but those dated after `horizon` come last: their clock was wrong."""
    found: list[Attempt] = []
    for test in ("time <= ?", "time > ?"):
        wanted = max(0, limit - len(found))
        found += select(db, learner, {**where, test: horizon}, wanted, _NEWEST_FIRST)
    return found


def in_sequence(db: Connection, learner: str, attempt: Attempt, now: float) -> Attempt:
    """A fresh attempt, dated after the learner's last even if the clock has been put back.

    A last one dated after tomorrow is not followed: it counts as the oldest.
    """
    query = "SELECT max(time) FROM attempts WHERE learner = ? AND time > ? AND time <= ?"
    if abs(now - attempt.time) < _FRESH_SECONDS:
        (last,) = db.execute(query, (learner, attempt.time, now + DAY)).fetchone()
        return replace(attempt, time=last + 0.001) if last else attempt
    return attempt


def delete_some(db: Connection, learner: str) -> bool:
    """Whether there were any. The summaries are left for the caller to delete."""
    some = f"SELECT rowid FROM attempts WHERE learner = ? LIMIT {_DELETED_AT_ONCE}"
    return bool(db.execute(f"DELETE FROM attempts WHERE rowid IN ({some})", (learner,)).rowcount)


def solution(db: Connection, learner: str, exercise: str) -> Attempt | None:
    first = "id = (SELECT id FROM solved WHERE learner = ? AND exercise = ?)"
    return next(iter(select(db, learner, {first: (learner, exercise)}, order="")), None)
