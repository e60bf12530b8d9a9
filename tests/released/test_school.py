"""A teacher's data folder with two rooms and two learners, as the released version wrote it.

Beside them is what its pages showed at the end: hands of cards, and each class's spreadsheet. A
class has a list, a quiz that was sat, uploaded hand-ins, a pupil's game and two shared tables. The
teacher has said whose one hand-in is, which go counts, and which counts for one pupil.
"""

import csv
import json
import re
import shutil
import zipfile

import pytest

from cardwidgets.hosts.jupyter.lessons import shipped_lessons, update_lessons
from cardwidgets.panel.host import Host
from cardwidgets.progress import journal
from cardwidgets.views.coach import CoachedTable
from tests.driver import Driver
from tests.lessons.course import ROOT
from tests.room_server import Visitor, running_room

SAMPLE = ROOT / "tests/samples/school-v1.zip"
SHOWN = json.loads(zipfile.Path(SAMPLE, "as-it-showed.json").read_bytes())


@pytest.fixture(autouse=True)
def unpacked(home):
    shutil.unpack_archive(SAMPLE, home)


def hand(panel):
    cards = panel.page.select(".cs-felt > .cs-fan > .cs-card")
    return [(each.get("aria-label") or each.img["alt"]).partition(",")[0] for each in cards]


def rows(text):
    """Without the one column that is new."""
    return [row | {"Class": None} for row in csv.DictReader(text.splitlines())]


@pytest.mark.parametrize(("name", "options"), [("main", []), ("7b", ["--name", "7B"])])
def test_a_room_is_as_it_was_left(home, name, options):
    then = SHOWN[name]
    with running_room(home, *options) as room:
        assert room.code == then["code"] and room.teacher.endswith(then["key"])
        teacher = room.teach()
        (maker,) = teacher.open("en/85-make-quiz")
        assert all(title in maker.text for title in ("Points main", "Points 7b", "Own cards"))
        _door, remote, watch, _tables = teacher.open("en/88-live-class")
        assert f"{then['quiz']} Finished: 2 of 4." in watch.text
        assert "Pause everyone" in remote.text  # 7B was left paused, but its lesson is long over.

        (report,) = teacher.open("en/87-class-report")
        report.wait().await_text("Nothing is in doubt.").click("csv")
        teacher.open("en/00-start")  # By now the file has come.
        expected = rows(then["report"])
        (joined,) = [row for row in expected if row["Questions"] == "0"]  # It passed for a hand-in.
        joined |= {"Handed in": "no", "Questions": "", "Right first time": ""}
        assert rows(teacher.downloads[0][1].decode("utf-8-sig")) == expected

        pupils = {}
        for pupil, cookie in then["cookies"].items():
            (folder,) = re.findall(r'href="(pupil/\w+/\w+)/', room.ask("/", cookie).text)
            pupils[pupil] = Visitor(room, cookie, f"/{folder}")
        for place, game in enumerate(("shared", "ging")):
            now = {each: hand(pupils[each].open("en/45-friends")[place]) for each in then[game]}
            assert now == then[game]
        first, _second, unfinished, _last = pupils.values()
        assert hand(first.open("en/40-avinas-table")[0]) == then["solo"]
        assert "Question 2 of" in unfinished.open("en/90-quiz")[0].text


@pytest.mark.parametrize("name", SHOWN["learners"])
def test_each_learner_has_their_answers_and_games(name):
    learner, then = journal().named(name).id, SHOWN["learners"][name]
    assert (journal().count(learner=learner), journal().notice) == (then["answers"], None)
    with Host(journal(), learner=learner).serving():
        table = Driver(CoachedTable())
    assert table.values("card") == then["hand"]
    assert "Deal no. 13" in table.click("shelf").click("earlier").text


def test_a_learners_code_stays(home):
    update_lessons(home / "lessons", shipped_lessons())
    assert b"my own code" in (home / "lessons/en/91-python-cards.ipynb").read_bytes()
