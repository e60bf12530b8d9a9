import sys
from random import Random

import pytest

from cardwidgets import example, exercise
from cardwidgets.exercises import format_task, generate
from cardwidgets.exercises.kinds import KINDS
from cardwidgets.panel.owner import FOUR_COLOUR_SETTING
from cardwidgets.progress import journal
from tests.answers import enter, wrong_answers
from tests.driver import Driver

FOLLOW = "play | trump: ♠ | trick: 10♥ | hand: Q♥ 9♥ 7♣"
POINTS = "points | cards: A♥ 10♠ K♦ 9♣"


def opened(position=FOLLOW):
    return Driver(exercise("an-exercise", position))


def marked(driver, mark):
    return [each["data-key"] for each in driver.page.select(f".cs-card.cs-mark-{mark}")]


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_each_kind_takes_no_answer_a_wrong_one_and_then_the_right_one(kind):
    task = generate(kind.teaches[0], Random(3), kind.rulesets[0], kind)
    driver = opened(format_task(task))
    if driver.values("check"):
        assert driver.click("check").tone == "info" and "first" in driver.status
    assert journal().attempts() == []
    assert enter(driver, wrong_answers(task)[0]).tone == "wrong"
    assert enter(driver, task.answers()[0]).tone == "right"
    stored = [(each.correct, each.tries, each.task) for each in journal().attempts()]
    assert stored == [(False, 0, format_task(task)), (True, 1, format_task(task))]


def test_a_wrong_card_is_marked_with_the_one_that_should_go():
    driver = opened().click("card", "Q♥")
    assert (marked(driver, "wrong"), marked(driver, "note")) == (["Q♥"], ["9♥"])
    assert driver.page.select_one("button.cs-mark-wrong img")["alt"] == "queen of hearts, wrong"


def test_hints_come_in_steps_and_make_the_answer_an_assisted_one():
    driver = opened()
    assert driver.click("hint").status.startswith("Follow the suit")
    assert driver.click("hint").status == "First find your trumps: Q♥."
    driver.click("card", "9♥")
    assert journal().solved_exercises() == {"an-exercise": False}


def test_the_answer_is_nowhere_until_it_is_asked_for():
    driver = opened(POINTS)
    stored, _metadata = driver.shown._repr_mimebundle_()
    assert "25" not in driver.text and "= 25" not in str([driver.shown.get_state(), stored])
    assert "= 25" in driver.click("reveal").status
    assert journal().attempts()[0].revealed


def test_the_right_numbers_stay_in_sight():
    driver = opened("cancel | rams: 3 0 | side: East-West | penalty: 4").click("reveal")
    assert driver.page.select_one(".cs-numbers").text.strip() == "North–South: 0 East–West: 1"


def test_only_a_trick_leaves_spaces_for_cards():
    assert len(opened().page.select(".cs-space")) == 1
    assert not opened("bid | hand: Q♣ J♦ A♥ 9♥ 7♥ A♠ 8♣ 9♦").page.select(".cs-space")


def test_a_face_down_lead_never_reaches_the_page():
    driver = opened("legal | trump: ♠ | trick: A♥ | face-down: yes | hand: Q♥ 9♥")
    assert "A♥" not in driver.holder.html and "ace of hearts" not in driver.holder.html


def test_text_that_is_no_number_is_not_a_wrong_answer():
    driver = opened(POINTS).fill("number-0", "<b>ten").click("check")
    assert driver.status == "“<b>ten” is not a whole number."
    assert journal().attempts() == []


def test_another_one_deals_fresh_cards():
    driver = opened().click("card", "9♥").click("another")
    assert driver.status == "" and driver.values("card")
    assert format_task(driver.panel.round.task) != FOLLOW


def test_another_one_keeps_coming_back_to_its_rule_and_a_foil_solves_the_exercise(monkeypatch):
    rng = Random(1)
    monkeypatch.setattr(sys.modules[exercise.__module__], "Random", lambda: rng)
    position = "legal | trump: ♠ | trick: A♥ | face-down: yes | hand: Q♥ 9♥"
    driver = opened(position)
    rules = [driver.click("another").panel.round.task.rule for _each in range(20)]
    assert set(rules[10:]) == {"avinas.face-down", "avinas.follow-suit"}
    while driver.panel.round.task.rule != "avinas.follow-suit":
        driver.click("another")
    driver.click("reveal")
    assert opened(position).status.startswith("You were shown this one earlier.")


def test_a_second_click_in_flight_does_not_count_twice():
    driver = opened().click("card", "9♥")
    driver._send("card", "9♥")
    assert len(journal().attempts()) == 1


def test_a_solved_exercise_is_still_solved_but_its_stored_output_is_not():
    before = opened().shown._repr_mimebundle_()[0]
    opened().click("card", "9♥")
    journal().remember(FOUR_COLOUR_SETTING, "on")
    again = opened()
    assert again.status.startswith("You solved this earlier.") and not again.values("card")
    after = again.shown._repr_mimebundle_()[0]
    assert (after["text/html"], after["text/plain"]) == (before["text/html"], before["text/plain"])


def test_a_restart_does_not_make_a_second_try_clean():
    opened().click("card", "Q♥")
    opened().click("card", "9♥")
    assert journal().solved_exercises() == {"an-exercise": False}


def test_the_four_colour_pack_changes_the_cards():
    plain = opened().holder.html.split("data:")[1:]
    journal().remember(FOUR_COLOUR_SETTING, "on")
    assert opened().holder.html.split("data:")[1:] != plain


def test_a_lesson_goes_on_and_says_so_when_it_cannot_save(home, monkeypatch):
    (home / "a-file").write_text("")
    monkeypatch.setenv("CARDSCHOOL_HOME", str(home / "a-file"))
    driver = opened().click("card", "9♥")
    assert driver.tone == "right"
    assert driver.page.select_one(".cs-note").get_text() == journal().notice


def test_a_fault_in_a_handler_is_shown_and_fails_the_test(monkeypatch):
    driver = opened()
    monkeypatch.setattr(driver.panel, "submit", lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        driver.click("card", "9♥")
    assert "not in your answer: ZeroDivisionError" in driver.status


def test_a_worked_example_shows_its_answer_in_images_that_need_no_trust():
    html = example(POINTS)._repr_html_()
    assert "A♥ (11) + 10♠ (10) + K♦ (4) = 25" in html
    assert html.count('src="data:image/svg+xml;base64,') == 4 and "<svg" not in html


def test_how_to_play_a_card_is_asked_before_the_card():
    page = Driver(exercise("down", "play-down | trump: ♥ | hand: A♠ 9♠ 8♦")).page
    assert [each["data-action"] for each in page.select("button")[:6:3]] == ["option", "card"]
