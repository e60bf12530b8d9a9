"""Learners and what they remember, in SQL; and how work from elsewhere is merged in."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from sqlite3 import Connection
from typing import NamedTuple

from cardwidgets.progress import log, summaries
from cardwidgets.progress.faults import Damaged
from cardwidgets.progress.learner import MAX_NAME, Learner, Value, Work, name_key
from cardwidgets.progress.schema import LAST_TIME

NOBODY = ""  # What the id of a removed learner is an alias of.
DRAFT = "page."  # How the key of an open page's draft starts. A draft is not work.
LAST_LANGUAGE = f"{DRAFT}language"  # Of the start page that was last opened.
LONGEST_SETTING = 40  # A longer value is somebody's work, such as a saved game.


class Imported(NamedTuple):
    learners: tuple[Learner, ...]  # Whose work the file held, as they are known here.
    attempts: int  # How many were new.
    current: Learner


def everyone(db: Connection) -> list[Learner]:
    found = [Learner(*row) for row in db.execute("SELECT id, name FROM learners ORDER BY rowid")]
    if not found or not all(learner.sound for learner in found):
        raise Damaged("learners")
    if sum(not learner.name for learner in found) < 2:
        return found
    numbers = count(1)
    return [one if one.name else replace(one, number=next(numbers)) for one in found]


def resolve(db: Connection, learner: str | None) -> str:
    """The id that a learner's work is stored under. None is the default learner."""
    if learner is None:
        row = db.execute("SELECT id FROM current JOIN learners ON id = learner").fetchone()
        if row is None:
            raise Damaged("current")
    else:
        row = db.execute("SELECT learner FROM aliases WHERE id = ?", (learner,)).fetchone()
    return str(row[0] if row else learner)


def find(db: Connection, learner: str | None) -> Learner | None:
    query = "SELECT id, name FROM learners WHERE id = ?"
    row = db.execute(query, (resolve(db, learner),)).fetchone()
    if row and not row[1]:
        return next((one for one in everyone(db) if one.id == row[0]), None)
    return Learner(*row) if row else None


def current(db: Connection) -> Learner:
    learner = find(db, None)
    if learner is None or not learner.sound:
        raise Damaged("current")
    return learner


def enrol(db: Connection, learner: str) -> str:
    """Like `resolve`, for writing: work is kept even if damage has taken its learner's row."""
    if learner := resolve(db, learner):
        db.execute("INSERT OR IGNORE INTO learners VALUES (?, '')", (learner,))
    return learner


def rename(db: Connection, learner: str, name: str) -> None:
    """Name a learner, with a number added if another has that name."""
    learner = enrol(db, learner)
    others = db.execute("SELECT name FROM learners WHERE id != ?", (learner,))
    taken = {name_key(other) for (other,) in others}
    stem, numbers = name[: MAX_NAME - 10].rstrip(), count(2)
    while name_key(name) in taken:
        name = f"{stem} ({next(numbers)})"
    db.execute("UPDATE learners SET name = ? WHERE id = ?", (name, learner))


def versions(db: Connection, learner: str, key: str, limit: int = -1) -> list[Value]:
    """What is stored under a key, newest first."""
    rows = db.execute(
        "SELECT key, time, text FROM remembered WHERE learner = ? AND key = ?"
        " ORDER BY time DESC, text DESC LIMIT ?",
        (learner, key, limit),
    )
    values = [Value(*row) for row in rows]
    if not all(value.sound for value in values):
        raise Damaged("remembered")
    return values


def newest_under(db: Connection, learner: str, prefix: str) -> list[Value]:
    query = "SELECT DISTINCT key FROM remembered WHERE learner = ?1 AND instr(key, ?2) = 1"
    return [versions(db, learner, key, 1)[0] for (key,) in db.execute(query, (learner, prefix))]


def remember(db: Connection, learner: str, value: Value) -> None:
    """Replace the newest version of a key, even one that came from a machine with a fast clock."""
    time = value.time
    if newest := versions(db, learner, value.key, 1):
        time = min(max(time, newest[0].time + 0.001), LAST_TIME)
        db.execute(
            "DELETE FROM remembered WHERE learner = ? AND key = ? AND time = ? AND text IS ?",
            (learner, value.key, newest[0].time, newest[0].text),
        )
    _add_version(db, learner, Value(value.key, time, value.text))


def _add_version(db: Connection, learner: str, value: Value) -> None:
    db.execute(
        "INSERT INTO remembered SELECT ?1, ?2, ?3, ?4 WHERE NOT EXISTS (SELECT 1 FROM"
        " remembered WHERE learner = ?1 AND key = ?2 AND time = ?3 AND text IS ?4)",
        (learner, value.key, value.time, value.text),
    )


def values_of(db: Connection, learner: str, *, drafts: bool) -> tuple[Value, ...]:
    query = "SELECT DISTINCT key FROM remembered WHERE learner = ? ORDER BY key"
    keys = [key for (key,) in db.execute(query, (learner,))]
    values = (value for key in keys for value in versions(db, learner, key))
    return tuple(value for value in values if drafts or not value.key.startswith(DRAFT))


def work_of(db: Connection, learner: Learner) -> Work:
    attempts = log.select(db, learner.id, {})
    if len({attempt.id for attempt in attempts}) < len(attempts):
        raise Damaged("attempts")
    return Work(learner, tuple(attempts), values_of(db, learner.id, drafts=True))


def combine(db: Connection, source: str, target: str) -> None:
    """Make one learner of two. The source's id becomes another name for the target's."""
    known = find(db, source)
    source, target = resolve(db, source) or source, enrol(db, target)
    if target in (source, NOBODY):
        return
    work = work_of(db, known or Learner(source))
    _retire(db, source, target)
    _add_work(db, work)


def remove(db: Connection, learner: str) -> bool:
    """Delete a learner and their work, unless they are the only one."""
    learner = resolve(db, learner)
    others = [one.id for one in everyone(db) if one.id != learner]
    if others and learner:
        _retire(db, learner, NOBODY)
    return bool(others)


def _retire(db: Connection, learner: str, heir: str) -> None:
    for table in ("attempts", "remembered", *summaries.TABLES):
        db.execute(f"DELETE FROM {table} WHERE learner = ?", (learner,))
    db.execute("DELETE FROM learners WHERE id = ?", (learner,))
    default = heir or everyone(db)[0].id
    db.execute("UPDATE current SET learner = ? WHERE learner = ?", (default, learner))
    db.execute("UPDATE aliases SET learner = ? WHERE learner = ?", (heir, learner))
    db.execute("INSERT OR REPLACE INTO aliases VALUES (?, ?)", (learner, heir))


def merge(db: Connection, works: Sequence[Work]) -> Imported:
    """Add what is new. The first learner is the default one where the work came from."""
    for work in works:  # A removed learner's own file is the one way to bring them back.
        db.execute("DELETE FROM aliases WHERE id = ? AND learner = ?", (work.learner.id, NOBODY))
    if works and _is_newcomer_here(db, works):
        combine(db, resolve(db, None), works[0].learner.id)
    added = sum(_add_work(db, work) for work in works)
    ids = {resolve(db, work.learner.id) for work in works}
    return Imported(tuple(one for one in everyone(db) if one.id in ids), added, current(db))


def _is_newcomer_here(db: Connection, works: Sequence[Work]) -> bool:
    """Whether the default learner is a blank, whose place the file's first learner can take."""
    here, first = current(db), works[0].learner
    if here.name or find(db, first.id) or any(find(db, w.learner.id) == here for w in works):
        return False
    return not has_work(db, here.id)


def has_work(db: Connection, learner: str) -> bool:
    saved = "SELECT 1 FROM remembered WHERE learner = ? AND length(text) > ? AND key NOT GLOB ?"
    has_saved = db.execute(saved, (learner, LONGEST_SETTING, f"{DRAFT}*")).fetchone()
    return bool(has_saved or summaries.logged(db, learner))


def _add_work(db: Connection, work: Work) -> int:
    learner = enrol(db, work.learner.id)
    if work.learner.name and find(db, learner) == Learner(learner, ""):
        rename(db, learner, work.learner.name)
    for value in work.values:
        _add_version(db, learner, value)
    return log.add(db, learner, work.attempts)
