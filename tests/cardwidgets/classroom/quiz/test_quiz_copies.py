import json
from pathlib import Path

from cardwidgets.classroom import read_quiz, write_quiz
from cardwidgets.classroom.classes import CLASSROOM
from cardwidgets.classroom.marks.marking import quiz_goes
from cardwidgets.classroom.quiz.saved import SavedQuizzes
from cardwidgets.views.classroom import QuizMaker
from tests.classes import sit
from tests.driver import Driver

SAMPLES = Path(__file__).parents[3] / "samples"


def test_a_copy_with_only_own_exercises_is_another_quiz():
    page = Driver(QuizMaker()).fill("line", "total | cards: 7♥ K♥").click("add_typed")
    page.click("save").click("copy").click("save")
    first, copy = (read_quiz(data) for _name, data in page.downloads)
    assert first.own == copy.own and first.id != copy.id
    assert read_quiz(Driver(QuizMaker()).click("save").downloads[0][1]) == copy
    goes = quiz_goes(sit(first, "Ann") + sit(copy, "Ann"))
    assert [(go.score, go.retake) for go in goes] == [(1, False), (1, False)]


def test_ids_with_and_without_a_tag_keep_their_meaning():
    text = (SAMPLES / "quiz-v2.txt").read_text("utf-8")
    assert write_quiz(quiz := read_quiz(text.encode())) == text
    saved = json.loads((SAMPLES / "named-quiz-v2.json").read_bytes())
    CLASSROOM.write("quizzes/1.json", json.dumps(saved))
    del saved["tag"]
    CLASSROOM.write("quizzes/2.json", json.dumps(saved | {"version": 1}))
    ids = [SavedQuizzes().find(key).quiz.id for key in "12"]
    assert ids == [quiz.id, "QF21411DB"] == ["QF21411DB7C1D", "QF21411DB"]
