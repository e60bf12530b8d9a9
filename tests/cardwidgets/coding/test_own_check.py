from fractions import Fraction

import pytest

from cardwidgets import check
from cardwidgets.errors import UserError
from cardwidgets.progress import journal
from rules import Rank, parse_cards
from tests.driver import Driver

HANDS = [parse_cards(each) for each in ("7♣ 8♣", "A♥", "A♥ A♠ K♦")]


def reference(hand):
    return sum(card.rank is Rank.ACE for card in hand)


def checked(function, against=reference, cases=HANDS, **more):
    return Driver(check("count-aces", function, against=against, cases=cases, **more))


def test_a_function_is_shown_its_first_failing_case_and_counts_once_it_agrees():
    def count_aces(hand):
        return min(reference(hand), 1)

    page = checked(count_aces, hint="Count them all.")
    assert page.tone == "wrong" and len(page.page.select(".cs-card")) == 3
    assert 'count_aces(parse_cards("A♥ A♠ K♦")) Returned: 1 Expected: 2' in page.text
    assert "Count them all." in page.click("hint").text and not page.values("hint")
    assert "def count_aces(hand):" in page.click("solution").click("solution", "yes").text
    assert checked(lambda hand: reference(hand)).tone == "right"
    assert "count-aces" in journal().solved_exercises()


def test_the_usual_slips_get_the_usual_words():
    def unwritten(hand): ...

    assert checked(unwritten).status.startswith("Not attempted")
    assert "returned nothing" in checked(lambda hand: print(2)).status
    assert "IndexError" in checked(lambda hand: hand[5]).text
    assert "must begin with" in checked(lambda: 0 + len("")).status


@pytest.mark.parametrize(
    ("right", "given", "tone"),
    [
        (Fraction(1, 3), 1 / 3, "right"),
        (1 / 3, Fraction(1, 3), "right"),
        (1e-12, 0, "wrong"),
        (1_184_040, 1_184_041.0, "wrong"),
        ([0.3, "a"], (0.1 + 0.2, "a"), "right"),
        ("a", "b", "wrong"),
        (True, 1, "wrong"),
    ],
)
def test_answers_are_compared_by_what_they_mean(right, given, tone):
    assert checked(lambda a, b: given, lambda a, b: right, [(1, 2)]).tone == tone


def test_neither_function_can_change_the_cases():
    cases = [[[1, 2]], [[3, 4]]]
    assert checked(lambda rows: rows[0].pop(), lambda rows: rows[0].pop(), cases).tone == "right"
    assert cases == [[[1, 2]], [[3, 4]]]


def test_a_reference_that_fails_is_the_teachers_fault():
    with pytest.raises(UserError, match=r"reference function fails on \(0,\)"):
        checked(lambda n: 1 / n, lambda n: 1 / n, [1, 0])
    with pytest.raises(UserError, match="list of `cases`"):
        checked(reference, cases=[])
