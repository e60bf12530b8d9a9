from pathlib import Path

import pytest

from cardwidgets.classroom import backup
from cardwidgets.classroom.classes import FIRST_CLASS, all_classes, make_class
from cardwidgets.classroom.marks.decisions import kept_class_list
from cardwidgets.classroom.marks.kept_uploads import kept_uploads
from cardwidgets.classroom.quiz.saved import NamedQuiz, SavedQuizzes
from cardwidgets.errors import UserError
from cardwidgets.hosts.site.pyodide import unzipped, zipped
from cardwidgets.progress import read_export

SAMPLE = (Path(__file__).parents[2] / "samples" / "backup-v1.zip").read_bytes()


def restore(data=SAMPLE):
    return [each.name for each in backup.restore(backup.read_backup(data)[1])]


def lists():
    found = {each.name: kept_class_list(each) for each in all_classes()}
    return {name: it and len(it.pupils()) for name, it in found.items()}


def test_the_sample_is_restored_whole_and_only_once():
    progress, files = backup.read_backup(SAMPLE)
    assert read_export(progress).learners[0].attempts
    assert restore() == restore() == []
    assert backup.teachers_files() == files and len(files) == 6
    assert list(lists()) == ["My class", "8A"] and all(lists().values())
    assert len(kept_uploads(FIRST_CLASS)) == len(SavedQuizzes().listed()) == 1
    assert backup.read_backup(backup.write_backup(progress, files)) == (progress, files)


def test_what_is_there_stays_and_classes_are_never_mixed():
    FIRST_CLASS.folder.write("class-list.txt", "Ona")
    make_class("8a")
    SavedQuizzes().keep(NamedQuiz("1", "Mine"))
    before = backup.teachers_files()
    assert sorted(restore()) == ["8A (2)", "My class (2)"]
    after = backup.teachers_files()
    assert before.items() < after.items() and len(SavedQuizzes().listed()) == 2
    assert lists()["My class"] == 1 and not kept_uploads(FIRST_CLASS)
    assert restore() == [] and backup.teachers_files() == after


def test_a_backup_packed_again_in_a_folder_is_read_and_odd_paths_are_not():
    members = {f"My backup/{name}": data for name, data in unzipped(SAMPLE).items()}
    odd = ("My backup/classroom/../../x.json", "My backup/classroom/.DS_Store", "__MACOSX/._x.json")
    assert backup.read_backup(zipped(members | dict.fromkeys(odd, b""))) == backup.read_backup(
        SAMPLE
    )


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (SAMPLE[:-100], "cut short"),
        (zipped({"ann.json": b"{}"}), "not a cardschool backup"),
        (zipped({backup.LABEL: b'{"version": 2}'}), "newer"),
    ],
    ids=range(3),
)
def test_a_bad_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(UserError, match=cause):
        backup.read_backup(data)
