"""Why progress cannot be saved, and how to say so."""

import errno
import sqlite3
from enum import Enum

from cardwidgets.formats import TooNew
from cardwidgets.language import Message


class Damaged(Exception):
    """The database holds something that was never put there."""


FAULTS = (sqlite3.Error, OSError, UnicodeDecodeError, Damaged, TooNew)


class Fault(Enum):
    """Its value words the cause."""

    FULL = Message("The disk is full.")
    UNWRITABLE = Message("The data folder cannot be written to.")
    LOCKED = Message("Another program is using the progress database.")
    DAMAGED = Message("The progress database is damaged.")
    NEWER = Message("The progress database is from a newer version of cardschool.")


def diagnose(error: Exception) -> Fault:
    if isinstance(error, TooNew):
        return Fault.NEWER
    if isinstance(error, Damaged | UnicodeDecodeError):
        return Fault.DAMAGED
    if isinstance(error, TimeoutError):
        return Fault.LOCKED
    if isinstance(error, OSError):
        return Fault.FULL if error.errno in (errno.ENOSPC, errno.EDQUOT) else Fault.UNWRITABLE
    code = getattr(error, "sqlite_errorcode", 0)
    # The second means that there is no room for the write-ahead log's index.
    if code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_SHMSIZE):
        return Fault.FULL
    if code & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return Fault.DAMAGED
    is_locked = code & 0xFF in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)
    return Fault.LOCKED if is_locked else Fault.UNWRITABLE
