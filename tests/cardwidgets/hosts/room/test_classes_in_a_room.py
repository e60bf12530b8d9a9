"""Several classes in one process, their doors, and what a quiz keeps from its pupils."""

import signal
import sys
import time
from contextlib import closing

import nbformat
import pytest

from cardwidgets.classroom import ClassCode, Quiz, write_quiz
from cardwidgets.classroom.classes import FIRST_CLASS, SchoolClass, make_class
from cardwidgets.classroom.lists.pupils import Detail, ListedPupil, enrolled, pupils_called
from cardwidgets.classroom.live.live_class import LiveClass
from cardwidgets.errors import UserError
from cardwidgets.exercises import parse_task
from cardwidgets.hosts.room.rooms import Rooms
from cardwidgets.hosts.room.tab import ASK_AGAIN
from cardwidgets.progress import Attempt
from cardwidgets.views import classroom
from cardwidgets.views.live import Remote
from cardwidgets.views.room import Roster
from cardwidgets.visitors.room import LESSON_SECONDS
from tests.answers import enter
from tests.room_server import Closed, Visitor, folder_in, running_room, text_of
from tests.rooms import Tab, open_room

CODE = ClassCode(("avinas.trick-winner",), length=3)
OWN = parse_task("winner | trump: ♣ | leader: West | trick: 7♣ 8♣ J♥ 9♣")
LIST = enrolled(
    [
        ListedPupil("Anna Lee", [Detail("id", "ID", "101")]),
        ListedPupil("Anna Lee", [Detail("id", "ID", "102")]),
        *("Šarūnas Žukas", "Иванов Пётр Ильич", "Bo Ray", "Bo Jo Ray", "Cy Osk", "Cy Osk"),
    ]
)


@pytest.fixture
def room(tmp_path):
    return open_room(tmp_path)


@pytest.fixture
def clock(monkeypatch):
    """Its one item is the seconds that the room's clock is ahead."""
    ahead, real = [0], time.time
    for name in ("time", "cardwidgets.visitors.room", "cardwidgets.classroom.live.live_class"):
        monkeypatch.setattr(f"{name}.time", lambda: real() + ahead[0])
    return ahead


@pytest.mark.parametrize(
    ("typed", "labels"),
    [
        ("zukas  sarunas", ["Šarūnas Žukas"]),
        ("петр иванов", ["Иванов Пётр Ильич"]),
        ("Bo\u2060 Ray", ["Bo Ray"]),
        ("anna lee", ["Anna Lee (101)", "Anna Lee (102)"]),
        ("Lee Anna 102", ["Anna Lee (102)"]),
        ("Anna Lee (101)", ["Anna Lee (101)"]),
        ("Cy Osk 2", ["Cy Osk (2)"]),
        *((each, []) for each in ("Иванов", "B R", "101", "Bo Ray 101", "Anna Lee 103")),
    ],
)
def test_a_typed_name_finds_its_pupil_and_a_guess_finds_nobody(typed, labels):
    assert [each.label for each in pupils_called(typed, LIST)] == labels


def test_the_list_is_never_shown_and_a_wrong_name_can_be_put_right(home):
    FIRST_CLASS.folder.write("class-list.txt", "Ona Listed\nRimas Listed\nUla Listed\n")
    with running_room(home) as room:

        def join(name, cookie="", **more):
            return room.ask("/", cookie, form={"code": room.code, "name": name, **more})

        stranger = join("Ona")
        assert "not on the class list" in stranger.text and not stranger.cookie
        assert "Listed" not in stranger.text + room.ask(f"/?code={room.code}").text
        assert "as the school has them" in stranger.text
        first = join("listed ona")
        page = f"{folder_in(first)}/en/00-start.html"
        assert "Ona Listed Not you?" in text_of(room.ask(page, first.cookie))
        asked = text_of(join("Rimas Listed", first.cookie))
        assert "joined as Ona Listed" in asked and "wrong name: I am Rimas Listed" in asked
        assert folder_in(join("Rimas Listed", first.cookie, means="rename")) == folder_in(first)
        assert "Rimas Listed Not you?" in text_of(room.ask(page, first.cookie))
        assert join("Ona Listed").cookie
        assert not join("Ona Listed", first.cookie, means="rename").cookie

        # The next pupil on that device gets pages of their own, and none of the open ones.
        second = join("Ula Listed", first.cookie, means="another")
        assert folder_in(second) != folder_in(first)
        asking = room.ask(page, second.cookie).getheader("Location").partition("?")[2]
        assert "The code on the board" in room.ask(f"/?{asking}", second.cookie).text
        with pytest.raises(Closed) as closed:
            Visitor(room, second.cookie, folder_in(first)).until(lambda message: False)
        assert closed.value.args == (ASK_AGAIN,)


def test_rooms_that_were_served_apart_open_together_with_their_links(home):
    doors = {}
    for name in ("main", "7б-класс"):
        with closing(Rooms(SchoolClass(name))) as rooms:
            doors[name] = door = rooms.first.door
            door.join(f"Anna of {name}")
    with running_room(home) as served:
        other = doors["7б-класс"]
        assert "7б-класс" in served.ask(f"/?code={other.code}").text
        entered = served.ask(f"/teacher/?key={other.key}")
        for folder, name in ((folder_in(entered), "7б-класс"), ("/teacher/main", "main")):
            panels = Visitor(served, entered.cookie, folder).open("en/88-live-class")
            assert panels[0].text.count("Anna of") == panels[0].text.count(f"Anna of {name}") == 1
    with running_room(home, "--new-key") as served:
        assert {served.ask(f"/teacher/?key={x.key}").status for x in doors.values()} == {403}


def test_the_report_turns_to_another_class_and_shows_only_its_pupils(home):
    other = make_class("8A")
    other.folder.write("class-list.txt", "Rimas Listed\n")
    with running_room(home) as served:
        served.join("Ann Lee")
        teacher = served.teach()
        (report,) = teacher.open("en/87-class-report")
        assert "Ann Lee" in report.wait().text
        report.fill("school_class", other.id)
        teacher.until(lambda _latest: any("go" in each for each in teacher.heard))
        (went,) = [each["go"] for each in teacher.heard if "go" in each]
        assert went == f"../../{other.id}/en/87-class-report"
        prefix = f"/teacher/{other.id}"
        assert "8A" in text_of(served.ask(f"{prefix}/en/87-class-report.html", teacher.cookie))
        (theirs,) = Visitor(served, teacher.cookie, prefix).open("en/87-class-report")
        assert "Rimas Listed" in theirs.wait().text and "Ann Lee" not in theirs.text
        assert "Ann Lee" in report.come_back().text and "Rimas" not in report.text


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_closing_the_room_ends_a_pause_and_a_sending(home):
    with running_room(home) as served:
        remote = served.teach().open("en/88-live-class")[1]
        remote.click("lesson").click("pause", "on")
        served.process.send_signal(signal.SIGINT)
        served.process.wait(60)
    with closing(Rooms(FIRST_CLASS)) as rooms:
        assert rooms.first.in_lesson and (rooms.first.paused, rooms.first.landing) == (False, "")


@pytest.mark.parametrize("ending", ["button", "clock", "restart"])
def test_a_pause_a_sending_and_a_quizs_closed_door_end_with_the_lesson(
    room, tmp_path, clock, ending
):
    Tab(room, "Ann").close()
    remote = Tab(room).open(Remote).fill("code", str(CODE)).click("code").click("pause", "on")
    room.let_in(["Ann"])
    assert not room.door.is_open and not open_room(tmp_path).door.is_open
    if ending == "button":
        remote.click("end")
    else:
        clock[0] = LESSON_SECONDS + 1
        room = open_room(tmp_path) if ending == "restart" else room
        room.redraw()
    assert (room.paused, room.landing, room.door.is_open) == (False, "", True)
    assert Tab(room, "Ann").page == "00-start"
    with pytest.raises(UserError, match="joined already"):
        room.door.join("Ann")


def test_the_teacher_lets_in_latecomers_and_the_whole_class_each_once(room):
    ann, bo, roster = Tab(room, "Ann"), Tab(room, "Bo"), Tab(room).open(Roster)
    ann.close()
    room.shared(LiveClass).set_quiz(Quiz(CODE))

    def refused(*names):
        for name in names:
            with pytest.raises(UserError, match="the teacher can let you"):
                room.door.join(name)
        room.redraw()

    refused("Cy", "Di", "ann", "Bo")
    assert "Let Cy in Let Di in Let ann back in Bo is here already" in roster.text
    roster.click("let_in", "Cy\tDi").click("back_in")
    assert [room.door.join(name).name for name in ("cy", "Di")] == ["cy", "Di"]
    assert room.door.join("ANN").id == ann.id
    refused("Ann", "Bo", "Cy", "Ed")
    bo.close()
    roster.click("back_in")
    Tab(room, "Bo")  # His own device was only asleep.
    refused("Bo")


def test_a_set_quiz_is_dealt_from_a_secret_and_no_other_opens_meanwhile(room, tmp_path):
    ann, live, quiz = Tab(room, "Ann"), room.shared(LiveClass), Quiz(CODE)
    trial = {"mine.txt": write_quiz(Quiz(CODE, (OWN,))).encode()}
    early = ann.open(classroom.Quiz).upload("quiz_file", trial).click("start").panel.taking.tasks
    live.set_quiz(quiz)
    form = ann.open(classroom.Quiz)
    dealt = form.panel.taking.tasks
    assert dealt not in (quiz.tasks("Ann"), early[:3])
    form.click("leave").click("no_file").upload("quiz_file", trial).click("start")
    assert "First finish the quiz" in form.status

    room.end_lesson()
    room = open_room(tmp_path)
    live, form = room.shared(LiveClass), Tab(room, "Ann").open(classroom.Quiz)
    for task in dealt:
        assert live.owed_by(ann.id) and form.panel.round.task == task
        enter(form, task.answers()[0])
        if task.form().one_click:
            form.click("confirm")
    assert "Ann: 3 of 3" in form.text and not live.owed_by(ann.id)


def test_a_go_that_was_begun_with_no_secret_keeps_its_cards(room, monkeypatch):
    ann, live = Tab(room, "Ann"), room.shared(LiveClass)
    live.set_quiz(quiz := Quiz(CODE))
    with monkeypatch.context() as patched:
        patched.setattr(live, "deal", lambda *_asked: "")
        ann.open(classroom.Quiz).click("skip").click("skip")
    assert ann.open(classroom.Quiz).panel.round.task == quiz.tasks("Ann")[1]


def test_the_referee_and_downloads_wait_for_the_quiz(home):
    with running_room(home) as served:
        ann = served.join("Ann")
        (referee,) = ann.open("en/43-referee")
        served.teach().open("en/88-live-class")[1].fill("code", str(CODE)).click("code")
        ann.until(lambda message: "go" in message)
        drawn = referee.frame
        ann.send({"action": "x", "page": ann.page, "cell": referee.cell})
        assert ann.until(lambda message: "go" in message)["go"] == "43-referee"
        assert referee.frame == drawn
        page = f"{ann.prefix}/en/43-referee.html"
        assert "Finish the quiz first" in served.ask(page, ann.cookie).text
        (form,) = ann.open("en/90-quiz")
        form.click("skip").click("skip")
        backup = next(x for x in ann.open("en/53-progress") if x.values("download"))
        assert "First finish the quiz" in backup.click("download").text and not ann.downloads
        (form,) = ann.open("en/90-quiz")
        for _press in range(4):
            form.click("skip")
        assert served.ask(page, ann.cookie).status == 200


def test_a_teachers_own_lesson_is_held_back_by_its_panels_whatever_its_name(home, tmp_path):
    cells = {
        "ask": "from cardwidgets.views.tables import Referee\nReferee()",
        "marks": "from cardwidgets.views.classroom import ClassReport\nClassReport()",
        "plain": "from cardwidgets.views.practice import Practice\nPractice()",
    }
    for name, code in cells.items():
        content = [nbformat.v4.new_markdown_cell(f"# {name}"), nbformat.v4.new_code_cell(code)]
        nbformat.write(nbformat.v4.new_notebook(cells=content), tmp_path / f"{name}.ipynb")
    with running_room(home, "--dir", tmp_path) as served:
        ann, teacher = served.join("Ann"), served.teach()

        def status(name, who=ann):
            return served.ask(f"{who.prefix}/en/{name}.html", who.cookie).status

        # Through the socket first, when the room has not yet read the page.
        ann.send({"open": "en/marks", "page": 1})
        assert ann.until(lambda message: "go" in message)["go"] == "marks"
        assert not any("drawing" in message for message in ann.heard)
        assert [status(name) for name in cells] == [200, 403, 200]
        teacher.open("en/88-live-class")[1].fill("code", str(CODE)).click("code")
        assert [status(name) for name in cells] == [403, 403, 200]
        assert [status(name, teacher) for name in cells] == [200, 200, 200]
        assert {status(x) for x in ("42-scorekeeper", "43-referee", "44-replay")} == {403}


@pytest.mark.parametrize("back", [600, 3 * 86_400])
def test_setting_the_clock_back_hides_no_answers(room, tmp_path, clock, back):
    ann, live = Tab(room, "Ann"), room.shared(LiveClass)

    def answer(right):
        what = {"exercise": "e", "rule": "ging.stake", "task": "t", "answer": "a"}
        ann.journal.record(Attempt(**what, correct=right, time=time.time()))

    answer(False)
    live.clear()
    answer(True)
    clock[0] = -back
    answer(False)
    for ahead in (-back, 0):
        clock[0] = ahead
        for seen in (live, open_room(tmp_path).shared(LiveClass)):
            assert seen.work_of(ann.id).outcomes == ["clean", "wrong"]
    clock[0] = 86_400
    assert not live.work_of(ann.id).outcomes


def test_friends_are_asked_for_no_class_and_no_school_name(home):
    with running_room(home) as room:
        door = text_of(room.ask(f"/?code={room.code}"))
    assert "Join the room" in door and "class" not in door and "school" not in door
