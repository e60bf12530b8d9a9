"""Setting a damaged database aside, and reading what is left of it and of its spare copy."""

import shutil
import sqlite3
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from cardwidgets.language import _, ngettext
from cardwidgets.progress import disk, log, people
from cardwidgets.progress.attempt import Attempt
from cardwidgets.progress.faults import Damaged
from cardwidgets.progress.learner import Learner, Value, Work
from cardwidgets.progress.schema import is_id

# Rows are numbered from 1. Reading gives up after this many unreadable ones on end.
_LONGEST_GAP = 20_000
# With this file beside it, a recovery that a crash or a full disk cut short is taken up again.
_MARKER = "not-yet-recovered"
HEADER = 100  # Bytes at the start of every SQLite file.
_LOGS = ("-wal", "-shm", "-journal")


@dataclass(frozen=True)
class RescuedWork:
    works: tuple[Work, ...] = ()
    aliases: tuple[tuple[str, str], ...] = ()

    @property
    def attempts(self) -> int:
        return sum(len(work.attempts) for work in self.works)

    def filled_from(self, older: "RescuedWork") -> "RescuedWork":
        """With whatever it lacks, and nothing that it has a later word on."""
        works = {work.learner.id: work for work in self.works}
        aliases = {alias: heir for alias, heir in older.aliases if alias not in works}
        aliases.update(self.aliases)
        for old in older.works:
            if aliases.get(old.learner.id) != people.NOBODY:
                new = works.get(old.learner.id, old)
                keys = {value.key for value in new.values}
                works[old.learner.id] = Work(
                    new.learner if new.learner.name else old.learner,
                    tuple({each.id: each for each in old.attempts + new.attempts}.values()),
                    new.values + tuple(value for value in old.values if value.key not in keys),
                )
        return RescuedWork(tuple(works.values()), tuple(aliases.items()))

    def restore(self, db: sqlite3.Connection) -> None:
        people.merge(db, self.works)
        for alias, learner in self.aliases:
            if learner == people.NOBODY:
                people.remove(db, alias)
            else:
                people.combine(db, alias, learner)


@dataclass(frozen=True)
class Recovery:
    damaged: Path  # Where the file has been put.
    was_empty: bool
    read: int  # Attempts from that file,
    spared: int  # and others from the spare copy,
    spare_time: float | None  # if there was one.

    def notice(self) -> str:
        if self.was_empty:
            lines = [_("The progress database was empty or missing.")]
        else:
            lines = [
                _(
                    "The progress database was damaged. The damaged file is kept in {folder}.",
                    folder=str(self.damaged.parent),
                ),
                ngettext(
                    "{n} answer was read from it.", "{n} answers were read from it.", self.read
                ),
            ]
        if self.spare_time is None:
            lines.append(_("There was no spare copy."))
        else:
            lines.append(
                ngettext(
                    "{n} answer was added from the spare copy of {when}.",
                    "{n} answers were added from the spare copy of {when}.",
                    self.spared,
                    when=f"{datetime.fromtimestamp(self.spare_time):%Y-%m-%d %H:%M}",
                )
            )
        lines.append(_("If work is missing and you have a progress file, upload it."))
        return " ".join(lines)


def recover(damaged: Path, spare: Path) -> tuple[RescuedWork, Recovery]:
    read, older = rescue(damaged), rescue(spare)
    whole = read.filled_from(older)
    return whole, Recovery(
        damaged,
        was_empty=damaged.stat().st_size == 0,
        read=read.attempts,
        spared=max(0, whole.attempts - read.attempts),
        spare_time=spare.stat().st_mtime if older.works else None,
    )


def set_aside(path: Path) -> Path:
    """Move a database and its write-ahead log to a folder of their own; return its new path."""
    folder = Path(tempfile.mkdtemp(prefix=time.strftime("damaged-%Y-%m-%d-"), dir=path.parent))
    try:
        (folder / _MARKER).touch()
        path.rename(folder / path.name)
    except OSError:  # Windows refuses while another kernel has it open.
        (folder / _MARKER).unlink(missing_ok=True)
        folder.rmdir()
        raise
    for name in (path.name + ending for ending in _LOGS):
        with suppress(FileNotFoundError):
            path.with_name(name).rename(folder / name)
    return folder / path.name


def unrecovered(path: Path) -> list[Path]:
    """Copies of a database that were set aside, and whose rescued work is not yet stored."""
    copies = sorted(path.parent.glob(f"damaged-*/{path.name}"))
    return [copy for copy in copies if copy.with_name(_MARKER).exists()]


def mark_recovered(copy: Path) -> None:
    with suppress(OSError):  # Recovering it once more does no harm.
        copy.with_name(_MARKER).unlink()


def rescue(path: Path) -> RescuedWork:
    found = _rescue(path)
    if not found.attempts:
        with suppress(OSError), tempfile.TemporaryDirectory() as folder:
            return found.filled_from(_rescue(_with_new_header(path, Path(folder))))
    return found


def _with_new_header(path: Path, folder: Path) -> Path:
    """A copy of a file. SQLite reads nothing past a bad header, yet all of ours are much alike."""
    with closing(sqlite3.connect(folder / "model")) as model:
        model.execute("CREATE TABLE anything (at_all)")
    header = bytearray((folder / "model").read_bytes()[:HEADER])
    header[28:32] = bytes(4)  # The number of pages, which is then taken from the file's size.
    mended = shutil.copyfile(path, folder / "mended")
    with mended.open("r+b") as file:
        file.write(header)
    with suppress(FileNotFoundError):
        shutil.copyfile(f"{path}-wal", f"{mended}-wal")
    return mended


def _rescue(path: Path) -> RescuedWork:
    try:
        with closing(disk.connect(disk.uri(path, "mode=ro"), 5)) as db:
            db.text_factory = lambda data: data.decode("utf-8", "surrogateescape")
            db.execute("PRAGMA writable_schema = ON")  # Lets SQLite read a file that is cut short.
            db.execute("SELECT 1 FROM sqlite_master")
            return _read(db)
    except (sqlite3.Error, UnicodeDecodeError):
        return RescuedWork()


def _read(db: sqlite3.Connection) -> RescuedWork:
    attempts: dict[str, list[Attempt]] = defaultdict(list)
    values: dict[str, list[Value]] = defaultdict(list)
    for learner, *row in _rows(db, "attempts", f"learner, {log.COLUMNS}"):
        with suppress(Damaged):
            attempt = log.from_row(row)
            attempts[learner].append(attempt)
    for learner, *row in _rows(db, "remembered", "learner, key, time, text"):
        if (value := Value(*row)).sound:
            values[learner].append(value)
    named = (Learner(*row) for row in _rows(db, "learners", "id, name"))
    names = {learner.id: learner.name for learner in named if learner.sound}
    current = [row[0] for row in _rows(db, "current", "learner") if row[0] in names]
    works = (
        Work(Learner(id, names.get(id, "")), tuple(attempts[id]), tuple(values[id]))
        for id in dict.fromkeys([*current, *names, *attempts, *values])
        if is_id(id)
    )
    aliases = (
        row
        for row in _rows(db, "aliases", "id, learner")
        if is_id(row[0]) and (row[1] == people.NOBODY or is_id(row[1]))
    )
    return RescuedWork(tuple(works), tuple((alias, learner) for alias, learner in aliases))


def _rows(db: sqlite3.Connection, table: str, columns: str) -> Iterator[list[Any]]:
    """The readable rows. Each is asked for by itself, since a scan ends at the first bad page."""
    query = f"SELECT rowid, {columns} FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT 1"
    exact = f"SELECT rowid, {columns} FROM {table} WHERE rowid = ?"
    wanted, gap = 1, 0
    while gap < _LONGEST_GAP:
        try:
            row = db.execute(exact, (wanted,)).fetchone() or db.execute(query, (wanted,)).fetchone()
        except (sqlite3.Error, UnicodeDecodeError, OverflowError):
            wanted, gap = wanted + 1, gap + 1
            continue
        if row is None:
            return
        wanted, gap = max(wanted, row[0]) + 1, 0
        yield list(row[1:])
