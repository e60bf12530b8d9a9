"""A data folder that version 1 wrote, with all but two of its lessons left out to keep it small."""

import shutil

import pytest

from cardwidgets.hosts.jupyter.lessons import shipped_lessons, update_lessons
from cardwidgets.progress import journal
from cardwidgets.views.coach import CoachedTable
from cardwidgets.views.practice import ClosingTest
from cardwidgets.views.tables import AvinasScorekeeper, GingScorekeeper, GingTable
from tests.driver import Driver
from tests.lessons.course import ROOT


@pytest.fixture(autouse=True)
def unpacked(home):
    shutil.unpack_archive(ROOT / "tests/samples/data-folder-v1.zip", home)


def test_the_learner_and_the_answers_are_there():
    assert (journal().learner.name, journal().count(), journal().notice) == ("Ona", 20, None)


def test_lessons_are_replaced_and_an_edit_is_kept(home):
    folder = home / "lessons" / "en"
    edited = (folder / "04-avinas-leading.ipynb").read_bytes()
    update_lessons(folder.parent, shipped_lessons())
    assert [path.read_bytes() for path in folder.glob("*-mine*")] == [edited]
    for name in ("04-avinas-leading.ipynb", "40-avinas-table.ipynb"):
        assert (folder / name).read_bytes() == (shipped_lessons() / "en" / name).read_bytes()


def test_the_game_in_progress_goes_on():
    table = Driver(CoachedTable())
    assert table.values("card") == ["J♠", "J♥", "9♦", "7♣", "K♠", "K♥", "8♥"]
    assert "Deal no. 13" in table.text and "Jonas and Petras 1 trick 12 points" in table.text
    assert "J♠" not in table.click("card", "J♠").values("card")


@pytest.mark.parametrize(
    ("panel", "shown"),
    [
        (GingTable, "Ona wins with 15 chips"),
        (AvinasScorekeeper, "East–West Penalty points 1 2 3 4 5 /"),
        (GingScorekeeper, "After staking 6 6 6 6"),
        (lambda: ClosingTest("avinas"), "Question 5 of 14"),
    ],
)
def test_what_else_was_begun_is_as_it_was_left(panel, shown):
    assert shown in Driver(panel()).text
