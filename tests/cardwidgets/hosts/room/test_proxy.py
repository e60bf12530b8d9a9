"""The manual's nginx recipe, with TLS, on loopback."""

import http.client
import json
import os
import shutil
import socket
import ssl
import subprocess
from contextlib import closing
from pathlib import Path

import pytest
import websocket

from cardwidgets.cli.launch import free_port
from tests.browser.support import wait_until
from tests.room_server import folder_in, running_room

MANUAL = Path(__file__).parents[4] / "docs" / "room.md"
NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
CERTIFICATE = (
    "openssl req -x509 -newkey rsa:2048 -nodes -keyout cards.key -out cards.pem "
    "-subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1"
)


def configuration(folder, outer, inner):
    recipe = MANUAL.read_text(encoding="utf-8").partition("```nginx")[2].partition("```")[0]
    for theirs, ours in {
        "443": f"127.0.0.1:{outer}",
        ":8061": f":{inner}",
        "/etc/ssl": folder,
    }.items():
        assert theirs in recipe
        recipe = recipe.replace(theirs, str(ours), 2 if ours is folder else 1)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    alone = f"daemon off; master_process off; pid {folder}/pid;"
    return f"{alone} events {{}} http {{ access_log off; {paths} {recipe} }}"


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.mark.slow
@pytest.mark.skipif(not NGINX and not os.environ.get("CI"), reason="needs nginx")
def test_a_pupil_joins_and_learns_through_the_proxy(home, tmp_path):
    subprocess.run(CERTIFICATE.split(), cwd=tmp_path, check=True, capture_output=True)
    trust = ssl.create_default_context(cafile=tmp_path / "cards.pem")
    outer, inner = free_port(0), free_port(0)
    address, settings = f"https://127.0.0.1:{outer}", tmp_path / "nginx.conf"
    settings.write_text(configuration(tmp_path, outer, inner))

    def join(code, **headers):
        headers |= {"Origin": address, "Content-Type": "application/x-www-form-urlencoded"}
        with closing(http.client.HTTPSConnection("127.0.0.1", outer, context=trust)) as line:
            line.request("POST", "/", f"code={code}&name=Ann", headers)
            return line.getresponse()

    with (
        running_room(home, "--url", address, port=inner) as room,
        subprocess.Popen([NGINX, "-e", "stderr", "-c", settings]) as proxy,
    ):
        try:
            wait_until(lambda: is_listening(outer), "nginx")
            assert room.pupils == f"{address}/?code={room.code}"
            cookie = (joined := join(room.code)).getheader("Set-Cookie")
            assert "Secure" in cookie
            line = websocket.create_connection(
                f"wss://127.0.0.1:{outer}{folder_in(joined)}/socket",
                120,
                cookie=cookie.partition(";")[0],
                sslopt={"context": trust},
                http_no_proxy=["127.0.0.1"],
            )
            line.send(json.dumps({"open": "en/04-avinas-leading", "page": 1}))
            assert "cs-card" in next(text for text in line if "drawing" in text)
            # A guesser cannot name another address, and so start afresh.
            claims = ({"X-Real-IP": f"192.0.2.{n}"} for n in range(130))
            assert 429 in [join("WRONG1", **claim).status for claim in claims]
        finally:
            proxy.terminate()
