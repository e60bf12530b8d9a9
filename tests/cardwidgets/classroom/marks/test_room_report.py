"""A room's report marks each answer once, and says what a report on the same work's files says."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from cardwidgets.classroom import HandIns, write_csv
from cardwidgets.classroom.classes import FIRST_CLASS, make_class
from cardwidgets.classroom.live.live_class import LiveClass
from cardwidgets.classroom.marks import rule_results
from cardwidgets.classroom.quiz.quizzes import Quiz
from cardwidgets.exercises import generate, parse_task, rules_of
from cardwidgets.views.classroom import ClassReport
from cardwidgets.views.classroom import Quiz as QuizPage
from tests.answers import wrong_answers
from tests.cardwidgets.classroom.marks.test_identities import QUIZ
from tests.cardwidgets.classroom.marks.test_marking_a_class import choose
from tests.classes import add, at, attempt, build_report, export, sit
from tests.driver import Driver
from tests.rooms import Tab, open_room


@pytest.fixture
def room(tmp_path):
    return open_room(tmp_path / "room")


def practice(count, seed=0, **fields):
    rng = Random(seed)
    tasks = [generate(rng.choice(rules_of("basic")[:5]), rng) for _n in range(8)]
    chosen = rng.choices(tasks, k=count)
    return [attempt(x, rng.choice([None, wrong_answers(x)[0]]), **fields) for x in chosen]


def store(room, name, attempts):
    book = room.learner_journal(Tab(room, name).id)
    for each in attempts:
        book.record(each)
    room.redraw()


def figures(report):
    return write_csv(report), report.mistakes


def from_files(room, only=""):
    hand_ins = HandIns()
    for pupil in room.pupils():
        add(hand_ins, pupil.name, room.journal.export(learner=pupil.id))
    return figures(build_report(hand_ins, only=only))


def test_answer_by_answer_it_agrees_with_marking_everything_afresh(room):
    page = Tab(room).open(ClassReport)
    for work in (
        lambda: practice(90),
        lambda: sit(QUIZ, "Ann", {0}),
        lambda: practice(30, 1, exercise="a-lesson"),
        lambda: sit(QUIZ, "Ann", take=1),
        lambda: at(practice(9, 2), 1000),
    ):
        attempts = work()
        for part in (attempts[:2], attempts[2:]):
            store(room, "Ann", part)
            store(room, "Bo", practice(3, len(part)))
            assert figures(page.wait().panel.report) == from_files(room)
    assert figures(page.fill("only", QUIZ.id).panel.report) == from_files(room, QUIZ.id)


def test_only_new_answers_are_marked_by_any_tab(room, monkeypatch):
    for name in ("Ann", "Bo"):
        store(room, name, practice(50) + sit(QUIZ, name))
    page, marked, mark = Tab(room).open(ClassReport).wait(), [], rule_results.mark
    monkeypatch.setattr(rule_results, "mark", lambda each: marked.append(each.id) or mark(each))
    store(room, "Ann", new := practice(1))
    for tab in (page, Tab(room).open(ClassReport)):
        assert [each.overall.asked for each in tab.wait().panel.report.pupils] == [55, 54]
    assert marked == [new[0].id]


def test_work_in_the_room_and_in_files_is_merged_and_taken_apart(room):
    store(room, "Ann", (own := practice(5)) + sit(QUIZ, "Ann", {0}) + sit(QUIZ, "Ann", take=1))
    store(room, "Bo", sit(QUIZ, "Bo"))
    page = Tab(room).open(ClassReport).wait()
    asked = [each.overall.asked for each in page.panel.report.pupils]
    page.upload("files", {"a": export("Ann", own + practice(2)), "b": export("Bo", practice(3))})
    assert [each.overall.asked for each in page.panel.report.pupils] == [asked[0] + 2, asked[1] + 3]
    page.click("open").click("split")
    scores = [each.counted[QUIZ.id].score for each in page.panel.report.pupils]
    assert sorted(scores) == [3, 4, 4]


def test_a_large_class_is_drawn_forty_at_a_time_and_downloaded_whole(room):
    (answer,) = practice(1)
    for number in range(45):
        store(room, f"Pupil {number:02}", [replace(answer, id=f"a{number}")])
    page = Tab(room).open(ClassReport).wait()
    assert len(page.page.select(".cs-heat tbody tr")) == 40
    choose(page, "start", "Pupil 44")
    assert [row.th.text for row in page.page.select(".cs-heat tbody tr")][::4] == [
        "Pupil 40",
        "Pupil 44",
    ]
    assert page.click("csv").downloads[0][1].count(b"Pupil ") == 45


def test_the_report_in_jupyter_has_each_classs_own_room():
    rooms = [open_room(each.room_folder) for each in (FIRST_CLASS, make_class("8B"))]
    for room, wrong in zip(rooms, ({0}, {0, 1}), strict=True):
        store(room, "Ann", sit(QUIZ, "Ann", wrong))
    page = Driver(ClassReport()).wait()
    assert figures(page.panel.report) == from_files(rooms[0]) and "3 of 4" in page.text
    store(rooms[0], "Bo", sit(QUIZ, "Bo"))
    assert "4 of 4" in page.come_back().wait().text
    assert figures(choose(page, "school_class", "8B").panel.report) == from_files(rooms[1])


def test_a_rooms_work_that_cannot_be_read_is_not_taken_for_none():
    open_room(FIRST_CLASS.room_folder).journal.close()
    with closing(sqlite3.connect(FIRST_CLASS.room_folder / "progress.sqlite3")) as database:
        database.execute("PRAGMA user_version = 99")
    assert "cannot be read" in Driver(ClassReport()).wait().status


def test_a_teachers_question_is_reported_by_its_words(room):
    task = parse_task("question: Is <b> a heart? | answer: 1/4 | topic: my-lesson-1")
    store(room, "Ann", [attempt(task, revealed=True)])
    text = Tab(room).open(ClassReport).wait().text
    assert all("Is <b> a heart?" in part for part in text.split("Pupils and rules"))


def test_a_pupils_review_does_not_call_a_question_by_its_id(room):
    quiz = Quiz(own=(parse_task("question: How many? | answer: 4 | topic: my-lesson-1"),))
    store(room, "Ann", sit(quiz, "Ann"))
    room.shared(LiveClass).set_quiz(quiz)
    page = Tab(room, "Ann").open(QuizPage).click("start")
    assert "1. Question: right" in page.text and "my-lesson" not in page.text


def test_a_pupil_who_has_only_joined_has_handed_in_nothing(room):
    store(room, "Ann", practice(2))
    store(room, "Bo", [])
    page = Tab(room).open(ClassReport).wait()
    assert b'"Bo";"no"' in write_csv(page.panel.report, semicolons=True)
    page.fill("pasted", "Ann\nBo\nCy").click("pasted")
    assert "Who has not handed in Bo, Cy" in page.text
    store(room, "Bo", practice(1))
    assert page.wait().panel.report.missing == ["Cy"]
