import asyncio
import json
import pickle
import time
from collections import Counter
from functools import partial
from itertools import count
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from htpy import fragment

from cardwidgets.avinas.coach import measurements
from cardwidgets.course.start.backup import Backup
from cardwidgets.drawing import controls as c
from cardwidgets.errors import UserError
from cardwidgets.ging.table.game import LiveGing
from cardwidgets.hosts.room import limits, scheduler
from cardwidgets.hosts.room.messages import offered
from cardwidgets.hosts.room.server import Server
from cardwidgets.panel.panel import Panel, timer
from cardwidgets.progress import Attempt, Journal
from cardwidgets.views.room import Roster
from rules import ging
from tests.rooms import Tab, open_room, settle

SAMPLE = Path(__file__).parents[3] / "samples" / "room-door-v1.json"
FORM = str(
    fragment[
        c.button("Go", "go", 'a"b'),
        c.button("Off", "off", disabled=True),
        c.button("Locked", "locked", locked=True),
        '<button data-action="text" data-value="">',
        c.select("Rules", "rules", {"a": "A", "b": "B"}, "b", "pick"),
        c.slider("Size", "size", range(2, 9, 2), 4, "slide"),
        c.text_field("Name", "name", "Ann", action="name"),
        c.text_field("Link", "link", "fixed", readonly=True),
        c.upload_button("File", "file", 10),
        timer("tick", 5),
    ]
)
GO, FILE = {"action": "go", "value": 'a"b'}, {"name": "x", "size": 1, "sent": True}


@pytest.fixture
def room(tmp_path):
    return open_room(tmp_path / "room")


def attempt(exercise):
    return Attempt(exercise=exercise, rule="ging.stake", task="t", answer="a", correct=True)


@pytest.mark.parametrize(
    ("message", "passes"),
    [
        (GO, True),
        ({"action": "pick", "value": "a"}, True),
        ({"action": "name", "value": "anything"}, True),
        ({"action": "tick", "auto": True}, True),
        ({"action": "file", "files": [FILE]}, True),
        ({"chunk": 0, "at": 0, "size": 10}, True),
        ({"action": "go", "value": "a"}, False),
        *(({"action": each}, False) for each in ("off", "locked", "text", "tick", "file")),
        ({"action": "pick", "value": "c"}, False),
        ({"action": "slide", "value": "3"}, False),
        (GO | {"auto": True}, False),
        (GO | {"files": [FILE]}, False),
        (GO | {"fields": {"size": "1000000"}}, False),
        ({"action": "file", "files": [FILE, FILE]}, False),
        ({"chunk": 0, "at": 0, "size": 11}, False),
    ],
)
def test_only_what_is_drawn_is_offered(message, passes):
    assert bool(offered(message, FORM)) is passes


def test_a_handler_gets_just_the_drawn_fields():
    sent = GO | {"fields": {"name": "Bo", "link": "other", "folder": "/"}}
    fields = {"rules": "b", "size": "4", "name": "Bo", "link": "fixed"}
    assert offered(sent, FORM)["fields"] == fields


def test_a_pupil_s_journal_holds_nobody_else(room):
    ann, bo = Tab(room, "Ann"), Tab(room, "Bo")
    book = ann.journal
    assert [each.name for each in book.learners()] == ["Ann"] and book.named("Bo") is None
    for reach in (
        lambda: book.attempts(learner=bo.id),
        lambda: book.recall("door", learner=room.values.id),
        lambda: book.remember("x", "y", learner=bo.id),
        lambda: book.export(learner=bo.id),
        book.export_all,
        lambda: book.combine(bo.id, into=ann.id),
        lambda: book.remove(bo.id),
        lambda: book.add_learner("Cy"),
        lambda: book.rename("Cy"),
    ):
        with pytest.raises(UserError, match="only the teacher"):
            reach()


def test_progress_goes_home_and_comes_back_without_quiz_marks(room, tmp_path):
    ann, at_home = Tab(room, "Ann"), Journal(tmp_path / "home")
    ann.journal.record(attempt("in-class"))
    backup = ann.open(Backup).click("download")
    at_home.import_export(backup.downloads[0][1])
    for exercise in ("at-home", "quiz-7KQ2"):
        at_home.record(attempt(exercise))
    backup.upload("upload", {"mine.json": at_home.export()})
    assert backup.status == "Imported 1 new attempt."
    assert {each.exercise for each in ann.journal.attempts()} == {"in-class", "at-home"}
    assert "at most 5 MB" in backup.upload("upload", {"big": bytes(5_000_001)}).status


def test_a_fault_tells_a_pupil_nothing_of_the_host(room, monkeypatch):
    class Faulty(Panel):
        def draw(self):
            return c.button("Go", "go")

        def on_go(self, event):
            raise OSError("/home/teacher")

    monkeypatch.delenv("CARDSCHOOL_RAISE")
    assert "/home" not in Tab(room, "Ann").open(Faulty).click("go").text
    assert "/home" in Tab(room).open(Faulty).click("go").text


def test_the_roster_renames_moves_removes_and_closes(room):
    roster = Tab(room).open(Roster)
    ann = Tab(room, "<b>Ann")
    settle(room)
    assert "1 pupil has joined; here now: 1." in roster.text and not roster.page.b
    roster.click("person", ann.id).fill("name", "Anna").click("rename")
    assert room.name(ann.id) == "Anna"
    ticket = room.door.tickets[ann.id]
    code = roster.click("move").page.select(".cs-room-code")[-1].text
    assert room.door.awaited(code) == ann.id and not room.door.holder(ticket)
    assert room.door.key not in roster.holder.html
    roster.click("remove").click("removal", "yes").click("door", "close")
    assert room.pupils() == [] and not room.door.awaited(code)
    assert "The door is closed" in roster.text
    with pytest.raises(UserError, match="door is closed"):
        room.door.join("Bo")


def test_one_who_is_away_is_sent_on_return_and_only_once(room, tmp_path, monkeypatch):
    Tab(room, "Ann").close()
    room.send("04-avinas-leading")
    room = open_room(tmp_path / "room")
    assert Tab(room, "Ann").page == "04-avinas-leading"
    assert Tab(room, "Ann").page == "00-start"
    assert room.landing == "04-avinas-leading"
    monkeypatch.setattr("cardwidgets.visitors.room.time", lambda: time.time() + 86400)
    assert room.landing == ""


def test_the_sample_door_opens(room, tmp_path):
    room.values.remember("door", SAMPLE.read_text())
    door = open_room(tmp_path / "room").door
    ((pupil, ticket),) = json.loads(SAMPLE.read_text())["tickets"].items()
    assert (door.code, door.is_open, door.holder(ticket)) == ("K7M2QX", False, pupil)


def test_a_click_goes_before_long_work(monkeypatch):
    clock, order = [0.0], []
    monkeypatch.setattr(scheduler, "perf_counter", lambda: clock[0])

    def work(name, steps):
        for _step in range(steps):
            clock[0] += 0.01
            order.append(name)
            if len(order) == 50:
                queue.add(scheduler.JobQueue(limits.Account()), work("click", 3))
            yield

    async def run():
        for name in "ab":
            queue.add(scheduler.JobQueue(limits.Account()), work(name, 50))
        running = asyncio.create_task(queue.run())
        while len(order) < 103:
            await asyncio.sleep(0)
        running.cancel()

    queue = scheduler.Scheduler(lambda: None)
    asyncio.run(run())
    assert order[50:53] == ["click"] * 3 and order[:50].count("a") == 25


def test_a_long_record_is_read_and_written_between_other_peoples_clicks(monkeypatch):
    monkeypatch.setattr(scheduler, "perf_counter", partial(next, count(0, 0.001)))
    game, clicks, done = LiveGing.start(ging.BASIC, 5, 99), [], {}

    def long_work():
        for name, call in {"play": game.play_out, "write": game.dumps}.items():
            before = len(clicks)
            done[name] = call(), len(clicks) - before
        before = len(clicks)
        done["read"] = LiveGing.loads(done["write"][0]).record, len(clicks) - before
        yield

    def clicking():
        while "read" not in done:
            yield clicks.append(None)

    async def run():
        for job in (long_work(), clicking()):
            queue.add(scheduler.JobQueue(limits.Account()), job)
        running = asyncio.create_task(queue.run())
        while "read" not in done:
            await asyncio.sleep(0)
        running.cancel()

    queue = scheduler.Scheduler(lambda: None)
    asyncio.run(run())
    assert done["read"][0] == game.record and all(served > 50 for _got, served in done.values())


def test_every_measurement_can_be_sent_to_another_process():
    found = [x for x in vars(measurements).values() if isinstance(x, measurements.Measurement)]
    assert found and all(pickle.loads(pickle.dumps(each.run)) is each.run for each in found)


def test_connections_are_counted_by_address_until_they_close(monkeypatch):
    def connect(address):
        stream = Mock(socket=SimpleNamespace(send=refusals.append))
        server.handle_stream(stream, (address, 1))
        return stream

    monkeypatch.setattr("tornado.httpserver.HTTPServer.handle_stream", lambda *arguments: None)
    monkeypatch.setattr(limits, "MAX_CONNECTIONS_EACH", 2)
    monkeypatch.setattr(Server, "_open", Counter())
    server, refusals = Server(None), []
    first, *_others = (connect(each) for each in ["192.0.2.1"] * 3 + ["192.0.2.2"])
    first.close_fd()
    connect("192.0.2.1")
    assert len(refusals) == 1 and b"503" in refusals[0]
    monkeypatch.setattr(limits, "MAX_CONNECTIONS", 3)
    server = Server(None)  # As when the room is opened to a network.
    connect("192.0.2.3")
    assert len(refusals) == 2
