import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path

import pytest

from cardwidgets.errors import UserError
from cardwidgets.hosts.jupyter import lessons
from cardwidgets.hosts.jupyter.lessons import MANIFEST, KeptCopy, update_lessons

SAMPLES = Path(__file__).parents[3] / "samples"
LESSON, MINE = "en/01.ipynb", "en/01-mine.ipynb"


def write(path, *sources, outputs=()):
    cells = [{"cell_type": "code", "source": text, "outputs": list(outputs)} for text in sources]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"cells": cells}), encoding="utf-8")


def read(path):
    return json.loads(path.read_bytes())["cells"][0]["source"]


def names(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("[!.]*.*")}


@pytest.fixture
def shipped(tmp_path):
    write(tmp_path / "shipped" / LESSON, "first\nedition")
    return tmp_path / "shipped"


@pytest.fixture
def folder(tmp_path, shipped):
    update_lessons(tmp_path / "мои уроки", shipped)
    return tmp_path / "мои уроки"


def test_new_and_deleted_lessons_arrive_without_checkpoints(folder, shipped):
    write(shipped / "en/02.ipynb", "new")
    write(shipped / "en/.ipynb_checkpoints/02-checkpoint.ipynb", "new")
    (folder / LESSON).unlink()
    update_lessons(folder, shipped)
    assert names(folder) == {LESSON, "en/02.ipynb"}


def test_running_and_autosaving_is_not_editing(folder, shipped):
    write(folder / LESSON, ["first\n", "edition"], "", outputs=["ran"])
    saved = (folder / LESSON).read_bytes()
    assert update_lessons(folder, shipped) == [] and (folder / LESSON).read_bytes() == saved
    write(shipped / LESSON, "corrected")
    assert update_lessons(folder, shipped) == []
    assert read(folder / LESSON) == "corrected"


def test_a_corrected_picture_arrives(folder, shipped):
    write(shipped / LESSON, "first\nedition", outputs=["corrected"])
    update_lessons(folder, shipped)
    assert b"corrected" in (folder / LESSON).read_bytes()


def test_edits_stay_in_place_until_the_lesson_changes(folder, shipped):
    write(folder / LESSON, "my notes")
    write(shipped / LESSON, "first\nedition", outputs=["redrawn"])
    assert update_lessons(folder, shipped) == []
    assert read(folder / LESSON) == "my notes"

    write(shipped / LESSON, "corrected")
    assert update_lessons(folder, shipped) == [KeptCopy(lessons.CORRECTED, LESSON, MINE)]
    assert (read(folder / LESSON), read(folder / MINE)) == ("corrected", "my notes")
    assert update_lessons(folder, shipped) == []


def test_each_round_of_edits_gets_its_own_copy(folder, shipped):
    for edition in "123":
        write(folder / LESSON, f"notes {edition}")
        write(shipped / LESSON, f"edition {edition}")
        update_lessons(folder, shipped)
    assert {read(path) for path in folder.glob("en/*mine*")} == {"notes 1", "notes 2", "notes 3"}


def test_an_old_edition_saved_by_an_open_tab_is_corrected_again(folder, shipped):
    write(shipped / LESSON, "corrected")
    update_lessons(folder, shipped)
    write(folder / LESSON, "first\nedition")
    assert update_lessons(folder, shipped) == []
    assert read(folder / LESSON) == "corrected"


def test_own_files_survive_even_when_a_new_lesson_takes_their_name(folder, shipped):
    write(folder / "en/02.ipynb", "my own")
    write(folder / "en/notes.ipynb", "my notes")
    write(shipped / "en/02.ipynb", "new lesson")
    update_lessons(folder, shipped)
    assert read(folder / "en/02-mine.ipynb") == "my own"
    assert read(folder / "en/notes.ipynb") == "my notes"


@pytest.mark.parametrize("damage", [b"", b'{"cells": [{"sou', b"\xff\x00\xfe", b"[]", b"{}"])
def test_a_damaged_lesson_is_restored_and_kept(folder, shipped, damage):
    (folder / LESSON).write_bytes(damage)
    assert update_lessons(folder, shipped) == [KeptCopy(lessons.DAMAGED, LESSON, MINE)]
    assert (folder / MINE).read_bytes() == damage
    assert read(folder / LESSON) == "first\nedition"


def test_a_withdrawn_lesson_goes_unless_edited(folder, shipped):
    write(shipped / "en/02.ipynb", "second")
    update_lessons(folder, shipped)
    write(folder / LESSON, "my notes")
    shutil.rmtree(shipped / "en")
    assert update_lessons(folder, shipped) == [KeptCopy(lessons.WITHDRAWN, LESSON, LESSON)]
    assert update_lessons(folder, shipped) == []
    assert names(folder) == {LESSON}


@pytest.mark.parametrize("damage", [b"", b"[]", b'{"version": 1, "files": {"a": 3}}'])
def test_a_damaged_manifest_loses_no_edits(folder, shipped, damage):
    write(folder / LESSON, "my notes")
    (folder / MANIFEST).write_bytes(damage)
    update_lessons(folder, shipped)
    assert read(folder / MINE) == "my notes"


def test_a_version_1_manifest_is_understood(folder, shipped):
    shutil.copy(SAMPLES / "lessons-manifest-v1.json", folder / MANIFEST)
    write(shipped / LESSON, "corrected")
    assert update_lessons(folder, shipped) == []
    assert read(folder / LESSON) == "corrected"


def test_a_newer_manifest_is_left_alone(folder, shipped):
    (folder / MANIFEST).write_bytes(b'{"version": 2}')
    with pytest.raises(UserError, match="newer cardschool"):
        update_lessons(folder, shipped)
    assert (folder / MANIFEST).read_bytes() == b'{"version": 2}'


@pytest.mark.parametrize("writes", range(4))
def test_an_update_cut_short_can_be_run_again(folder, shipped, monkeypatch, writes):
    write(folder / LESSON, "my notes")
    write(shipped / LESSON, "corrected")
    write(shipped / "en/02.ipynb", "new")
    done = count()

    def fail_in_turn(_file):
        if next(done) == writes:
            raise OSError("disk full")

    with monkeypatch.context() as patch, pytest.raises(OSError, match="disk full"):
        patch.setattr("os.fsync", fail_in_turn)
        update_lessons(folder, shipped)
    update_lessons(folder, shipped)
    found = {name: read(folder / name) for name in names(folder)}
    assert found == {LESSON: "corrected", MINE: "my notes", "en/02.ipynb": "new"}


def test_launchers_at_once_keep_one_copy(folder, shipped):
    write(folder / LESSON, "my notes")
    write(shipped / LESSON, "corrected")
    with ThreadPoolExecutor(4) as pool:
        updates = list(pool.map(lambda _: update_lessons(folder, shipped), range(4)))
    assert sum(len(update) for update in updates) == 1
    assert read(folder / MINE) == "my notes"


def test_a_notebook_for_writing_code_in_stays_in_front_of_the_learner(folder, shipped):
    write(folder / LESSON, "my code")
    cells = [{"cell_type": "code", "source": "second edition"}]
    newer = {"cells": cells, "metadata": {"cardschool": {"kernel": True}}}
    (shipped / LESSON).write_text(json.dumps(newer), encoding="utf-8")
    beside = "en/01-new.ipynb"
    assert update_lessons(folder, shipped) == [KeptCopy(lessons.WRITTEN_IN, LESSON, beside)]
    assert update_lessons(folder, shipped) == []
    assert (read(folder / LESSON), read(folder / beside)) == ("my code", "second edition")
