"""Gather every pupil's progress into one folder, for `cardschool report`.

Root opens no file of a pupil's: a child process with the pupil's rights does, so a link planted
in a home leads only where that pupil could go anyway. The child ignores Python settings and
modules in the home, and what it prints is read as data. The folder is written with the
teacher's rights.
"""

import grp
import os
import pwd
import signal
import subprocess
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from cardwidgets.errors import UserError
from cardwidgets.files import write_together
from cardwidgets.hub import hand_in
from cardwidgets.language import user_error
from cardwidgets.progress import MAX_EXPORT_BYTES, read_export
from cardwidgets.wording.system import os_reason

Account = pwd.struct_passwd
PATIENCE = 60.0  # Seconds for one pupil.


class Collected(NamedTuple):
    name: str
    file: Path | None = None
    fault: str = ""
    """With neither a file nor a fault, the pupil has not started."""


def members(group: str) -> list[Account]:
    """The accounts in a Unix group, whether it is their primary group or a further one."""
    try:
        found = grp.getgrnam(group)
    except KeyError:
        raise user_error("There is no group called {group}.", group=group) from None
    entries = {each.pw_name: each for each in pwd.getpwall() if each.pw_gid == found.gr_gid}
    for name in found.gr_mem:
        with suppress(KeyError):
            entries[name] = pwd.getpwnam(name)
    return [entries[name] for name in sorted(entries)]


def collect(pupils: Iterable[Account], folder: Path, teacher: Account) -> Iterator[Collected]:
    """One file for each pupil, in a new `folder`. A pupil's fault does not stop the others."""
    with _acting_as(teacher):
        # A new folder, private to the teacher, can hold no link planted beforehand.
        try:
            folder.mkdir(mode=0o700)
        except FileExistsError:
            raise user_error("{folder} exists already. Name a new folder.", folder=folder) from None
    for pupil in pupils:
        path, fault = None, ""
        try:
            if export := _export(pupil):
                path = folder / f"{_file_stem(pupil.pw_name)}.json"
                with _acting_as(teacher):
                    write_together({path: export})
        except UserError as error:
            fault = str(error)
        yield Collected(pupil.pw_name, path, fault)


def _export(pupil: Account) -> bytes | None:
    rights: dict[str, Any] = {}
    if pupil.pw_uid != os.geteuid():
        rights = {"user": pupil.pw_uid, "group": pupil.pw_gid, "extra_groups": []}
    try:
        child = subprocess.Popen(
            [sys.executable, "-I", "-m", hand_in.__name__],
            cwd="/",
            env={"HOME": pupil.pw_dir},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
            **rights,
        )
    except OSError as error:
        raise user_error(
            "cardschool cannot be run as this pupil: {reason}.", reason=os_reason(error)
        ) from None
    export = _read_within_limits(child)
    if child.returncode == hand_in.NOT_STARTED:
        return None
    if child.returncode:
        raise user_error("This pupil's progress cannot be read.")
    read_export(export)
    return export


def _read_within_limits(child: "subprocess.Popen[bytes]") -> bytes:
    """A pupil may have put a pipe or a huge file where their progress should be."""

    def stop() -> None:
        with suppress(ProcessLookupError):
            os.killpg(child.pid, signal.SIGKILL)

    assert child.stdout is not None
    watchdog = threading.Timer(PATIENCE, stop)
    watchdog.start()
    try:
        with child:
            return child.stdout.read(MAX_EXPORT_BYTES + 1)
    finally:
        watchdog.cancel()


def _file_stem(account: str) -> str:
    return "".join(c if c.isalnum() or c in "._-" else quote(c, safe="") for c in account)


@contextmanager
def _acting_as(account: Account) -> Iterator[None]:
    if account.pw_uid == os.geteuid():
        yield
        return
    uid, gid, groups = os.geteuid(), os.getegid(), os.getgroups()
    os.setgroups(os.getgrouplist(account.pw_name, account.pw_gid))
    os.setegid(account.pw_gid)
    os.seteuid(account.pw_uid)
    try:
        yield
    finally:
        os.seteuid(uid)
        os.setegid(gid)
        os.setgroups(groups)
