"""Making the database's tables, and bringing an older release's up to date."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection

from cardwidgets.formats import DATABASE
from cardwidgets.progress import summaries
from cardwidgets.progress.faults import Damaged

_TABLES = {"learners", "current", "aliases", "remembered", "attempts", "solved", "tallies", "days"}
# Version 1 kept its summaries by triggers, by UTC days, and with shown answers as assisted.
_FROM_1 = """
    DROP TRIGGER note_solution; DROP TRIGGER count_attempt; DROP TRIGGER recount_attempt;
    DROP VIEW counting; DROP TABLE solved; DROP TABLE tallies; DROP TABLE days;
    UPDATE attempts SET outcome = 'shown' WHERE revealed;
"""


def version(db: Connection) -> int:
    """0 for a database with nothing in it."""
    found: int = db.execute("PRAGMA user_version").fetchone()[0]
    DATABASE.check(found)
    return found


def check(db: Connection) -> None:
    tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
    if not (tables >= _TABLES if version(db) > 0 else not tables):
        raise Damaged("schema")


def prepare(db: Connection, first_learner: str) -> None:
    """Make or upgrade the tables, all at once or not at all."""
    found = version(db)
    if found == DATABASE.version:
        return
    script = _FROM_1 if found else Path(__file__).with_name("schema.sql").read_text("utf-8")
    script += Path(__file__).with_name("summaries.sql").read_text("utf-8")
    try:
        with db:
            db.executescript(f"BEGIN IMMEDIATE; {script} PRAGMA user_version = {DATABASE.version};")
            if found:
                summaries.rebuild(db)
            else:
                db.execute("INSERT INTO learners VALUES (?, '')", (first_learner,))
                db.execute("INSERT INTO current VALUES (?)", (first_learner,))
    except sqlite3.Error as error:
        if found and makes_no_sense(error):
            raise Damaged("schema") from error
        raise


def makes_no_sense(error: Exception) -> bool:
    """A garbled table definition shows itself only as a statement that makes no sense."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT)


def are_garbled(db: Connection) -> bool:
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as fresh:
        prepare(fresh, "anyone")
        return _definitions(db) != _definitions(fresh)


def _definitions(db: Connection) -> set[bytes]:
    rows = db.execute("SELECT CAST(sql AS BLOB) FROM sqlite_master WHERE sql NOT NULL")
    return {re.sub(rb"--.*|\s", b"", sql) for (sql,) in rows}
