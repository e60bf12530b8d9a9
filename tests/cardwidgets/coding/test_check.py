import inspect
import sys
import time
from fractions import Fraction

import nbclient
import nbformat
import numpy as np
import pytest

from cardwidgets import check
from cardwidgets.classroom.marks.rule_results import Assessment
from cardwidgets.coding.guard import Guard, Runaway
from cardwidgets.coding.judging import CHALLENGES, judge
from cardwidgets.course.catalogue import read_course
from cardwidgets.course.standing import Standing
from cardwidgets.exercises.tutor import MISCONCEPTIONS
from cardwidgets.language import speaking
from cardwidgets.progress import journal
from rules import Card, avinas
from tests.driver import Driver
from tests.lessons.course import NAMES, TUTORIALS, cells, english_in, exercise_ids, read, source

TRACK = [name for name in NAMES if "91" <= name[:2] <= "96"]
# No function of the track is about these: they concern the traditional rules alone.
NOT_ASKED = {
    "avinas.rams-add-up",
    "avinas.plays-basic",
    "ging.plays-traditional",
    "ging.plays-basic",
}


def winner(trick, trump):
    return avinas.ranking(trump).winner(trick)


def believer(challenge, beliefs):
    return lambda *case: next(iter(challenge.answers(beliefs, *case)))


@pytest.mark.parametrize("name", TRACK)
def test_each_stub_is_unattempted_and_each_solution_passes_in_its_notebook(name):
    checked, scope = [], {}

    def solve(challenge_id, stub):
        challenge = CHALLENGES[challenge_id]
        assert f"{stub.__name__}{inspect.signature(stub)}" == challenge.signature
        assert not check(challenge_id, stub).verdict.attempted
        assert journal().attempts(challenge_id) == []
        exec(challenge.solution, scope)
        assert check(challenge_id, scope[challenge.name]).passed
        checked.append(challenge_id)

    for cell in cells(read(name), "code"):
        if not source(cell).startswith(("measure", "league")):
            exec(source(cell), scope)
        scope["check"] = solve
    assert checked == exercise_ids(name)
    course = read_course(TUTORIALS / "en")
    (lesson,) = (each for each in course if each.name == name)
    assert Standing(course, journal()).stars(lesson) == 3


def test_the_track_sets_every_challenge():
    listed = [each for name in TRACK for each in exercise_ids(name)]
    assert sorted(listed) == sorted(CHALLENGES)


WHERE = {
    "trick-winner": "queens-keep-suit jacks-keep-suit seven-low seven-highest jacks-beat-queens "
    "king-beats-ten",
    "plain-higher": "king-beats-ten",
    "is-trump": "queens-keep-suit jacks-keep-suit",
    "follows-suit": "queens-keep-suit jacks-keep-suit",
    "legal-cards": "must-trump must-beat trump-any-time plays-traditional queens-keep-suit",
    "deal-cost": "sixty-wins harsh-31 no-doubling",
    "best-suit": "ging.by-colour ging.courts-count-up",
    "best-player": "ging.higher-cards-win-ties ging.younger-wins-ties",
    "find-combination": "ging.37-or-more ging.part-of-a-suit ging.flush-by-colour",
}
MISTAKES = [
    (challenge, each if "." in each else f"avinas.{each}")
    for challenge, beliefs in WHERE.items()
    for each in beliefs.split()
]


@pytest.mark.parametrize(("challenge_id", "belief"), MISTAKES)
def test_a_mistaken_rule_fails_and_is_named(challenge_id, belief):
    challenge = CHALLENGES[challenge_id]
    verdict = judge(challenge, believer(challenge, MISCONCEPTIONS[belief]))
    assert not verdict.passed and verdict.mistakes == (belief,)
    assert MISCONCEPTIONS[belief].title() in verdict.text


def test_no_mistaken_rule_is_forgotten():
    assert {belief for _challenge, belief in MISTAKES} == set(MISCONCEPTIONS) - NOT_ASKED


@pytest.mark.parametrize("challenge", CHALLENGES.values(), ids=CHALLENGES)
def test_a_failure_is_drawn_with_hints_and_in_russian(challenge):
    with speaking("ru"):
        answer = believer(challenge, challenge.engine)(*challenge.cases[0])
        driver = Driver(check(challenge.id, lambda *case: answer))
        driver.click("hint").click("hint")
    assert driver.tone == "wrong" and "Ожидалось" in driver.text
    assert english_in(driver.holder.html) == []


def test_a_wrong_function_with_no_rule_behind_it_is_not_given_one():
    assert (
        check("trick-winner", lambda trick, trump: 3).verdict.text == "Not right in this position."
    )


def test_an_error_shows_the_learners_own_line():
    def mine(trick, trump):
        return avinas.ranking("spades").winner(trick)

    assert 'return avinas.ranking("spades")' in Driver(check("trick-winner", mine)).text


def forgets(trick, trump):
    print(winner(trick, trump))


def endless(trick, trump):
    while True:
        pass


def stubborn(trick, trump):
    while True:
        try:
            time.sleep(0.001)
        except Exception:
            continue


def floods(trick, trump):
    while True:
        print(trick)


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (forgets, "returned nothing"),
        (lambda trick, trump: trick[0], "type Card"),
        (lambda trick, trump: True, "type bool"),
        (lambda trick: 0, "def winner(trick, trump)"),
        (2, "no brackets"),
        (endless, "too long"),
        (stubborn, "too long"),
        (floods, "printed so much"),
        (lambda trick, trump: input(), "input()"),
        (lambda trick, trump: sys.exit(), "stopped with an error"),
    ],
)
def test_a_broken_function_gets_a_clear_message_and_leaves_nothing_running(
    function, message, capsys
):
    before = sys.gettrace()
    result = check("trick-winner", function)
    assert not result.passed and message in result.status
    assert sys.gettrace() is before
    assert capsys.readouterr().out == ""


def catches_everything():
    while True:
        try:
            while True:
                try:
                    endless(0, 0)
                except BaseException:
                    continue
        except BaseException:
            continue


@pytest.mark.parametrize("platform", sorted({sys.platform, "win32"}))
@pytest.mark.parametrize("function", [catches_everything, lambda: exec("while True: pass", {})])
def test_an_endless_loop_is_stopped_with_an_alarm_or_without(platform, function, monkeypatch):
    monkeypatch.setattr(sys, "platform", platform)
    guard = Guard(seconds=0.1)
    with pytest.raises(Runaway, match="too long"):
        guard.run(guard.watched(function))


def from_numpy(answer):
    if isinstance(answer, float | Fraction):
        return np.float32(answer)
    if type(answer) in (bool, int):
        return np.array([answer])[0]
    if type(answer) is tuple and isinstance(answer[0], str):
        return np.str_(answer[0]), np.int8(answer[1])
    if isinstance(answer, list | tuple) and not isinstance(answer, Card):
        return np.fromiter(answer, object)
    return answer


@pytest.mark.parametrize("challenge", CHALLENGES.values(), ids=CHALLENGES)
def test_a_right_answer_may_come_from_numpy(challenge):
    right = believer(challenge, challenge.engine)
    assert judge(challenge, lambda *case: from_numpy(right(*case))).passed
    assert not judge(challenge, lambda *case: np.zeros((2, 2))).passed


def test_in_a_kernel_exit_and_display_stay_inside_the_check():
    sources = [
        "from cardwidgets import check\nfrom rules import avinas",
        "print(check('card-points', lambda card: exit()))",
        "def shows(card):\n    display(card)\n    return avinas.card_points([card])",
        "print(check('card-points', shows))",
        "def floods(card):\n    while True: display(card)\nprint(check('card-points', floods))",
        "display(1)",
    ]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources)))
    outputs = [each for cell in nbclient.execute(notebook).cells for each in cell.outputs]
    said = "".join(each.get("text", "") for each in outputs)
    assert all(text in said for text in ("calls exit()", "Right in all", "Is there a"))
    assert [each.data for each in outputs if "data" in each] == [{"text/plain": "1"}]


def test_a_flood_shows_only_its_beginning():
    shown = check("card-points", lambda card: [print(n) for n in range(100_000)]).holder.html
    assert "4\n5\n…" in shown


def test_a_bot_is_told_the_likely_cause_or_the_rule_that_it_broke():
    assert "It is to lead" in check("bot-legal", lambda view: view.trick.cards[0]).status
    assert "you still hold" in check("bot-legal", lambda view: view.hand[0]).status


def test_a_solution_counts_as_help_even_after_the_cell_is_run_again():
    driver = Driver(check("trick-winner", forgets))
    assert "best = trick[0]" not in driver.click("solution").text
    assert "best = trick[0]" in driver.click("solution", "yes").text
    check("trick-winner", winner)
    assert journal().outcomes() == {"trick-winner": "assisted"}
    assert Assessment().add(journal().attempts(), []).functions == (1, 1, 0)


def test_running_a_cell_again_is_no_new_attempt_and_failed_runs_are_not_help():
    for function in (forgets, forgets, winner, winner):
        check("trick-winner", function)
    assert [each.correct for each in journal().attempts()] == [False, True]
    assert Assessment().add(journal().attempts(), []).functions == (1, 1, 1)
