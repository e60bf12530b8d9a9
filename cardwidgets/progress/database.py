"""The SQLite file, and carrying on when it cannot be used.

A change that the disk refuses waits in a queue and is tried again with the next one. Meanwhile
reads come from a copy in memory that has the waiting changes in it.
"""

import time
from collections import deque
from collections.abc import Callable
from contextlib import AbstractContextManager, closing, suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from threading import RLock
from typing import Literal, TypeVar

from cardwidgets.language import user_error
from cardwidgets.progress import disk, recovery, tables
from cardwidgets.progress.attempt import Attempt, new_id
from cardwidgets.progress.faults import FAULTS, Fault, diagnose

PATIENCE = 5.0  # Seconds to wait for another kernel's write.
SHORT_PATIENCE = 0.02  # Once a wait has failed, the next clicks do not sit through it again.
RETRY_AFTER = 2.0

T = TypeVar("T")
Change = Callable[[Connection], object]
Mode = Literal["read", "write", "durable"]
Answer = tuple[str, Attempt]  # With its learner's id.


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.fault: Fault | None = None
        self.recovery_notice: Callable[[], str] | None = None
        self.unread = False  # Whether the copy in memory lacks a file that may hold work.
        self.unsaved: dict[Change, Answer] = {}  # The waiting changes that store an answer.
        self._disk: Connection | None = None
        self._opened: tuple[int, int] | None = None
        self._memory: Connection | None = None
        self._waiting: deque[Change] = deque()
        self._recovering: list[Path] = []
        self._failed_at = 0.0
        self._changed = False  # Since the spare copy was made.
        self._first_learner = new_id()
        self._turn = RLock()  # A kernel may run widget callbacks in another thread than cells.

    def read(self, query: Callable[[Connection], T]) -> T:
        with self._turn:
            if self.fault and time.monotonic() - self._failed_at > RETRY_AFTER:
                self.flush(SHORT_PATIENCE)
            if not self.fault:
                try:
                    return self._on_disk(query, PATIENCE, "read")
                except FAULTS as error:
                    self._note(error)
            return self._in_memory(query)

    def write(self, change: Change, answer: Answer | None = None) -> bool:
        """Make a change, and say whether it was saved. It must be harmless to repeat.

        One that stores an `answer` waits for the disk itself, and takes all before it along.
        """
        with self._turn:
            self._changed = True
            try:
                patience = SHORT_PATIENCE if self.fault else PATIENCE
                self._on_disk(change, patience, "durable" if answer else "write")
            except FAULTS as error:
                self._note(error)
                self._in_memory(change)
                self._waiting.append(change)
                if answer:
                    self.unsaved[change] = answer
                return False
            return True

    def write_or_refuse(self, change: Callable[[Connection], T]) -> T:
        with self._turn:
            self._changed = True
            try:
                return self._on_disk(change, PATIENCE, "durable")
            except FAULTS as error:
                cause = diagnose(error).value()
                raise user_error("Nothing was changed. {cause}", cause=cause) from error

    def write_if_free(self, change: Change) -> None:
        """Make a change that can be done without, such as filling a cache."""
        with self._turn, suppress(*FAULTS):
            if not self.fault:
                self._on_disk(change, 0)

    def flush(self, patience: float = PATIENCE) -> bool:
        with self._turn:
            if self.fault:
                try:
                    self._on_disk(lambda db: None, patience)
                except FAULTS as error:
                    self._note(error)
            return not self.fault

    def close(self) -> None:
        """Nobody waits for this, so it is when the spare copy is made."""
        with self._turn:
            if self._waiting:
                self.flush()
            with suppress(OSError):
                if self._changed and not disk.spare_can_wait(self.path):
                    self.keep_spare(0)
            self._disconnect()

    def keep_spare(self, patience: float = PATIENCE) -> None:
        with self._turn, suppress(*FAULTS):
            if self._disk and not self.fault and self._is_current():
                disk.keep_spare(self._disk, self.path, patience)
                self._changed = False

    def mend_spare(self, change: Change) -> None:
        """Make a change in the spare copy too, where a new copy would take too long."""
        with (
            suppress(*FAULTS),
            disk.lock(self.path.with_suffix(".spare-lock"), PATIENCE),
            closing(disk.connect(disk.uri(disk.spare_of(self.path), "mode=rw"), PATIENCE)) as spare,
            _transaction(spare),
        ):
            change(spare)

    def _note(self, error: Exception) -> None:
        self.fault, self._failed_at = diagnose(error), time.monotonic()

    def _on_disk(self, job: Callable[[Connection], T], patience: float, mode: Mode = "write") -> T:
        try:
            return self._transact(job, patience, mode)
        except FAULTS as error:
            garbled = self._disk and tables.makes_no_sense(error) and tables.are_garbled(self._disk)
            self._disconnect()
            if not (garbled or diagnose(error) is Fault.DAMAGED):
                raise
        with self._alone(patience):
            if self._opened and self._is_current():  # Unless another kernel has done it.
                recovery.set_aside(self.path)
        return self._transact(job, patience, mode)

    def _transact(self, job: Callable[[Connection], T], patience: float, mode: Mode) -> T:
        """What waits goes first, one change at a time, so a refusal costs the same each time."""
        writing = mode != "read"
        while True:
            if self._disk is None or not self._is_current():
                self._disconnect()
                self._replace_emptied(patience)
                self._queue_recovery()
                self._disk = self._connect(patience)
            db, oldest = self._disk, self._waiting[0] if self._waiting else None
            db.execute(f"PRAGMA busy_timeout = {int(patience * 1000)}")
            if writing := writing or oldest is not None:
                last_answer = len(self.unsaved) == 1 and oldest in self.unsaved
                waits = last_answer if oldest else mode == "durable"
                # NORMAL survives a crash of this process, and EXTRA a power cut.
                db.execute(f"PRAGMA synchronous = {'EXTRA' if waits else 'NORMAL'}")
            with _transaction(db, "IMMEDIATE" if writing else "DEFERRED"):
                tables.version(db)
                if oldest:
                    oldest(db)
                else:
                    result = job(db)
            # Another kernel may have set the file aside meanwhile: then do it again in the new one.
            if self._is_current():
                if not oldest:
                    break
                self.unsaved.pop(self._waiting.popleft(), None)
        if writing:
            while self._recovering:
                recovery.mark_recovered(self._recovering.pop())
            self._drop_memory()
            self.fault = None
        return result

    def _is_current(self) -> bool:
        """Whether the path still leads to the file that was opened."""
        return _identity(self.path) == self._opened

    def _alone(self, patience: float) -> AbstractContextManager[object]:
        """Keep other kernels from creating, opening or moving the file."""
        return disk.lock(self.path.with_suffix(".lock"), patience)

    def _connect(self, patience: float) -> Connection:
        with self._alone(patience):
            is_new = not self.path.exists()
            db = disk.connect(disk.uri(self.path), patience)
            try:
                self._opened = _identity(self.path)
                tables.check(db)
                db.execute(f"PRAGMA journal_mode = {disk.journal_mode(self.path.parent)}")
                db.execute("PRAGMA fullfsync = ON")  # Without it, macOS stops at the disk's cache.
                db.execute("PRAGMA journal_size_limit = 8000000")  # Shrink it after an import.
                db.execute("PRAGMA cache_size = -32000")  # Only an import fills it.
                tables.prepare(db, self._first_learner)
            except BaseException:
                db.close()
                if is_new:  # Or it would be taken for a database that had been emptied.
                    self.path.unlink(missing_ok=True)
                raise
        return db

    def _disconnect(self) -> None:
        if self._disk is not None:
            self._disk.close()
            self._disk = None

    def _replace_emptied(self, patience: float) -> None:
        """SQLite would take such a file for a new one, and say nothing."""
        if recovery.is_emptied(self.path):
            with self._alone(patience):
                if recovery.is_emptied(self.path):  # Unless another kernel was just making it.
                    self.path.touch()
                    recovery.set_aside(self.path)

    def _queue_recovery(self) -> None:
        for copy in recovery.unrecovered(self.path):
            if copy not in self._recovering:
                rescued, self.recovery_notice = recovery.recover(copy, disk.spare_of(self.path))
                self._recovering.append(copy)
                self._changed = True
                # The new file's first learner must not be taken for one in the old file.
                self._first_learner = new_id()
                self._waiting.appendleft(rescued.restore)
                self._drop_memory()

    def _in_memory(self, job: Callable[[Connection], T]) -> T:
        if self._memory is not None:
            with suppress(*FAULTS), _transaction(self._memory):
                return job(self._memory)
        # In a read-only folder SQLite cannot make the files that it reads a WAL database with.
        for start in (self._copy, partial(self._copy, how="mode=ro&immutable=1"), self._rescue):
            with suppress(*FAULTS):
                return self._start_memory(start, job)
        return self._start_memory(lambda memory: None, job)

    def _start_memory(self, start: Change, job: Callable[[Connection], T]) -> T:
        self._drop_memory()
        db = self._memory = disk.connect("file::memory:", 0)
        start(db)
        tables.prepare(db, self._first_learner)
        with _transaction(db):
            for change in self._waiting:
                change(db)
            return job(db)

    def _drop_memory(self) -> None:
        self.unread = False
        if self._memory is not None:
            self._memory.close()
            self._memory = None

    def _copy(self, memory: Connection, how: str = "mode=ro") -> None:
        with closing(disk.connect(disk.uri(self.path, how), SHORT_PATIENCE)) as stored:
            stored.execute("BEGIN")  # With the read lock held, the backup cannot wait for ever.
            tables.check(stored)
            stored.backup(memory)

    def _rescue(self, memory: Connection) -> None:
        tables.prepare(memory, self._first_learner)
        rescued = recovery.RescuedWork()
        if self.fault is not Fault.NEWER:
            rescued.read(self.path)
        with _transaction(memory):
            rescued.restore(memory)
        self.unread = not rescued.works() and self.path.exists()


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    return status.st_dev, status.st_ino


def _transaction(db: Connection, kind: str = "DEFERRED") -> Connection:
    """For `with`, which commits it or rolls it back."""
    db.execute(f"BEGIN {kind}")
    return db
