"""A mark and a decision stay with their pupil, through other lists and other weeks."""

import io
import json
import re
import shutil

import openpyxl
import pytest

from cardwidgets.classroom import ClassCode, Quiz
from cardwidgets.classroom.lists.class_lists import ClassList
from cardwidgets.classroom.lists.known_pupils import recognised, with_list
from cardwidgets.classroom.lists.rows import CODE_PAGES, read_table
from cardwidgets.classroom.marks.spreadsheet import canvas, moodle
from cardwidgets.errors import UserError
from cardwidgets.views.classroom import ClassReport
from tests.cardwidgets.classroom.marks.test_gradebooks import rows
from tests.cardwidgets.classroom.marks.test_identities import (
    NINE,
    NOON,
    QUIZ,
    marks,
    paper,
    report_on,
)
from tests.cardwidgets.classroom.marks.test_marking_a_class import SAMPLES, choose
from tests.classes import at, export, read_class_list, sit
from tests.driver import Driver

MOODLE = b"""First name,Last name,ID number,Email address
Eva,Brandt,2001,eva1@x.org
Eva,Brandt,2002,eva2@x.org
Leo,Marsh,2003,leo@x.org"""
CANVAS = b"""Student,ID,SIS User ID,SIS Login ID,Section
    Points Possible,,,,
"Marsh, Leo",2001,2003,leo@x.org,7B
"Brandt, Eva",7,2002,eva2@x.org,7B
"Brandt, Eva",8,2001,eva1@x.org,7B"""
LEO = export("Leo Marsh", sit(QUIZ, "Leo Marsh", {0, 1, 2}) + sit(QUIZ, "Leo Marsh", {0}, take=1))


def load(data):
    return Driver(ClassReport()).wait().upload("class_list", {"list.csv": data})


def gradebook(driver, platform):
    return rows(driver.click("gradebook", platform).downloads[-1][1])


def give(driver, file, words):
    card = next(each for each in driver.page.select(".cs-doubt") if file in each.text)
    return driver.click("assign", card.find("button", string=re.compile(words))["data-value"])


def test_decisions_follow_the_pupils_from_moodles_list_to_canvass_and_back():
    files = {"a.json": paper("Eva Brandt", 4), "b.json": paper("Eva Brandt", 2), "c.json": LEO}
    choose(give(load(MOODLE).upload("files", files), "a.json", "eva2"), "go-", "2. 3 of 4")
    page = load(CANVAS)
    assert {row[1]: row[-1] for row in gradebook(page, "Canvas")[2:]} == {
        "2001": "3",
        "7": "4",
        "8": "2",
    }
    head, *body = gradebook(page, "Moodle")
    assert head == ["SIS User ID", "SIS Login ID", QUIZ.id]
    assert "“Map from” to “SIS User ID” and “Map to” to “ID number”" in page.text
    assert f"change “{QUIZ.id}” from “Ignore”" in page.text
    expected = {"2001": "2", "2002": "4", "2003": "3"}
    assert {row[0]: row[-1] for row in body} == expected
    assert {row[1]: row[-1] for row in gradebook(load(MOODLE), "Moodle")[1:]} == expected


def test_canvass_ids_settle_namesakes_however_short_and_under_a_later_list_too():
    files = {
        "brandteva_7_8_work.json": paper("Eva Brandt", 4),
        "brandteva_LATE_8_2001_work.json": paper("Eva Brandt", 2),
    }
    assert "Nothing is in doubt" in load(CANVAS).upload("files", files).text
    assert [row[1:] for row in gradebook(load(MOODLE), "Moodle")[1:]] == [
        ["2001", "2"],
        ["2002", "4"],
    ]


def test_the_work_of_a_pupil_who_has_left_does_not_pass_to_her_namesake():
    give(load(MOODLE).upload("files", {"a.json": paper("Eva Brandt")}), "a.json", "eva2")
    page = load(MOODLE.replace(b"Eva,Brandt,2002,eva2@x.org\n", b""))
    assert "You gave it to Eva Brandt (2002), who is not on this list" in page.text
    assert not page.values("gradebook")


def test_a_pupil_keeps_her_marks_under_a_new_surname():
    load(MOODLE).upload("files", {"c.json": LEO})
    page = load(MOODLE.replace(b"Marsh", b"Reed"))
    assert gradebook(page, "Moodle")[1] == ["leo@x.org", "2003", "1"]
    assert "An earlier list had this pupil under that name" in page.text


@pytest.mark.parametrize(
    ("old", "new", "same"),
    [
        ("Name,ID\nAnn Lee,1001", "Name,ID\nAnn Ray,1001", True),
        ("Name,ID\nAnn Lee,1001", "Name,ID\nAnn Lee,1002", False),
        ("Name,ID\nAnn Lee,1", "Name,ID\nBo Ray,1", False),
        ("Name,ID\nAnn Lee,1", "Name,ID\nAnn Lee,2", True),
        ("Name,Email\nAnn Lee,a@x.org", "Name,Username\nAnn Ray,A@x.org", True),
        ("Name,ID,Email\nAnn Lee,1001,a@x.org", "Name,ID,Email\nBo Lee,1002,a@x.org", False),
        ("Name,ID\nAnn Lee,#N/A", "Name,ID\nBo Ray,#N/A", False),
        ("Иванов Пётр", "Петр Ильич Иванов", True),
        ("Ann Lee", "Ann Lee\nAnn Lee", False),
    ],
)
def test_a_pupil_is_found_by_school_id_then_email_then_name(old, new, same):
    known = with_list({}, read_class_list(old.encode()))
    found = recognised(names := read_class_list(new.encode()), known)
    assert bool(found.keys() & known) == same
    assert list(recognised(names, with_list(known, names))) == list(found)


@pytest.mark.parametrize("version", [1, 2])
def test_stored_decisions_follow_their_pupil_to_a_new_list(home, version):
    (home / "classroom").mkdir()
    shutil.copy(SAMPLES / f"decisions-v{version}.json", home / "classroom/decisions.json")
    page = load("Email,ФИО,ID\na@x.org,Пётр Иванов,1002\nb@x.org,Пётр Иванов,1001".encode())
    page.upload("files", {"a.json": (SAMPLES / "hand-in-v1.json").read_bytes()})
    assert gradebook(page, "Moodle")[1:] == [["a@x.org", "1002", "5"]]
    choose(page, "counting", "first")
    assert json.loads((home / "classroom/decisions.json").read_bytes())["version"] == 2


@pytest.mark.parametrize("weeks", [("one.zip", "two.zip"), ("all", "all")])
def test_a_second_weeks_moodle_folder_is_the_same_pupils(weeks):
    second = Quiz(ClassCode(QUIZ.code.rules, length=3))
    files = {
        f"{weeks[0][:3]}/Leo Marsh_31_assignsubmission_file_/a.json": paper("Leo Marsh", 3, NINE),
        f"{weeks[1][:3]}/Leo Marsh_74_assignsubmission_file_/a.json": export(
            "Leo Marsh", at(sit(second, "Leo Marsh"), NOON)
        ),
    }
    for listed in ((), ["Leo Marsh"]):
        report = report_on(files, listed)
        assert (marks(report), len(report.pupils[0].counted)) == ({"Leo Marsh": 3}, 2)


@pytest.mark.parametrize(
    ("value", "form", "shown"),
    [
        (731, "00000", "00731"),
        (123456, "00000", "123456"),
        (731, '"S"0000', "S0731"),
        (12345, "000\\-000", "012-345"),
        (1001.0, "General", "1001"),
        (1001, "#,##0.00", "1001"),
        (88, "0000_);[Red](0000)", "0088"),
    ],
)
def test_an_id_is_what_the_spreadsheet_shows(value, form, shown):
    book = openpyxl.Workbook()
    book.active.append(["Name", "ID number"])
    book.active.append(["Leo Marsh", value])
    book.active["B2"].number_format = form
    book.save(saved := io.BytesIO())
    assert read_class_list(saved.getvalue())[0].identifiers == [shown]


@pytest.mark.parametrize(
    "spoilt",
    [
        "0",
        "00000",
        "#Н/Д",
        "#N/A",
        "#¡VALOR!",
        "#NOM?",
        "NaN",
        "2.003",
        "Err:502",
        "###",
        "-",
        "-12",
        "=A1",
        "@leo",
    ],
)
def test_a_spoilt_id_reaches_no_gradebook(spoilt):
    files = [LEO, paper("Eva Brandt")]
    listed = f"Name,ID number\nEva Brandt,2001\nLeo Marsh,{spoilt}"
    with pytest.raises(UserError, match=r"spreadsheet: Leo Marsh\.$"):
        moodle(report_on(files, read_class_list(listed.encode())))
    report = report_on([LEO], read_class_list(CANVAS.replace(b"2003", spoilt.encode())))
    assert rows(moodle(report).data)[1] == ["leo@x.org", "1"]
    assert rows(canvas(report).data)[2] == ["Marsh, Leo", "2001", "", "leo@x.org", "7B", "1"]


def test_namesakes_whose_look_ups_failed_are_two_pupils():
    listed = read_class_list(
        "Name,ID\nEva Brandt,#N/A\nEva Brandt,#N/A\nLeo Marsh,'００７".encode()
    )
    assert [(each.label, each.identifiers) for each in listed] == [
        ("Eva Brandt (1)", []),
        ("Eva Brandt (2)", []),
        ("Leo Marsh", ["007"]),
    ]


def test_the_advice_says_when_a_go_is_unfinished():
    report = report_on([export("Leo Marsh", sit(QUIZ, "Leo Marsh")[:2])], read_class_list(MOODLE))
    assert "Unfinished goes are among the marks: Leo Marsh." in moodle(report).advice


@pytest.mark.parametrize(
    "headings", [MOODLE.split(b"\n")[0], b"Full name;Email address\r\n;", b"Student ID,Email"]
)
def test_headings_alone_are_no_pupils_and_replace_no_list(headings):
    load(MOODLE)
    page = load(headings)
    assert ("no names" in page.status, len(page.panel.names)) == (True, 3)


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        (("Chloé Muñoz", "Søren Åberg"), "mac-roman"),
        (("Łukasz Wiśniewski", "Paweł Dąbrowski"), "cp1250"),
        (("Jiří Dvořák", "Tomáš Černý"), "cp1250"),
        (("Иванов Пётр", "Яшина Юлия"), "mac-cyrillic"),
    ],
)
def test_mac_and_central_european_lists_are_read(names, encoding):
    assert read_class_list("\r".join(("Name", *names)).encode(encoding)) == names


@pytest.mark.parametrize("encoding", CODE_PAGES)
def test_the_teacher_can_choose_any_code_page(encoding):
    names = "Łukasz Šimkus", "Zoë Núñez", "Ключко Ян", "Jürgen Möll"
    names = tuple(x for x in names if x.encode(encoding, "ignore").decode(encoding) == x)
    table = read_table("\n".join(names).encode(encoding))
    assert ClassList(table).choosing(code_page=encoding).pupils() == names
