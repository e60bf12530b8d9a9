"""The plans' minutes add up, and their deals show what the prose says they do."""

import re
from fractions import Fraction
from itertools import pairwise
from math import comb
from urllib.parse import parse_qs, urlsplit

import nbformat
import pytest

from cardwidgets.avinas.slides import played_game
from cardwidgets.classroom import read_quiz
from cardwidgets.classroom.projector.slide import slides_of
from cardwidgets.classroom.quiz.quiz_files import unpack_quiz
from cardwidgets.exercises import parse_task
from cardwidgets.hosts.jupyter.lessons import shipped_lessons
from cardwidgets.hosts.web.visit import run_cell
from cardwidgets.language import _, speaking
from cardwidgets.panel.host import Host
from cardwidgets.progress import journal
from cardwidgets.views.live import ExitQuiz
from cardwidgets.views.odds import ClassResults, Convergence
from rules import Suit, avinas, ging, parse_cards
from rules.avinas.record import numbered_deal
from rules.ging import Combination, odds
from rules.ging.record import numbered_hands
from tests.driver import Driver
from tests.rooms import Tab, open_room

PLANS = {
    "81-plan-ging": [7, 43, 147, 59],
    "82-plan-avinas": [3, 22, 19],
    "83-plan-probability": [59],
}


def cells(language, name):
    return nbformat.read(shipped_lessons() / language / f"{name}.ipynb", as_version=4).cells


def text(language, name):
    return "\n".join(cell.source for cell in cells(language, name))


def table(number, rules="basic"):
    """Each player's name and count, A first, as they stand on the screen."""
    slide = slides_of("ging", rules, number)[9]
    return [(group.name, int(group.note.split()[0])) for group in slide.groups]


def told(number, rules="basic"):
    return " ".join(slide.text for slide in slides_of("ging", rules, number))


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("name", PLANS)
def test_a_plan_fills_45_minutes_with_its_deals_and_ends_in_a_quiz(language, name):
    plan = text(language, name)
    stages = [tuple(map(int, each)) for each in re.findall(r"^### (\d+)–(\d+) ", plan, re.M)]
    assert (stages[0][0], stages[-1][1]) == (0, 45)
    assert all(one[0] < one[1] == after[0] for one, after in pairwise(stages))
    shown = re.findall(r"\*\*(?:Show deal|Покажите сдачу) (\d+)", plan)
    assert list(map(int, shown)) == PLANS[name]
    assert re.search(rf'Projector\("\w+", {", ".join(shown)}\)', plan)
    quiz = plan_panel(name, "ExitQuiz(", language).panel._quiz
    assert 5 <= quiz.length <= 8 and (not quiz.code or quiz.length >= len(quiz.code.rules))


@pytest.mark.parametrize("language", ["en", "ru"])
def test_preparing_takes_fifteen_minutes(language):
    assert sum(map(int, re.findall(r"^\| (\d+) \|", text(language, "80-teacher"), re.M))) == 15


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_probability_plan_gives_the_right_numbers(language):
    held = odds.by_counting(highest=False)
    bare, gings = (
        held[each] * odds.HANDS for each in (Combination.BARE_SHOULDERS, Combination.GING)
    )

    def results(name):
        found = re.findall(r"= (\d+(?:[,\xa0]\d{3})+)", text(language, name))
        return [int(re.sub(r"\D", "", each)) for each in found]

    assert results("83-plan-probability") == [odds.HANDS, bare, gings]
    assert results("70-odds-combinations") == [odds.HANDS]


def test_ging_deals_of_most_of_a_suit():
    assert table(7) == [("A (eldest)", 28), ("B", 19), ("C", 29), ("D (dealer)", 27)]
    assert "A +1, B −1, C +1, D −1." in told(7).replace("\xa0", " ")
    assert table(43) == [("A (eldest)", 39), ("B", 19), ("C", 27), ("D (dealer)", 27)]
    assert "Equal totals go to the elder hand. A and C each take" in told(43)
    assert table(12) == [("A (dealer)", 30), ("B (eldest)", 27), ("C", 27), ("D", 27)]
    assert "A and B each take" in told(12)


def test_ging_deals_of_combinations():
    assert table(147)[2:] == [("C", 37), ("D (dealer)", 36)]
    assert "a ging. C sweeps" in told(147)
    assert "most of a suit is not paid" in told(147, "traditional")
    result = ging.settle(numbered_hands(59))
    assert result.combinations == (Combination.BARE_SHOULDERS, None, Combination.GING, None)
    assert table(59) == [("A (eldest)", 17), ("B", 39), ("C", 37), ("D (dealer)", 46)]
    assert (result.sweeper, result.gains[3]) == (2, -1)
    assert any(card.rank == 10 for card in numbered_hands(59)[0])
    assert "“Ging” ranks above “Bare shoulders”. C sweeps" in told(59)
    assert "all four sevens" in told(31)
    assert "Of equal combinations, the elder hand's wins." in told(40)
    two_gings = ging.settle(numbered_hands(40))
    assert two_gings.combinations == (None, Combination.GING, None, Combination.GING)
    assert two_gings.sweeper == 1


def test_avinas_deals():
    assert numbered_deal(3, avinas.BASIC).phase is avinas.Phase.THROWN_IN
    deal = played_game(22, avinas.BASIC).deal
    assert (deal.sevens, deal.trump, deal.declarer, deal.points[0]) == (2, Suit.SPADES, 0, 75)
    first, second = deal.tricks[:2]
    assert (first.cards, first.winner) == (parse_cards("8♠ Q♠ 9♠ K♠"), 1)
    assert second.cards == parse_cards("J♥ J♠ Q♣ J♣")
    assert deal.tricks[4].face_down
    deal = played_game(19, avinas.BASIC).deal
    assert deal.tricks[0].cards == parse_cards("7♣ 8♣ J♥ 9♣")
    assert (deal.trump, deal.tricks[0].winner) == (Suit.CLUBS, deal.declarer)
    deal = played_game(32, avinas.BASIC).deal
    assert deal.points[deal.declarer % 2] < 31
    assert sum(map(bool, played_game(29, avinas.TRADITIONAL).deal.bids)) == 2


def plan_panel(name, call, language="en", address=""):
    """What the cell with that call shows where there is no room."""
    host = Host(journal(), language, shipped_lessons() / language)
    host.page, host.address = name, address
    (cell,) = (each for each in cells(language, name) if call in each.source)
    with host.serving():
        return Driver(run_cell(cell.source, {"ExitQuiz": ExitQuiz}))


def stages_of(name):
    return plan_panel(name, "PlanRemote(").panel._stages


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("name", PLANS)
def test_without_a_room_a_plan_has_links_and_names_no_missing_button(name, language):
    site = f"https://school.example/{language}/{name}.html"
    remote = plan_panel(name, "PlanRemote(", language, site)
    pages = [each for each in stages_of(name) if "|" not in each]
    assert all(f"({each}.ipynb)" in text(language, name) for each in pages)
    assert len(remote.page.select("img.cs-qr")) == len(pages) and remote.page.select(".cs-prompt")
    quiz = plan_panel(name, "ExitQuiz(", language, site)
    link = urlsplit(quiz.page.select_one("input[name=link]")["value"])
    assert link.path.endswith("90-quiz.html") and quiz.page.select("img.cs-qr")
    assert unpack_quiz(parse_qs(link.fragment)["quiz"][0]) == quiz.panel._quiz
    with speaking(language):
        buttons = ["Ask the class", "Show the answers", "Start the exit quiz", "Pause everyone"]
        assert not [each for each in map(_, buttons) if each in text(language, name)]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_probability_plans_quiz_is_on_probability(language):
    page = plan_panel("83-plan-probability", "ExitQuiz(", language)
    quiz = read_quiz(page.click("save").downloads[0][1])
    right = [Fraction(4, 28), comb(10, 2), comb(24, 3), Fraction(18, 400), 2, 2]
    assert [task.answers()[0].option for task in quiz.own] == list(map(str, right))


def test_the_plans_questions_are_the_ones_that_the_prose_describes():
    tie, trick, too_many = (
        parse_task(next(each for each in stages_of(name) if "|" in each)) for name in PLANS
    )
    assert list(map(set, tie.hands)) == list(map(set, numbered_hands(43)))
    assert tie.answers()[0].numbers == (1, -1, 1, -1)
    played = played_game(19, avinas.BASIC).deal.tricks[0]
    assert (trick.trick, trick.leader) == (played.cards, played.leader)
    assert too_many.word(too_many.answers()[0]) == too_many.form().options["none"]


def test_a_pupil_in_a_room_can_run_the_probability_plans_experiment(tmp_path):
    room = open_room(tmp_path)
    pupil = Tab(room, "Ann").open(Convergence).fill("experiment", 7).click("change")
    assert pupil.page.polyline and pupil.page.polygon and not pupil.page.img
    seen = pupil.panel.table()[-1][1]
    expected = dict(Tab(room).open(ClassResults).panel.table())
    assert "7" in expected[seen].split(", ")
