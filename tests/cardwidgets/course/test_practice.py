import re
import time
from random import Random

import pytest

from cardwidgets import exercise
from cardwidgets.exercises.tutor import MISCONCEPTIONS, syllabus
from cardwidgets.progress import Attempt, journal
from cardwidgets.views.practice import ClosingTest, Practice, Trainer, TrainerChart
from cardwidgets.views.progress import CourseMap
from tests.answers import enter, wrong_answers
from tests.driver import Driver
from tests.learners import counts_by_rule


def right(page):
    return enter(page, page.panel.round.task.answers()[0])


def wrong(page):
    return enter(page, wrong_answers(page.panel.round.task)[0])


@pytest.fixture(autouse=True)
def lessons(request, monkeypatch):
    monkeypatch.chdir(request.config.rootpath / "tutorials" / "en")


def test_a_lesson_says_what_would_make_a_wrong_answer_right():
    page = Driver(exercise("x", "highest | trump: ♥ | cards: K♠ 10♠ 9♠")).click("card", "K♠")
    assert page.status.startswith("That would be right if the king beat the ten.\n")
    assert "That would" not in page.click("card", "9♠").status


def test_practice_says_once_that_a_mistaken_rule_is_mended():
    page, belief = Driver(Practice(Random(1))), MISCONCEPTIONS["avinas.seven-low"]
    while "keep following" not in page.text:
        if page.panel.round.solved:
            page.click("next")
        task = page.panel.round.task
        if enter(page, (belief.answers(task) or task.answers())[0]).tone == "wrong":
            page.click("reveal")
    page = Driver(Practice(Random(2)))
    if not page.panel.round.solved:
        right(page)
    said = [
        f"no longer follow “{belief.title()}”" in right(page.click("next")).text for _ in range(30)
    ]
    assert said.count(True) == 1 and not page.panel.tutor.diagnosis.suspected()


def test_practice_names_a_misconception_only_after_following_it_up():
    page, belief = Driver(Practice(Random(1))), MISCONCEPTIONS["avinas.seven-low"]
    misses = 0
    while "keep following" not in page.text:
        assert misses < 4
        if page.panel.round.solved:
            page.click("next")
        task = page.panel.round.task
        if enter(page, (belief.answers(task) or task.answers())[0]).tone == "wrong":
            misses += 1
            page.click("reveal")
    assert misses >= 2
    assert belief.title() in page.text
    assert page.page.select_one(".cs-note a")["href"] == "02-avinas-trumps.ipynb"


def test_practice_takes_up_a_suspicion_from_a_lesson():
    Driver(exercise("x", "highest | trump: ♥ | cards: K♠ 10♠ 9♠")).click("card", "K♠")
    assert "One more, to be sure" in Driver(Practice(Random(1))).text


def test_one_rule_can_be_chosen_and_the_choice_is_kept():
    page = Driver(Practice(Random(1)))
    page.fill("game", "ging").fill("ruleset", "traditional").fill("rule", "ging.double-win")
    right(page).click("next")
    assert page.panel.round.task.rule == Practice().round.task.rule == "ging.double-win"
    assert page.fill("ruleset", "basic").panel.round.task.rules == "basic"


def test_a_rule_learnt_last_month_is_due_and_is_offered_from_the_other_game():
    month_ago = time.time() - 30 * 86400
    old = {"task": "stake | number: 8", "answer": "||6 8", "correct": True, "time": month_ago}
    journal().record(Attempt(exercise="x", rule="ging.stake", **old))
    page = Driver(Practice(Random(1))).click("review", "ging.stake")
    assert page.panel.round.task.rule == "ging.stake"
    assert "Due for review" in page.text
    right(page)
    assert journal().due_rules() == []


def test_settings_that_make_no_sense_are_passed_over():
    for key in ("practice-game", "practice-rule", "trainer-level", "trainer-best-streak"):
        journal().remember(key, "?")
    assert Practice().round.task.rule in syllabus("avinas", "basic")
    assert "Level 1" in Driver(Trainer()).text


@pytest.mark.parametrize(("game", "ruleset"), [("avinas", "traditional"), ("ging", "basic")])
def test_a_closing_test_asks_each_rule_once_and_counts_first_answers(game, ruleset):
    page, rules = Driver(ClosingTest(game, Random(1))), syllabus(game, ruleset)
    if ruleset == "traditional":
        page.click("again", ruleset)
    assert not page.values("hint")
    missed = page.panel.round.task.rule
    assert "The right answer" in wrong(page).status
    assert not page.values("check") and not page.values("card")
    page.click("next").click("reveal")
    page = Driver(ClosingTest(game, Random(2)))
    assert f"Question 3 of {len(rules)}" in page.text
    for _ in rules[2:]:
        right(page).click("next")
    assert sorted(attempt.rule for attempt in journal().attempts()) == sorted(rules)
    for shown in (page, Driver(ClosingTest(game))):
        assert f"You scored {len(rules) - 2} of {len(rules)}." in shown.text
        assert len(shown.page.select("tbody a")) == len(rules)
    assert page.panel.sitting.marks[missed] is False
    assert "Question 1 of" in page.click("again", "basic").text


def test_a_streak_needs_clean_answers_and_the_best_is_kept():
    page = Driver(Trainer(Random(1)))
    for _ in range(6):
        assert not right(page).values("up")
        page.click("next")
    assert "Streak: 7" in right(page).text
    right(page.click("up").click("hint"))
    assert "Streak: 0 Best: 7" in page.text
    assert "Best: 7 Level 2" in Driver(Trainer()).text


def test_the_clock_runs_only_when_asked_for_and_ends_the_hand():
    page = Driver(Trainer(Random(1)))
    assert not page.values("tick")
    right(page.fill("clock", "on")).click("next")
    assert "20 seconds left" in page.click("tick").text
    page.panel.round.started -= 21
    assert page.wait().status.startswith("Time is up. Answer:")
    assert "Streak: 0" in page.text


def test_the_chart_has_a_row_for_each_combination_and_keeps_showdowns_apart():
    page, chart = Driver(Trainer(Random(1))), Driver(TrainerChart())
    wrong(page).click("reveal").click("next")
    for _ in range(6):
        right(page).click("next")
    assert "Nothing to chart" in chart.click("chart", "trainer-showdown").text
    right(page.fill("level", "four"))
    scores = chart.click("chart", "trainer-hand").page.select("tbody td:first-of-type")
    counts = [list(map(int, cell.text.split(" of "))) for cell in scores]
    assert len(counts) == 6
    assert [sum(column) for column in zip(*counts, strict=True)] == [6, 7]
    assert chart.page.select_one(".cs-plot li")


def test_a_learner_who_asks_to_be_shown_is_not_followed_up_for_ever():
    Driver(exercise("slip", "highest | trump: ♥ | cards: K♠ 10♠ 9♠")).click("card", "K♠")
    page = Driver(Practice(Random(0)))
    assert "One more, to be sure" in page.text
    assert "One more, to be sure" not in page.click("reveal").click("next").text


@pytest.mark.parametrize("kind", [Practice, Trainer, lambda: ClosingTest("ging")])
def test_a_reload_brings_back_the_task_on_show(kind):
    first = kind().round
    assert [(each.task, each.id) for each in (kind().round, kind().round)] == [
        (first.task, first.id)
    ] * 2


def test_a_reload_keeps_the_hints_and_the_score_of_practice():
    page = right(Driver(Practice(Random(1)))).click("next").click("hint")
    again = Driver(Practice())
    assert again.status == page.status and "Right first time: 1 of 1" in again.text
    right(again)
    assert [attempt.clean for attempt in journal().attempts()] == [True, False]


def test_a_reload_keeps_the_streak_and_the_clock():
    page = right(Driver(Trainer(Random(1))).fill("clock", "on")).click("next")
    page.panel.round.started -= 7.5
    page.tick(page.page.select_one("[data-after]"))
    assert re.search("Streak: 1 Best: 1 1[23] seconds left", Driver(Trainer()).text)


def test_the_clock_box_neither_skips_a_hinted_hand_nor_gives_back_time():
    page = right(Driver(Trainer(Random(1)))).click("next").click("hint")
    hand = page.panel.round
    hand.started -= 100
    assert "20 seconds left" in page.fill("clock", "on").text
    hand.started -= 15
    assert re.search(r"\b[45] seconds left", page.fill("clock", "").fill("clock", "on").text)
    assert page.panel.round is hand and "Streak: 0" in right(page).text


def test_one_test_in_two_tabs_has_one_score():
    one, two = Driver(ClosingTest("ging", Random(1))), Driver(ClosingTest("ging", Random(2)))
    wrong(one).click("next")
    assert "not counted" in two.click("reveal").status and "Question 2 of" in two.text
    length = two.panel.sitting.length
    for _ in range(length - 1):
        right(two).click("next")
    assert len(journal().attempts()) == length
    for tab in (two, one.come_back()):
        assert f"You scored {length - 1} of {length}." in tab.text


def test_a_reload_does_not_call_a_missed_question_right():
    wrong(Driver(ClosingTest("ging", Random(1))))
    again = Driver(ClosingTest("ging"))
    assert again.status == "" and "Question 2 of" in again.text


def test_a_new_test_shows_the_last_result_and_can_be_given_up():
    page = Driver(ClosingTest("ging", Random(1))).click("reveal").click("next")
    length = page.panel.sitting.length
    for _ in range(length - 1):
        right(page).click("next")
    assert "shown" in page.text and "wrong" not in page.text
    assert sum(tally.shown for tally in counts_by_rule(journal()).values()) == 1
    right(page.click("again", "traditional")).click("next")
    assert f"Your last result: {length - 1} of {length}" in page.text
    assert f"scored {length - 1} of {length}" in Driver(CourseMap()).text
    assert "Question 2 of" in page.click("give_up").click("abandon", "").text
    page.click("give_up").click("abandon", "yes")
    for shown in (page, Driver(ClosingTest("ging"))):
        assert f"You scored {length - 1} of {length}." in shown.text


def test_a_belief_about_the_other_game_is_offered_for_review():
    for number, suit in enumerate("♠♣♦♠"):
        cards = f"K{suit} 10{suit} {8 + number // 3}{suit}"
        Driver(exercise(f"x{number}", f"highest | trump: ♥ | cards: {cards}")).click(
            "card", f"K{suit}"
        )
    page = Driver(Practice(Random(1))).fill("game", "ging")
    assert page.values("review") == [MISCONCEPTIONS["avinas.king-beats-ten"].rules_touched[0]]
