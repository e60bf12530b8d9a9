"""The guided deal, played through its widget."""

from functools import cache
from pathlib import Path
from random import Random

import pytest

from cardwidgets.avinas.guided.script import EXERCISE, FORMAT, FreeLead, steps
from cardwidgets.exercises import format_answer
from cardwidgets.language import card_name, speaking
from cardwidgets.progress import journal
from cardwidgets.views.guided import GuidedDeal
from rules import avinas
from tests.answers import enter, wrong_answers
from tests.driver import Driver

SAMPLE = Path(__file__).parents[2] / "samples" / "guided-deal-1.txt"


@cache
def answers_at_random(seed):
    rng, answers = Random(seed), []
    while len(reached := steps(answers)) > len(answers):
        answers.append(rng.choice(reached[-1].task.answers()))
    return answers


def play(driver, answers):
    for answer in answers:
        enter(driver, answer)
        assert driver.tone == "right"
        if driver.values("next"):
            driver.click("next")
    return driver


def test_a_whole_deal_with_a_slip_at_every_step():
    with speaking("ru"):
        driver, answers = Driver(GuidedDeal()), answers_at_random(1)
    for answer in answers:
        assert journal().solved(EXERCISE) is None
        for wrong in wrong_answers(driver.panel.round.task)[:1]:
            assert enter(driver, wrong).tone == "wrong"
            assert not driver.values("next")
        play(driver, [answer])
    deal = driver.panel.step.deal
    assert deal.phase is avinas.Phase.OVER
    assert answers[-1].numbers == (deal.penalty.pips,)
    south = [trick.cards[-trick.leader % 4] for trick in deal.tricks]
    assert south == [answer.cards[0] for answer in answers[1:] if answer.cards]
    assert journal().solved(EXERCISE).correct


def test_the_learners_choices_decide_the_deal():
    losers = {steps(answers_at_random(seed))[-1].deal.penalty.side for seed in range(2)}
    assert losers == {0, 1}


def test_no_hidden_card_reaches_the_page():
    driver, hidden_leads = Driver(GuidedDeal()), 0
    for answer in answers_at_random(2):
        deal = driver.panel.step.deal
        shown = [held.card for held in deal.counting_cards]
        hidden = [card for hand in deal.hands[1:] for card in hand if card not in shown]
        if deal.trick and deal.trick.face_down:
            hidden.append(deal.trick.cards[0])
            hidden_leads += 1
        for card in hidden:
            assert str(card) not in driver.holder.html and card_name(card) not in driver.holder.html
        play(driver, [answer])
    assert hidden_leads


def test_a_learner_with_no_trump_may_lead_face_down():
    answers, at = next(
        (answers, at)
        for answers in map(answers_at_random, range(20))
        for at, step in enumerate(steps(answers))
        if isinstance(step.task, FreeLead)
    )
    driver = play(Driver(GuidedDeal()), answers[:at])
    driver.click("option", "cheap").click("card").click("next")
    assert driver.panel.step.deal.tricks[-1].face_down


def test_a_free_choice_is_not_counted_as_knowledge():
    answers = answers_at_random(0)
    play(Driver(GuidedDeal()), answers)
    open_to_error = [step for step in steps(answers) if wrong_answers(step.task)]
    assert len(journal().attempts()) == len(open_to_error) < len(answers)


def test_a_restart_resumes_and_a_finished_deal_can_be_played_again():
    answers = answers_at_random(2)
    first = play(Driver(GuidedDeal()), answers[:7])
    second = Driver(GuidedDeal())
    assert second.panel.step == first.panel.step
    assert repr(second.shown) == repr(first.shown)
    play(second, answers[7:])
    third = Driver(GuidedDeal())
    assert third.status == "You finished this deal earlier."
    third.click("again")
    assert GuidedDeal().step.name == "seven"
    assert journal().solved(EXERCISE)


def test_show_me_carries_the_deal_to_its_end():
    driver = Driver(GuidedDeal())
    while driver.click("reveal").values("next"):
        driver.click("next")
    assert journal().solved(EXERCISE).revealed


def test_the_sample_of_the_kept_form_still_resumes():
    journal().remember(EXERCISE, SAMPLE.read_text(encoding="utf-8"))
    assert GuidedDeal().step.name == "play-2"


@pytest.mark.parametrize("rest", ["", "nonsense", "|Q♣|", "||x"])
def test_what_is_kept_is_used_as_far_as_it_makes_sense(rest):
    seven = format_answer(answers_at_random(0)[0])
    journal().remember(EXERCISE, f"{FORMAT}\n{seven}\n{rest}")
    assert GuidedDeal().step.name == "play-1"
    journal().remember(EXERCISE, f"guided deal 99\n{seven}")
    assert GuidedDeal().step.name == "seven"


def test_show_me_plays_the_card_that_the_computer_advises():
    driver, advised = Driver(GuidedDeal()), 0
    while driver.click("reveal").values("next"):
        round_ = driver.panel.round
        assert round_.task.is_right(round_.draft)
        if "would play" in driver.text:
            assert f"would play {round_.draft.cards[0]}" in driver.text
            advised += 1
        driver.click("next")
    assert advised > 3


def test_a_reload_keeps_hints_slips_and_the_verdict_on_show():
    driver = Driver(GuidedDeal())
    leading = next(
        answers
        for answers in map(answers_at_random, range(20))
        if any(isinstance(step.task, FreeLead) for step in steps(answers))
    )
    for answer in leading[:-1]:
        hint = driver.click("hint").status
        driver = Driver(GuidedDeal())
        assert (driver.status, driver.panel.round.hints) == (hint, 1)
        for wrong in wrong_answers(driver.panel.round.task)[:1]:
            enter(driver, wrong)
            driver = Driver(GuidedDeal())
            assert (driver.tone, driver.panel.round.tries) == ("wrong", 1)
        solved = enter(driver, answer).text
        driver = Driver(GuidedDeal())
        assert driver.text == solved
        driver.click("next")


def test_a_tab_that_is_behind_catches_up_and_takes_nothing_back():
    answers = answers_at_random(2)
    behind = Driver(GuidedDeal())
    ahead = play(Driver(GuidedDeal()), answers[:5])
    stored = len(journal().attempts())
    assert "fallen behind" in behind.click("reveal").status
    assert behind.panel.step == ahead.panel.step == GuidedDeal().step
    assert len(journal().attempts()) == stored


def test_the_trumps_on_show_are_the_deals_own_once_they_are_found():
    driver = Driver(GuidedDeal())
    assert not driver.page.select(".cs-lookup")
    shown = [card.text for card in driver.click("reveal").page.select(".cs-lookup .cs-index")]
    assert shown == list(map(str, avinas.ranking(driver.panel.step.deal.trump).trumps))
    assert "7♦" in shown and "7♠" not in shown
