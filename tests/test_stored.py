"""Samples of the small stored formats, which no one part's tests own."""

import json
import re
from pathlib import Path

import pytest

from cardwidgets.avinas.table.aids import Aids
from cardwidgets.avinas.table.settings import TableSettings
from cardwidgets.classroom.quiz.taking import open_quiz
from cardwidgets.course.catalogue import read_course
from cardwidgets.course.standing import Standing
from cardwidgets.errors import UserError
from cardwidgets.exercises.stored_tries import StoredTries
from cardwidgets.hosts.site import build
from cardwidgets.panel.host import Host
from cardwidgets.play.friends.room_tables import RoomTables
from cardwidgets.progress import journal
from cardwidgets.views.coach import Puzzles
from cardwidgets.views.practice import Practice, Rush, Trainer
from cardwidgets.views.tables import AvinasTable, GingTable
from tests.driver import Driver
from tests.rooms import COURSE, Tab, open_room

SAMPLES = Path(__file__).parent / "samples"


def sample(name):
    return json.loads((SAMPLES / name).read_text(encoding="utf-8"))


def test_every_version_of_every_format_has_a_sample():
    source = "".join(path.read_text("utf-8") for path in COURSE.parent.glob("cardwidgets/**/*.py"))
    declared = re.findall(r'\bFormat\("(.+)", (\d+)\)', source)
    assert len(declared) == len(re.findall(r"= (?:formats\.)?Format\(", source)) > 20
    for name, latest in declared:
        for version in range(1, int(latest) + 1):
            assert list(SAMPLES.glob(f"{name}-v{version}.*")), (name, version)


def test_a_learners_settings_are_read():
    progress = journal()
    for key, text in sample("settings-v1.json").items():
        progress.remember(key, text)
    aids, table, practice, trainer = (
        Aids(progress),
        TableSettings.recall(progress),
        Practice(),
        Trainer(),
    )
    assert (*aids.on.values(), practice.owner.four_colours) == (False, True, True)
    assert (table.level, table.pace, table.count, table.aloud) == ("expert", "step", "on", "")
    assert (practice.game, practice.ruleset) == ("ging", "traditional")
    assert practice.rule == "ging.double-win"
    assert (trainer.level, trainer.best) == ("tricky", 12)
    assert "Best: 9" in Driver(Rush()).text
    standing = Standing(course := read_course(COURSE / "en"), progress)
    assert [each.name for each in course if standing.finished(each)] == ["20-traditional"]
    assert StoredTries(progress, "puzzle-7", "", "avinas.strategy").hints == 2
    assert open_quiz(progress, progress.learner).id == "A02-0G4-0MA"


def test_a_rooms_values_are_read(tmp_path):
    before = open_room(tmp_path)
    for key, text in sample("room-values-v1.json").items():
        before.values.remember(key, text)
    for number, table in zip((1, 3), sample("shared-tables-v1.json"), strict=True):
        before.values.remember(f"table.{number}", json.dumps(table))
    room = open_room(tmp_path)
    assert (room.paused, room.landing) == (True, "02-avinas-trumps")
    assert list(room.shared(RoomTables).tables) == [1, 3]
    tab = Tab(room)
    tab.id = "ann"
    room.arrive(tab, tab.id)
    assert tab.page == "45-friends"


def test_an_earlier_sites_list_of_files_is_read(tmp_path):
    contents = sample("site-contents-v1.json")
    (tmp_path / build.CONTENTS).write_text(json.dumps(contents))
    assert build._earlier_files(tmp_path) == set(contents["files"])


def test_a_site_replaces_only_files_that_it_wrote(tmp_path):
    build._publish({"index.html": b"first"}, tmp_path, set())
    (own := tmp_path / "about.html").write_bytes(b"the teacher's own")
    second = {"index.html": b"second", "about.html": b"ours"}
    with pytest.raises(UserError, match=r"about\.html exists"):
        build._publish(second, tmp_path, build._earlier_files(tmp_path))
    assert own.read_bytes() == b"the teacher's own"
    assert (tmp_path / "index.html").read_bytes() == b"first"
    own.unlink()
    build._publish(second, tmp_path, build._earlier_files(tmp_path))
    assert {name: (tmp_path / name).read_bytes() for name in second} == second


def test_links_to_deals_and_puzzles_open():
    links = (SAMPLES / "page-links-v1.txt").read_text(encoding="utf-8").split()
    for link, kind in zip(links, (AvinasTable, GingTable, Puzzles), strict=True):
        host = Host(journal(), "en", COURSE / "en")
        host.address = f"https://example.org/{link}"
        with host.serving():
            page = Driver(kind())
        page.tick(page.page.select_one("[data-after]"))
        assert page.click("link").page.select_one("[name=link]")["value"] == host.address
