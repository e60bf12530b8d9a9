import csv
import io
import subprocess
from dataclasses import replace
from shutil import which

import openpyxl
import pytest

from cardwidgets.classroom import HandIns, Quiz, write_csv
from cardwidgets.classroom.marks.spreadsheet import canvas, moodle
from cardwidgets.errors import UserError
from cardwidgets.exercises import parse_task
from tests.classes import add, build_report, export, read_class_list, sit

QUIZ = Quiz(
    own=(parse_task("points | cards: A♥ K♠"), parse_task("total | cards: 7♥ K♥")), title="Ging"
)
OTHER = Quiz(own=QUIZ.own[:1])
CANVAS = """Student,ID,SIS User ID,SIS Login ID,Integration ID,Section,Essay (78)
    Points Possible,,,,,,10.00
"Lee, Ann",501,007,ann,,7B,9
"Ray, Bo",502,,bo,,7B,
"Osk, Cy",503,U3,cy,,7B,"""


def report_on(listed, quiz=QUIZ, only="", more=()):
    hand_ins = HandIns()
    files = [export("Ann Lee", sit(quiz, "Ann Lee", {0})), export("Bo Ray", sit(quiz, "Bo Ray"))]
    for number, data in enumerate([*files, *more]):
        add(hand_ins, f"{number}.json", data)
    return build_report(hand_ins, read_class_list(listed.encode()), only)


def rows(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8"))))


def test_moodle_gets_only_marks_and_columns_that_name_every_pupil():
    listed = (
        "Name,ID number,Username,Email\nAnn Lee,,ann,a@x.org\nBo Ray,2,bo,b@x.org\nCy,3,cy,c@x.org"
    )
    gradebook = moodle(report_on(listed, more=[export("Zed", sit(QUIZ, "Zed"))]))
    assert rows(gradebook.data) == [
        ["Email", "Username", "Ging"],
        ["a@x.org", "ann", "1"],
        ["b@x.org", "bo", "2"],
    ]
    assert all(words in " ".join(gradebook.advice) for words in ("“Email”", "out of 2", "Zed"))


@pytest.mark.parametrize(
    ("title", "heading"),
    [
        ("Ging", "Ging"),
        ("Ging (2)", "Ging [2]"),
        ("Final Score", "Final score"),
        ("ID", "ID."),
        ("=1", "'=1"),
    ],
)
def test_canvas_gets_its_own_columns_back(title, heading):
    assert rows(canvas(report_on(CANVAS, replace(QUIZ, title=title))).data) == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", heading],
        ["Points Possible", "", "", "", "", "2"],
        ["Lee, Ann", "501", "007", "ann", "7B", "1"],
        ["Ray, Bo", "502", "", "bo", "7B", "2"],
    ]


@pytest.mark.parametrize(
    ("write", "listed", "cause"),
    [
        (moodle, "Ann Lee\nBo Ray", "needs a class list with"),
        (moodle, "Name,Email\nAnn Lee,a@x.org\nBo Ray,", "spreadsheet: Bo Ray"),
        (moodle, "Name,ID\nAnn Lee,1.2E+11\nBo Ray,2", "spreadsheet: Ann Lee"),
        (canvas, CANVAS.replace("502", "5.02E+02"), "spreadsheet: Ray, Bo"),
        (moodle, "Name,Email\nAnn Lee,a@x.org\nBo Ray,A@x.org", "Ann Lee and Bo Ray"),
        (moodle, "Name,ID\nAnn Lee,1\nAnn Lee,2\nBo Ray,3", "who is who: Ann Lee"),
        (moodle, "Name,ID\nCy Osk,1", "Nobody"),
        (canvas, "Name,ID\nAnn Lee,1\nBo Ray,2", "its gradebook export"),
    ],
)
def test_a_file_that_would_misplace_a_mark_is_refused(write, listed, cause):
    with pytest.raises(UserError, match=cause):
        write(report_on(listed))


def test_with_one_quiz_chosen_everything_is_about_that_quiz():
    more = [export("Cy Osk", sit(OTHER, "Cy Osk")), export("Zed", sit(OTHER, "Zed"))]
    with pytest.raises(UserError, match="for one quiz"):
        canvas(report_on(CANVAS, more=more))
    report = report_on(CANVAS, only=QUIZ.id, more=more)
    head, *body = rows(write_csv(report)[3:])
    assert [row[:2] for row in body] == [["Lee, Ann", "yes"], ["Ray, Bo", "yes"], ["Osk, Cy", "no"]]
    assert OTHER.id not in "".join(head)
    assert head[-5:] == ["ID", "SIS User ID", "SIS Login ID", "Integration ID", "Section"]
    assert body[0][-5:] == ["501", "'007", "ann", "", "7B"]
    assert len(rows(canvas(report).data)) == 4


@pytest.mark.skipif(not which("soffice"), reason="needs LibreOffice Calc")
def test_libreoffice_keeps_text_as_text_and_marks_as_numbers(tmp_path):
    odd = ["1e5", "Mar 1", "1 March", "Sept 2", "=1+1", "TRUE", "1/2", "9 am", "$5", "(5)", "007"]
    odd += ["50%", "-1", "2024-03-01T09:00", "Mon Mar 1"]
    usual = ["Mark 1", "May", "7B", "Пётр"]
    hand_ins = HandIns()
    add(hand_ins, "a.json", export("Пётр", sit(QUIZ, "Пётр")))
    (tmp_path / "r.csv").write_bytes(write_csv(build_report(hand_ins, odd + usual)))
    # The eager settings: quoted cells are read like any others, and dates are looked for.
    eager = "--infilter=CSV:44,34,76,1,,1033,false,true"
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", eager, "--convert-to", "xlsx", "r.csv"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    _head, *body = openpyxl.load_workbook(tmp_path / "r.xlsx").active.iter_rows()
    assert {row[0].data_type for row in body} == {"s"}
    assert [row[0].value.removeprefix("'") for row in body[: len(odd)]] == odd
    assert [row[0].value for row in body[len(odd) :]] == usual
    assert [cell.value for cell in body[-1][5:7]] == [2, 2]
