import json

import pytest

from cardwidgets.course.catalogue import is_for_teachers, neighbours, read_course
from tests.lessons.course import TUTORIALS


def write(folder, name, **about):
    path = folder / f"{name}.ipynb"
    path.write_text(json.dumps({"metadata": {"title": name, "cardschool": about}}))
    return path


def test_metadata_and_not_the_number_places_a_lesson(tmp_path):
    write(tmp_path, "01-unordered", path="ging")
    write(tmp_path, "02-second", path="ging", order=2)
    write(tmp_path, "03-answers", path="ging", order=1.5, audience="teacher")
    write(tmp_path, "04-club", path="Our club")
    write(tmp_path, "85-first", path="ging", order=1)
    course = read_course(tmp_path)
    assert [(each.name, each.game, each.for_teachers) for each in course] == [
        ("85-first", "ging", False),
        ("03-answers", "ging", True),
        ("02-second", "ging", False),
        ("01-unordered", "ging", False),
        ("04-club", "", False),
    ]
    assert neighbours(course[0], tmp_path)[1].name == "02-second"


def test_working_copies_without_a_path_stand_where_the_shipped_lessons_do(tmp_path):
    released = json.loads((TUTORIALS.parent / "tests/samples/code-cells-v1.json").read_bytes())
    for path in (TUTORIALS / "en").glob("*.ipynb"):
        notebook = json.loads(path.read_bytes())
        metadata = notebook["metadata"]
        assert path.name == "00-start.ipynb" or "path" in metadata["cardschool"]
        is_later = path.stem not in released  # These have never been without one.
        for key in () if is_later else ("path", "order", "audience"):
            metadata["cardschool"].pop(key, None)
        (tmp_path / path.name).write_text(json.dumps(notebook))
    assert read_course(tmp_path) == read_course(TUTORIALS / "en")


@pytest.mark.parametrize(
    ("name", "about", "closed"),
    [
        ("88-my-answers", {}, True),
        ("18-my-lesson", {}, False),
        ("18-plan", {"path": "teach"}, True),
        ("18-plan", {"path": "ging", "audience": "Teachers"}, True),
        ("18-plan", {"path": "ging", "order": "first"}, True),
        ("88-open", {"path": "teach", "audience": "everyone"}, False),
    ],
)
def test_which_pages_are_the_teachers_own(tmp_path, name, about, closed):
    assert is_for_teachers(write(tmp_path, name, **about)) is closed
