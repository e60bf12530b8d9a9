"""A teacher's questions, from a lesson to the class, the quiz, paper and the report."""

from fractions import Fraction
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from cardwidgets import question
from cardwidgets.classroom import Quiz, Worksheets, read_quiz, write_quiz
from cardwidgets.classroom.live.live_class import LiveClass
from cardwidgets.course.standing import credit, next_chance
from cardwidgets.exercises import parse_task
from cardwidgets.progress import journal
from cardwidgets.views import classroom
from cardwidgets.views.live import ClassWatch, class_question
from tests.classes import key_of, pages_of
from tests.driver import Driver
from tests.rooms import Tab, open_room

ACE = "an-ace", r"What is <b>$\frac{4}{32}$</b>?", Fraction(1, 8)
RAREST = "question: Which is rarest? | answer: Flush | choice: Ging | choice: Flush"


@pytest.fixture
def room(tmp_path):
    return open_room(tmp_path)


def answer(page, text):
    return page.fill("number-0", text).click("check")


def drawn(rng):
    n = rng.randrange(10**6)
    return f"Double {n}", 2 * n


def test_the_live_class_and_the_report_count_a_lessons_questions(room):
    teacher, ann, bob = Tab(room), Tab(room, "Ann"), Tab(room, "Bob")
    answer(ann.open(question, *ACE), "12,5 %")
    page = bob.open(question, *ACE)
    for wrong in "123":
        answer(page, wrong)
    watch = teacher.open(ClassWatch).text
    assert "1 right, 0 wrong" in watch and "Keeps going wrong on: an-ace." in watch
    report = teacher.open(classroom.ClassReport).wait()
    assert "Questions: an-ace. Right first time: 1 of 2" in report.text
    assert "Ann 1/1 Bob 0/1" in report.page.select_one(".cs-heat").get_text(" ")
    texts = {
        tab.open(question, "n", drawn).page.select_one(".cs-prompt").text for tab in (ann, bob)
    }
    assert len(texts) == 2


def test_a_question_that_was_shown_earns_its_star_only_on_another_day(monkeypatch):
    page = Driver(question(*ACE)).click("reveal")
    afresh = {"action": "afresh", "auto": True}
    assert next_chance(journal(), journal().recent(1)[0]) == "another day"
    assert not page.deliver(afresh | {"frame": page.holder.frame}).values("check")
    assert credit(journal(), "an-ace", ["an-ace"]) == 0
    monkeypatch.setattr("cardwidgets.exercises.question_panel.before_today", lambda time: True)
    answer(page.deliver(afresh | {"frame": page.holder.frame}), "1/8")
    assert credit(journal(), "an-ace", ["an-ace"]) == 1


def test_the_class_is_asked_a_lessons_question_and_equal_answers_are_one_bar(room):
    teacher = Tab(room)
    answer(teacher.open(question, *ACE), "1/8")
    board = teacher.open(class_question).click("tried")
    for name, typed in {"Ann": "4/32", "Bob": "12.5%", "Cy": "0.25"}.items():
        page = answer(Tab(room, name).open(class_question), typed)
        assert page.tone == "info"
    bars = board.click("show").page.select(".cs-spread li")
    assert [each.get_text(" ", strip=True) for each in bars] == ["✓ 1/8 2", "✗ 1/4 1"]
    assert board.page.math and "<b>" in board.text and not board.values("another")


def test_a_quiz_takes_questions_as_data_and_has_a_key(room):
    teacher = Tab(room)
    answer(teacher.open(question, *ACE, explanation="Divide by 4."), "1/8")
    maker = teacher.open(classroom.QuizMaker).click("tried")
    maker.fill("line", RAREST).click("add_typed").click("save")
    quiz = read_quiz(maker.downloads[0][1])
    assert len(quiz.own) == 2 and read_quiz(write_quiz(quiz).encode()) == quiz

    ann = Tab(room, "Ann")
    room.shared(LiveClass).set_quiz(quiz)
    page = ann.open(classroom.Quiz)
    assert "1/8" not in page.holder.html and "Divide" not in page.holder.html
    answer(page, "0,125").click("option", "1").click("confirm")
    assert "Ann: 1 of 2" in page.text and "Your answer: Ging. Not right." in page.text

    sheets = Worksheets(quiz)
    paper, key = (
        BeautifulSoup(it, "html.parser")
        for it in (pages_of(sheets, reference=True), key_of(sheets))
    )
    assert paper.math and len(paper.select(".box")) == 2 and "1/8" not in paper.body.text
    assert [each.text for each in key.select("td b")] == ["1/8", "Flush"]


def test_the_sample_quiz_file_is_read_and_written_back():
    text = (Path(__file__).parents[2] / "samples" / "quiz-v3.txt").read_text("utf-8")
    quiz = read_quiz(text.encode())
    assert write_quiz(quiz) == text and quiz.own[0].prompt() == "What is $P(A | B)$?"


def test_a_question_can_be_typed_in_russian():
    typed = "Вопрос: Сколько? |Ответ: 0,5| если: 2 | отклик: Наоборот."
    quiz = Quiz(own=(parse_task(typed),))
    assert "question: Сколько? | answer: 0,5 | if: 2 | reply: Наоборот." in write_quiz(quiz)
