"""Where the room listens. Every network here is in a namespace that the test makes, or a mock."""

import http.client
import shutil
import socket
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import psutil
import pytest

from cardwidgets.visitors import networks
from cardwidgets.visitors.networks import Network, NetworkAccess
from tests.browser.support import wait_until
from tests.namespaces import isolated, run
from tests.room_server import running_room

SAMPLE = Path(__file__).parents[3] / "samples" / "chosen-networks-v1.json"
SCHOOL = Network("wlan0", "192.168.1.5", "192.168.1.0/24", True, "02:00:00:00:00:01")
CAFE = replace(SCHOOL, router="02:00:00:00:00:02")
WIFI, VIRTUAL = "10.20.0.5", "192.168.56.1"


def join_networks():
    for card, address in {"vboxnet0": f"{VIRTUAL}/24", "wlan0": f"{WIFI}/16"}.items():
        run(f"ip link add name {card} type veth peer name {card}x", f"ip link set {card}x up")
        run(f"ip address add {address} dev {card}", f"ip link set {card} up")
    run("ip route add default via 10.20.0.1", "ip route add 0.0.0.0/1 via 192.168.56.9")
    meet_router(SCHOOL.router)
    wait_until(lambda: len(networks.find_networks()) == 2, "the links")


def meet_router(hardware):
    run(f"ip neigh replace 10.20.0.1 lladdr {hardware} dev wlan0")


def listening(room):
    sockets = psutil.Process(room.process.pid).net_connections()
    return {each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN}


def status(host, room, path, **headers):
    with closing(http.client.HTTPConnection(host, room.port, timeout=60)) as line:
        line.request("GET", path, headers=headers)
        return line.getresponse().status


def roster_of(room):
    return next(x for x in room.teach().open("en/88-live-class") if x.values("code"))


@isolated
def test_a_click_opens_one_network_and_only_that_one_is_remembered(home):
    join_networks()
    with running_room(home, host=None) as room:
        roster = roster_of(room)
        assert listening(room) == {"127.0.0.1"} and room.code not in roster.text
        assert roster.values("network") == ["wlan0 (10.20.0.0/16)", "vboxnet0 (192.168.56.0/24)"]
        assert "unencrypted" in roster.text
        assert f"http://{WIFI}:{room.port}" in roster.click("network").text
        assert listening(room) == {"127.0.0.1", WIFI} and status(WIFI, room, "/") == 200
    with running_room(home, host=None) as room:
        assert urlsplit(room.pupils).hostname == WIFI and listening(room) == {"127.0.0.1", WIFI}
        roster = roster_of(room)
        meet_router(CAFE.router)
        roster.await_text("Only this computer")
        assert listening(room) == {"127.0.0.1"}
    with running_room(home, host=None) as room:
        assert listening(room) == {"127.0.0.1"}
    meet_router(SCHOOL.router)
    with running_room(home, host=None) as room, socket.create_connection((WIFI, room.port)) as line:
        roster_of(room).click("network", "")
        line.settimeout(5)
        assert line.recv(1) == b"" and listening(room) == {"127.0.0.1"}
    with running_room(home, host=None) as room:
        assert listening(room) == {"127.0.0.1"}


@isolated
def test_host_opens_it_outright_but_never_the_teachers_pages(home):
    join_networks()
    for host, shown in {"0.0.0.0": WIFI, VIRTUAL: VIRTUAL}.items():
        with running_room(home, host=host) as room:
            assert "not encrypted" in room.process.stdout.readline()
            assert urlsplit(room.pupils).hostname == shown and status(shown, room, "/") == 200
            assert room.teacher.startswith(room.address) and not roster_of(room).values("network")
            key, teacher = f"/teacher/?{urlsplit(room.teacher).query}", room.teach()
            pages = ("en/87-class-report.html", "socket", "unsaved.json")
            claims = {"Cookie": teacher.cookie, "Host": "localhost", "X-Scheme": "https"}
            for path in (key, *(f"{teacher.prefix}/{page}" for page in pages)):
                assert status(shown, room, path, **claims) == 403
            assert status("127.0.0.1", room, key) == 302
            assert status("127.0.0.1", room, key, Host="cards.example.org") == 403
            assert status("127.0.0.1", room, key, **{"X-Forwarded-For": shown}) == 403


@pytest.mark.skipif(sys.platform == "win32", reason="the browser is a shell script")
def test_the_key_on_the_browsers_command_line_works_once(home, tmp_path, monkeypatch):
    browser, given = tmp_path / "browser", tmp_path / "link"
    browser.write_text(f'#!/bin/sh\necho "$1" > {given}.part; mv {given}.part {given}\n')
    browser.chmod(0o700)
    monkeypatch.setenv("BROWSER", str(browser))
    with running_room(home, browser=True) as room:
        wait_until(given.exists, "the browser")
        once, printed = (
            f"/teacher/?{urlsplit(x).query}" for x in (given.read_text(), room.teacher)
        )
        cookie = room.ask(once).cookie
        assert room.ask("/teacher/main/en/88-live-class.html", cookie).status == 200
        assert [room.ask(x).status for x in (once, printed, printed)] == [403, 302, 302]


@pytest.mark.parametrize(
    ("routes", "neighbours"),
    [
        (
            "0/1      10.8.0.1     UGScg  utun3\ndefault  192.168.1.1  UGScg  en0\n",
            "? (192.168.1.10) at 2:0:0:0:0:9 on en0\n? (192.168.1.1) at 2:0:0:0:0:1 on en0\n",
        ),
        (
            "   0.0.0.0  128.0.0.0  10.8.0.1  10.8.0.2  1\r\n"
            "   0.0.0.0    0.0.0.0  192.168.1.1  192.168.1.5  25\r\n",
            "Interface: 192.168.1.5 --- 0x4\r\n  192.168.1.1   02-00-00-00-00-01  dynamic\r\n",
        ),
    ],
    ids=["macOS", "Windows"],
)
def test_other_systems_tables_are_read(monkeypatch, routes, neighbours):
    cards = {"vpn": "10.8.0.2", "lo": "127.0.0.1", "Wi-Fi": "192.168.1.5"}
    listed = {
        card: [SimpleNamespace(family=socket.AF_INET, address=address, netmask="255.255.255.0")]
        for card, address in cards.items()
    }
    up = dict.fromkeys(cards, SimpleNamespace(isup=True))
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: listed)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: up)
    answers = {networks.ROUTES: routes, networks.NEIGHBOURS: neighbours}
    monkeypatch.setattr(networks, "_ask", answers.get)
    wifi, vpn = networks.find_networks()
    assert (wifi.card, wifi.is_default, wifi.router[-1]) == ("Wi-Fi", True, "1")
    assert vpn == Network("vpn", "10.8.0.2", "10.8.0.0/24")


def test_the_room_follows_the_computer_from_network_to_network(home):
    shutil.copy(SAMPLE, home / "networks.json")
    access = NetworkAccess((served := []).append)
    for seen in ([CAFE], [SCHOOL], [replace(SCHOOL, router="")], [CAFE], [SCHOOL], []):
        access.update(seen)
    assert served == [SCHOOL, None, SCHOOL, None]
