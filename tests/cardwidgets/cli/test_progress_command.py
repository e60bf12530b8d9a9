from pathlib import Path

import pytest

from cardwidgets.cli import main
from cardwidgets.cli.parser import Parser
from cardwidgets.cli.progress import add_commands
from cardwidgets.errors import UserError
from cardwidgets.progress import MAX_EXPORT_BYTES, Attempt, journal, read_export

SAMPLE = Path(__file__).parents[2] / "samples" / "progress-v1.json"


def progress(*words):
    parser = Parser()
    add_commands(parser.add_subparsers().add_parser)
    options = parser.parse_args(["progress", *map(str, words)])
    options.run(options)


def test_import_then_export_gives_the_file_back(tmp_path, capsys):
    progress("import", SAMPLE)
    progress("import", SAMPLE)
    assert capsys.readouterr().out == "Imported 3 new attempts.\nImported 0 new attempts.\n"
    journal().add_learner("Ona")
    progress("export", out := tmp_path / "out.json")
    assert len(read_export(out.read_bytes()).learners) == 2
    progress("export", out, "--learner", "рута")
    assert read_export(out.read_bytes()) == read_export(SAMPLE.read_bytes())
    assert list(tmp_path.iterdir()) == [out]


def test_a_file_can_be_given_to_a_learner():
    ona = journal().add_learner("Ona")
    progress("import", SAMPLE, "--learner", "Ona")
    assert len(journal().attempts(learner=ona.id)) == 3 and journal().attempts() == []


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"my essay", "not as a cardschool command left it"),
        (SAMPLE.read_bytes(), "Import it first"),
    ],
    ids=["another file", "other work"],
)
def test_export_destroys_nothing(tmp_path, content, cause):
    (out := tmp_path / "out.json").write_bytes(content)
    with pytest.raises(UserError, match=cause):
        progress("export", out)
    assert out.read_bytes() == content


def test_errors_name_their_cause(tmp_path, capsys):
    with (huge := tmp_path / "huge.json").open("wb") as file:
        file.truncate(MAX_EXPORT_BYTES + 1)
    for cause, words in {
        "at most 150 MB": ("import", huge),
        "no such file": ("import", tmp_path / "missing.json"),
        "Cannot use": ("import", tmp_path),
        "no learner called Ona": ("export", tmp_path / "out.json", "--learner", "Ona"),
    }.items():
        assert main(["progress", *map(str, words)]) == 1
        assert cause in capsys.readouterr().err


def test_an_unnamed_learners_file_is_merged_only_when_asked(tmp_path, capsys):
    (file := tmp_path / "unnamed.json").write_bytes(
        SAMPLE.read_bytes().replace("Рута".encode(), b"")
    )
    journal().record(Attempt(exercise="e", rule="ging.ging", task="t", answer="a", correct=True))
    progress("import", file)
    assert "Unnamed learner 2" in capsys.readouterr().out and journal().count() == 1
    progress("import", file, "--learner", "Unnamed learner 1")
    assert len(journal().learners()) == 1 and journal().count() == 4


def test_a_terminal_is_shown_progress(capsys, monkeypatch):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    progress("import", SAMPLE)
    assert "Importing… 50%" in capsys.readouterr().err


def test_an_export_that_cannot_be_written_names_its_file(tmp_path, capsys):
    assert main(["progress", "export", str(tmp_path / "missing" / "out.json")]) == 1
    assert "out.json: " in capsys.readouterr().err
