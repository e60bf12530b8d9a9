import io
import json
import re
import zipfile

import pytest

from cardwidgets import check
from cardwidgets.avinas.coding import league as leagues
from cardwidgets.coding.entries import Entry
from cardwidgets.language import speaking
from cardwidgets.progress import journal
from cardwidgets.views.coding import BotTable, ClassTournament, league, measure, plot_estimates
from rules import ging
from rules.avinas import coach
from tests.driver import Driver
from tests.lessons.course import read

BOT = "def my_bot(view):\n    {}\n"
FIRST, LAST = (BOT.format(f"return view.legal_cards[{n}]") for n in (0, -1))


def first(view):
    return view.legal_cards[0]


def last(view):
    return view.legal_cards[-1]


def broken(view):
    return view.cards


def test_broken_bots_leave_the_others_with_the_engines_own_result(monkeypatch):
    monkeypatch.setattr(leagues, "MOST_PROCESSES", 1)
    monkeypatch.setattr(leagues, "LOADING_SECONDS", 3)
    sources = {
        "first": FIRST,
        "last": "print('hello')\n" + LAST,
        "endless": BOT.format("while True: print(1)"),
        "endless import": "import itertools\nsum(itertools.count())",
        "exits": BOT.format("raise SystemExit"),
        "syntax": "def my_bot(view)",
        "stub": BOT.format("pass"),
    }
    played = leagues.League([Entry(*each) for each in sources.items()], packs=4)
    coach.finish(played.play())
    assert played.table() == coach.tournament({"first": first, "last": last}, packs=4)
    reasons = ["no answer", "no answer", "closed", "not be loaded", "not been written"]
    for bot, reason in enumerate(reasons, 2):
        assert reason in played.out[bot].why
    points = [played.deal(pack, *pair).points for pack in range(4) for pair in ((0, 1), (1, 0))]
    mean = sum(each[n % 2] for n, each in enumerate(points)) / 8
    assert {row.name: row.points.mean for row in played.table().rows}["first"] == mean


def notebook(*sources, lesson=None):
    cells = read(lesson)["cells"] if lesson else [{"cell_type": "markdown", "source": "# Mine"}]
    own = [{"cell_type": "code", "source": text} for text in sources]
    return json.dumps({"cells": [*cells, *own]}).encode()


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def run_class(files):
    page = Driver(ClassTournament()).upload("bots", files)
    return page.fill("packs", "20").click("run")


def test_a_bot_is_what_its_cells_make_however_they_are_written(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    by_order = BOT.format("return view.legal_cards[ORDER[0]]")
    helper = "%%writefile helper.py\nORDER = [{}]"
    ways = {
        "plain": notebook(FIRST),
        "sorted": notebook("ORDER = [-1, 0]\nORDER.reverse()", by_order),
        "attribute": notebook(BOT.format("return view.legal_cards[my_bot.n]"), "my_bot.n = 0"),
        "timed": notebook(LAST, f"%%time\n{FIRST}", "%timeit sum(range(9))"),
        "magic": notebook(LAST, f"%matplotlib inline\n{FIRST}"),
        "main": notebook(LAST, f"if __name__ == '__main__':\n    exec({FIRST!r})"),
        "module": notebook(helper.format(0), "from helper import ORDER", by_order),
        "namesake": notebook(
            helper.format("9, 0"), "from helper import ORDER", "del ORDER[0]", by_order
        ),
        "lesson": notebook(FIRST, "check('bot-own', my_bot)", lesson="96-python-tournament"),
    }
    folder = "Class/{}_17_assignsubmission_file_/96-python-tournament.ipynb"
    files = {folder.format(name): data for name, data in ways.items()}
    page = run_class({"all.zip": zipped({**files, "__MACOSX/._a": "", "Class/notes.txt": "Hello"})})
    rows = page.panel.league.table().rows
    assert {row.name: (row.points.mean, row.faults) for row in rows} == dict.fromkeys(ways, (60, 0))
    assert all(name in page.status for name in ways)
    assert "notes.txt" in page.text and "code failed" not in page.text
    assert journal().attempts() == [] and not list(tmp_path.glob("*.py"))


def test_faults_are_given_by_the_pupils_own_cell_and_line():
    helper = "\n%%time\n\ndef pick(cards):\n    return cards[99]"
    page = run_class(
        {
            "Ann.ipynb": notebook(helper, BOT.format("return pick(view.legal_cards)")),
            "Bo.ipynb": notebook(
                "\nx = 1\n%time 1 / 0", "exit()", "%nosuch", FIRST, "\ndef my_bot("
            ),
            "Cy.ipynb": notebook("import os", "os._exit(0)", FIRST),
            "Di.py": b"import os\nimport nosuch\n" + FIRST.encode(),
        }
    )
    for said in (
        "(cell 2, line 5: return cards[99])",
        "division by zero (cell 2, line 3: %time 1 / 0)",
        "(cell 3, line 1: exit())",
        "(cell 4, line 1: %nosuch)",
        "(cell 6, line 2: def my_bot()",
        "crashed Python. (cell 3)",
        "(line 2: import nosuch)",
    ):
        assert said in page.text
    assert page.panel.league.bots == [0, 1]


def test_the_teachers_page_runs_code_only_when_asked_and_replays(tmp_path):
    sign = tmp_path / "ran"
    marked = f"open({str(sign)!r}, 'w').close()\n{FIRST}"
    files = {"<b>Ann.py": marked.encode(), "Bo.py": BOT.format("return 0").encode(), "x.txt": b"?"}
    driver = Driver(ClassTournament())
    driver.upload("bots", files)
    assert "neither a notebook" in driver.text and "on this computer" in driver.text
    assert not sign.exists()
    assert driver.click("thumb").status == "Bots entered: 3. Nothing has been run."
    driver.click("remove", "Rule of thumb")
    driver.fill("packs", "20")
    driver.click("run")
    assert sign.exists() and "<b>Ann" in driver.text and "That is a number" in driver.text
    assert driver.click("thumb").status == "Bots entered: 3."
    driver.fill("pack", 21)
    assert "from 1 to 20" in driver.click("replay").status
    driver.fill("pack", 20)
    driver.click("replay").click("move", "end")
    assert driver.panel.recording.record.deals == (driver.panel.league.deal(19, 0, 1),)


def test_charts_say_what_is_wrong_with_a_function():
    def stub(view):
        pass

    def floods(view):
        while True:
            print(view)

    line = f"in line {broken.__code__.co_firstlineno + 1}"
    for chart in (measure, league):
        html = chart(first, stub, floods, broken, packs=3)._repr_html_()
        assert all(text in html for text in ("first", "not written", "printed so much", line))
    html = plot_estimates(lambda hands: 0.25, [ging.PACK[:7]] * 100, 0.5)._repr_html_()
    assert "25.0%" in html and "50.0%" in html


@pytest.mark.parametrize(
    ("bot", "said"),
    [
        (lambda view: 0, "вернул 0. Это число"),
        (lambda view: view.trick.cards[0], "Заход за ним"),
        (lambda view: next(c for c in view.hand if c not in view.legal_cards), "козыр"),
    ],
)
def test_a_fault_is_told_in_the_learners_language(bot, said):
    with speaking("ru"):
        html = measure(bot, packs=2)._repr_html_() + league(bot, packs=2)._repr_html_()
    assert said in html and not re.search("returned|Legal|refused", html)


@pytest.mark.parametrize(("against", "seats"), [(False, {2}), (True, {1, 3})])
def test_a_bot_takes_its_seats_and_a_fault_does_not_stop_the_table(against, seats):
    asked = set()

    def bot(view):
        asked.add(view.seat)
        return first(view) if len(view.hand) == 8 else None

    driver = Driver(BotTable(bot, against))
    driver.fill("number", 135).click("new")
    driver.fill("aloud", "on")
    for _trick in range(3):
        driver.wait()
        driver.click("card", str(driver.panel.game.view.legal_cards[0]))
    assert asked == seats and "Your bot failed" in driver.text


def test_an_unknown_id_lists_the_known_ones():
    with pytest.raises(ValueError, match="trick-winner"):
        check("winner", first)
