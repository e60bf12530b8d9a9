"""When start.py installs. Real environments take minutes, so venv and pip are stood in for."""

import ast
import errno
import os
import site
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import start


@pytest.fixture
def machine(tmp_path, monkeypatch):
    venv = tmp_path / ".venv"
    machine = SimpleNamespace(online=True, interrupt=False, installs=[], venv=venv)

    def call(command, **_options):
        if "venv" in command:
            (venv / "lib/python3/site-packages").mkdir(parents=True)
        elif "install" in command:
            machine.installs.append(command)
            if machine.interrupt:
                raise KeyboardInterrupt
            link = venv / "lib/python3/site-packages/_cardschool.pth"
            link.write_text(str(tmp_path), encoding="utf-8")
            return not machine.online
        return not venv.exists()

    (tmp_path / "pyproject.toml").write_bytes(b"first")
    monkeypatch.setattr(start, "ROOT", tmp_path)
    monkeypatch.setattr(start, "VENV", venv)
    monkeypatch.setattr(start, "UNFINISHED", venv / "unfinished")
    monkeypatch.setattr(start.subprocess, "call", call)
    return machine


def test_each_set_of_packages_is_installed_once(machine):
    for testing in (False, False, True, True, False):
        start.set_up(testing)
    assert [command[-1] for command in machine.installs] == [".", ".[test]"]


def test_an_interrupted_set_up_is_repaired(machine):
    machine.interrupt = True
    with pytest.raises(KeyboardInterrupt):
        start.set_up(False)
    machine.interrupt = False
    start.set_up(False)
    assert ["--ignore-installed" in command for command in machine.installs] == [False, True]


def test_a_first_set_up_offline_says_so(machine):
    machine.online = False
    with pytest.raises(SystemExit, match="connection"):
        start.set_up(False)


def test_a_changed_project_still_starts_offline_and_updates_later(machine, capsys):
    start.set_up(False)
    (start.ROOT / "pyproject.toml").write_bytes(b"second")
    machine.online = False
    start.set_up(False)
    assert "update failed" in capsys.readouterr().err
    machine.online = True
    start.set_up(False)
    start.set_up(False)
    assert len(machine.installs) == 3


def test_the_link_to_the_checkout_does_not_spell_its_name(machine):
    start.set_up(False)
    (link,) = machine.venv.rglob("*.pth")
    assert Path(link.read_text(encoding="ascii").strip()) == Path("../../../..")


def test_an_old_python_explains_itself(monkeypatch):
    ast.parse(Path(start.__file__).read_bytes(), feature_version=(3, 6))
    monkeypatch.setattr(start, "OLDEST_PYTHON", (3, 99))
    with pytest.raises(SystemExit, match=r"needs Python 3\.99"):
        start.recent_python()


@pytest.mark.parametrize("has_locks", [True, False])
def test_a_checkout_on_nfs_starts(machine, monkeypatch, has_locks):
    fcntl = pytest.importorskip("fcntl")
    locked = []

    def flock(file, _kind):
        if not (has_locks and file.writable()):
            raise OSError(errno.EBADF if has_locks else errno.ENOLCK, "refused")
        locked.append(len(machine.installs))

    monkeypatch.setattr(fcntl, "flock", flock)
    monkeypatch.setattr(os, "environ", dict(os.environ))
    monkeypatch.setattr(start, "run", lambda *_arguments: 0)
    assert start.main() == 0
    assert (locked, len(machine.installs)) == ([0] * has_locks, 1)


@pytest.mark.parametrize("platform", ["win32", "darwin"])
def test_the_environment_stays_out_of_a_folder_that_may_be_synchronised(platform):
    checkouts = [Path("OneDrive - " + "A school " * 12, name) for name in ("one", "two")]
    one, two = (start.environment_for(each, platform) for each in checkouts)
    assert one != two and len(str(one.relative_to(Path.home()))) == 20


def test_an_environment_elsewhere_finds_a_checkout_of_any_name(machine, monkeypatch):
    checkout = machine.venv.parent / "Школа's"
    checkout.mkdir()
    (checkout / "pyproject.toml").touch()
    monkeypatch.setattr(start, "ROOT", checkout)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    start.set_up(False)
    (link,) = machine.venv.rglob("*.pth")
    site.addsitedir(link.parent)
    assert link.read_bytes().isascii() and str(checkout) in sys.path
