import subprocess
import sys
from dataclasses import replace

import pytest

from cardwidgets.classroom.marks.marking import mark
from cardwidgets.language import card_label, speaking
from cardwidgets.progress import OutcomeCounts, journal
from cardwidgets.views.coach import Puzzles
from cardwidgets.views.practice import Practice
from cardwidgets.views.progress import ProgressReport
from rules.avinas import BASIC, TRADITIONAL, coach, record
from tests.driver import Driver
from tests.learners import counts_by_rule, make_default


def opened(*arguments):
    return Driver(Puzzles(*arguments)).wait()


def play(page, move):
    page.click("card", move.card)
    if page.values("lead"):
        page.click("lead", "silent" if move.face_down else "up")
    return page


def play_out(page):
    while page.wait().panel.board.deal.turn is not None:
        play(page, coach.best_play(page.panel.board.deal))
    return page


def wrong_play(page):
    puzzle = page.panel.board.puzzle
    return next(play for play in coach.play_values(puzzle.deal) if play != puzzle.solution)


def tally():
    return counts_by_rule(journal())["avinas.strategy"]


@pytest.mark.parametrize("number", [1, 2, 15])
def test_a_puzzle_played_out_counts_as_clean(number):
    page = play_out(opened(number))
    puzzle = page.panel.board.puzzle
    assert page.tone == "right" and card_label(puzzle.solution.card) in page.status
    assert page.panel.board.deal.points[0] >= puzzle.target
    assert journal().solved_exercises() == {f"puzzle-{number}": True}
    (attempt,) = journal().attempts()
    assert record.loads(attempt.task).deals == (puzzle.deal,)


def test_a_wrong_card_is_played_out_and_the_second_try_is_assisted():
    page = opened(6)
    play(page, wrong_play(page))
    assert page.tone == "wrong"
    most = play_out(page).panel.board.deal.points[0]
    assert most < page.panel.board.puzzle.target and f"with {most} card" in page.status
    play_out(page.click("retry"))
    assert tally() == OutcomeCounts(assisted=1, wrong=1)


def test_a_reload_does_not_clean_a_second_try():
    page = opened(1)
    play(page, wrong_play(page))
    said = page.status
    page = opened(1)
    assert page.status == said
    play_out(page.click("retry"))
    assert journal().solved_exercises() == {"puzzle-1": False}
    assert "earlier" in opened().fill("number", 1).click("number").status


def test_the_idea_comes_before_the_card_and_makes_the_puzzle_assisted():
    page = opened(1).click("hint")
    card = card_label(page.panel.board.puzzle.solution.card)
    assert "partner" in page.status and card not in page.status
    assert card in page.click("hint").status
    assert "unaided: 0" in play_out(page).text and tally() == OutcomeCounts(assisted=1)


def test_show_me_plays_the_solution_to_the_end():
    page = opened(7).click("reveal").wait()
    assert page.panel.board.deal.points[0] >= page.panel.board.puzzle.target
    assert journal().solved("puzzle-7").revealed


def test_a_forbidden_card_is_explained_and_not_counted():
    page = opened(28)
    deal = page.panel.board.deal
    page.click("card", next(card for card in deal.hands[0] if card not in deal.legal_cards()))
    assert page.tone == "wrong" and page.panel.board.deal == deal and not journal().attempts()


def test_choosing_puzzles():
    assert "Feed your partner" not in opened().page.select_one(".cs-body").text
    play_out(opened())
    page = opened().click("next")
    assert page.panel.board.puzzle.number == 2
    page.fill("theme", "DISCARD").fill("difficulty", "MEDIUM")
    assert [page.panel.board.puzzle.number, page.click("next").panel.board.puzzle.number] == [9, 24]
    assert page.fill("number", "0").click("number").tone == "wrong"
    assert page.fill("number", "3").click("number").panel.board.puzzle.number == 3


def test_each_ruleset_has_its_own_progress():
    play_out(opened(1, TRADITIONAL))
    assert list(journal().solved_exercises()) == ["puzzle-1-traditional"]


def test_other_pages_cope_with_puzzle_attempts():
    page = opened(1)
    play_out(play(page, wrong_play(page)).click("retry"))
    assert "Puzzles and strategy" in Driver(ProgressReport()).text
    assert Practice().round.task.rule != "avinas.strategy"
    assert [mark(attempt) for attempt in journal().attempts()] == [None, None]


def test_a_puzzle_in_russian():
    with speaking("ru"):
        page = opened(1)
    assert play_out(page).status.startswith("Решено.")


def test_the_solver_waits_for_its_first_use():
    script = """
import sys
from cardwidgets.views.coach import *
CoachedTable(), CoachedReplay(), Study(measurements.FEEDING), Dilemma("first", 22)
Puzzles()
assert "wasmtime" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def twice(page, action):
    """The second click was made on the same drawing, and arrives after the first is answered."""
    click = {"action": action, "value": "", "state": page.state}
    return page.deliver(click).deliver(click)


def test_a_double_click_on_next_skips_no_puzzle():
    assert twice(opened(), "next").panel.board.puzzle.number == 2


def test_a_reload_keeps_the_hint_and_the_puzzle_is_not_unaided():
    hint = opened(1).click("hint").status
    page = opened(1)
    assert page.status == hint and "Next hint" in page.text
    assert "unaided: 0" in play_out(page).text
    assert [attempt.hints for attempt in journal().attempts()] == [1]


@pytest.mark.parametrize("way_round", ["another page", "another puzzle"])
def test_a_hint_counts_wherever_the_puzzle_is_solved(way_round):
    other, page = opened(), opened(1).click("hint")
    if way_round == "another puzzle":
        other = page.click("next").fill("number", 1).click("number")
    play_out(other)
    assert journal().solved_exercises() == {"puzzle-1": False}


def test_a_reload_keeps_the_puzzle_its_kind_and_the_cards_played():
    page = opened().fill("difficulty", "HARD")
    play(page, page.panel.board.puzzle.solution).wait()
    again = opened()
    assert again.panel.board.deal == page.panel.board.deal != page.panel.board.puzzle.deal
    assert again.status == page.status and again.click("next").panel.board.puzzle.number == 12


@pytest.mark.parametrize("finish", [play_out, lambda page: page.click("reveal").wait()])
def test_a_reload_of_a_finished_puzzle_records_nothing_more(finish):
    said = finish(opened(1)).status
    assert opened(1).status == said and len(journal().attempts()) == 1


def test_a_tab_that_has_fallen_behind_catches_up_and_plays_nothing():
    stale, ahead = opened(), opened().click("next")
    stale.click("card", stale.panel.board.puzzle.solution.card).wait()
    assert "fallen behind" in stale.status and not journal().attempts()
    assert stale.panel.board.puzzle == ahead.panel.board.puzzle


def test_one_learners_hint_is_not_anothers():
    opened(1).click("hint")
    make_default(journal(), journal().add_learner("Bea").id)
    play_out(opened(1))
    assert journal().solved_exercises() == {"puzzle-1": True}


def test_a_puzzle_under_house_rules_is_not_taken_up_from_the_basic_one():
    house = replace(BASIC, free_leads=True)
    play_out(opened(1))
    assert opened(1, house).panel.board.deal == coach.puzzle(1, house).deal
