from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from cardwidgets.classroom import ClassCode, Quiz, Worksheets
from cardwidgets.cli import main
from cardwidgets.exercises import rules_of
from tests.classes import export, pages_of, sit

QUIZ = Quiz(ClassCode(("avinas.follow-suit", "ging.ging"), length=4))


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("class.csv").write_bytes("7Б\r\nФИО;Пол\r\nПётр;м\r\n<b>;ж\r\nПётр;м\r\n".encode("cp1251"))


def run(line):
    return main(line.split())


def page(name):
    return BeautifulSoup(Path(name).read_text(encoding="utf-8"), "html.parser")


def test_a_seed_gives_the_same_self_contained_sheet_every_time():
    for seed, out in (("7", "a"), ("7", "b"), ("8", "c")):
        assert run(f"worksheet --seed {seed} --out {out}.html") == 0
    assert page("a.html") == page("b.html")
    assert page("a.html").select(".task") != page("c.html").select(".task")
    sheet = page("a.html")
    assert (len(sheet.select(".task")), len(sheet.select(".cs-reference"))) == (12, 2)
    assert not sheet.select("script, link, [href], [src]:not([src^='data:'])")


def test_each_pupil_has_a_version_and_the_key_is_apart():
    assert (
        run(f"worksheet --code {QUIZ.id} --class-list class.csv --no-reference --out a.html") == 0
    )
    sheets, keys = page("a.html").select(".sheet"), page("a-key.html").select(".key")
    names = [sheet.select_one("header b").text for sheet in sheets]
    assert names == [key.select_one(".pupil").text for key in keys]
    assert [name.split()[0] for name in names] == ["Пётр", "<b>", "Пётр"]
    assert len(set(names)) == 3
    assert len({str(sheet.select(".cs-felt")) for sheet in sheets}) == 3
    assert keys[1].select_one(".pupil").text == "<b>"
    for task, row in zip(QUIZ.tasks("<b>"), keys[1].select("tbody tr"), strict=True):
        assert all(task.word(answer) in row.b.text for answer in task.answers())
        assert task.explain(task.answers()[0]) not in page("a.html").text


@pytest.mark.parametrize("game", ["avinas", "ging"])
@pytest.mark.parametrize("ruleset", ["basic", "traditional"])
def test_every_task_has_a_place_for_its_answer(game, ruleset):
    rules = tuple(rule for rule in rules_of(ruleset) if rule.startswith(game))
    sheets = Worksheets(Quiz(ClassCode(rules, ruleset, 30)))
    drawn = BeautifulSoup(pages_of(sheets), "html.parser").select(".task .answer")
    for task, answer in zip(sheets.sheets[0].deal(), drawn, strict=True):
        form = task.form()
        places = [len(answer.select(each)) for each in (".box", ".blank", "i")]
        assert places == [len(form.options), len(form.numbers), form.pick is not None]


def test_the_report_names_bad_files_and_can_be_run_again(capsys):
    Path("in/Пётр").mkdir(parents=True)
    Path("in/Пётр/work.json").write_bytes(export("Пётр", sit(QUIZ, "Пётр", wrong={1})))
    Path("in/notes.py").write_text("open('ran', 'w')", encoding="utf-8")
    Path("in/.DS_Store").write_bytes(b"\0")
    for _again in range(2):
        assert run("report in --out in/r.csv --class-list class.csv --semicolons") == 0
        out, err = capsys.readouterr()
        assert err == "notes.py is left out. This is not a cardschool progress file.\n"
        assert "Not handed in: <b>.\nNot settled yet: Пётр (1) and Пётр (2)." in out
    assert ';"yes";4;3;' in Path("in/r.csv").read_text(encoding="utf-8")
    assert not Path("ran").exists()


@pytest.mark.parametrize(
    ("options", "start"),
    [("", '"Pupil",'), ("--lang ru", '"Ученик",'), ("--lang ru --semicolons", '"Ученик";')],
)
def test_semicolons_come_on_request_in_any_language(options, start):
    Path("in").mkdir()
    Path("in/work.json").write_bytes(export("Пётр", sit(QUIZ, "Пётр")))
    assert run(f"report in --out r.csv {options}") == 0
    assert Path("r.csv").read_text(encoding="utf-8-sig").startswith(start)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("worksheet --out a.pdf", ".html"),
        ("worksheet --out no/a.html", "a.html"),
        ("worksheet --out a.html --length 0", "1 to 30"),
        ("worksheet --out a.html --rules avinas.knock", "no rule avinas.knock"),
        ("worksheet --out a.html --code A00000000", "slip"),
        (f"worksheet --out a.html --code {QUIZ.id} --length 3", "itself"),
        ("worksheet --out a.html --quiz class.csv", "class.csv: This is not"),
        ("worksheet --out a.html --class-list absent.csv", "absent.csv"),
        ("report absent --out r.csv", "no folder"),
        ("report . --out class.csv --class-list class.csv", "is the class list"),
        ("report . --out r.csv --class-list class.csv", "no pupils' files"),
        ("report . --out pupil.json", ".csv"),
    ],
)
def test_a_failure_is_one_line_and_writes_nothing(line, cause, capsys):
    assert run(line) == 1
    (said,) = capsys.readouterr().err.splitlines()
    assert cause in said
    assert [path.name for path in Path().iterdir()] == ["class.csv"]


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("worksheet --length 1 --out a.html --seed {}", "a.html"),
        ("worksheet --length 1 --out a.html --seed {}", "a-key.html"),
        ("report in --out r.csv --class-list {}.txt", "r.csv"),
        ("report in --out r.csv --class-list {}.txt --moodle m.csv", "m.csv"),
    ],
)
def test_a_command_replaces_only_what_a_command_wrote(line, name, capsys):
    Path("in").mkdir()
    Path("in/work.json").write_bytes(export("Ann", sit(QUIZ, "Ann")))
    for number in (1, 2):
        Path(f"{number}.txt").write_text(f"Name,ID\nAnn,{number}", "utf-8")
    Path(name).write_bytes(b"mine")
    assert (run(line.format(1)), Path(name).read_bytes()) == (1, b"mine")
    assert f"{name} exists" in capsys.readouterr().err
    assert list(Path().glob("*.html")) in ([], [Path(name)])
    Path(name).unlink()
    assert run(line.format(1)) == 0
    first = Path(name).read_bytes()
    assert run(line.format(2)) == 0 and Path(name).read_bytes() != first
    Path(name).write_bytes(edited := first + b"my remarks")
    assert (run(line.format(1)), Path(name).read_bytes()) == (1, edited)
