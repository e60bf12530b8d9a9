from collections import Counter
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardwidgets.classroom import ClassCode, Quiz, read_quiz, write_quiz
from cardwidgets.errors import UserError
from cardwidgets.exercises import rules_of
from cardwidgets.language import speaking

SAMPLE = (Path(__file__).parents[3] / "samples" / "quiz-v1.txt").read_text(encoding="utf-8")
CODE = ClassCode(("avinas.follow-suit", "avinas.trump-order", "ging.sweep"), length=8)


def test_pupils_get_other_cards_and_the_same_mix():
    papers = [Quiz(CODE).tasks(f"Pupil {number}") for number in range(30)]
    assert len({task for paper in papers for task in paper}) > 0.95 * 30 * 8
    assert len({tuple((task.rule, task.kind) for task in paper) for paper in papers}) == 1
    assert sorted(Counter(task.rule for task in papers[0]).values()) == [2, 3, 3]


@pytest.mark.parametrize("name", ["иванов пётр", " ПЕТР\u00a0 Иванов ", "Иванов, Пе\u0308тр"])
def test_a_name_deals_the_same_however_it_is_typed(name):
    assert Quiz(CODE).tasks(name) == Quiz(CODE).tasks("Пётр Иванов")


def test_the_language_does_not_change_the_cards():
    code = ClassCode(rules_of("basic"), length=27, variant=3)
    with speaking("ru"):
        russian = Quiz(code).tasks("Ann"), write_quiz(read_quiz(SAMPLE.encode()))
    assert russian == (Quiz(code).tasks("Ann"), SAMPLE)


def test_a_variant_and_a_retake_deal_afresh():
    first = set(Quiz(CODE).tasks("Ann"))
    assert not first & set(Quiz(replace(CODE, variant=1)).tasks("Ann"))
    assert not first & set(Quiz(CODE).tasks("Ann", take=1))


def test_a_question_is_not_repeated_while_there_are_others():
    assert len(set(Quiz(ClassCode(("avinas.pack",), length=3)).tasks("Ann"))) == 3


def test_the_sample_file_still_reads():
    quiz = read_quiz(SAMPLE.encode())
    assert (quiz.title, quiz.id, quiz.length) == ("Козыри, 7Б", "Q9A2F2253", 6)
    assert [task.kind for task in quiz.tasks("Ann")[4:]] == ["play", "total"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_survives_an_editor(encoding):
    edited = "\r\n# For Monday\r\n" + SAMPLE.replace("\n", "  \r\n\r\n").replace("code:", "Code :")
    assert read_quiz(edited.encode(encoding)) == read_quiz(SAMPLE.encode())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a cardschool quiz"),
        ("cardschool quiz 4\n", "newer"),
        ("cardschool quiz 1\n", "no questions"),
        (SAMPLE + "total | cards: A♥ 7♥", "Line 6.*A♥"),
        (SAMPLE + "title: Again", "Line 6.*twice"),
        ("cardschool quiz 1\ncode: A00-000-000", "Line 2.*slip"),
        (SAMPLE + "total | cards: 7♥ 8♥\n" * 50, "at most 50"),
        (SAMPLE + " " * 200_000, "too large"),
    ],
    ids=range(8),
)
def test_a_bad_file_is_told_the_cause(text, cause):
    with pytest.raises(UserError, match=cause):
        read_quiz(text.encode())


@given(st.integers(0, len(SAMPLE)), st.integers(0, 9), st.text(max_size=9), st.binary(max_size=3))
def test_any_damage_gives_a_quiz_or_our_own_error(at, cut, text, tail):
    with suppress(UserError):
        quiz = read_quiz((SAMPLE[:at] + text + SAMPLE[at + cut :]).encode() + tail)
        assert read_quiz(write_quiz(quiz).encode()) == quiz
