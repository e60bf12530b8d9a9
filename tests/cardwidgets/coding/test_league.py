import json
import re

import pytest

from cardwidgets import check
from cardwidgets.avinas.coding import league as leagues
from cardwidgets.coding.entries import Entry, read_entry
from cardwidgets.language import speaking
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


def test_a_notebook_gives_its_bot_and_nothing_else():
    notebook = json.loads(json.dumps(read("96-python-tournament")))
    own = "def my_bot(view):\n    return min(view.legal_cards, key=points)"
    notebook["cells"] += [{"cell_type": "code", "source": text} for text in ("%time 1", own)]
    entry = read_entry("Ann.ipynb", json.dumps(notebook).encode())
    assert entry.name == "Ann" and "def points" in entry.source and "import avinas" in entry.source
    assert not any(word in entry.source for word in ("check", "league", "best_card"))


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
    assert driver.panel.reel.record.deals == (driver.panel.league.deal(19, 0, 1),)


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
