"""A room at the end of a school year, for `benchmarks.school_year`."""

import shutil
import sqlite3
import time
from contextlib import closing
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

from benchmarks.report import answered
from cardwidgets.avinas.table.shared import SharedAvinas
from cardwidgets.classroom import ClassCode, Quiz
from cardwidgets.classroom.marks.marking import exercise_id, quiz_context
from cardwidgets.exercises import Task, generate, rules_of
from cardwidgets.exercises.tutor import MISCONCEPTIONS
from cardwidgets.play.friends.game import TableOptions
from cardwidgets.play.friends.room_tables import MOST_TABLES, RoomTables
from cardwidgets.progress import Attempt, Journal, log, new_id
from cardwidgets.progress.attempt import FIELDS
from cardwidgets.progress.days import DAY
from cardwidgets.visitors.room import Room
from rules.avinas import BASIC, coach, record
from rules.avinas.coach.arena import play_deal

ANSWERS = 3000
MODELS = 3
"""How many pupils' practice is simulated. The others have copies, which are quick to make."""
QUIZZES = [Quiz(ClassCode(rules_of("basic"), length=n)) for n in (9, 10, 11)]
YEAR = 270 * DAY
DEALS_AT_A_TABLE = 5


def name_of(pupil: int) -> str:
    return f"Pupil{pupil} Surname{pupil}"


def _answered(task: Task, rng: Random) -> Attempt:
    slip = rng.random() < 0.2 and rng.choice(list(MISCONCEPTIONS.values())).answers(task)
    return answered(task, (slip or task.answers())[0])


@cache
def _practice(model: int) -> list[Attempt]:
    rng, start = Random(model), time.time() - YEAR - DAY
    count = ANSWERS - sum(quiz.length for quiz in QUIZZES)
    tasks = (generate(rng.choice(rules_of("basic")), rng) for _n in range(count))
    return [replace(_answered(x, rng), time=start + YEAR * n / count) for n, x in enumerate(tasks)]


def _quizzes(name: str) -> list[Attempt]:
    rng, found = Random(name), []
    for term, quiz in enumerate(QUIZZES, 1):
        context, when = quiz_context(quiz, name, new_id(), 0), time.time() - term * YEAR / 4
        for n, task in enumerate(quiz.tasks(name)):
            about = {**context, "number": n}
            found.append(
                replace(_answered(task, rng), exercise=exercise_id(quiz), context=about, time=when)
            )
    return found


def _copy_practice(db: sqlite3.Connection, pupils: list[str]) -> None:
    """In order of time, so that one pupil's rows lie all over the file, as they really would."""
    db.execute("CREATE TEMP TABLE copies (copy, model)")
    copies = [(pupil, pupils[n % MODELS]) for n, pupil in enumerate(pupils)]
    db.executemany("INSERT INTO copies VALUES (?, ?)", copies[MODELS:])
    rest = ", ".join([*FIELDS[1:], "outcome", "task_hash", "counted"])
    indexes = db.execute("SELECT name, sql FROM sqlite_master WHERE name GLOB 'attempts_by_*'")
    for name, _sql in (dropped := indexes.fetchall()):
        db.execute(f"DROP INDEX {name}")
    db.execute(
        f"INSERT INTO attempts SELECT copy, lower(hex(randomblob(16))), {rest}"
        " FROM attempts JOIN copies ON learner = model ORDER BY time"
    )
    for _name, sql in dropped:
        db.execute(sql)
    for table in ("tallies", "days"):
        columns = [row[1] for row in db.execute(f"PRAGMA table_info({table})")][1:]
        copied = f"SELECT copy, {', '.join(columns)} FROM {table} JOIN copies ON learner = model"
        db.execute(f"INSERT INTO {table} {copied}")


def _abandon_tables(room: Room, pupils: list[str]) -> None:
    tables, bots = room.shared(RoomTables), [coach.RuleOfThumb()] * 4
    deals = [
        play_deal(record.numbered_deal(n, BASIC), bots, Random(n)) for n in range(DEALS_AT_A_TABLE)
    ]
    game = {"record": record.dumps(record.Record(BASIC, tuple(deals))), "notes": ""}
    for pupil in pupils[-MOST_TABLES:]:
        table = tables.open(SharedAvinas, TableOptions(), [pupil])
        table.started = True
        table.game = table.kind(table.options, table.people, game)
        table.changed()


def build(home: Path, size: int) -> None:
    folder = home / "rooms" / "main"
    with closing(Journal(folder)) as journal:
        room = Room(journal)
        pupils = [room.door.join(name_of(n)).id for n in range(size)]
        _abandon_tables(room, pupils)
    with closing(sqlite3.connect(folder / "progress.sqlite3", isolation_level=None)) as db:
        db.executescript("PRAGMA journal_mode = OFF; PRAGMA cache_size = -400000; BEGIN")
        for model, pupil in enumerate(pupils[:MODELS]):
            log.add(db, pupil, _practice(model))
        _copy_practice(db, pupils)
        for n, pupil in enumerate(pupils):
            log.add(db, pupil, _quizzes(name_of(n)))
        db.execute("COMMIT")
    shutil.copy(folder / "progress.sqlite3", folder / "progress.spare")
