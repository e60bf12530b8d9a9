"""Wherever a game is played, what is said of it names people. Only name plates have the compass."""

import re

import pytest

from cardwidgets.progress import journal
from cardwidgets.views.coach import CoachedReplay, CoachedTable, Puzzles
from cardwidgets.views.drills import CountingRush, Drills
from cardwidgets.views.guided import GuidedDeal
from rules import avinas
from tests.driver import Driver


@pytest.fixture(autouse=True)
def ona():
    journal().rename("Ona")


def assert_named(page):
    said = re.sub(r'<div class="cs-plate.*?</div>', "", page.holder.html)
    assert "Jonas" in said or "Petras" in said
    assert not re.findall(".{20}(?:South|West|North|East)", said)


def test_the_table_its_coach_its_count_its_earlier_games_and_its_replay():
    table = Driver(CoachedTable(avinas.BASIC, 4)).wait().fill("count", "on")
    while not table.values("count"):
        table.click("card", table.panel.board.view.legal_cards[0])
        (table.click("lead", "up") if table.values("lead") else table).wait()
    assert_named(table)
    assert_named(table.click("score"))
    assert_named(table.click("review"))
    replay = Driver(CoachedReplay()).click("table", "avinas")
    assert_named(replay.click("move", "end"))
    assert_named(Driver(CoachedReplay()))
    assert "Ona" not in replay.click("sample").text
    assert "Ona and Rūta\u00a0" in table.click("leave").click("new").click("shelf").text


def test_drills_puzzles_and_the_rush():
    for page in (Driver(Drills()).wait(), Driver(Puzzles()).wait()):
        assert "Jonas" in page.text and not re.search("(West|North|East) (leads|wins)", page.text)
    assert_named(Driver(CountingRush()).click("start"))


def test_the_guided_deal_names_people_and_stores_the_compass():
    page = Driver(GuidedDeal())
    assert_named(page)
    while not page.click("reveal").values("again"):
        assert not re.search("South|West|North|East", page.text)
        page.click("next")
    tasks = " ".join(each.task for each in journal().attempts())
    assert "dealer: West" in tasks and "Ona" not in tasks and "Jonas" not in tasks
