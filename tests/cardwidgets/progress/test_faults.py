import os
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace

import pytest

from cardwidgets.errors import UserError
from cardwidgets.progress import (
    Export,
    Journal,
    Learner,
    Work,
    database,
    disk,
    log,
    read_export,
    recovery,
)
from tests.learners import counts_by_rule, make_default

KERNEL = """
import sys
from cardwidgets.progress import Attempt, journal
print("ready", flush=True)
sys.stdin.readline()
for n in range(int(sys.argv[1])):
    attempt = Attempt(exercise="practice", rule="r", task="♥" * 2000, answer="", correct=True)
    if journal().record(attempt):
        print(attempt.id, flush=True)
"""


def start_kernels(count, attempts):
    command = [sys.executable, "-c", KERNEL, str(attempts)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    kernels = [subprocess.Popen(command, **pipes) for _ in range(count)]
    for kernel in kernels:
        assert kernel.stdout.readline() == "ready\n"
    for kernel in kernels:
        kernel.stdin.close()
    return kernels


def confirmed_by(kernel):
    with kernel:
        return {line.strip() for line in kernel.stdout if line.endswith("\n")}


def stored_in(home):
    with closing(Journal(home)) as book:
        ids = {attempt.id for attempt in book.attempts()}
        assert book.notice is None and len(book.learners()) == 1
        assert counts_by_rule(book)["r"].total == len(ids)
        return ids


@pytest.mark.parametrize("found", [None, b"not a database" * 100], ids=["fresh", "damaged"])
def test_eight_kernels_at_once_lose_no_attempt(home, found):
    if found:
        (home / "progress.sqlite3").write_bytes(found)
    confirmed = set().union(*map(confirmed_by, start_kernels(8, 40)))
    stored = stored_in(home)
    assert len(stored) == 8 * 40 and confirmed <= stored
    assert [copy.read_bytes() for copy in home.glob("damaged-*/*.sqlite3")] == [found] * bool(found)


def test_a_kernel_killed_mid_write_loses_no_confirmed_attempt(home):
    confirmed = set()
    for wait_for in (1, 30, 150):
        [kernel] = start_kernels(1, 10**9)
        confirmed |= {kernel.stdout.readline().strip() for _ in range(wait_for)}
        kernel.kill()
        confirmed |= confirmed_by(kernel)
        assert confirmed <= stored_in(home)


SYNCS = """
import os
from cardwidgets.progress import Attempt, journal
journal().remember("page.draft.x", "")
for n in range(3):
    os.write(1, b"begun")
    journal().record(Attempt(exercise="practice", rule="r", task="", answer="", correct=True))
    os.write(1, b"verdict")
    journal().remember("page.draft.x", str(n))
    os.write(1, b"drafted")
"""


@pytest.mark.skipif(not shutil.which("strace"), reason="needs strace")
def test_an_answer_waits_for_the_disk_and_a_draft_does_not(home):
    command = ["strace", "-y", "-e", "trace=write,fsync,fdatasync", sys.executable, "-c", SYNCS]
    trace = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    calls = re.findall(r'(?<=")(?:begun|verdict|drafted)|(?<=sqlite3-)wal(?=>\))', trace)
    assert calls[calls.index("begun") :][:12] == ["begun", "wal", "verdict", "drafted"] * 3


@contextmanager
def read_only(folder):
    if sys.platform == "win32":
        pytest.skip("a mode does not close a folder")
    paths = [folder, *folder.iterdir()]
    for path in paths:
        path.chmod(0o555)
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    if is_root:  # Permissions do not bind root.
        os.seteuid(65534)
    try:
        yield
    finally:
        if is_root:
            os.seteuid(0)
        for path in paths:
            path.chmod(0o755)


@contextmanager
def full(folder):
    """SQLite finds no room for a single page more."""
    connect = sqlite3.connect

    def cramped(name, **options):
        db = connect(name, **options)
        if "memory" not in name:
            db.execute("PRAGMA max_page_count = 1")
        return db

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sqlite3, "connect", cramped)
        yield


@contextmanager
def locked(folder):
    with closing(sqlite3.connect(folder / "progress.sqlite3")) as db:
        db.execute("BEGIN IMMEDIATE")
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(database, "PATIENCE", 0.01)
            yield


@pytest.mark.parametrize(
    ("fault", "cause"), [(read_only, "cannot be written"), (full, "full"), (locked, "Another")]
)
def test_the_lesson_goes_on_says_so_and_saves_later(attempt, fault, cause):
    made = [attempt(exercise=name, task="♥" * 9000) for name in "abcd"]
    # Not under tmp_path, which only its owner can enter.
    with tempfile.TemporaryDirectory() as name, closing(Journal(Path(name))) as book:
        book.record(made[0])
        book.mastery()
        book.close()
        with fault(Path(name)):
            assert not book.record(made[1]) and not book.record(made[2])
            assert not book.remember("match", "half played")
            assert "not being saved" in book.notice and cause in book.notice
            assert book.solved("c") == made[2] and book.recall("match") == "half played"
            assert book.mastery()["ging.ging"].clean == 3
            assert read_export(book.export()).learners[0].attempts == tuple(made[:3])
            assert book.unsaved()[0].attempts == tuple(made[1:3])
            with pytest.raises(UserError, match="Nothing was changed"):
                book.import_export(Export((Work(Learner("other", "Ona")),)))
        assert book.record(made[3]) and book.notice is None and not book.unsaved()
        with closing(Journal(Path(name))) as other:
            assert other.attempts() == made and other.recall("match") == "half played"
            assert len(other.learners()) == 1


def test_on_a_full_disk_an_answer_costs_no_more_than_the_last(book, attempt, tmp_path, monkeypatch):
    book.record(attempt()), book.close()
    add, costs = log.add, []
    monkeypatch.setattr(log, "add", lambda *given: (costs.append(1), add(*given)))
    with full(tmp_path):
        assert not any(book.record(attempt(task="♥" * 9000)) for _ in range(50))
    assert len(costs) == 2 * 50 and len(book.unsaved()[0].attempts) == 50
    assert book.flush() and (book.unsaved(), book.count()) == ([], 51)


def test_an_answer_is_the_latest_though_the_clock_was_put_back(book, attempt, monkeypatch):
    now = time.time()
    book.record(first := attempt(time=now, exercise="a"))
    monkeypatch.setattr(time, "time", lambda: now - 3600)
    book.record(second := attempt(time=now - 3600, exercise="a", hints=1))
    assert [each.id for each in book.recent(2)] == [second.id, first.id]
    assert book.solved("a") == first and book.since(now)[0].id == second.id


def test_a_learner_leaves_a_large_database_and_its_spare_with_no_new_copy(
    computer, filled, monkeypatch
):
    book = computer()
    book.add_learner("Jonas"), book.close()
    monkeypatch.setattr(disk, "QUICK_TO_COPY", 0)
    monkeypatch.setattr(disk, "keep_spare", None)
    book.remove("ona"), book.close()
    for path in (filled, disk.spare_of(filled)):
        with closing(sqlite3.connect(path)) as db:
            assert db.execute("SELECT count(*) FROM attempts").fetchone() == (0,)
            assert db.execute("SELECT name FROM learners").fetchall() == [("Jonas",)]


def test_work_waits_for_a_folder_that_cannot_be_made(computer, attempt, tmp_path):
    (tmp_path / "here").touch()
    book = computer()
    ona = make_default(book, book.add_learner("Ona").id)
    assert not book.record(made := attempt())
    assert not book.saving and book.attempts() == [made]
    (tmp_path / "here").unlink()
    book.close()
    assert (computer().learner, computer().attempts()) == (ona, [made])


def test_an_import_that_runs_out_of_room_changes_nothing(book, attempt, tmp_path):
    before = book.export_all()
    book.close()
    work = Work(Learner("other", "Ona"), tuple(attempt() for _ in range(200)))
    with full(tmp_path), pytest.raises(UserError, match="full"):
        book.import_export(Export((work,)))
    assert book.export_all() == before


@pytest.fixture
def filled(book, attempt, tmp_path):
    """The path of a database in which Ona has made 400 attempts. It has no spare copy."""
    attempts = tuple(attempt(answer=f"answer {n:03}") for n in range(400))
    book.import_export(Export((Work(Learner("ona", "Ona"), attempts),)))
    book.remember("pack", "four")
    book.close()
    (tmp_path / "here" / "progress.spare").unlink()
    return tmp_path / "here" / "progress.sqlite3"


def lose_a_page(data):
    start = data.index(b"answer 200") // 4096 * 4096
    return data[:start] + bytes(4096) + data[start + 4096 :]


@pytest.mark.parametrize(
    ("damage", "at_least"),
    [
        (lose_a_page, 360),
        (lambda data: data[: len(data) * 3 // 4], 200),
        (lambda data: data.replace(b"answer 200", b"answer \xff00"), 399),
    ],
    ids=["page lost", "cut short", "garbled text"],
)
def test_a_damaged_database_is_set_aside_and_rescued(computer, filled, damage, at_least):
    filled.write_bytes(damaged := damage(filled.read_bytes()))
    book = computer()
    assert at_least <= len(book.attempts()) < 400
    assert book.learners() == [Learner("ona", "Ona")] and book.recall("pack") == "four"
    [copy] = filled.parent.glob("damaged-*/progress.sqlite3")
    assert copy.read_bytes() == damaged
    assert f"{len(book.attempts())} results were read" in book.notice
    assert book.saving and str(copy.parent) in book.notice
    assert computer().notice is None and computer().attempts() == book.attempts()


@pytest.mark.parametrize("lost", [slice(0, 16), slice(16, 18), slice(0, 100)])
def test_a_damaged_header_costs_nothing(computer, filled, lost):
    data = bytearray(filled.read_bytes())
    data[lost] = bytes(len(data[lost]))
    filled.write_bytes(data)
    book = computer()
    assert len(book.attempts()) == 400 and book.learners() == [Learner("ona", "Ona")]
    assert "400 results were read" in book.notice


@pytest.mark.parametrize(("data", "said"), [(b"", "was empty"), (bytes(9000), "0 results were")])
def test_a_total_loss_is_called_one(computer, filled, data, said):
    filled.write_bytes(data)
    book = computer()
    assert book.attempts() == [] and said in book.notice and "no spare copy" in book.notice


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.write_bytes(b""),
        lambda path: path.write_bytes(bytes(9000)),
        lambda path: path.write_bytes(lose_a_page(path.read_bytes())),
        Path.unlink,
    ],
    ids=["emptied", "zeroed", "page lost", "deleted"],
)
def test_the_spare_copy_makes_up_what_is_lost(computer, filled, attempt, damage):
    before = computer()
    before.record(attempt())
    gone = before.add_learner("Slip")
    before.remove(gone.id)
    before.remember("pack", "two")
    whole = before.export_all()
    before.close()
    damage(filled)
    book = computer()
    assert book.export_all() == whole and not book.record(attempt(), learner=gone.id)
    assert sum(map(int, re.findall(r"(\d+) results", book.notice))) == 401
    book.close()
    assert computer().export_all() == whole and len(list(filled.parent.glob("damaged-*"))) == 1


def test_a_damaged_database_does_not_replace_a_good_spare_copy(computer, filled, attempt):
    (first := computer()).record(attempt())
    first.close()
    good = disk.spare_of(filled).read_bytes()
    filled.write_bytes(lose_a_page(filled.read_bytes()))
    unaware = computer()
    assert unaware.record(attempt()) and unaware.notice is None
    unaware.close()
    assert disk.spare_of(filled).read_bytes() == good
    assert len(computer().attempts()) == 402


def test_no_click_waits_for_the_spare_copy(book, attempt, tmp_path):
    book.record(attempt()), book.remember("pack", "four"), book.mastery()
    assert not (spare := tmp_path / "here" / "progress.spare").exists()
    book.close()
    assert spare.exists()


def test_a_windows_share_has_an_address_that_sqlite_takes(tmp_path):
    share = PureWindowsPath(r"\\school\pupils\Ona B\progress.sqlite3")
    assert disk.uri(share) == "file:////school/pupils/Ona%20B/progress.sqlite3"
    assert disk.uri(PureWindowsPath(r"C:\a#\b"), "mode=ro") == "file:///C:/a%23/b?mode=ro"
    assert disk.is_remote(share) and not disk.is_remote(PureWindowsPath(r"C:\a"))
    with pytest.raises(sqlite3.OperationalError, match="authority"):
        disk.connect(share.as_uri(), 0)
    if sys.platform != "win32":  # Where two slashes at the start are as good as one.
        disk.connect(disk.uri(PureWindowsPath(f"/{tmp_path}/file")), 0).close()
        assert (tmp_path / "file").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="a share is known by its path")
def test_a_folder_on_a_network_has_no_write_ahead_log(computer, filled, attempt, monkeypatch):
    mounts = [("/", "ext4"), (str(filled.parent), "autofs"), (str(filled.parent), "nfs4")]
    listed = [SimpleNamespace(mountpoint=place, fstype=kind) for place, kind in mounts]
    monkeypatch.setattr("psutil.disk_partitions", lambda all: listed)
    assert computer().record(attempt()) and computer().record(attempt())
    assert len(computer().attempts()) == 402 and not list(filled.parent.glob("*-wal"))
    assert computer("local").record(attempt()) and list(filled.parent.parent.glob("local/*-wal"))


def test_a_garbled_table_definition_is_damage_too(computer, filled, attempt):
    filled.write_bytes(filled.read_bytes().replace(b"began REAL", b"begun REAL"))
    assert computer().record(attempt())
    assert len(computer().attempts()) == 401


def test_a_recovery_that_was_cut_short_is_taken_up_again(computer, filled):
    recovery.set_aside(filled)
    assert len(computer().attempts()) == 400
    assert recovery.unrecovered(filled) == []


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be moved")
def test_an_open_kernel_follows_to_the_new_database(computer, filled, attempt):
    filled.write_bytes(lose_a_page(filled.read_bytes()))
    lesson = computer()
    assert lesson.record(before := attempt())
    computer().attempts()
    assert lesson.record(after := attempt())
    assert computer().recent(2) == [after, before]


def test_a_newer_database_is_left_untouched(computer, filled, attempt):
    with closing(sqlite3.connect(filled)) as db:
        db.execute("PRAGMA user_version = 3")
    before = filled.read_bytes()
    book = computer()
    assert not book.record(made := attempt())
    assert "newer version" in book.notice and book.attempts() == [made] and not book.readable
    book.close()
    assert filled.read_bytes() == before and not list(filled.parent.glob("damaged-*"))
