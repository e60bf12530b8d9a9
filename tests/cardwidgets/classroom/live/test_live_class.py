"""A teacher and pupils in one process, each with a host of their own."""

import errno
import json
from pathlib import Path
from random import Random
from unittest.mock import patch

import pytest

from cardwidgets.classroom import ClassCode, Quiz
from cardwidgets.classroom.live.live_class import LiveClass
from cardwidgets.classroom.live.poll import Poll
from cardwidgets.classroom.quiz.saved import SavedQuizzes
from cardwidgets.exercises import Answer, generate, parse_task
from cardwidgets.exercises.exercise_panel import Exercise
from cardwidgets.exercises.generators import kinds_for
from cardwidgets.exercises.tutor.diagnosis import Diagnosis, mistakes
from cardwidgets.exercises.tutor.misconception import MISCONCEPTIONS
from cardwidgets.exercises.tutor.probes import probe
from cardwidgets.progress import read_export
from cardwidgets.progress.database import Database
from cardwidgets.views import classroom
from cardwidgets.views.live import ClassWatch, PlanRemote, Remote, class_question
from cardwidgets.views.steps import Ending
from rules import RULE_IDS
from tests.answers import enter, wrong_answers
from tests.classes import attempt, export
from tests.driver import Driver
from tests.room_server import running_room
from tests.rooms import Tab, open_room

SAMPLES = Path(__file__).parents[3] / "samples"
LESSON, BOARD = "04-avinas-leading", "89-class-question"
TRICK = "winner | trump: ♣ | leader: West | trick: 7♣ 8♣ J♥ 9♣"
WEST, EAST = (Answer(seat) for seat in ("west", "east"))
CODE = ClassCode(("avinas.trick-winner",), length=2)
BELIEF = next(x for x in MISCONCEPTIONS.values() if x.rules_touched[0] == "avinas.trump-order")


class Browser(Tab):
    """It keeps the fragment of where it is sent."""

    def go(self, page):
        self.address = f"http://room/{page}"
        super().go(page.partition("#")[0])


@pytest.fixture
def room(tmp_path):
    return open_room(tmp_path)


def row(watch, name):
    (found,) = (each for each in watch.page.select("tbody tr") if each.th.text == name)
    return found.get_text(" ", strip=True)


def believe(tab, seeds):
    """Answer as one who holds BELIEF."""
    for seed in seeds:
        task = probe(BELIEF, BELIEF.rules_touched[:1], "basic", Random(seed))
        enter(tab.open(Exercise, f"e{seed}", task), mistakes(BELIEF, task)[0])


def sit(tab, wrong=()):
    quiz = tab.open(classroom.Quiz)
    for number in range(CODE.length):
        task = quiz.panel.round.task
        enter(quiz, wrong_answers(task)[0] if number in wrong else task.answers()[0])
        if task.form().one_click:
            quiz.click("confirm")
    return quiz


def test_steps_and_answers_show_as_they_come(room):
    watch = Tab(room).open(ClassWatch)
    ann, bo = Tab(room, "Ann", page=LESSON), Tab(room, "<b>Bo</b>")
    ann.open(Ending, LESSON).fill("steps", 14).fill("step", 5)
    assert "Leading and following Step 5 of 14" in row(watch, "Ann")
    task = ann.open(Exercise, "e", parse_task(TRICK))
    enter(task, EAST)
    assert "✗ 0 right, 1 wrong" in row(watch, "Ann")
    enter(task, WEST)
    assert "✗ ○ 1 right, 1 wrong" in row(watch, "Ann")
    bo.close()
    assert row(watch, "<b>Bo</b>") == "<b>Bo</b> Not connected"


def test_one_slip_is_not_called_a_belief_and_a_run_is(room, tmp_path):
    watch, ann, _bo = Tab(room).open(ClassWatch), Tab(room, "Ann"), Tab(room, "Bo")
    believe(ann, [0])
    assert "Too soon to tell: Ann." in watch.text and "Who is stuck Nobody." in watch.text
    believe(ann, range(1, 6))
    for seen in (watch, Tab(open_room(tmp_path)).open(ClassWatch)):
        assert f"“{BELIEF.title()}” It fits the mistakes of 1 pupil." in seen.text
        assert "More than once: Ann." in seen.text and "Who is stuck Ann The" in seen.text
    assert "Ann" not in watch.click("names", "hide").holder.html
    assert "Ann" not in Tab(room).open(ClassWatch).holder.html
    watch.click("ask")
    assert mistakes(BELIEF, room.shared(Poll).task) and ann.page == BOARD
    watch.click("clear")
    assert "Nobody." in Tab(open_room(tmp_path)).open(ClassWatch).text


@pytest.mark.parametrize("size", [2, 12])
def test_an_answer_costs_the_same_work_in_any_class(room, size):
    tabs = [Tab(room, f"Pupil {n}") for n in range(size)]
    for tab in tabs:
        believe(tab, [0])
    watch = Tab(room).open(ClassWatch)
    with (
        patch.object(Diagnosis, "weigh", autospec=True) as observed,
        patch.object(watch.panel, "_draw_row", wraps=watch.panel._draw_row) as drawn,
    ):
        believe(tabs[0], [1])
    assert (observed.call_count, drawn.call_count) == (1, 1)


def test_sending_ends_a_pause_and_both_outlast_a_restart(room, tmp_path):
    remote, ann, bo = Tab(room).open(Remote), Tab(room, "Ann"), Tab(room, "Bo")
    bo.close()
    remote.click("pause", "on")
    assert open_room(tmp_path).paused
    remote.fill("lesson", LESSON).click("lesson")
    assert (ann.page, room.paused) == (LESSON, False)
    again = open_room(tmp_path)
    assert (again.landing, Tab(again, "Bo").page) == (LESSON, LESSON)
    assert "9 or 12" in remote.fill("code", "A05").click("code").status


@pytest.mark.slow
def test_the_server_itself_holds_a_paused_pupils_clicks_after_a_kill(tmp_path):
    def lead(served):
        return served.teach().open("en/88-live-class")[1:3]

    with running_room(tmp_path) as served:
        before = served.join("Ann")
        lead(served)[0].click("pause", "on")
    with running_room(tmp_path) as served:
        ann, (remote, watch) = before.again(served), lead(served)
        panels = ann.open("en/05-avinas-tricks")
        task = next(each for each in panels if '"avinas-winner-plain"' in each.html)
        ann.send({"action": "option", "value": "west", "page": ann.page, "cell": task.cell})
        ann.open("en/05-avinas-tricks")  # Once this is answered, the click has been read.
        remote.click("pause", "")
        ann.until(lambda message: message.get("paused") is False)
        task.click("option", "east")
        assert "1 right, 0 wrong" in watch.await_text(" wrong ✓ right first").text


def test_a_question_hides_its_answer_and_then_shows_the_spread(room, tmp_path):
    tabs = [Tab(room, name, page=LESSON) for name in ("Ann", "Bogdan", "Cyril")]
    teacher = Tab(room, page="82-plan-avinas")
    teacher.open(PlanRemote, [TRICK], str(CODE)).click("stage")
    assert {tab.page for tab in (teacher, *tabs)} == {BOARD}
    board = teacher.open(class_question)
    ann, bo, cy = (tab.open(class_question) for tab in tabs)
    idle = cy.holder.frame
    enter(enter(ann, EAST), WEST), enter(bo, EAST)
    assert cy.holder.frame == idle
    assert "Answered: 2 of 3" in board.text
    why = parse_task(TRICK).explain(WEST)
    assert not any(why in each.text or "✓" in each.text for each in (board, ann, bo))
    assert {ann.tone, bo.tone} == {"info"}

    room = open_room(tmp_path)
    teacher, *tabs = (Tab(room, name, page=BOARD) for name in (None, "Ann", "Bogdan", "Cyril"))
    board, ann, bo, cy = (tab.open(class_question) for tab in (teacher, *tabs))
    assert "Your answer: West." in ann.status
    enter(cy, EAST)
    board.click("show")
    bars = [each.div.get_text(" ", strip=True) for each in board.page.select(".cs-spread li")]
    assert bars == ["✗ East 2", "✓ West 1"] and why in board.text
    assert not any(name in board.holder.html for name in ("Ann", "Bogdan", "Cyril"))
    assert (ann.tone, bo.tone) == ("right", "wrong") and not bo.values("option")
    assert not any(room.journal.count(learner=tab.id) for tab in tabs)
    assert "Answered: 0 of 3" in board.click("another").text and not ann.status
    board.click("back")
    assert [tab.page for tab in (teacher, *tabs)] == ["82-plan-avinas", *[LESSON] * 3]


def test_every_rule_can_be_put_and_shown(room):
    board, ann = (Tab(room, name, "ru", BOARD).open(class_question) for name in (None, "Аня"))
    for rule in filter(kinds_for, RULE_IDS):
        room.shared(Poll).ask(task := generate(rule, Random(1)), BOARD)
        room.redraw()
        enter(ann, task.answers()[0])
        assert "✓" in board.click("show").page.select_one(".cs-spread").text
        assert ann.tone == "right"


def test_a_pupil_is_not_told_that_the_teacher_has_unsaved_answers(room, monkeypatch):
    def refuse(*_arguments, **_options):
        raise OSError(errno.ENOSPC, "full")

    ida = Browser(room, "Ida")
    Tab(room).open(Remote).fill("code", str(CODE)).click("code")
    monkeypatch.setattr(Database, "_transact", refuse)
    done = sit(ida)
    assert "has your answers" not in done.text and "cannot save your work" in done.text
    ((_name, file),) = done.click("hand_in").downloads
    assert len(read_export(file).learners[0].attempts) == room.journal.unsaved_count == 2


def test_marks_reach_moodle_through_a_rename_and_a_restart(room, tmp_path):
    listed = b"Name,Email address\nIda Varnel,i1@example.org\nIda Varnel,i2@example.org\n"
    listed += b"Bo Ray,bo@example.org\nCy Osk,cy@example.org\n"
    report = Tab(room).open(classroom.ClassReport).upload("class_list", {"7b.csv": listed})
    ida, bo = Browser(room, "Ida Varnel (i2@example.org)"), Browser(room, "Bobby")
    watch = Tab(room).open(ClassWatch)
    Tab(room).open(Remote).fill("code", str(CODE)).click("code")
    done = sit(ida)
    assert "nothing to hand in" in done.text and not done.values("hand_in")
    sit(bo, wrong=[0])
    assert row(watch, "Bobby").endswith("1 of 2") and "Finished: 2 of 2." in watch.text
    room.door.rename(bo.id, "Bo Ray")
    room.redraw()
    after_restart = Tab(open_room(tmp_path)).open(classroom.ClassReport)
    for each in (report, after_restart):
        assert "Nothing is in doubt." in each.wait().text
        lines = each.click("gradebook", "Moodle").downloads[-1][1].decode().split("\r\n")
        assert lines[1:] == ["i2@example.org,2", "bo@example.org,1", ""]


def test_a_pupils_own_file_adds_no_second_mark(room):
    ann = Browser(room, "Ann")
    room.shared(LiveClass).set_quiz(Quiz(CODE))
    sit(ann)
    report = Tab(room).open(classroom.ClassReport)
    report.upload("files", {"ann.json": ann.journal.export()})
    (pupil,) = report.panel.report.pupils
    assert len(pupil.goes[str(CODE)]) == 1 and not pupil.doubts


def test_a_named_quiz_reaches_pupils_with_its_own_exercises(room, tmp_path):
    quiz, saved = Quiz(own=(parse_task(TRICK),), title="Sevens"), SavedQuizzes()
    saved.keep(saved.holding(quiz))
    ann = Browser(room, "Ann")
    Tab(room).open(Remote).click("named")
    assert ann.open(classroom.Quiz).panel.round.task == quiz.own[0]
    assert open_room(tmp_path).shared(LiveClass).quiz == quiz


def test_a_pupil_renamed_at_the_quizs_form_starts_it_under_the_new_name(room):
    ann = Tab(room, "Ann")
    form = ann.open(classroom.Quiz)
    room.door.rename(ann.id, "Ann Lee")
    assert "Ann Lee · Question 1 of 8" in form.fill("code", "A0B-0R8-0YC").click("start").text


def test_the_stored_sample_opens(room):
    ann, stored = Tab(room, "Ann"), json.loads((SAMPLES / "live-class-v1.json").read_bytes())
    for key, value in stored.items():
        book = ann.journal if key == "page.vote" else room.values
        book.remember(key, json.dumps(value))
    assert (room.shared(Poll).task, room.shared(Poll).spread()) == (parse_task(TRICK), {EAST: 1})
    assert room.shared(LiveClass).quiz.id == "A0B-0R8-0YC"


def test_outside_a_room_or_for_a_pupil_there_are_no_controls(room):
    for kind in (ClassWatch, Remote):
        for seen in (Driver(kind()), Tab(room, "Ann").open(kind)):
            assert "in a room" in seen.text and not seen.page.select("[data-action]")
    assert "in a room" in Driver(class_question()).text


def test_the_report_keeps_its_uploads_until_it_starts_again(home):
    work = [attempt(parse_task(TRICK))]
    files = {"a.json": export("Ann", work), "notes.txt": b"private"}
    first = Driver(classroom.ClassReport()).upload("files", files).upload("files", files)
    Driver(classroom.ClassReport()).upload("files", {"a.json": export("Bo")})
    assert len(list(home.glob("classroom/hand-ins/*"))) <= 3
    again = Driver(classroom.ClassReport()).wait()
    assert [pupil.name for pupil in again.panel.report.pupils] == ["Ann", "Bo"]
    assert again.panel.report.problems == first.panel.report.problems != ()
    assert "from last time" in again.status
    again.click("forget").click("forget", "yes")
    assert not Driver(classroom.ClassReport()).wait().panel.report.pupils


def test_a_kept_upload_opens_and_a_damaged_one_is_named(home):
    (folder := home / "classroom" / "hand-ins").mkdir(parents=True)
    (folder / "0000.zip").write_bytes(data := (SAMPLES / "kept-upload-v1.zip").read_bytes())
    (folder / "0001.zip").write_bytes(data[:50])
    report = Driver(classroom.ClassReport()).wait().panel.report
    assert len(report.pupils) == 1
    assert [file for file, _why in report.problems] == ["classroom/hand-ins/0001.zip"]
