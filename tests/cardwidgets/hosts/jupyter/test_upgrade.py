"""From an upgrade that keeps a learner's edits to the start page that they then see."""

import shutil

import nbformat

from cardwidgets import exercise
from cardwidgets.course.catalogue import read_course
from cardwidgets.hosts.jupyter.lessons import shipped_lessons, update_lessons
from cardwidgets.panel.host import START_PAGE
from cardwidgets.views.progress import CourseMap, Welcome
from tests.driver import Driver

FIRST_LESSON = "01-avinas-cards.ipynb"


def edit(path, text):
    notebook = nbformat.read(path, as_version=4)
    notebook.cells[0].source += text
    nbformat.write(notebook, path)


def test_the_map_and_continue_lead_to_the_corrected_lesson(tmp_path, monkeypatch):
    shipped, folder = tmp_path / "shipped/en", tmp_path / "lessons/en"
    shipped.mkdir(parents=True)
    for name in (START_PAGE, FIRST_LESSON):
        shutil.copy(shipped_lessons() / "en" / name, shipped)
    update_lessons(folder.parent, shipped.parent)
    for edition in "12":
        for name in (START_PAGE, FIRST_LESSON):
            edit(folder / name, f"my notes {edition}")
            edit(shipped / name, f"correction {edition}")
        copies = [kept.copy for kept in update_lessons(folder.parent, shipped.parent)]
    # The first release named its copies so too, and they are still in learners' folders.
    assert copies == ["en/00-start-mine-2.ipynb", "en/01-avinas-cards-mine-2.ipynb"]
    assert (folder / "01-avinas-cards-mine.ipynb").exists()

    monkeypatch.chdir(folder)
    first = read_course(folder)[0].exercises[0]
    Driver(exercise(first, "highest | trump: ♥ | cards: K♠ 10♠ 9♠")).click("reveal")
    course_map = Driver(CourseMap()).page
    assert len(course_map.select("li a")) == 1
    assert {link["href"] for link in course_map.select("a")} == {FIRST_LESSON}
    (onward,) = (a for a in Driver(Welcome()).page.select("a") if "Continue" in a.text)
    assert onward["href"] == FIRST_LESSON
