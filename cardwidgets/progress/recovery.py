"""Setting a damaged database aside, and reading what is left of it and of its spare copy."""

import shutil
import sqlite3
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from cardwidgets.language import _, ngettext
from cardwidgets.progress import disk, log, people
from cardwidgets.progress.attempt import Attempt
from cardwidgets.progress.faults import Damaged
from cardwidgets.progress.learner import Learner, Value, Work
from cardwidgets.progress.schema import is_id, is_name

# Rows are numbered from 1. Reading gives up after this many unreadable ones on end.
_LONGEST_GAP = 20_000
# With this file beside it, a recovery that a crash or a full disk cut short is taken up again.
_MARKER = "not-yet-recovered"
_HEADER = 100  # Bytes at the start of every SQLite file.
_LOGS = ("-wal", "-shm", "-journal")
_UNREADABLE = (sqlite3.Error, UnicodeDecodeError, OverflowError)


class RescuedWork:
    """What can be read of some databases. Each adds only what those before it have no word on."""

    def __init__(self) -> None:
        self._names: dict[str, str] = {}  # The default learner's is first.
        self._aliases: dict[str, str] = {}
        self._attempts: dict[str, dict[str, Attempt]] = defaultdict(dict)
        self._values: dict[str, list[Value]] = defaultdict(list)

    def works(self) -> list[Work]:
        return [
            Work(Learner(id, name), tuple(self._attempts[id].values()), tuple(self._values[id]))
            for id, name in self._names.items()
            if is_id(id) and self._aliases.get(id) != people.NOBODY
        ]

    def restore(self, db: sqlite3.Connection) -> None:
        people.merge(db, self.works())
        for alias, learner in self._aliases.items():
            if learner == people.NOBODY:
                people.remove(db, alias)
            else:
                people.combine(db, alias, learner)

    def read(self, path: Path) -> int:
        """Returns how many attempts there now are."""
        if not self._has_read(path):
            with suppress(OSError), tempfile.TemporaryDirectory() as folder:
                self._has_read(_with_new_header(path, Path(folder)))
        return sum(len(work.attempts) for work in self.works())

    def _has_read(self, path: Path) -> bool:
        with suppress(*_UNREADABLE), closing(disk.connect(disk.uri(path, "mode=ro"), 5)) as db:
            db.text_factory = lambda data: data.decode("utf-8", "surrogateescape")
            db.execute("PRAGMA writable_schema = ON")  # Lets SQLite read a file that is cut short.
            db.execute("SELECT 1 FROM sqlite_master")
            self._read_tables(db)
            return any(_rows(db, "attempts", "id"))
        return False

    def _read_tables(self, db: sqlite3.Connection) -> None:
        for alias, heir in _rows(db, "aliases", "id, learner"):
            if is_id(alias) and alias not in self._names and (heir == people.NOBODY or is_id(heir)):
                self._aliases.setdefault(alias, heir)
        for learner, *row in _rows(db, "attempts", f"learner, {log.COLUMNS}"):
            with suppress(Damaged):
                attempt = log.from_row(row)
                self._attempts[learner].setdefault(attempt.id, attempt)
        settled = {(learner, each.key) for learner, own in self._values.items() for each in own}
        for learner, *row in _rows(db, "remembered", "learner, key, time, text"):
            if (value := Value(*row)).sound and (learner, value.key) not in settled:
                self._values[learner].append(value)
        names = {id: name for id, name in _rows(db, "learners", "id, name") if is_name(name)}
        default = [id for (id,) in _rows(db, "current", "learner") if id in names]
        for id in (*default, *names, *self._attempts, *self._values):
            self._names[id] = self._names.get(id) or names.get(id, "")


def recover(damaged: Path, spare: Path) -> tuple[RescuedWork, Callable[[], str]]:
    """The work, and what words a notice of it in its reader's language."""
    rescued, was_empty = RescuedWork(), not damaged.stat().st_size
    read, whole = rescued.read(damaged), rescued.read(spare)
    copied = datetime.fromtimestamp(spare.stat().st_mtime) if spare.exists() else None

    def notice() -> str:
        kept = _(
            "The progress database was damaged. The damaged file is kept in {folder}.",
            folder=str(damaged.parent),
        )
        some = ngettext("{n} result was read from it.", "{n} results were read from it.", read)
        found = _("The progress database was empty or missing.") if was_empty else f"{kept} {some}"
        spared = _("There was no spare copy.")
        if copied:
            spared = ngettext(
                "{n} result was added from the spare copy of {when}.",
                "{n} results were added from the spare copy of {when}.",
                whole - read,
                when=f"{copied:%Y-%m-%d %H:%M}",
            )
        advice = _("If work is missing and you have a progress file, upload it.")
        return f"{found} {spared} {advice}"

    return rescued, notice


def is_emptied(path: Path) -> bool:
    try:
        return path.stat().st_size < _HEADER
    except FileNotFoundError:
        return disk.spare_of(path).exists() and not unrecovered(path)


def set_aside(path: Path) -> None:
    """Move a database and its write-ahead log to a folder of their own."""
    folder = Path(tempfile.mkdtemp(prefix=time.strftime("damaged-%Y-%m-%d-"), dir=path.parent))
    try:
        (folder / _MARKER).touch()
        path.rename(folder / path.name)
    except OSError:  # Windows refuses while another kernel has it open.
        shutil.rmtree(folder)
        raise
    for name in (path.name + ending for ending in _LOGS):
        with suppress(FileNotFoundError):
            path.with_name(name).rename(folder / name)


def unrecovered(path: Path) -> list[Path]:
    """Copies of a database that were set aside, and whose rescued work is not yet stored."""
    copies = sorted(path.parent.glob(f"damaged-*/{path.name}"))
    return [copy for copy in copies if copy.with_name(_MARKER).exists()]


def mark_recovered(copy: Path) -> None:
    with suppress(OSError):  # Recovering it once more does no harm.
        copy.with_name(_MARKER).unlink()


def _with_new_header(path: Path, folder: Path) -> Path:
    """A copy of a file. SQLite reads nothing past a bad header, yet all of ours are much alike."""
    with closing(sqlite3.connect(folder / "model")) as model:
        model.execute("CREATE TABLE anything (at_all)")
    header = bytearray((folder / "model").read_bytes()[:_HEADER])
    header[28:32] = bytes(4)  # The number of pages, which is then taken from the file's size.
    mended = shutil.copyfile(path, folder / "mended")
    with mended.open("r+b") as file:
        file.write(header)
    with suppress(FileNotFoundError):
        shutil.copyfile(f"{path}-wal", f"{mended}-wal")
    return mended


def _rows(db: sqlite3.Connection, table: str, columns: str) -> Iterator[list[Any]]:
    """The readable rows. Each is asked for by itself, since a scan ends at the first bad page."""
    query = f"SELECT rowid, {columns} FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT 1"
    exact = f"SELECT rowid, {columns} FROM {table} WHERE rowid = ?"
    wanted, gap = 1, 0
    while gap < _LONGEST_GAP:
        try:
            row = db.execute(exact, (wanted,)).fetchone() or db.execute(query, (wanted,)).fetchone()
        except _UNREADABLE:
            wanted, gap = wanted + 1, gap + 1
            continue
        if row is None:
            return
        wanted, gap = max(wanted, row[0]) + 1, 0
        yield list(row[1:])
