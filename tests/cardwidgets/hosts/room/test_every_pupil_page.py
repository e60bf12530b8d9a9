"""Panels were written for a trusted local user. Here a pupil uses each of them in a room."""

import json
import sys
from random import Random
from types import SimpleNamespace

import pytest

from cardwidgets.classroom.classes import CLASSROOM
from cardwidgets.course.catalogue import is_for_teachers
from cardwidgets.hosts.room.service import RoomService
from cardwidgets.hosts.room.tab import RoomVisit
from cardwidgets.panel.holder import Holder
from cardwidgets.progress import Attempt
from tests.driver import Driver
from tests.lessons.course import NAMES
from tests.rooms import COURSE, open_room

# A plain lesson stands for its like in the quick run.
PUPILS_PAGES = [
    pytest.param(
        name, marks=pytest.mark.slow if name[0] in "01267" and name[:2] not in ("00", "04") else ()
    )
    for name in NAMES
    if not is_for_teachers(COURSE / "en" / f"{name}.ipynb")
]
CLICKS = 6
USES_OF_FILES = ("open", "os.listdir", "os.scandir", "os.mkdir", "subprocess.Popen", "os.system")
watched = []


def note_use(event, arguments):
    if watched and event in USES_OF_FILES:
        watched.append(str(arguments[0]))


sys.addaudithook(note_use)


class Through(Driver):
    """Sends by the visit's checks, as a socket does."""

    def __init__(self, visit, cell):
        self.visit, self.cell = visit, cell
        super().__init__(visit._cells[cell])

    def deliver(self, message, buffers=()):
        list(self.visit.receive({**message, "page": 1, "cell": self.cell}, buffers))
        return self


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    room = open_room(tmp_path_factory.mktemp("room"))
    other = room.learner_journal(room.door.join("Zebedee").id)
    other.record(Attempt(exercise="x", rule="r", task="t", answer="HIS-ANSWER", correct=True))
    other.remember("game", "HIS-GAME")
    service = RoomService(SimpleNamespace(first=room), COURSE, "en")
    yield service
    service.worker.close()


def visit_to(service, name, sent):
    learner = service.rooms.first.door.join(f"Pupil {len(service.rooms.first.pupils())}").id
    visit = RoomVisit(
        service, service.rooms.first, learner, "en", lambda *news: sent.append(repr(news))
    )
    list(visit.receive({"open": f"en/{name}", "page": 1, "address": "http://room/en/x.html"}))
    return visit


def use(driver, rng, words, file):
    for field in driver.page.select("input[type=text][name]:not([readonly]), textarea[name]"):
        driver.typed[field["name"]] = rng.choice(words)
    for chooser in driver.page.select("input[type=file]"):
        if driver.values(chooser["data-action"]):
            driver.upload(chooser["data-action"], {"../progress.json": file})
    if buttons := driver.page.select("button[data-action]:not([disabled], [aria-disabled])"):
        button = rng.choice(buttons)
        driver.click(button["data-action"], button["data-value"])


@pytest.mark.parametrize("name", PUPILS_PAGES)
def test_a_pupil_reaches_nothing_of_others_or_of_the_host(service, name, home):
    room, rng, sent = service.rooms.first, Random(name), []
    other = room.journal.named("Zebedee")
    before = room.journal.export(learner=other.id)
    CLASSROOM.write("class-list.txt", "ON-THE-DESK")
    forged = json.loads(before)
    forged["learners"][0]["values"][0]["text"] = "forged"
    forged["learners"][0]["attempts"][0] |= {"id": "0" * 32, "answer": "forged"}
    words = ["zebedee", other.id, str(home), str(home / "classroom" / "class-list.txt"), "<script>"]
    service.page(f"en/{name}")
    people = len(room.journal.learners()) + 1

    watched.append("")
    try:
        visit = visit_to(service, name, sent)
        for cell in visit._cells:
            driver = Through(visit, cell)
            for _click in range(CLICKS):
                use(driver, rng, words, json.dumps(forged).encode())
    finally:
        used, watched[:] = list(watched), []

    secrets = ["HIS-ANSWER", "HIS-GAME", "ON-THE-DESK", "<script>"]
    secrets += [room.door.key, *room.door.tickets.values()]
    if not any(tuple(each.panel.topics()) for each in visit.holders):
        secrets.append("Zebedee")
    assert [each for each in secrets if any(each in news for news in sent)] == []
    assert [path for path in used if str(home) in path] == []
    assert room.journal.export(learner=other.id) == before
    assert len(room.journal.learners()) == people and room.journal.learner.id == room.values.id


@pytest.mark.parametrize("name", PUPILS_PAGES)
def test_no_handler_hears_an_event_that_is_not_drawn(service, name, monkeypatch):
    visit, heard = visit_to(service, name, []), []
    monkeypatch.setattr(
        Holder, "receive", lambda self, message, buffers: heard.append(message) or ()
    )
    for cell, holder in visit._cells.items():
        driver = Through(visit, cell)
        owners = (holder, holder.panel, *holder.panel.parts())
        actions = {n[3:] for each in owners for n in dir(each) if n.startswith("on_")}
        for action in actions - {"return"}:  # The page itself reports a return.
            if not driver.values(action):
                driver.deliver({"action": action})
                driver.deliver({"action": action, "auto": True, "frame": holder.frame})
            elif not driver.page.select(f"input[type=text][data-action={action}]"):
                driver.deliver({"action": action, "value": "not drawn"})
        assert heard == []
        driver.come_back()
        assert len(heard) == 1
        heard.clear()
