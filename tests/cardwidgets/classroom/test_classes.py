import pytest

from cardwidgets.classroom import ClassCode, Quiz
from cardwidgets.classroom.classes import (
    FIRST_CLASS,
    all_classes,
    class_with_id,
    find_class,
    make_class,
)
from cardwidgets.classroom.marks.decisions import kept_class_list, kept_pupils
from cardwidgets.errors import UserError
from cardwidgets.files import write_whole
from cardwidgets.views.classroom import ClassReport, QuizMaker, WorksheetMaker
from cardwidgets.views.classroom import Quiz as QuizPage
from cardwidgets.views.live import Remote
from tests.cardwidgets.classroom.marks.test_identities import QUIZ, paper
from tests.cardwidgets.classroom.marks.test_marking_a_class import choose, imported, run
from tests.classes import sit
from tests.driver import Driver
from tests.rooms import Tab, open_room

SEVENTH = b"Name,Email,Group\nAnna Lee,anna7@x.org,7B\nBo Ray,bo@x.org,7B"
EIGHTH = b"Name,Email,Group\nAnna Lee,anna8@x.org,8A\nCy Osk,cy@x.org,8A"


def test_the_folders_of_named_rooms_are_classes(home):
    write_whole(home / "classroom/class-list.txt", b"Ona Usual\n")
    write_whole(home / "classroom/rooms/7b/class-list.txt", b"Rimas Seventh\n")
    for name in ("main", "7b", "8а"):
        (home / "rooms" / name).mkdir(parents=True)
    assert [each.name for each in all_classes()] == ["My class", "7b", "8а"]
    assert kept_class_list(find_class("main")).pupils() == ("Ona Usual",)
    assert kept_class_list(find_class("7B")).pupils() == ("Rimas Seventh",)
    assert kept_class_list(find_class("8А")) is None


def test_a_renamed_class_keeps_its_id_and_frees_its_name(home):
    seventh = make_class(" 7 B ")
    assert seventh.name == "7 B"
    seventh.rename("8 B")
    newcomers = make_class("7 B")
    assert (find_class("8-b"), find_class("7 b")) == (seventh, newcomers)
    assert all_classes() == [FIRST_CLASS, newcomers, seventh]
    assert class_with_id(seventh.id) == seventh and class_with_id("../rooms") is None


@pytest.mark.parametrize(("name", "why"), [("7 b", "already"), ("?", "a letter"), (" ", "Type")])
def test_a_name_must_tell_a_class_from_the_others(home, name, why):
    make_class("7 B")
    with pytest.raises(UserError, match=why):
        make_class(name)
    assert len(all_classes()) == 2


def moodle_file(page):
    name, data = page.click("gradebook", "Moodle").downloads[-1]
    return name.removesuffix(f"-{QUIZ.id}-Moodle.csv"), imported(data)


def first_class():
    page = Driver(ClassReport()).fill("class_name", "7B").click("rename_class").wait()
    return page.upload("class_list", {"a.csv": SEVENTH}).upload(
        "files", {"a": paper("Anna Lee", 4)}
    )


def test_a_second_class_is_offered_and_its_namesake_has_her_own_mark():
    page = first_class().upload("class_list", {"b.csv": EIGHTH})
    assert "the pupils of “7B” have marks" in page.text
    assert kept_pupils(FIRST_CLASS) == ("Anna Lee", "Bo Ray")
    page.click("list_class")
    assert "Quiz marks" not in page.text
    page.upload("files", {"b": paper("Anna Lee", 1)})
    again = Driver(ClassReport()).wait()
    assert moodle_file(page) == moodle_file(again) == ("8A", {"anna8@x.org": 1})
    assert again.click("csv").downloads[-1][1].endswith(b'8A","\'8A"\r\n')
    assert moodle_file(choose(again, "school_class", "7B")) == ("7B", {"anna7@x.org": 4})
    assert moodle_file(page.come_back().wait()) == ("8A", {"anna8@x.org": 1})


def test_the_teacher_may_cancel_or_replace_and_is_not_asked_without_cause():
    page = Driver(ClassReport()).upload("class_list", {"b.csv": EIGHTH})
    assert not page.upload("class_list", {"a.csv": SEVENTH}).values("replace_list")
    page.upload("files", {"a": paper("Bo Ray")})
    assert not page.upload("class_list", {"a": SEVENTH + b"\nNew Boy"}).values("replace_list")
    page.upload("class_list", {"b.csv": EIGHTH}).click("replace_list", "")
    assert kept_pupils(FIRST_CLASS)[1] == "Bo Ray"
    page.click("no_class_list").upload("class_list", {"b.csv": EIGHTH})
    page.click("replace_list", "yes")
    assert kept_pupils(FIRST_CLASS)[1] == "Cy Osk"


def test_other_tabs_see_a_new_list_quiz_and_files():
    report, sheets = Driver(ClassReport()), Driver(WorksheetMaker())
    first_class()
    Driver(QuizMaker()).fill("title", "Trumps").click("tick").click("make")
    assert moodle_file(report.come_back().wait()) == ("7B", {"anna7@x.org": 4})
    assert "Anna Lee" in sheets.come_back().text and "Trumps" in sheets.text
    Driver(ClassReport()).wait().click("forget").click("forget", "yes")
    assert "Quiz marks" not in report.come_back().wait().text


def test_in_a_room_a_new_quiz_never_shows_the_last_ones_marks(tmp_path):
    room = open_room(tmp_path / "room")
    anna = Tab(room, "Anna Lee")
    for answer in sit(QUIZ, "Anna Lee"):
        room.learner_journal(anna.id).record(answer)
    new, teacher = Quiz(ClassCode(QUIZ.code.rules, length=3)), Tab(room)
    teacher.address = f"http://room/87-class-report.html#only={new.id}"
    page = teacher.open(ClassReport).wait()
    Tab(room).open(WorksheetMaker).upload("class_list", {"a.csv": SEVENTH})
    assert "Bo Ray" in page.wait().text
    assert (
        "Nobody has answered this quiz yet" in page.text
        and "4 of 4" not in page.page.select_one(".cs-marks").text
    )
    assert not page.values("gradebook")
    for answer in sit(new, "Anna Lee", {0}):
        room.learner_journal(anna.id).record(answer)
    room.redraw()
    assert imported(page.wait().click("gradebook").downloads[0][1]) == {"anna7@x.org": 2}
    assert page.upload("class_list", {"b.csv": EIGHTH}).values("list_class")


def test_the_commands_make_and_choose_classes(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    first_class()
    for name, data in {"7.csv": SEVENTH, "8.csv": EIGHTH, "in/a": paper("Anna Lee", 1)}.items():
        write_whole(tmp_path / name, data)
    report = "report in --out r.csv --moodle m.csv"
    assert run(f"{report} --class 7b --class-list 8.csv") == 1
    assert run(f"{report} --class 8A") == 1
    said = capsys.readouterr().err
    assert "not the list of “7B”" in said and "no class called 8A" in said
    assert run(f"{report} --class 8A --class-list 8.csv") == 0
    find_class("8a").rename("9A")
    assert "Class: 8A\nClass list: 2 pupils" in capsys.readouterr().out
    for options in ("--class 9a", "--class-list 8.csv"):
        assert run(f"{report} {options}") == 0
        assert capsys.readouterr().out.startswith("Class: 9A\n")
        assert imported((tmp_path / "m.csv").read_bytes()) == {"anna8@x.org": 1}
        assert (tmp_path / "r.csv").read_bytes().endswith(b',"\'9A"\r\n')


def test_starting_again_asks_before_it_removes_the_files():
    page = first_class().click("forget").click("forget", "")
    assert moodle_file(page) == moodle_file(Driver(ClassReport()).wait())


def test_the_headings_of_a_list_are_not_counted_as_left_out():
    page = Driver(ClassReport()).upload("class_list", {"a.csv": SEVENTH})
    assert page.page.select_one(".cs-class-list summary").text == "Class list: 2 pupils"
    assert "1 row left out" in page.upload("class_list", {"a": SEVENTH + b"\nTotal,2"}).text


def test_a_quiz_can_be_started_in_a_room_before_it_has_a_code(tmp_path):
    room = open_room(tmp_path / "room")
    anna, remote = Tab(room, "Anna Lee"), Tab(room).open(Remote)
    Tab(room).open(QuizMaker).fill("title", "Trumps").click("tick")
    assert "Everyone is sent to “Trumps (A" in remote.click("named").status
    assert "Question 1 of 10" in anna.open(QuizPage).text
