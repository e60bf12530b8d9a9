"""The command itself, on loopback."""

import json
import re
import socket
from contextlib import ExitStack

import psutil
import pytest
import websocket

from cardwidgets.cli import main
from cardwidgets.hosts.room import limits
from cardwidgets.hosts.room.tab import ASK_AGAIN, GIVE_UP, WAIT
from tests.room_server import Closed, Visitor, folder_in, running_room, text_of

LESSON = "en/04-avinas-leading"


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    with running_room(tmp_path_factory.mktemp("room")) as served:
        yield served


def closing(visitor):
    with pytest.raises(Closed) as closed:
        visitor.until(lambda message: False)
    return closed.value.args


def test_a_name_is_taken_once_however_it_is_spaced_and_a_blank_one_never(room):
    joined = room.ask("/", form={"code": " ".join(room.code.lower()), "name": "Ona Kay"})
    assert re.fullmatch(r"pupil/main/\w+/en/00-start.html", joined.getheader("Location"))
    assert "HttpOnly" in joined.getheader("Set-Cookie")
    for name in (" ona  KAY", "Ona\u200b Kay\u2060", "\u202aOna\u3164Kay\ufe0f"):
        again = room.ask("/", form={"code": room.code, "name": name})
        assert not again.cookie and "has joined already" in text_of(again)
    for name in (" ", "\u200b", "\u3164\u2800"):
        assert "Type a name." in room.ask("/", form={"code": room.code, "name": name}).text
    assert not room.ask("/", form={"code": "WRONG1", "name": "Cy"}).cookie


@pytest.mark.parametrize(
    ("arguments", "browser", "shown"),
    [((), "ru-RU,en", "ru"), (("--lang", "en"), "ru-RU", "en"), (("--lang", "ru"), "en-GB", "ru")],
)
def test_pupils_start_in_the_teachers_choice_of_language_or_else_their_browsers(
    home, arguments, browser, shown
):
    with running_room(home, *arguments) as room:
        assert f'<html lang="{shown}"' in room.ask("/", Accept_Language=browser).text


def test_a_pupil_returns_to_their_page_in_their_language(room):
    pupil = room.join("<i>Вера")
    assert "Задание" in pupil.open("ru/04-avinas-leading")[0].text
    pupil.open("ru/04-avinas-leading")[0].come_back()
    page = "/" + room.ask("/", pupil.cookie).getheader("Location")
    assert page == f"{pupil.prefix}/ru/04-avinas-leading.html"
    assert "&lt;i&gt;Вера" in room.ask(page, pupil.cookie).text


def test_pages_are_for_those_who_have_joined_and_the_teacher_s_for_the_teacher(room):
    pupil, teacher = room.join("Dan"), room.teach()
    assert room.ask(f"/{LESSON}.html").status == 302
    assert closing(Visitor(room, "", pupil.prefix))[0] == ASK_AGAIN
    assert closing(Visitor(room, pupil.cookie, teacher.prefix))[0] == ASK_AGAIN
    for path in (
        "/en/80-teacher.html",
        "/teacher/en/80-teacher.html",
        f"{pupil.prefix}/en/80-teacher.html",
        f"{teacher.prefix}/en/80-teacher.html",
        f"/teacher/?key={room.code}",
    ):
        assert room.ask(path, pupil.cookie).status == 403
    for path in ("/static/../../room.log", "/en/04-avinas-leading.ipynb", "/en/%2e%2e.html"):
        assert room.ask(path, pupil.cookie).status == 404
    page = room.ask(f"{teacher.prefix}/en/80-teacher.html", teacher.cookie)
    assert page.status == 200 and room.teacher.partition("=")[2] not in page.text
    assert "87-class-report" not in "".join(each.html for each in pupil.open("en/00-start"))
    for name in ("en/87-class-report", "en/../en/87-class-report"):
        tab = pupil.again()
        tab.send({"open": name, "page": 1})
        assert closing(tab) == (GIVE_UP, "There is no such page for you in this room.")


def test_another_origin_is_refused(room):
    form = {"code": room.code, "name": "Eve"}
    assert room.ask("/", form=form, Origin="http://127.0.0.1:1").status == 403
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        room.join("Eve").again(origin="http://127.0.0.1:1")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("[" * 5000, GIVE_UP),
        ('{"page": 1, "cell": 1, "action": ["x"]}', GIVE_UP),
        ('{"page": 1, "cell": 1, "action": "x", "fields": {"a": "\\ud800"}}', GIVE_UP),
        ('{"page": 1, "cell": 1, "action": "x", "typed": {}}', GIVE_UP),
        ("x" * (limits.MAX_TEXT_LENGTH + 1), WAIT),
    ],
    ids=range(5),
)
def test_a_message_of_another_shape_or_size_is_refused(room, text, code):
    pupil = room.join(f"Sender {len(text)}")
    pupil.socket.send(text)
    closed_with, reason = closing(pupil)
    assert closed_with == code and reason


def test_a_flood_is_refused_and_others_go_on(room):
    pupil = room.join("Flo")
    frame = websocket.ABNF.create_frame(json.dumps({"page": 9, "cell": 9, "action": "x"}), 1)
    pupil.socket.sock.sendall(frame.format() * 3000)
    assert closing(pupil) == (WAIT, "Too many clicks at once. Wait a few seconds.")
    assert room.join("Gus").open(LESSON)


def test_the_oldest_of_too_many_tabs_is_closed(room):
    first = room.join("Hal")
    others = [first.again() for _tab in range(limits.MAX_TABS)]
    assert "too many tabs" in closing(first)[1] and others[0].open(LESSON)


def test_calls_with_no_steps_are_made_in_another_process(room):
    pupil = room.join("Hugo")
    (puzzles,) = pupil.open("en/65-puzzles")
    assert puzzles.wait().values("card") or puzzles.values("play")
    assert len(psutil.Process(room.process.pid).children()) > 0


def test_leaving_gives_a_code_that_works_once(room):
    pupil = room.join("Ida")
    left = room.ask(f"{pupil.prefix}/leave", pupil.cookie, form={"leave": "yes"})
    code = left.text.partition('cs-room-code">')[2][:8]
    assert closing(pupil)[0] == ASK_AGAIN
    assert "Go on as Ida" in room.ask(f"/?code={code}").text
    back = room.ask("/", form={"code": code})
    assert "Ida" in room.ask(f"{folder_in(back)}/{LESSON}.html", back.cookie).text
    assert not room.ask("/", form={"code": code, "name": "Jo"}).cookie


def test_after_a_kill_the_answers_and_tickets_are_there_and_guesses_run_out(home, capsys):
    with running_room(home) as room:
        pupil = room.join("Ann")
        exercise = pupil.open(LESSON)[0].click("reveal")
        assert not exercise.values("reveal")
        assert main(["room", "--host", "127.0.0.1", "--port", "0", "--no-browser"]) == 1
        assert "open already" in capsys.readouterr().err
    with running_room(home, port=room.port) as again:
        assert (again.teacher, again.pupils) == (room.teacher, room.pupils)
        first, second, *_others = pupil.again(again).open(LESSON)
        assert not first.values("reveal") and second.values("reveal")
        replies = [again.ask("/?code=WRONG1").status for _guess in range(120)]
        assert replies[:100] == [403] * 100 and 429 in replies
        assert pupil.again(again).open(LESSON) and again.teach().cookie


FEW_CONNECTIONS = """
from cardwidgets.cli import main
from cardwidgets.hosts.room import limits
limits.MAX_CONNECTIONS = 5
main()
"""


def test_with_as_few_connections_as_windows_has_a_burst_is_refused_and_pupils_go_on(home):
    with running_room(home, run=("-c", FEW_CONNECTIONS)) as room, ExitStack() as held:
        assert room.ask("/").getheader("Connection") == "close"
        ann, address = room.join("Ann"), ("127.0.0.1", room.port)
        burst = [held.enter_context(socket.create_connection(address, 60)) for _ in range(9)]
        assert all(each.recv(12) == b"HTTP/1.1 503" for each in burst[4:])
        assert ann.open(LESSON)
