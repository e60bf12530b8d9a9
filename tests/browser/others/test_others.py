"""What a class does, in Firefox and in WebKitGTK, on each host.

CARDSCHOOL_PICTURES names a folder for a screenshot of each stage, at phone and laptop size.
"""

import os
import re
import subprocess
import sys
import time
from itertools import product
from pathlib import Path
from shutil import which

import pytest

from cardwidgets.panel.host import Host
from cardwidgets.progress import journal
from cardwidgets.views.reference import Reference
from rules.avinas import record
from tests.browser.others import engines
from tests.browser.site.support import FOLLOW, serving
from tests.browser.support import wait_until
from tests.driver import Driver
from tests.room_server import running_room

pytestmark = pytest.mark.slow

PHONE, LAPTOP = (390, 740), (1280, 720)
PLAYABLE = ".cs-fan button.cs-card:not([aria-disabled], .cs-dimmed)"
OPENED = ".cs-page[data-name]:not([aria-busy])"
WAYS_ON = ("[data-action=deal]", "[data-action=lead]", f"{PLAYABLE}.cs-mark-note", PLAYABLE)


@pytest.fixture(params=["firefox", "webkit"])
def tab(request, tmp_path):
    installed = engines.find_firefox() if request.param == "firefox" else engines.has_webkit()
    if not (installed and which("pdftotext")):
        needed = os.environ.get("CI") and sys.platform == "linux"
        (pytest.fail if needed else pytest.skip)(f"needs {request.param} and Poppler; see .ci/run")
    with getattr(engines, request.param)(tmp_path / request.param) as tab:
        yield tab.resize(*PHONE)


class Pages:
    """The site's or the room's, which change in place."""

    def __init__(self, tab, first):
        self.tab = tab
        tab.go(first)
        tab.wait_for(OPENED)

    def open(self, name):
        self.tab.run(f"({FOLLOW})(arguments[0])", f"../{name}.html")
        self.tab.wait_for(f"{OPENED}[data-name='{name}']")

    def reload(self):
        self.tab.reload()
        self.tab.wait_for(OPENED)

    def as_teacher(self):
        """On the site, anyone is."""


class RoomPages(Pages):
    def __init__(self, tab, room):
        self.tab, self.room = tab, room
        tab.go(room.pupils)
        tab.type("input[type=text]", "Анна Ли")  # Or the list would seem to be another class's.
        tab.click("form .cs-primary")
        tab.wait_for(OPENED)

    def as_teacher(self):
        super().__init__(self.tab, self.room.teacher)


class LivePages(Pages):
    def __init__(self, tab, course):
        self.tab, self.course = tab, course

    def open(self, name):
        self.tab.go(f"{self.course.address}/voila/render/{name}.ipynb?token={self.course.token}")

    def reload(self):
        self.tab.reload()


@pytest.fixture(params=["site", "room", "live"])
def pages(request, tab, home):
    if request.param == "site":
        with serving(request.getfixturevalue("built")) as server:
            yield Pages(tab, f"http://127.0.0.1:{server.server_port}/en/00-start.html")
    elif request.param == "room":
        with running_room(home) as room:
            yield RoomPages(tab, room)
    else:
        request.getfixturevalue("newcomer")
        yield LivePages(tab, request.getfixturevalue("course"))


@pytest.fixture
def look(request, tab):
    """Checks that the page is no wider than the phone."""

    def look(stage):
        assert tab.run("return document.documentElement.scrollWidth <= innerWidth"), stage
        if folder := os.environ.get("CARDSCHOOL_PICTURES"):
            for size in (LAPTOP, PHONE):
                name = f"{request.node.callspec.id}-{stage}-{size[0]}.png"
                tab.resize(*size)
                time.sleep(0.5)  # To be painted.
                (Path(folder) / name).write_bytes(tab.screenshot())

    return look


def answered(tab, selector):
    """Click, and wait for the drawing that answers."""

    def frame():
        return tab.run("return document.querySelector('.cs-panel:has(.cs-game)').dataset.frame")

    before = frame()
    tab.click(selector)
    wait_until(lambda: frame() != before, "an answer")


def do_a_lesson(tab, pages, look):
    pages.open("en/04-avinas-leading")
    tab.wait_for("[data-go=next]")
    look("cover")
    for step in (2, 3, 4):
        tab.click("[data-go=next]")
        tab.wait_for(f"[data-step='{step}']")
    tab.click("[data-value='A♣']")
    tab.wait_for(".cs-status.cs-wrong")
    tab.click("[data-value='7♠']")
    tab.wait_for(".cs-status.cs-right")
    tab.wait_for("cs-steps", "Exercises: 1 of")
    look("lesson")


def play_a_deal(tab, pages, look):
    pages.open("en/40-avinas-table")
    tab.wait_for(".cs-cue")
    tab.click("summary", "New match")
    tab.type("[name=number]", "11")
    tab.click("[data-action=new]", "Start a match")
    tab.wait_for(".cs-tags", "Deal no. 11")
    tab.wait_for(".cs-cue", "Your turn.")
    tab.choose("[name=pace]", "fast")
    tab.wait_for("[name=pace]:has([value=fast][selected])")
    look("table")
    while True:
        way = wait_until(lambda: next(filter(tab.texts, WAYS_ON), None), "a turn")
        if way == WAYS_ON[0]:
            break
        answered(tab, way)
    look("result")


def reload_the_table(tab, pages):
    result = tab.wait_for(".cs-banner")
    pages.reload()
    assert tab.wait_for(".cs-banner") == result


def download_and_upload_the_record(tab, tmp_path):
    result = tab.wait_for(".cs-banner")
    tab.click("summary", "Save or load")
    saved = tab.download(lambda: tab.click("[data-action=save]"))
    assert saved.name == "avinas-11.txt"
    assert sum(record.loads(saved.read_bytes()).deals[0].points) == 120
    answered(tab, "[data-action=deal]")
    wait_until(lambda: not tab.texts(".cs-banner"), "the next deal")
    tab.type("[type=file]", saved.rename(tmp_path / "партия 1.txt"))
    tab.wait_for(".cs-status", "The record is loaded.")
    assert tab.wait_for(".cs-banner") == result


def printed_sides(tab):
    text = subprocess.check_output(["pdftotext", "-raw", "-", "-"], input=tab.printed())
    return text.decode().split("\f")[:-1]


def print_worksheets(tab, pages, look, tmp_path):
    pages.as_teacher()
    pages.open("ru/86-worksheets")
    (tmp_path / "7б.csv").write_bytes("Ли Анна\r\nПетров Пётр\r\n".encode("cp1251"))
    tab.type("[data-action=class_list]", tmp_path / "7б.csv")
    tab.wait_for(".cs-class-list", "Петров Пётр")
    tab.click("[data-value='avinas all']")
    tab.wait_for("[name='avinas.follow-suit']:checked")
    tab.click("[name=reference]")
    look("worksheets")
    sheets = tab.download(lambda: tab.click("[data-action=sheets]"))
    tab.go(sheets.rename(tmp_path / "sheets.html").as_uri())
    tab.run(MARK_TASKS)
    sides = printed_sides(tab)
    marks = ["".join(re.findall("TOP|END", side)) for side in sides]
    assert all(re.fullmatch("(TOPEND)+", each) for each in marks), "a task is split"
    assert "".join(marks) == "TOPEND" * 24
    assert len(sides) == 4 and "Анна" in sides[0] and "Пётр" in sides[2]


MARK_TASKS = """document.head.append(Object.assign(document.createElement("style"), { textContent: `
    .task::before, .task::after { display: block; font-size: 8px; content: "TOP" }
    .task::after { content: "END" }` }))"""


def test_a_lesson_a_deal_a_reload_files_and_paper(tab, pages, look, tmp_path):
    do_a_lesson(tab, pages, look)
    play_a_deal(tab, pages, look)
    reload_the_table(tab, pages)
    download_and_upload_the_record(tab, tmp_path)
    print_worksheets(tab, pages, look, tmp_path)


def test_the_longest_references_and_their_cribs_take_one_page(tab, tmp_path):
    for game, form in product(("avinas", "ging"), ("page", "cribs")):
        with Host(journal(), "ru").serving():
            shown = Driver(Reference(game)).fill("rules", "traditional").fill("form", form).holder
        script = shown.panel.scripts[0].read_text(encoding="utf-8")
        (file := tmp_path / f"{game}-{form}.html").write_text(
            f'<!doctype html><meta charset="utf-8"><p style="height:300vh"></p>'
            f'<div lang="ru">{shown.html}</div><script>{script}</script>',
            encoding="utf-8",
        )
        tab.go(file.as_uri())
        (side,) = printed_sides(tab)
        assert side.count("Традиционные правила") == (4 if form == "cribs" else 1)
