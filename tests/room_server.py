"""`cardschool room` on loopback, and a visitor who speaks to it as a page does."""

import http.client
import json
import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import parse_qs, urlencode, urlsplit

import websocket
from bs4 import BeautifulSoup

from tests.driver import Driver

PATIENCE = 120
COMMAND = ("-m", "cardwidgets.cli")


@dataclass
class Served:
    process: subprocess.Popen
    teacher: str
    pupils: str
    """The two links."""
    log: Path

    @property
    def port(self):
        return urlsplit(self.teacher).port

    @property
    def address(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def code(self):
        return parse_qs(urlsplit(self.pupils).query)["code"][0]

    def ask(self, path, cookie="", form=None, **headers):
        """The reply, with its `text`. No redirection is followed."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        headers |= {"Cookie": cookie, "Content-Type": "application/x-www-form-urlencoded"}
        connection.request("POST" if form else "GET", path, form and urlencode(form), headers)
        reply = connection.getresponse()
        reply.text = reply.read().decode()
        reply.cookie = reply.getheader("Set-Cookie", "").partition(";")[0]
        connection.close()
        return reply

    def join(self, name, code=None):
        reply = self.ask("/", form={"code": code or self.code, "name": name})
        assert reply.cookie, reply.text
        return Visitor(self, reply.cookie, folder_in(reply))

    def teach(self):
        reply = self.ask(f"/teacher/?{urlsplit(self.teacher).query}")
        return Visitor(self, reply.cookie, folder_in(reply))


def folder_in(reply):
    """Of the visitor whose page a reply leads to, such as "/teacher/main"."""
    return "/" + reply.getheader("Location").lstrip("./").rsplit("/", 2)[0]


@contextmanager
def running_room(
    home, *arguments, host="127.0.0.1", port=0, browser=False, errors_allowed=False, run=COMMAND
):
    """Give the same `home` and `port` again for a restart."""
    Path(home).mkdir(parents=True, exist_ok=True)
    log = Path(home) / "room.log"
    command = [sys.executable, *run, "room", "--port", str(port), *arguments]
    command += ["--host", host] * bool(host) + ["--no-browser"] * (not browser)
    environment = os.environ | {"CARDSCHOOL_HOME": str(home), "PYTHONUTF8": "1"}
    # It reports what it clears up after the kill.
    environment["PYTHONWARNINGS"] = "ignore::UserWarning:multiprocessing.resource_tracker"
    with (
        log.open("w") as errors,
        subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=errors, env=environment, encoding="utf-8"
        ) as process,
    ):
        try:
            links = re.findall(r"http\S+", process.stdout.readline() + process.stdout.readline())
            assert len(links) == 2, log.read_text()
            yield Served(process, *links, log)
        finally:
            process.kill()
    assert errors_allowed or not log.read_text(), log.read_text()


class Closed(Exception):
    pass


class Visitor:
    """One tab. `open` gives a Driver for each panel of a page."""

    def __init__(self, room, cookie, prefix, **options):
        self.room, self.cookie, self.prefix = room, cookie, prefix
        self.socket = websocket.create_connection(
            f"ws://127.0.0.1:{room.port}{prefix}/socket",
            PATIENCE,
            cookie=cookie,
            skip_utf8_validation=True,
            http_no_proxy=["127.0.0.1"],
            **options,
        )
        self.page, self.cells, self.heard, self.downloads = 0, {}, [], []

    def again(self, room=None, **options):
        """Another tab at the same address."""
        return Visitor(room or self.room, self.cookie, self.prefix, **options)

    def open(self, name, fragment=""):
        self.page, self.cells = self.page + 1, {}
        address = f"{self.room.address}{self.prefix}/{name}.html#{fragment}"
        self.send({"open": name, "page": self.page, "address": address})
        self.until(lambda message: "opened" in message)
        return [Remote(self, cell) for cell in self.cells]

    def send(self, message):
        self.socket.send(json.dumps(message))

    def until(self, wanted):
        """Read until a message is `wanted`. Raises Closed, with the code and the last notice."""
        deadline = time.monotonic() + PATIENCE  # The room's heartbeat never lets a read time out.
        while True:
            assert time.monotonic() < deadline, str(self.heard[-5:])[:2000]
            kind, data = self.socket.recv_data()
            if kind == websocket.ABNF.OPCODE_CLOSE:
                notices = [each["notice"] for each in self.heard if "notice" in each]
                raise Closed(int.from_bytes(data[:2]), *notices[-1:])
            if kind == websocket.ABNF.OPCODE_BINARY:
                self.downloads.append((self.heard[-1]["download"]["name"], data))
                continue
            self.heard.append(message := json.loads(data))
            if "drawing" in message and message["page"] == self.page:
                self.cells[message["cell"]] = message["drawing"]
            if wanted(message):
                return message


class Remote(Driver):
    def __init__(self, visitor, cell):
        self.visitor, self.cell = visitor, cell
        super().__init__(self)
        self.downloads = visitor.downloads

    @property
    def html(self):
        return self.visitor.cells[self.cell]["html"]

    @property
    def frame(self):
        return self.visitor.cells[self.cell]["frame"]

    def deliver(self, message, buffers=()):
        self.visitor.send({**message, "page": self.visitor.page, "cell": self.cell})
        for each in buffers:
            self.visitor.socket.send_binary(each)
        if "typed" not in message:
            self.visitor.until(
                lambda m: (
                    m.get("cell") == self.cell and m.get("drawing", {}).get("working") is False
                )
            )
        return self

    def await_text(self, text):
        """Until the room has drawn it, unasked."""
        if text not in self.text:
            self.visitor.until(lambda message: text in self.text)
        return self


def text_of(reply):
    return BeautifulSoup(reply.text, "html.parser").get_text(" ", strip=True)
