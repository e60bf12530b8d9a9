import argparse
import errno
import os
import re
import socket
import subprocess
import sys
from types import SimpleNamespace

import pytest

from cardwidgets import cli
from cardwidgets.cli import main
from cardwidgets.cli.launch import HOST, free_port
from cardwidgets.errors import UserError
from cardwidgets.language import current_language
from rules.errors import IllegalAction, NotationError, Refusal, Unreadable


@pytest.fixture
def probe(monkeypatch):
    """Adds `cardschool probe`, which calls the function given."""

    def add(run):
        def add_commands(command):
            command("probe", run=run)

        monkeypatch.setattr(cli, "COMMAND_MODULES", [SimpleNamespace(add_commands=add_commands)])

    return add


@pytest.mark.parametrize("arguments", ["--lang ru probe", "probe --lang ru", "probe --lang=ru"])
def test_lang_reaches_a_subcommand_from_either_side(probe, arguments):
    heard = []
    probe(lambda options: heard.append((options.lang, current_language())))
    assert main(arguments.split()) == 0
    assert heard == [("ru", "ru")]


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        (UserError("two\nlines"), "two lines"),
        (NotationError(Unreadable.NO_SUIT, "Q"), "Q"),
        (IllegalAction(Refusal.GAME_OVER, None), "over"),
        (PermissionError(13, "Permission denied", "a.csv"), "a.csv: access is denied"),
    ],
)
def test_a_failure_is_one_line(probe, capsys, error, cause):
    def fail(_options):
        raise error

    probe(fail)
    assert main(["probe"]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


@pytest.mark.parametrize("arguments", ["--port x", "--port 70000", "--lang xx", "--what", "what"])
def test_a_bad_option_is_one_line_that_quotes_it(capsys, arguments):
    assert main(arguments.split()) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert arguments.split()[-1] in line


def test_russian_help_survives_an_ascii_terminal():
    result = subprocess.run(
        [sys.executable, "-m", "cardwidgets.cli", "--lang", "ru", "--help"],
        env={**os.environ, "PYTHONIOENCODING": "ascii"},
        capture_output=True,
    )
    assert (result.returncode, result.stderr) == (0, b"")


def test_a_busy_port_gives_way_to_a_free_one():
    with socket.create_server((HOST, 0)) as busy:
        port = busy.getsockname()[1]
        assert free_port(port) != port
    assert free_port(port) == port


@pytest.mark.parametrize(
    "arguments",
    [
        *("--port", "--port ъ", "--ъ", "ъ", "report", "progress", "--app=ъ"),
        *("worksheet --out ъ/ъ.html", "worksheet --code ъ --quiz ъ", "worksheet --r ъ"),
    ],
)
def test_a_russian_complaint_has_no_english_but_what_one_types(capsys, arguments):
    assert main(["--lang", "ru", *arguments.split()]) == 1
    said = re.sub(r"--\w+|[A-Z_]{4,}", "", capsys.readouterr().err)
    typed = {"cardschool", "progress", "export", "import", "worksheet", "report", "html"}
    typed |= {"site", "room", "new", "check", "lesson", "lessons"}
    assert set(re.findall("[A-Za-z]+", said)) <= typed


def test_russian_help_is_russian_and_argparse_is_left_as_it_was(capsys):
    with pytest.raises(SystemExit):
        main(["report", "--lang", "ru", "--help"])
    assert not re.search("(?i)usage|options|arguments|message", capsys.readouterr().out)
    assert argparse.ArgumentParser().format_usage().count("usage: ") == 1


@pytest.mark.parametrize("room_for", [0, 1])
def test_a_full_disk_leaves_the_last_sheets_with_their_key(tmp_path, monkeypatch, capsys, room_for):
    folder = tmp_path / "sheets"
    folder.mkdir()
    worksheet = ["worksheet", "--length", "2", "--no-reference", "--out", str(folder / "a.html")]
    assert main([*worksheet, "--seed", "1"]) == 0
    before = {path: path.read_bytes() for path in folder.iterdir()}
    room = iter(range(room_for))

    def fsync(_file):
        if next(room, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    assert main([*worksheet, "--seed", "2"]) == 1
    assert capsys.readouterr().err.endswith(".html: the disk is full.\n")
    assert {path: path.read_bytes() for path in folder.iterdir()} == before
