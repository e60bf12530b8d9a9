"""A Moodle list with two namesakes and a zip of 28 hand-ins become a file for Moodle."""

import pytest

from cardwidgets.classroom import ClassCode, Quiz
from cardwidgets.language import LANGUAGES, _, speaking
from tests.browser.test_classroom import download, press, sees
from tests.classes import export, moodle_class, sit


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_class_goes_from_moodle_back_to_moodle(course, page, tmp_path, language):
    length = 4 + LANGUAGES.index(language)
    quiz = Quiz(ClassCode(("avinas.card-points", "ging.card-points"), length=length))
    listed, handed_in, marks = moodle_class(quiz, language == "ru")
    (tmp_path / "7b.csv").write_bytes(listed)
    (tmp_path / "all.zip").write_bytes(handed_in)
    with speaking(language):
        course.app(page, f"{language}/87-class-report.ipynb")
        page.get_by_label(_("Load a class list")).set_input_files(tmp_path / "7b.csv")
        sees(page, "p29@example.org")
        page.get_by_label(_("Upload pupils' files")).set_input_files(tmp_path / "all.zip")
        page.locator(".cs-doubt", has_text="_1030_").get_by_role("button", name="p0@").dblclick()
        sees(page, _("The others whom the name fits have handed in."))
        press(page, _("That is right"))
        sees(page, _("Nothing is in doubt."))

        course.app(page, f"{language}/87-class-report.ipynb")
        sees(page, _("Nothing is in doubt."))
        written = download(
            page, _("Download the marks for {platform}", platform="Moodle"), tmp_path
        )
    head, *rows = (line.split(",") for line in written.read_text("utf-8").splitlines())
    assert (head[-1], {row[0]: int(row[-1]) for row in rows}) == (quiz.id, marks)


def test_two_classes_with_a_namesake_keep_their_own_marks(newcomer, course, page, tmp_path):
    quiz = Quiz(ClassCode(("avinas.card-points",), length=4))

    def upload(label, data):
        page.get_by_label(label).set_input_files({"name": "a", "mimeType": "", "buffer": data})

    def moodle_file():
        written = download(page, "Download the marks for Moodle", tmp_path)
        return written.name.partition("-")[0], written.read_text("utf-8").split()[1:]

    course.app(page, "en/87-class-report.ipynb")
    page.get_by_text("Add a class, or rename this one").click()
    page.get_by_label("A new class's name").fill("7C")
    press(page, "Add the class")
    sees(page, "The class 7C is open.")
    upload("Load a class list", b"Name,Email\nAnna Lee,a7@x.org\nBo Ray,b@x.org")
    sees(page, "a7@x.org")
    upload("Upload pupils' files", export("Anna Lee", sit(quiz, "Anna Lee")))
    sees(page, "1 pupil has handed in.")
    upload("Load a class list", b"Name,Email,Group\nAnna Lee,a8@x.org,8A\nCy Osk,c@x.org,8A")
    sees(page, "the pupils of “7C” have marks")
    press(page, "Make a new class with this list")
    sees(page, "The class 8A is open.")
    upload("Upload pupils' files", export("Anna Lee", sit(quiz, "Anna Lee", {0, 1})))
    sees(page, "2 of 4")

    course.app(page, "en/87-class-report.ipynb")
    assert moodle_file() == ("8A", ["a8@x.org,2"])
    page.locator("[name=school_class]").select_option(label="7C")
    sees(page, "4 of 4")
    assert moodle_file() == ("7C", ["a7@x.org,4"])
