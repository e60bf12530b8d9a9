"""A room whose disk, a small one in a namespace of the test's, really fills up."""

import re
import signal
from contextlib import closing, suppress
from pathlib import Path

from cardwidgets.progress import Journal, read_export
from tests.learners import counts_by_name
from tests.namespaces import isolated, run
from tests.room_server import running_room


def fill(disk, visitor):
    """Again and again, since SQLite gives back the room of its log when a write fails."""
    for page in ("00-start", "53-progress") * 4:
        with suppress(OSError), (disk / "filler").open("ab", buffering=0) as filler:
            while True:
                filler.write(bytes(4096))
        visitor.open(f"en/{page}")


def answer(visitor, times):
    picker = next(x for x in visitor.open("en/50-practice") if x.values("reveal"))
    for _time in range(times):
        picker.click("reveal").click("next")
    return picker


def warning(visitor, text):
    return visitor.until(lambda message: text in message.get("unsaved", "-"))["unsaved"]


def stored(home):
    with closing(Journal(home / "rooms" / "main")) as journal:
        counts = counts_by_name(journal)
    return {name: count for name, count in counts.items() if count}


@isolated
def test_nothing_is_lost_quietly(tmp_path, monkeypatch):
    (home := tmp_path / "disk").mkdir()
    run(f"mount -t tmpfs -o size=8m small {home}")
    (home / "room.log").symlink_to(tmp_path / "room.log")
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    with running_room(home, errors_allowed=True) as room:
        ann, teacher = room.join("Ann"), room.teach()
        teacher.open("en/80-teacher")
        answer(ann, 2)
        fill(home, ann)
        assert "cannot save your work" in answer(ann, 3).text
        answer(room.join("Bo"), 4)
        assert "The disk is full" in warning(teacher, "7 results are not on the disk")
        assert "unsaved.json" in warning(teacher.again(), "7 results")
        assert room.ask(f"{teacher.prefix}/unsaved.json", ann.cookie).status == 403
        file = room.ask(f"{teacher.prefix}/unsaved.json", teacher.cookie).text.encode()

        room.process.send_signal(signal.SIGINT)
        assert any("still open" in line for line in room.process.stdout)
        answer(ann, 1)
        room.process.send_signal(signal.SIGINT)
        assert room.process.wait(60) == 1
        rescued = re.search(r"8 results.*They are in (.*\.json)", room.log.read_text())[1]
    (home / "filler").unlink()
    assert stored(home) == {"Ann": 2}

    with running_room(home) as room:
        teacher = room.teach()
        roster = next(x for x in teacher.open("en/88-live-class") if x.values("restore"))
        assert roster.upload("restore", {"a.json": file}).status == "7 results are back."
        later = {"b.json": Path(rescued).read_bytes()}
        assert roster.upload("restore", later).status == "1 result is back."
        assert "2 pupils have joined" in roster.text and stored(home) == {"Ann": 6, "Bo": 4}
        foreign = file.replace(read_export(file).learners[0].values[0].text.encode(), b"other")
        assert "not a file of this class" in roster.upload("restore", {"c.json": foreign}).status

        fill(home, ann := ann.again(room))
        answer(ann, 2)
        warning(teacher, "2 results")
        (home / "filler").unlink()
        teacher.until(lambda message: message.get("unsaved") == "")
        room.process.send_signal(signal.SIGINT)
        assert room.process.wait(60) == 0 and stored(home) == {"Ann": 8, "Bo": 4}
