"""A pupil who asks too much is refused, and nobody else is. The server is in this process."""

import asyncio
from contextlib import closing

import pytest
from tornado.netutil import bind_sockets

from cardwidgets.classroom.classes import FIRST_CLASS
from cardwidgets.hosts.room import limits
from cardwidgets.hosts.room.rooms import Rooms
from cardwidgets.hosts.room.server import serve
from cardwidgets.hosts.room.service import RoomService
from cardwidgets.hosts.room.tab import WAIT
from tests.room_server import Closed, Served
from tests.rooms import COURSE

START = "en/00-start"


@pytest.fixture
def visit(home):
    """Runs `scene(served, service)` in a thread, while the room is served."""

    async def serving(scene):
        service = RoomService(Rooms(FIRST_CLASS), COURSE, "en")
        door, sockets = service.rooms.first.door, bind_sockets(0, "127.0.0.1")
        door.address = f"http://127.0.0.1:{sockets[0].getsockname()[1]}/"
        served = Served(None, f"{door.address}teacher/?key={door.key}", door.link(), None)
        server, scheduler = serve(service, sockets), asyncio.create_task(service.scheduler.run())
        with closing(service.worker), closing(service.rooms):
            try:
                await asyncio.to_thread(scene, served, service)
            finally:
                server.stop()
                scheduler.cancel()
                await server.close_all_connections()

    return lambda scene: asyncio.run(serving(scene))


def refusal(visitor):
    with pytest.raises(Closed) as closed:
        visitor.open(START)
    return closed.value.args


def test_uploads_run_out_for_one_pupil_in_all_their_tabs(visit):
    def upload(visitor, pieces):
        for _piece in range(pieces):
            visitor.send({"page": 9, "cell": 9, "chunk": 0, "at": 0, "size": 1_000_000})
            visitor.socket.send_binary(bytes(1_000_000))

    def scene(served, service):
        ann, bo, teacher = served.join("Ann"), served.join("Bo"), served.teach()
        upload(ann, 29)
        assert ann.open(START)
        other_tab = ann.again()
        upload(other_tab, 2)
        with pytest.raises(Closed, match="Too many uploads"):
            other_tab.until(lambda message: "opened" in message)
        upload(bo, 1), upload(teacher, 31)
        assert bo.open(START) and teacher.open(START)

    visit(scene)


def test_one_piece_of_work_that_lasts_is_stopped_but_not_the_teacher_s(visit, monkeypatch):
    monkeypatch.setattr(limits, "MAX_JOB_SECONDS", 0)

    def scene(served, service):
        assert refusal(served.join("Ann")) == (WAIT, "That was too much work for the room.")
        assert served.teach().open(START)

    visit(scene)


def test_work_is_charged_to_its_pupil_until_their_share_is_spent(visit):
    def scene(served, service):
        ann = served.join("Ann")
        assert ann.open(START)
        (account,) = service.accounts.values()
        account.seconds = limits.Allowance(1e-9, 0)
        with pytest.raises(Closed, match="had your share"):
            ann.open(START), ann.open(START)
        assert served.join("Bo").open(START)

    visit(scene)
