import csv
import io
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardwidgets.classroom import ClassCode, HandIns, Quiz, write_csv
from cardwidgets.classroom.marks.report import Pupil
from cardwidgets.classroom.marks.rule_results import Assessment
from cardwidgets.exercises import Answer, generate, parse_task
from cardwidgets.exercises.tutor import MISCONCEPTIONS, Diagnosis
from rules import parse_cards
from tests.answers import wrong_answers
from tests.classes import add, attempt, build_report, export, sit

SAMPLES = Path(__file__).parents[3] / "samples"
QUIZ = Quiz(ClassCode(("avinas.card-points", "ging.card-points"), length=4))
EASY = parse_task("points | cards: A♥ K♠")
OWN = Quiz(QUIZ.code, (EASY, parse_task("total | cards: 7♥ K♥")), "Monday")


def report_on(*files, names=(), only=""):
    hand_ins = HandIns()
    for number, data in enumerate(files):
        add(hand_ins, f"{number}.json", data)
    return build_report(hand_ins, names, only)


def goes(*attempts, quiz=QUIZ):
    (pupil,) = report_on(*(export("Ann", each) for each in attempts)).pupils
    return pupil.goes[quiz.id]


def remarks(found):
    return Pupil("Ann", "", "", goes={"": found}, counted={"": found[0]}).remarks("")


def table(report, semicolons=False):
    text = write_csv(report, semicolons).decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text), delimiter=";" if semicolons else ","))


@pytest.mark.parametrize("quiz", [QUIZ, OWN])
def test_marks_come_from_the_answers_and_not_from_the_flags(quiz):
    flipped = [replace(a, correct=n < 2) for n, a in enumerate(sit(quiz, "Ann", wrong={0}))]
    (go,) = goes(flipped, quiz=quiz)
    assert (go.score, go.length, remarks([go])) == (quiz.length - 1, quiz.length, "")


def test_only_the_first_answer_to_a_question_counts():
    first = sit(QUIZ, "Ann", wrong={0})
    second = attempt(QUIZ.tasks("Ann")[0], exercise=first[0].exercise, context=first[0].context)
    assert goes([*first, second])[0].score == 3


@pytest.mark.parametrize(("quiz", "number", "score"), [(QUIZ, 0, 3), (OWN, 5, 4)])
def test_an_answer_to_another_question_scores_nothing(quiz, number, score):
    answers = sit(quiz, "Ann")
    old = answers[number]
    answers[number] = attempt(EASY, exercise=old.exercise, context=old.context)
    (go,) = goes(answers, quiz=quiz)
    assert go.score == score
    assert "not to this quiz's questions" in remarks([go])


@pytest.mark.parametrize("take", [0, 1], ids=["on another computer", "on the same one"])
def test_a_retake_is_marked_and_leaves_the_mark(take):
    first, second = sit(QUIZ, "Ann", wrong={0, 1}), sit(QUIZ, "Ann", take=take)
    found = goes(second, first)
    assert [(go.score, go.retake) for go in found] == [(2, False), (4, True)]
    assert remarks(found) == "Retake: 4 of 4."


def test_an_unfinished_quiz_and_a_lone_retake_say_so():
    assert remarks(goes(sit(QUIZ, "Ann")[:3])) == "Unfinished: 3 of 4 answered."
    assert "first go is not in the file" in remarks(goes(sit(QUIZ, "Ann", take=1)))


def test_bad_files_are_named_and_the_rest_merge():
    ann, bo = export("Ann", sit(QUIZ, "Ann")), export("Bo", sit(QUIZ, "Bo"))
    report = report_on(ann, bo[:200], b"print('hello')", ann, export(""), bo)
    assert [pupil.name for pupil in report.pupils] == ["Ann", "Bo"]
    causes = ["cut short", "not a cardschool", "duplicate: all of it is in 0.json", "no answers"]
    for number, (problem, cause) in enumerate(zip(report.problems, causes, strict=True), 1):
        assert problem.file == f"{number}.json"
        assert cause in problem.reason


def test_a_later_file_adds_to_an_earlier_one():
    answers = sit(QUIZ, "Ann")
    report = report_on(export("", answers[:2], "same"), export("Ann", answers, "same"))
    assert [(pupil.name, pupil.overall) for pupil in report.pupils] == [("Ann", (4, 4))]
    assert not report.problems


def test_the_class_list_says_who_is_missing_and_who_is_a_stranger():
    files = export("петр иванов"), export("Zed"), export("", [attempt(EASY)])
    report = report_on(*files, names=["Ли Анна", "Анна Ли", "Иванов Пётр Ильич"])
    assert report.missing == ["Ли Анна", "Анна Ли"]
    assert [(pupil.name, pupil.listed) for pupil in report.pupils[2:]] == [
        ("Иванов Пётр Ильич", True),
        ("Zed", False),
        ("No name (2.json)", False),
    ]


def test_only_unaided_first_tries_are_right_first_time():
    wrong = wrong_answers(EASY)[0]
    answers = [
        attempt(EASY),
        attempt(EASY, hints=1),
        attempt(EASY, revealed=True),
        attempt(EASY, wrong, round="r"),
        attempt(EASY, round="r", tries=1),
        attempt(EASY, exercise="lesson-1"),
        attempt(EASY, exercise="lesson-1"),  # Solved already, so it is no new evidence.
        replace(attempt(EASY), task="a puzzle"),
    ]
    assert report_on(export("Ann", answers)).rules == {"avinas.card-points": (2, 5)}


def test_who_is_stuck_and_what_to_teach_again():
    misses = [attempt(EASY, wrong_answers(EASY)[0]) for _ in range(3)]
    recovered = [*misses, *(attempt(EASY) for _ in range(3))]
    report = report_on(
        export("Ann", misses),
        export("Bo", recovered),
        export("Cy", [attempt(OWN.own[1])]),
    )
    assert [(p.name, p.stuck_on) for p in report.pupils if p.stuck] == [("Ann", (EASY.rule,))]
    assert report.weakest() == [EASY.rule]


def test_the_csv_names_a_pupil_who_is_stuck_on_no_one_rule():
    quiz = Quiz(ClassCode(("avinas.card-points", "ging.card-points", "ging.stake"), length=6))
    report = report_on(export("Ann", sit(quiz, "Ann", wrong=range(4))))
    assert report.pupils[0].stuck_on == ()
    assert table(report)[1][4] == "under half right in all"


def test_misconceptions_are_counted_by_pupil():
    task = parse_task("highest | trump: ♣ | cards: K♥ 10♥ 8♥")
    king = Answer(cards=parse_cards("K♥"))
    files = [export(name, [attempt(task, king), attempt(task, king)]) for name in ("Ann", "Bo")]
    ((belief, pupils),) = report_on(*files, export("Cy", [attempt(task)])).mistakes
    assert (belief.rules_touched[0], pupils) == (task.rule, ["Ann", "Bo"])


def test_a_report_on_one_quiz_leaves_out_other_work():
    work = [attempt(EASY), *sit(QUIZ, "Ann", wrong={0}), *sit(QUIZ, "Ann", take=1)]
    assert report_on(export("Ann", work)).pupils[0].overall == (8, 9)
    assert report_on(export("Ann", work), only=QUIZ.id).pupils[0].overall == (3, 4)


@pytest.mark.parametrize("semicolons", [False, True])
def test_names_stay_text_in_the_csv(semicolons):
    names = ["=1+1", "+7", "-x", "@SUM(A1)", "1/2", "<b>", 'a;=1,"b"', "Пётр"]
    report = report_on(export("Пётр", sit(QUIZ, "Пётр", wrong={0})), names=names)
    assert write_csv(report, semicolons).startswith(b"\xef\xbb\xbf")
    rows = table(report, semicolons)
    assert [row[0] for row in rows[1:]] == [f"'{name}" for name in names[:5]] + names[5:]
    assert rows[-1] == ["Пётр", "yes", "4", "3", "", "3", "4", "", "50", "100"]
    assert {len(row) for row in rows} == {10}


def test_a_quiz_title_stays_text_in_the_csv():
    quiz = replace(OWN, title="=1+1")
    assert table(report_on(export("Ann", sit(quiz, "Ann"))))[0][5].startswith("'=1+1")


def test_the_sample_hand_in_gives_the_sample_report():
    report = report_on((SAMPLES / "hand-in-v1.json").read_bytes(), names=["Иванов Пётр", "=1+1"])
    expected = (SAMPLES / "class-report-v1.csv").read_text(encoding="utf-8-sig")
    assert table(report)[1:] == list(csv.reader(io.StringIO(expected)))[1:]


@given(
    st.sampled_from([QUIZ, OWN]),
    st.sampled_from(["sitting", "take", "name", "length", "code", "title", "number"]),
    st.text() | st.integers(-(2**100), 2**100) | st.integers(-1, 7) | st.booleans(),
    st.sampled_from(["||", "x||", "|A♠ 7♦|", "||1 2 3 4 5", "", "south|A♠|7"]),
)
def test_an_edited_file_never_stops_the_report(quiz, key, value, answer):
    first, second, *rest = sit(quiz, "Ann")
    edited = [replace(first, context={**first.context, key: value}), replace(second, answer=answer)]
    (row,) = table(report_on(export("Ann", edited + rest)))[1:]
    assert row[:2] == ["Ann", "yes"]


@pytest.mark.parametrize("seed", range(12))
def test_the_reports_shortcut_suspects_what_the_tutor_does(seed):
    rng = Random(seed)
    beliefs = rng.sample(list(MISCONCEPTIONS.values()), 3)
    answers = []
    for _ in range(60):
        belief = rng.choice(beliefs)
        task = generate(belief.rules_touched[0], rng, belief.rulesets[0])
        given = rng.choice([belief.answers(task)] * 3 + [task.answers(), wrong_answers(task)])
        answers.append((task, (given or task.answers())[0]))
    for end in (10, 30, 60):
        found = Assessment().add([attempt(*each) for each in answers[:end]], [])
        assert found.diagnosis.suspected() == Diagnosis(answers[:end]).suspected()
