"""The sums beside the attempt log, which spare a page from reading it. See summaries.sql."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from sqlite3 import Connection
from typing import Any

from cardwidgets.progress.attempt import Outcome
from cardwidgets.progress.days import day_of
from cardwidgets.progress.faults import Damaged
from cardwidgets.progress.schema import LAST_TIME

TABLES = ("solved", "tallies", "days", "digests")
ENTRY = "exercise, rule, time, tries, id, outcome"
Entry = tuple[str, str, float, int, str, str, int]
"""Those columns, and a weight: 1 or 0 for a new attempt, -1 for one that stops counting."""


@dataclass(frozen=True)
class OutcomeCounts:
    clean: int = 0  # Right at the first try, with no help.
    assisted: int = 0  # Found after a hint or a wrong try.
    wrong: int = 0
    shown: int = 0  # Not found: the learner asked for the answer.

    @property
    def total(self) -> int:
        return self.clean + self.assisted + self.wrong + self.shown


def add(db: Connection, learner: str, entries: Sequence[Entry]) -> None:
    _add_to_counts(db, learner, entries)
    _add_to_days(db, learner, entries)
    _add_to_solved(db, learner, (entry for entry in entries if entry[5] != "wrong"))


def _add_to_counts(db: Connection, learner: str, entries: Iterable[Entry]) -> None:
    sums: dict[str, Counter[str]] = defaultdict(Counter)
    for (rule, outcome, weight), times in Counter((e[1], e[5], e[6]) for e in entries).items():
        sums[rule].update({outcome: weight * times, "logged": times * (weight >= 0)})
    columns = ("clean", "assisted", "wrong", "shown", "logged")
    db.executemany(
        "INSERT INTO tallies VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (learner, rule) DO UPDATE"
        f" SET {', '.join(f'{name} = {name} + excluded.{name}' for name in columns)}",
        [(learner, rule, *(each[name] for name in columns)) for rule, each in sums.items()],
    )


def _add_to_days(db: Connection, learner: str, entries: Iterable[Entry]) -> None:
    sums: dict[tuple[str, int], list[float]] = {}  # The columns began, rounds and clean.
    for _exercise, rule, time, tries, _id, outcome, weight in entries:
        day = sums.setdefault((rule, day_of(time)), [time, 0, 0])
        if time < day[0]:
            day[0] = time
        if not tries:
            day[1] += weight
        if outcome == "clean":
            day[2] += weight
    in_order = sorted(sums)
    db.executemany(
        "UPDATE days SET due = NULL WHERE learner = ? AND rule = ? AND day >= ? AND due NOT NULL",
        [(learner, *earliest) for earliest in dict(reversed(in_order)).items()],
    )
    # In another time zone an attempt can be taken out of another day than it was put in.
    db.executemany(
        "INSERT INTO days (learner, rule, day, began, rounds, clean)"
        " VALUES (?1, ?2, ?3, ?4, max(0, ?5), max(0, ?6)) ON CONFLICT (learner, rule, day) DO"
        " UPDATE SET began = min(began, ?4), rounds = max(0, rounds + ?5),"
        " clean = max(0, min(rounds + ?5, clean + ?6))",
        [(learner, *key, *sums[key]) for key in in_order],
    )


def _add_to_solved(db: Connection, learner: str, solutions: Iterable[Entry]) -> None:
    firsts: dict[str, tuple[float, int, str, str]] = {}
    found: dict[str, int] = defaultdict(int)
    for entry in solutions:
        exercise, solution, weight = entry[0], entry[2:6], entry[6]
        firsts[exercise] = min(solution, firsts.get(exercise, solution))
        found[exercise] += weight * (solution[3] != "shown")
    db.executemany(
        "INSERT INTO solved VALUES (?1, ?2, ?3, ?4, ?5, ?6, 0) ON CONFLICT (learner, exercise) DO"
        " UPDATE SET time = ?3, tries = ?4, id = ?5, outcome = ?6"
        " WHERE (?3, ?4, ?5) < (time, tries, id)",
        [(learner, exercise, *first) for exercise, first in firsts.items()],
    )
    db.executemany(
        "UPDATE solved SET found = found + ? WHERE learner = ? AND exercise = ?",
        [(times, learner, exercise) for exercise, times in found.items()],
    )


def rebuild(db: Connection) -> None:
    """Fill empty summaries from the log."""
    for (learner,) in db.execute("SELECT DISTINCT learner FROM attempts").fetchall():
        query = f"SELECT {ENTRY}, counted FROM attempts WHERE learner = ?"
        entries = db.execute(query, (learner,)).fetchall()
        amounts([entry[column] for entry in entries for column in (2, 3, 6)])
        add(db, learner, entries)


def outcomes(db: Connection, learner: str) -> dict[str, Outcome]:
    rows = db.execute(
        "SELECT exercise, CASE WHEN outcome = 'shown' AND found THEN 'assisted' ELSE outcome END"
        " FROM solved WHERE learner = ?",
        (learner,),
    )
    return dict(rows)


def counts_by_rule(db: Connection, learner: str) -> dict[str, OutcomeCounts]:
    rows = db.execute(
        "SELECT rule, clean, assisted, wrong, shown FROM tallies WHERE learner = ?", (learner,)
    )
    return {rule: OutcomeCounts(*amounts(counts)) for rule, *counts in rows if any(counts)}


def logged(db: Connection, learner: str) -> int:
    query = "SELECT total(logged) FROM tallies WHERE learner = ?"
    return int(db.execute(query, (learner,)).fetchone()[0])


def logged_by_all(db: Connection) -> dict[str, int]:
    return dict(db.execute("SELECT learner, sum(logged) FROM tallies GROUP BY learner"))


def amounts(row: Sequence[Any]) -> Sequence[Any]:
    """A row of counts or times. SQLite does not notice if one has been garbled."""
    for number in row:
        if type(number) not in (int, float) or not 0 <= number < 2 * LAST_TIME:
            raise Damaged("summaries")
    return row
