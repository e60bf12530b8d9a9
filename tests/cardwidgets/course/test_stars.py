"""Stars, the ending's words and a review give the learner only what is their own."""

import time

import pytest

from cardwidgets import check, exercise
from cardwidgets.avinas.table.match import TableMatch
from cardwidgets.coding.judging import CHALLENGES
from cardwidgets.play.friends import game as shared_game
from cardwidgets.progress import days
from cardwidgets.views.coach import Puzzles
from cardwidgets.views.guided import GuidedDeal
from cardwidgets.views.steps import Ending
from rules import Rank, avinas
from rules.avinas.record import Record
from rules.steps import finish
from tests.answers import enter, wrong_answers
from tests.cardwidgets.avinas.coach.test_puzzle_panel import play_out
from tests.cardwidgets.avinas.coach.test_strategy_lessons import DILEMMAS, dilemma
from tests.cardwidgets.play.friends.test_friends import gather, until
from tests.driver import Driver
from tests.lessons.course import TUTORIALS, exercise_ids, exercises, read
from tests.rooms import open_room

PLAIN = [Rank.ACE, Rank.TEN, Rank.KING, Rank.NINE, Rank.EIGHT, Rank.SEVEN]
ALL_RIGHT = "You got every exercise right"


@pytest.fixture(autouse=True)
def in_the_course(monkeypatch):
    monkeypatch.chdir(TUTORIALS / "en")


def stars(ending):
    return len(ending.page.select(".cs-stars b"))


def play_through(deal, *, shown=lambda step: False, slip=""):
    while True:
        step = deal.panel.step
        if step.name == slip:
            enter(deal, wrong_answers(step.task)[0])
        if shown(step):
            deal.click("reveal")
        else:
            enter(deal, step.task.answers()[0])
        if not deal.values("next"):
            return
        deal.click("next")


@pytest.mark.parametrize(
    ("way", "earned"),
    [
        ({"shown": lambda step: step.name != "score"}, 1),
        ({"slip": "score"}, 2),
        ({"slip": "seven"}, 2),
    ],
)
def test_the_guided_deal_counts_every_question_of_its_best_run(way, earned):
    deal, ending = Driver(GuidedDeal()), Driver(Ending("08-avinas-guided-deal"))
    play_through(deal, **way)
    assert stars(ending) == earned and ALL_RIGHT not in ending.text
    ending.click("retry")
    assert deal.panel.step.name == "seven"
    play_through(deal)
    assert stars(ending) == 3 and ALL_RIGHT in ending.text
    play_through(deal.click("again"), shown=lambda step: True)
    assert stars(Driver(Ending("08-avinas-guided-deal"))) == 3


@pytest.mark.parametrize(("pasted", "earned"), [(0, 3), (1, 2), (3, 1)])
def test_a_function_earns_nothing_once_its_solution_is_shown(pasted, earned):
    scope = {"avinas": avinas, "Rank": Rank, "PLAIN": PLAIN}
    for place, name in enumerate(exercise_ids("91-python-cards")):
        failed = Driver(check(name, lambda *case: "?")).click("hint").click("hint")
        if place < pasted:
            failed.click("solution").click("solution", "yes")
        exec(CHALLENGES[name].solution, scope)
        assert check(name, scope[CHALLENGES[name].name]).passed
    ending = Driver(Ending("91-python-cards"))
    assert stars(ending) == earned and not ending.values("retry")
    assert (ALL_RIGHT in ending.text) == (not pasted)


def test_an_answer_that_was_given_away_counts_only_on_another_day(monkeypatch):
    good, bad = DILEMMAS["strategy-count"]
    choice, puzzle = dilemma("strategy-count"), Driver(Puzzles(9)).wait()
    choice.click(*bad).click("retry").click(*good)
    play_out(puzzle.click("reveal").wait().click("retry"))
    ending = Driver(Ending("62-strategy-counting"))
    assert stars(ending) == 1 and "another day" in ending.text and not ending.values("retry")

    monkeypatch.setattr(days, "now", lambda: time.time() + days.DAY)
    ending = Driver(Ending("62-strategy-counting")).click("retry")
    choice.click(*good)
    play_out(puzzle)
    assert stars(ending) == 3


def test_retry_counts_only_what_was_tried():
    lesson = "04-avinas-leading"
    shown, wrong, *_rest = (Driver(exercise(*each[:2])) for each in exercises(read(lesson)))
    ending = Driver(Ending(lesson))
    assert not ending.values("retry") and "still to do (8)" in ending.text
    shown.click("reveal")
    enter(wrong, wrong_answers(wrong.panel.task)[0])
    assert "you missed (2)" in ending.text and "still to do (6)" in ending.text


def test_a_review_leaves_out_a_stand_ins_moves(tmp_path, monkeypatch):
    monkeypatch.setattr(shared_game.secrets, "randbits", lambda _bits: 4)
    room = open_room(tmp_path)
    table, pages = gather(room, (0, 1))
    until(room, table, pages, lambda: len(table.game.match.deal.tricks) == 2)
    table.stand_in(1)
    room.redraw()
    until(room, table, pages, lambda: len(table.game.match.deal.tricks) == 5)
    table.sit(table.occupants[1].id, 1)
    room.redraw()
    until(room, table, pages, lambda: table.game.between_deals)
    judged = pages[1].click("review").panel.coach.board.review.judgements
    tricks = {len(each.deal.tricks) for each in judged}
    assert tricks and not tricks & {2, 3, 4}


def test_playing_on_is_the_choice_of_the_partner_who_leads():
    match = TableMatch(Record(avinas.BASIC, (), 4), {})
    leader = match.deal.turn
    finish(match.act(leader, avinas.Play(match.deal.legal_cards()[0])))
    resumed = TableMatch(match.record, {}, match.notes)
    assert resumed.live.person_chose(leader, 0, to_play_on=True)
    assert not resumed.live.person_chose((leader + 2) % 4, 0, to_play_on=True)
