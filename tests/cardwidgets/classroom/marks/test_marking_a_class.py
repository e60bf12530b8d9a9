"""From a school's list and its zip to a gradebook, on the page and on the command line."""

import csv
import errno
import io
import re
import shlex
import shutil
from pathlib import Path

import pytest

from cardwidgets.classroom import ClassCode, Quiz
from cardwidgets.classroom.classes import FIRST_CLASS
from cardwidgets.classroom.lists.class_lists import Choices, ClassList
from cardwidgets.classroom.lists.rows import read_table
from cardwidgets.classroom.marks.decisions import keep_choices, kept_class_list, kept_decisions
from cardwidgets.cli import main
from cardwidgets.errors import UserError
from cardwidgets.views.classroom import ClassReport
from tests.classes import export, moodle_class, sit, zipped
from tests.driver import Driver

SAMPLES = Path(__file__).parents[3] / "samples"
QUIZ = Quiz(ClassCode(("avinas.card-points", "ging.card-points"), length=4))
RETAKEN = export("Ann", sit(QUIZ, "Ann", {0, 1}) + sit(QUIZ, "Ann", take=1))
UNCLEAR = b"Name;Imie;Parent\nLee;Ann;Mary Lee\nRay;Bo;Jo Ray\nOsk;Cy;Di Osk\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(line):
    return main(shlex.split(line))


def imported(data):
    return {row[0]: int(row[-1]) for row in list(csv.reader(io.StringIO(data.decode())))[1:]}


def choose(driver, name, text):
    option = next(o for o in driver.page.select(f"[name^='{name}'] option") if text in o.text)
    return driver.fill(option.parent["name"], option["value"])


def ticked(driver):
    return [each.text for each in driver.page.select(".cs-rows .cs-check:has([checked])")]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_command_takes_a_moodle_class_to_a_moodle_file(language, capsys):
    listed, handed_in, marks = moodle_class(QUIZ, language == "ru")
    Path("7b.csv").write_bytes(listed)
    Path("all.zip").write_bytes(handed_in)
    line = f"report all.zip --out r.csv --class-list 7b.csv --moodle m.csv --lang {language}"
    assert (run(line), Path("m.csv").exists()) == (1, False)
    asked = re.findall(r"^\? (\w+) .*_(\d+)_assign", capsys.readouterr().out, re.MULTILINE)
    first, _second = sorted(asked, key=lambda found: found[1], reverse=True)
    assert run(f"{line} --assign {first[0]}=p0@example.org") == 0
    assert imported(Path("m.csv").read_bytes()) == marks
    Path("m.csv").unlink()
    assert (run(line), imported(Path("m.csv").read_bytes())) == (0, marks)
    assert run(f"{line} --forget") == 1


def test_the_page_does_too_and_keeps_the_decision():
    listed, handed_in, marks = moodle_class(QUIZ)
    driver = Driver(ClassReport()).upload("class_list", {"7b.csv": listed})
    driver.upload("files", {"all.zip": handed_in})
    assert "2 hand-ins need a look" in driver.text
    assert not driver.values("gradebook")
    card = next(each for each in driver.page.select(".cs-doubt") if "_1030_" in each.text)
    driver.click("assign", card.find("button", string=re.compile("p0@"))["data-value"])
    again = Driver(ClassReport()).upload("files", {"all.zip": handed_in})
    for page in (driver, again):
        assert imported(page.click("gradebook", "Moodle").downloads[0][1]) == marks
    assert not again.click("unassign").values("gradebook")


def test_two_tabs_keep_both_of_their_decisions():
    files = {"a.json": RETAKEN, "b.json": export("Bo")}
    one, other = (Driver(ClassReport()).upload("files", files) for _tab in range(2))
    assert "Ann 4 of 4 This is a retake. First go: 2 of 4." in choose(one, "counting", "best").text
    choose(other.click("open", other.values("open")[1]), "owner", "Ann")
    assert (
        list(kept_decisions(FIRST_CLASS).counting.values()),
        len(kept_decisions(FIRST_CLASS).owners),
    ) == (["best"], 1)
    assert "Ann 2 of 4" in choose(one, "go-", "1. 2 of 4").text
    assert "Ann 4 of 4" in choose(one, "go-", "As for the class").text


def test_the_command_chooses_the_go(capsys):
    Path("all.zip").write_bytes(zipped({"a.json": RETAKEN}))
    for options, mark in [("", 2), ("--count best", 4), ("", 4), ("--count-for ann=1", 2)]:
        assert run(f"report all.zip --out r.csv --quiz {QUIZ.id.lower()} {options}") == 0
        assert f"{mark} of 4 ← counts" in capsys.readouterr().out
        assert Path("r.csv").read_text("utf-8").splitlines()[1].split(",")[5] == str(mark)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--quiz x", QUIZ.id),
        ("--assign x", "two parts"),
        ("--assign x=Ann", "no hand-in x"),
        ("--count best --count-for Bo=1", "no pupil Bo"),
        ("--count-for Ann=3", "no go"),
        ("--moodle r.csv", "twice"),
        ("--columns 1", "--class-list"),
        ("--class-list 7b.csv", "1 (Name), 2 (Imie), 3 (Parent). Name them"),
        ("--class-list 7b.csv --columns 9", "no column 9"),
        ("--class-list 7b.csv --columns 1,2 --skip-rows 9", "row 9"),
    ],
)
def test_a_bad_flag_is_one_line_and_changes_nothing(options, cause, capsys, home):
    Path("all.zip").write_bytes(zipped({"a.json": RETAKEN}))
    Path("7b.csv").write_bytes(UNCLEAR)
    assert run(f"report all.zip --out r.csv {options}") == 1
    (said,) = capsys.readouterr().err.splitlines()
    assert cause in said
    assert not (Path("r.csv").exists() or (home / "classroom").exists())


def test_the_page_asks_for_columns_and_the_command_knows_the_answer(capsys):
    driver = Driver(ClassReport()).upload("class_list", {"7b.csv": UNCLEAR})
    assert ("not clear" in driver.text, driver.panel.names) == (True, ())
    choose(driver, "column-1", "The name").fill("row-3", "")
    assert ticked(driver) == ticked(Driver(ClassReport())) == ["Lee Ann", "Osk Cy"]
    Path("7b.csv").write_bytes(UNCLEAR)
    assert run("worksheet --out a.html --length 1 --class-list 7b.csv") == 0
    assert capsys.readouterr().out.splitlines()[:5] == [
        "Class list: 2 pupils",
        "    1  left out (headings): Name | Imie | Parent",
        "    2  Lee Ann",
        "    3  left out (you left it out): Ray | Bo | Jo Ray",
        "    4  Osk Cy",
    ]


def test_pasted_names_replace_the_list_but_an_empty_paste_does_not():
    driver = Driver(ClassReport()).fill("pasted", "Lee\tAnn\nRay\tBo\n").click("pasted")
    assert "no names" in driver.fill("pasted", " ").click("pasted").status
    assert Driver(ClassReport()).panel.names == ("Lee Ann", "Ray Bo")


def test_the_first_releases_list_opens_whole_until_it_is_dropped(home):
    (home / "classroom").mkdir()
    (home / "classroom/class-list.txt").write_text("Class Ann\nLee, Bo\nTotal", "utf-8")
    driver = Driver(ClassReport())
    assert driver.panel.names == ("Class Ann", "Lee, Bo", "Total")
    driver.fill("row-3", "")
    assert Driver(ClassReport()).panel.names == ("Class Ann", "Lee, Bo")
    driver.click("no_class_list")
    assert kept_class_list(FIRST_CLASS) is None


def test_the_samples_open(home):
    (home / "classroom").mkdir()
    for name in ("decisions", "class-list"):
        shutil.copy(SAMPLES / f"{name}-v1.json", home / f"classroom/{name}.json")
    assert kept_class_list(FIRST_CLASS).choices == Choices(
        {0: "name", 1: "id"}, {4: False}, "cp1251"
    )
    driver = Driver(ClassReport())
    driver.upload("files", {"a.json": (SAMPLES / "hand-in-v1.json").read_bytes()})
    assert driver.click("gradebook", "Moodle").downloads[0][1].decode().split() == [
        *('ID,"Козыри,', '7Б"', "1002,5")
    ]


@pytest.mark.parametrize(("text", "cause"), [("[", "damaged"), ('{"version": 3}', "newer")])
def test_decisions_that_cannot_be_read_are_not_written_over(home, text, cause):
    (home / "classroom").mkdir()
    (home / "classroom/decisions.json").write_text(text, "utf-8")
    assert cause in Driver(ClassReport()).upload("class_list", {"7b.txt": b"Ann"}).status
    assert (home / "classroom/decisions.json").read_text("utf-8") == text


def test_decisions_that_another_program_has_locked_are_not_written_over(home, monkeypatch):
    (home / "classroom").mkdir()
    kept = shutil.copy(SAMPLES / "decisions-v1.json", home / "classroom/decisions.json")
    read_bytes = Path.read_bytes

    def locked(path):
        if path == kept:
            raise PermissionError(errno.EACCES, "Permission denied")
        return read_bytes(path)

    monkeypatch.setattr(Path, "read_bytes", locked)
    page = Driver(ClassReport()).upload("class_list", {"7b.csv": b"Name,ID\nAnn,1\nBob,2"})
    assert "decisions.json cannot be read" in page.status
    with pytest.raises(UserError, match="cannot be read"):
        keep_choices(FIRST_CLASS, ClassList(read_table(b"Ann\nBob")).choosing(ticks={2: False}))
    assert read_bytes(kept) == read_bytes(SAMPLES / "decisions-v1.json")
