"""The rules that a learner is after decide their road, their tables, practice and tests."""

import pytest

from cardwidgets.views.coach import CoachedTable, Puzzles
from cardwidgets.views.friends import FriendsAvinas
from cardwidgets.views.practice import ClosingTest, Practice
from cardwidgets.views.progress import CourseMap
from cardwidgets.views.steps import Ending
from cardwidgets.views.tables import AvinasScorekeeper, AvinasTable, GingTable
from rules import avinas
from tests.driver import Driver
from tests.lessons.course import TUTORIALS


@pytest.fixture(autouse=True)
def in_the_course(monkeypatch):
    monkeypatch.chdir(TUTORIALS / "en")


def choose(rules):
    return Driver(CourseMap()).click("rules", rules)


def opened(kind, *arguments):
    page = Driver(kind(*arguments))
    if timer := page.page.select_one("[data-after][data-action=linked]"):
        page.tick(timer)
    return page


@pytest.mark.parametrize(
    ("rules", "later"),
    [
        ("basic", "60 66 61 67 62 68 63 40"),
        ("traditional", "20 21 22 23 24 60 66 61 67 62 68 63 64 40"),
    ],
)
def test_the_map_and_the_endings_lead_from_the_first_deal_to_the_table(rules, later):
    files = [link["href"] for link in choose(rules).page.select_one(".cs-road")("a")]
    assert " ".join(file[:2] for file in files) == f"09 01 02 03 04 05 06 07 08 {later}"
    onward = [Driver(Ending(file.removesuffix(".ipynb"))).page.a["href"] for file in files[1:-1]]
    assert onward == files[2:]


def test_the_last_basic_lesson_asks_which_rules():
    ending = Driver(Ending("08-avinas-guided-deal"))
    assert ending.click("rules", "traditional").page.a["href"] == "20-traditional.ipynb"


def test_pages_that_were_opened_before_follow_the_choice():
    Driver(Practice()).fill("game", "ging")
    Driver(ClosingTest("avinas"))
    choose("traditional")
    assert Driver(Practice()).panel.ruleset == "traditional"
    assert Driver(ClosingTest("avinas")).panel.sitting.ruleset == "traditional"
    for kind in (FriendsAvinas, AvinasScorekeeper, Puzzles):
        field = Driver(kind()).wait().page.select_one("[name=rules] [selected]")
        assert field["value"] == "traditional"


@pytest.mark.parametrize("kind", [CoachedTable, GingTable])
def test_a_table_opens_on_cards_and_takes_up_other_rules_once(kind):
    first = opened(kind)
    assert first.page.select(".cs-fan .cs-card") and first.panel.game.origin[0].name == "basic"
    assert opened(kind).panel.game.origin == first.panel.game.origin
    choose("traditional")
    table = opened(kind)
    assert table.panel.game.origin[0].name == "traditional" and len(table.panel.kept.earlier) == 1
    table.click("shelf").click("earlier")
    assert opened(kind).panel.game.origin == first.panel.game.origin


def test_a_table_that_is_given_its_rules_keeps_them():
    choose("traditional")
    assert opened(AvinasTable, avinas.BASIC, 11).panel.game.origin == (avinas.BASIC, 11)
