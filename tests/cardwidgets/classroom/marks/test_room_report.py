"""A room's report marks each answer once, and says what a report on the same work's files says."""

from dataclasses import replace
from random import Random

import pytest

from cardwidgets.classroom import HandIns, write_csv
from cardwidgets.classroom.marks import rule_results
from cardwidgets.exercises import generate, rules_of
from cardwidgets.views.classroom import ClassReport
from tests.answers import wrong_answers
from tests.cardwidgets.classroom.marks.test_identities import QUIZ
from tests.cardwidgets.classroom.marks.test_marking_a_class import choose
from tests.classes import add, at, attempt, build_report, export, sit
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
