from pathlib import Path

import pytest

from cardwidgets.avinas.table.levels import players
from cardwidgets.avinas.table.match import Stage, TableMatch
from cardwidgets.language import speaking
from cardwidgets.views.tables import AvinasTable, Replay
from cardwidgets.wording.records import record_complaint
from rules import avinas
from rules.avinas.record import Record, dumps
from rules.records import Problem, RecordError
from rules.steps import finish
from tests.driver import Driver

SAMPLES = Path(__file__).parents[2] / "samples"
AVINAS = (SAMPLES / "avinas-record-v1.txt").read_bytes()


def test_stepping_through_a_deal_with_open_hands():
    replay = Driver(Replay()).upload("upload", {"match.txt": AVINAS})
    assert len(replay.page.select(".cs-fan img")) == 32 and "back" not in replay.values("move")
    assert replay.click("move", "on").status == "South bids 6."
    assert "North wins the trick with Q♣" in replay.fill("step", 9).status
    assert "North leads 8♥ face down" in replay.click("move", "on").status
    assert "East–West take 2 pips" in replay.click("move", "end").status
    assert replay.click("move", "on").status.startswith("South deals.")
    assert replay.click("move", "back").status.startswith("The declarers stop")
    assert "on" not in replay.fill("deal", 2).click("move", "end").values("move")


def test_a_ging_record():
    replay = Driver(Replay((SAMPLES / "ging-record-v1.txt").read_bytes()))
    assert "B holds the highest" in replay.fill("deal", 2).click("move", "on").status


def test_the_tables_match_comes_without_the_deal_in_progress():
    replay = Driver(Replay())
    assert replay.click("table", "avinas").tone == "wrong"
    Driver(AvinasTable()).upload("upload", {"match.txt": AVINAS})
    assert replay.click("table", "avinas").panel.recording.deals == 2


def test_a_wrong_record_leaves_the_open_one():
    replay = Driver(Replay()).click("sample").click("move", "on")
    assert replay.fill("record", "hello").click("load").status.startswith("Line 1:")
    assert replay.panel.step == 1


@pytest.mark.parametrize(
    "problem", sorted(set(Problem) - {Problem.UNREADABLE, Problem.ILLEGAL}, key=str)
)
def test_every_problem_has_words_in_both_languages(problem):
    error = RecordError(problem, 3, "x", expected=["a", "b"])
    english = record_complaint(error)
    with speaking("ru"):
        assert record_complaint(error) != english


def test_the_tables_match_opens_on_a_deal_that_was_played():
    match = TableMatch(Record(avinas.BASIC, number=1), players([], "thumb"))
    while not match.thrown_in or len(match.live.deals) == match.thrown_in + 1:
        while match.stage(0) is not Stage.OVER:
            finish(match.step())
        match.next_deal()
    Driver(AvinasTable()).fill("record", dumps(match.record)).click("load")
    replay = Driver(Replay()).click("table", "avinas")
    assert replay.panel.deal == len(match.live.deals) - match.thrown_in - 2
    assert "and declares" in replay.status


def test_a_match_of_thrown_in_deals_has_nothing_to_replay():
    table = Driver(AvinasTable(number=1)).click("new")
    assert table.panel.game.match.thrown_in
    assert "Nothing has been played" in Driver(Replay()).click("table", "avinas").status
    assert "and declares" in Driver(Replay(dumps(table.panel.game.match.record))).status


def test_a_reload_returns_to_the_move_on_show_and_tabs_go_their_own_ways():
    first = Driver(Replay()).upload("upload", {"match.txt": AVINAS}).fill("deal", 1)
    shown = first.fill("step", 9).status
    second = Driver(Replay())
    assert second.status == shown
    second.click("move", "end")
    assert first.click("move", "on").panel.step == 10
    assert Replay(AVINAS).deal == 0
