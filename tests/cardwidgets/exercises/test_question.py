from fractions import Fraction
from math import pi

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardwidgets import question
from cardwidgets.errors import UserError
from cardwidgets.exercises import Answer, format_task, parse_task
from cardwidgets.exercises.typed_numbers import read_fraction, write_fraction
from cardwidgets.language import speaking
from cardwidgets.progress import journal
from tests.driver import Driver

EIGHTH = ["1/8", "4/32", " 4 / 32 ", "0.125", "0,125", ".125", "12.5%", "12,5 %", "12.5\u00a0%"]
EIGHTH += ["⅛", "1⁄8", "1 in 8", "1 из 8", "= 0.125", "1.25e-1", "０.１２５", "12 1/2 %", "0.125."]
OTHERS = {
    **dict.fromkeys(["−3", "– 3", "-3.0", "-6/2"], -3),
    **dict.fromkeys(["1 184 040", "1\u202f184\u202f040", "1,184,040", "1.184.040"], 1_184_040),
    **dict.fromkeys(["1,234.5", "1.234,5", "1 234,5", "1'234.5"], Fraction(2469, 2)),
    **dict.fromkeys(["1 1/2", "1½", "1 ½", "1,5", "150%"], Fraction(3, 2)),
    "−1 1/2": Fraction(-3, 2),
    "1.125": Fraction(9, 8),
    "1 000/3": Fraction(1000, 3),
    **dict.fromkeys(["53 200/1 184 040", "53,200/1,184,040"], Fraction(53_200, 1_184_040)),
    "20,475/35,960": Fraction(20_475, 35_960),
}


def ace(**more):
    return Driver(question("an-ace", "What is the chance of an ace?", Fraction(1, 8), **more))


def answer(driver, text):
    return driver.fill("number-0", text).click("check")


@pytest.mark.parametrize("typed", EIGHTH)
def test_an_eighth_however_it_is_typed(typed):
    assert read_fraction(typed) == Fraction(1, 8)


@pytest.mark.parametrize(("typed", "value"), OTHERS.items())
def test_signs_thousands_and_mixed_numbers(typed, value):
    assert read_fraction(typed) == value


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("1,000", "could be 1 or 1000"),
        ("35,960", "could be 35.96 or 35960"),
        ("1 125/500", "could be 1.25 or 2.25"),
        ("1/0", "divides by zero"),
        ("9" * 10**6, "at most 60"),
        *(
            (each, "not a number")
            for each in ["10²", "1e999999", "nan", "1 2", "1:8", "1/2/3", "."]
        ),
    ],
    ids=lambda value: str(value)[:12],
)
def test_what_is_not_one_number_is_refused_with_the_cause(typed, cause):
    with pytest.raises(UserError, match=cause):
        read_fraction(typed)


@given(st.fractions(-(10**9), 10**9, max_denominator=4000), st.sampled_from(["en", "ru"]))
def test_a_written_number_reads_back(value, language):
    with speaking(language):
        assert read_fraction(write_fraction(value)) == value


@given(st.text("0123456789 .,'/%-e½²", max_size=12))
def test_any_text_is_a_number_or_is_refused(typed):
    try:
        assert isinstance(read_fraction(typed), Fraction)
    except UserError as error:
        assert typed.strip() in str(error)


def test_a_slip_of_typing_is_no_try_and_a_likely_mistake_gets_its_reply():
    driver = ace(replies={"1/32": "There are $4$ aces."}, explanation="Four of 32.")
    assert len(driver.page.select("input")) == 1 and not driver.values("hint")
    assert "not a number" in answer(driver, "<b>an eighth</b>").status
    assert journal().attempts() == []
    assert answer(driver, "3.125%").status == "Not right. There are 4 aces."
    assert driver.page.select("[role=status] math")
    assert "write %" in answer(driver, "12.5").status
    assert answer(driver, "4/32").status == "Right. Four of 32."
    assert journal().solved_exercises() == {"an-ace": False}
    assert ace().status == "You solved this earlier."
    assert Driver(question("an-ace", "And of a red ace?", "1/16")).status == ""


@pytest.mark.parametrize(
    ("typed", "tone"), [("0.13", "right"), ("12%", "right"), ("0.131", "wrong")]
)
def test_a_tolerance_includes_its_ends(typed, tone):
    assert answer(ace(tolerance=0.005), typed).tone == tone


def test_a_float_stands_for_the_fraction_that_it_came_from():
    assert answer(Driver(question("third", "?", 1 / 3)), "2/6").tone == "right"
    assert answer(Driver(question("sum", "?", 0.1 + 0.2)), "0,3").tone == "right"


def test_a_choice_is_one_click():
    driver = Driver(question("rarest", "Which is rarest?", "Flush", choices=["Ging", "Flush"]))
    assert driver.click("option", "1").tone == "wrong"
    assert driver.click("option", "2").tone == "right"


@pytest.mark.parametrize(
    ("right", "more", "cause"),
    [
        ("Flush", {}, "not a number"),
        ("Flush", {"choices": ["Ging", "flush"]}, "not one of these"),
        ("A", {"choices": ["A", "A"]}, "all different"),
        (pi, {}, "Give a tolerance"),
        (1, {"tolerance": -1}, "above 0"),
        (0.5, {"replies": {"1/2": "No."}}, "is a right answer"),
        (1, {"hint": r"$\nosuch$"}, "cannot be typeset"),
        (None, {}, "takes an id"),
    ],
)
def test_a_question_that_cannot_be_answered_fails_as_it_is_written(right, more, cause):
    with pytest.raises(UserError, match=cause):
        question("q", "?", right, **more)


def doubling(rng):
    n = rng.randrange(10**6)
    return f"Double {n}", 2 * n


def test_each_pupil_has_figures_of_their_own_which_a_reload_keeps():
    def figure():
        driver = Driver(question("double", doubling))
        return driver, int(driver.page.select_one(".cs-prompt").text.split()[1])

    driver, first = figure()
    assert figure()[1] == first
    assert answer(driver, str(2 * first)).tone == "right"
    driver.click("another")
    assert figure()[1] != first


def test_a_question_is_one_line_in_either_language_whatever_its_text():
    task = question("q", "P(A | B) | answer: 2?\nYes", "a|b: c", choices=["a|b: c", 7]).panel.task
    assert task.prompt().startswith("P(A | B)") and task.is_right(Answer("1"))
    assert parse_task(format_task(task)) == parse_task(format_task(task, "ru")) == task
    assert not task.is_right(Answer("1e999999999"))
