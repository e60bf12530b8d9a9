"""Opening SQLite files, on this computer or a network, and keeping a spare copy of one."""

import os
import sqlite3
import sys
import time
from contextlib import AbstractContextManager
from pathlib import Path, PurePath
from sqlite3 import Connection
from urllib.parse import quote

# A file larger than this takes long enough to copy that it is done only now and then.
QUICK_TO_COPY = 5_000_000
COPY_EVERY = 3600

_NETWORK_SYSTEMS = ("nfs", "cifs", "smb", "afpfs", "afs", "webdav", "fuse.sshfs", "9p", "vboxsf")


def uri(path: PurePath, query: str = "") -> str:
    """Unlike `as_uri`, it leaves a Windows share's server in the path, where SQLite wants it."""
    text = path.as_posix()
    quoted = quote(os.fsencode(text if text.startswith("/") else f"/{text}"), safe="/:")
    return f"file://{quoted}?{query}" if query else f"file://{quoted}"


def connect(address: str, patience: float) -> Connection:
    db = sqlite3.connect(
        address, uri=True, timeout=patience, isolation_level=None, check_same_thread=False
    )
    db.text_factory = bytes.decode  # Garbled text then raises an error that can be told apart.
    return db


def lock(path: Path, patience: float) -> AbstractContextManager[object]:
    from filelock import FileLock

    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    return FileLock(path, timeout=patience)


def journal_mode(folder: Path) -> str:
    """A write-ahead log is quicker, but lives in shared memory, which two computers do not have."""
    return "DELETE" if sys.platform == "emscripten" or is_remote(folder.resolve()) else "WAL"


def is_remote(folder: PurePath) -> bool:
    if folder.drive.startswith("\\\\"):  # `resolve` turns a mapped drive into this form too.
        return True
    if folder.drive:
        return False
    import psutil

    try:
        mounts = [
            m for m in psutil.disk_partitions(all=True) if folder.is_relative_to(m.mountpoint)
        ]
    except OSError:
        return False
    # Of two mounts at one place, the later hides the earlier.
    nearest = max(reversed(mounts), key=lambda mount: len(mount.mountpoint), default=None)
    return nearest is not None and nearest.fstype.startswith(_NETWORK_SYSTEMS)


def spare_of(path: Path) -> Path:
    return path.with_suffix(".spare")


def is_large(path: Path) -> bool:
    return path.exists() and path.stat().st_size > QUICK_TO_COPY


def spare_can_wait(path: Path) -> bool:
    spare = spare_of(path)
    if not (spare.exists() and is_large(path)):
        return False
    return 0 <= time.time() - spare.stat().st_mtime < COPY_EVERY


def keep_spare(db: Connection, path: Path, patience: float) -> None:
    """VACUUM reads every row, so it fails on a damaged file and the last good copy stays."""
    partial = path.with_suffix(".partial")
    with lock(path.with_suffix(".spare-lock"), patience):
        partial.unlink(missing_ok=True)
        try:
            db.execute("VACUUM INTO ?", (uri(partial),))
            with partial.open("r+b") as file:
                os.fsync(file.fileno())
            partial.replace(spare_of(path))
        finally:
            partial.unlink(missing_ok=True)
