"""Grading the learner's deals, and all who are shown the result."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from cardwidgets.avinas.rating import grader
from cardwidgets.avinas.rating.grades import costly_habits, grades, rated, read_grades
from cardwidgets.avinas.rating.habits import DRILLS_PAGE, HABITS
from cardwidgets.classroom import HandIns
from cardwidgets.classroom.marks.spreadsheet import write_csv
from cardwidgets.panel.host import Host
from cardwidgets.play.friends import PAGE
from cardwidgets.progress import Journal, journal
from cardwidgets.progress.graded_deals import RATED
from cardwidgets.views.classroom import ClassReport
from cardwidgets.views.coach import CoachedTable, Rating
from cardwidgets.views.drills import Drills
from cardwidgets.views.friends import FriendsAvinas
from cardwidgets.views.live import ClassWatch
from cardwidgets.views.progress import ProgressReport
from rules.avinas import BASIC, Play, card_points, coach, ranking, record
from rules.avinas.coach.arena import play_deal, random_deals
from rules.avinas.coach.outlook import Outlook
from rules.avinas.game import LiveGame
from tests.cardwidgets.avinas.drills.test_drills import choice_of, choose, visit
from tests.classes import add, build_report
from tests.driver import Driver
from tests.rooms import COURSE, Tab, open_room, settle
from tests.seats import move

THUMB = coach.RuleOfThumb()
SAMPLE = Path(__file__).parents[3] / "samples" / "avinas-grade-v1.json"


@pytest.fixture(autouse=True)
def quick_hints(monkeypatch):
    monkeypatch.setattr(coach.expert, "HINT_SAMPLES", 5)


def start(number=4, table=None):
    return (table or Driver(CoachedTable())).fill("number", number).click("new").wait()


def play_out(table):
    """Without drawing each move, which takes most of the time."""
    player = table.panel.game
    while not player.settled:
        own = player.deciding and Play(player.view.legal_cards[0])
        coach.finish(player.match.act(0, own) if own else player.match.step())
        table.panel.announce()
    table.holder.refresh()
    return table


def finish(table):
    return play_out(table).wait()


def to_a_choice(table):
    while len(table.wait().panel.game.match.deal.legal_cards()) < 2:
        move(table)
    return table


def judged(table):
    return coach.review(table.panel.game.match.deal, 0, samples=grader.SAMPLES)


def test_a_deal_is_graded_after_its_result_is_shown_and_rates_as_its_review_does():
    table = play_out(start())
    assert not grades(journal()) and table.values("grade")
    table.wait()
    assert rated(grades(journal()))[:2] == tuple(map(round, coach.rating([judged(table)])))
    assert "Nothing to chart yet" in Driver(ProgressReport()).text


def test_the_progress_page_grades_a_deal_whose_table_was_closed():
    table = play_out(start())
    assert (
        f"{coach.rating([judged(table)]).mean:.0f}\xa0±".lstrip("-") in Driver(Rating()).wait().text
    )


def test_a_hinted_decision_does_not_count_even_after_a_reload():
    to_a_choice(start()).click("hint")
    table = finish(Driver(CoachedTable()))
    (grade,) = grades(journal())
    assert len(grade.losses.each) == len(judged(table).judgements) - 1


def test_a_move_that_is_taken_back_counts_and_the_rest_of_its_deal_does_not():
    table = to_a_choice(start())
    while not table.values("grade") and table.panel.game.deciding:
        move(table)
    table.wait().click("undo")
    assert not grades(journal())
    finish(Driver(CoachedTable()))
    (grade,) = grades(journal())
    assert len(grade.losses.each) == 1 and grade.played.deal.turn is not None


def test_cards_count_once_however_they_come_again(tmp_path):
    table = finish(start())
    first = grades(journal())
    finish(start(table=table))
    with Host(other := Journal(tmp_path), "en", COURSE / "en").serving():
        finish(start())
    journal().import_export(other.export(), into=journal().learner.id)
    assert len(first) == 1 and grades(journal()) == first


def test_a_loaded_record_is_not_the_learners_play():
    deal = play_deal(record.numbered_deal(4, BASIC), [THUMB] * 4, Random(0))
    table = Driver(CoachedTable()).fill("record", record.dumps(record.Record(BASIC, (deal,))))
    finish(start(table=table.click("load").wait()))
    assert not grades(journal())


@pytest.mark.slow
def test_a_match_ends_with_a_summary():
    table = finish(start())
    while table.values("deal"):
        assert not table.page.select("[data-key=summary]")
        finish(table.click("deal"))
    summary = table.page.select_one("[data-key=summary]").get_text()
    assert f"This match rates {rated(grades(journal()))!s}." in summary
    assert "With a club player in every seat" in summary and "No deal cost more." in summary


def test_at_a_shared_device_only_the_seat_with_the_learners_name_is_graded():
    journal().rename("Ann")
    page = Driver(FriendsAvinas()).fill("name-0", "Bob").fill("name-1", "ann").click("share")
    while not page.wait().values("deal"):
        page.click("lift") if page.panel.viewer is None else move(page)
    assert [grade.played.seat for grade in grades(journal())] == [1]


def test_a_rooms_deal_reaches_the_teacher_and_a_file_does_too(tmp_path):
    room = open_room(tmp_path)
    page = (tab := Tab(room, "Ann", page=PAGE)).open(FriendsAvinas).click("new").click("start")
    watch = Tab(room).open(ClassWatch)
    while settle(room) or not page.values("deal"):
        assert b"avinas-deal" not in tab.journal.export()
        move(page)
    page.wait()
    rating = rated(grades(tab.journal))
    assert str(rating) in watch.text and "right" not in watch.page.tbody.get_text()
    assert str(rating) in Tab(room).open(ClassReport).wait().text
    add(handed := HandIns(), "ann.json", tab.journal.export())
    assert f",{rating.mean},{rating.error},1" in write_csv(build_report(handed)).decode()


def test_a_stored_grade_is_read_and_a_damaged_one_is_passed_over():
    finish(start())
    kept = replace(journal().recent(1)[0], answer=SAMPLE.read_text())
    (grade,) = read_grades([kept])
    assert [fault.position.turn for fault in grade.faults] == [0, 0]
    assert grade.played.match.pips == (3, 0)
    for change in ({"losses": [float("nan")]}, {"faults": [[1]]}, {"played": 1}, {"version": 9}):
        assert not read_grades([replace(kept, answer=json.dumps(json.loads(kept.answer) | change))])


def test_every_habit_has_its_lesson():
    for habit in HABITS.values():
        assert (COURSE / "en" / habit.lesson).exists()


def with_habits(view, match, rng):
    """It never feeds its partner, and leads face down whenever it may."""
    action, cards = coach.ClubPlayer().decide(view, match, rng).action, view.legal_cards
    if len(cards) > 1 and view.may_lead_face_down:
        return Play(action.card, True)
    if len(cards) > 1 and view.trick.cards and Outlook(view).ahead() == {2}:
        return Play(min(ranking(view.trump).sort(cards)[::-1], key=lambda c: card_points([c])))
    return action


def without_them(view, match, rng):
    return coach.ClubPlayer().decide(view, match, rng).action


@pytest.mark.slow
def test_two_planted_habits_are_named_and_drilled_and_the_rating_rises_without_them(monkeypatch):
    monkeypatch.setattr(grader, "SAMPLES", coach.judging.SAMPLES)
    rng, table = Random(1), grader.Grader(Driver(Rating()).panel)
    table.seat = 0

    def play(learner, deals):
        for deal in random_deals(BASIC, deals, rng):
            table.follow(live := LiveGame(deal, [None, THUMB, THUMB, THUMB]))
            while coach.finish(live.play(rng)).turn is not None:
                live.act(0, learner(live.view(0), live.match_before, rng))
                table.follow(live)
            table.follow(live)
        return Driver(Rating()).wait(), rated(grades(journal()))

    page, before = play(with_habits, 20)
    assert set(list(costly_habits(grades(journal())))[:2]) == {"face-down", "feeding"}
    for id in ("face-down", "feeding"):
        assert HABITS[id].name() in page.text
        assert page.click("drill", id).sent_to == DRILLS_PAGE
        drill = visit(Drills).wait()
        assert drill.panel.theme == id
        choose(drill, choice_of(coach.ClubPlayer(), drill.panel.board.view))
        assert drill.wait().tone == "right"
    page, after = play(without_them, RATED)
    assert after.mean > before.mean + before.error
    assert str(after) in page.page.h2.get_text()
