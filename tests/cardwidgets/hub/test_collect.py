import os
import re
import shutil
import sys
import tempfile
from pathlib import Path

import pytest

from cardwidgets.errors import UserError
from cardwidgets.progress import Journal, read_export

pwd = pytest.importorskip("pwd", reason="a hub runs on Linux")

from cardwidgets.hub import __main__ as command  # noqa: E402
from cardwidgets.hub import collect as collecting  # noqa: E402
from cardwidgets.hub.collect import Account, collect, members  # noqa: E402

pytestmark = pytest.mark.skipif(os.uname().sysname != "Linux", reason="a hub runs on Linux")

DATA = ".local/share/cardschool"


def account(folder, name, started=True):
    home = folder / name
    (home / DATA).mkdir(parents=True)
    if started:
        journal = Journal(home / DATA)
        journal.rename(name.title())
        journal.close()
    return Account((name, "x", os.getuid(), os.getgid(), "", str(home), ""))


def names_in(file):
    return [work.learner.name for work in read_export(file.read_bytes()).learners]


def test_each_pupil_gets_a_file_and_none_of_their_code_runs(tmp_path, monkeypatch):
    anna, boris = account(tmp_path, "анна"), account(tmp_path, "boris", started=False)
    trap = f"open({str(tmp_path / 'ran')!r}, 'w')"
    version = ".".join(map(str, sys.version_info[:2]))
    for folder in (
        Path(anna.pw_dir),
        Path(anna.pw_dir) / f".local/lib/python{version}/site-packages",
    ):
        folder.mkdir(parents=True, exist_ok=True)
        for module in ("usercustomize", "sitecustomize", "sqlite3"):
            (folder / f"{module}.py").write_text(trap, encoding="utf-8")
    monkeypatch.chdir(Path(anna.pw_dir))
    monkeypatch.setenv("PYTHONPATH", str(Path(anna.pw_dir)))

    first, second = collect([anna, boris], tmp_path / "results", anna)

    assert (first.file.name, names_in(first.file)) == ("анна.json", ["Анна"])
    assert second == ("boris", None, "")
    assert not list((Path(boris.pw_dir) / DATA).iterdir())
    assert not (tmp_path / "ran").exists()


def test_a_pupil_who_never_answers_is_named_and_left(tmp_path, monkeypatch):
    stuck = account(tmp_path, "stuck")
    monkeypatch.setattr(collecting, "PATIENCE", 0.001)
    (result,) = collect([stuck], tmp_path / "results", stuck)
    assert (result.file, result.fault) == (None, "This pupil's progress cannot be read.")


def test_an_existing_folder_or_a_link_to_one_is_refused(tmp_path):
    teacher = account(tmp_path, "teacher", started=False)
    (tmp_path / "results").symlink_to(tmp_path / "elsewhere")
    for folder in (Path(teacher.pw_dir), tmp_path / "results"):
        with pytest.raises(UserError, match="exists already"):
            list(collect([], folder, teacher))


@pytest.fixture
def open_folder():
    """One that an account other than root can reach."""
    folder = Path(tempfile.mkdtemp())
    folder.chmod(0o777)
    yield folder
    shutil.rmtree(folder)


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can act as another account")
def test_root_lends_its_rights_to_neither_pupil_nor_teacher(open_folder):
    nobody = pwd.getpwnam("nobody")
    private = account(open_folder, "private")
    Path(private.pw_dir).chmod(0o700)
    honest, sly = account(open_folder, "honest"), account(open_folder, "sly", started=False)
    for path in [*Path(honest.pw_dir).rglob("*"), *Path(sly.pw_dir).rglob("*")]:
        os.chown(path, nobody.pw_uid, nobody.pw_gid)
    (Path(sly.pw_dir) / DATA / "progress.sqlite3").symlink_to(
        Path(private.pw_dir) / DATA / "progress.sqlite3"
    )
    pupils = [
        Account((*each[:2], nobody.pw_uid, nobody.pw_gid, *each[4:])) for each in (sly, honest)
    ]

    refused, taken = collect(pupils, open_folder / "results", nobody)

    if "cannot be run" in taken.fault:
        pytest.skip(f"this installation is private to root: {taken.fault}")
    assert (refused.file, refused.fault) == (None, "This pupil's progress cannot be read.")
    assert names_in(taken.file) == ["Honest"]
    assert taken.file.stat().st_uid == taken.file.parent.stat().st_uid == nobody.pw_uid
    with pytest.raises(PermissionError):
        list(collect([], Path(private.pw_dir) / "results", nobody))
    assert os.geteuid() == 0


def test_a_group_holds_those_whose_primary_group_it_is():
    assert "root" in [each.pw_name for each in members("root")]
    with pytest.raises(UserError, match="no group called"):
        members("no such group")


def test_the_command_collects_only_the_hubs_users_in_the_class(tmp_path, monkeypatch, capsys):
    anna, boris = account(tmp_path, "anna"), account(tmp_path, "boris", started=False)
    groups = {"cardschool": [anna, boris], "year7": [anna, boris, account(tmp_path, "outsider")]}
    monkeypatch.setattr(command, "members", groups.get)
    monkeypatch.setattr(command, "_is_root", lambda: True)
    monkeypatch.setenv("SUDO_UID", str(os.getuid()))
    assert command.main([str(tmp_path / "results"), "--group", "year7"]) == 0
    assert [file.name for file in (tmp_path / "results").iterdir()] == ["anna.json"]
    assert capsys.readouterr().out.startswith("boris: has not started\nCollected: 1 of 2.")
    monkeypatch.setattr(command, "_is_root", lambda: False)
    assert command.main([str(tmp_path / "more")]) == 1
    assert "sudo" in capsys.readouterr().err


def test_the_help_speaks_the_language_asked_for(capsys):
    with pytest.raises(SystemExit):
        command.main(["--help", "--lang", "ru"])
    told = capsys.readouterr().out
    typed = {"sudo", "hub", "collect", "FOLDER", "group", "GROUP", "lang", "en", "ru", "h", "help"}
    assert set(re.findall("[A-Za-z]+", told)) - {"Unix"} == typed
    assert command.main(["--lang", "ru"]) == 1
    assert "Нужно указать: FOLDER" in capsys.readouterr().err


def test_a_bad_option_is_one_line(capsys):
    assert command.main(["--lang", "ru", "results", "--group"]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith("cardschool: Для --group нужно значение")
