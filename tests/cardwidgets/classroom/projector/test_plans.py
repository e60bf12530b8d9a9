"""The plans' minutes add up, and their deals show what the prose says they do."""

import re
from itertools import pairwise

import nbformat
import pytest

from cardwidgets.avinas.slides import played_game
from cardwidgets.classroom import parse_code
from cardwidgets.classroom.projector.slide import slides_of
from cardwidgets.exercises import parse_task
from cardwidgets.hosts.jupyter.lessons import shipped_lessons
from cardwidgets.hosts.web.visit import run_cell
from cardwidgets.views.odds import ClassResults, Convergence
from rules import Suit, avinas, ging, parse_cards
from rules.avinas.record import numbered_deal
from rules.ging import Combination, odds
from rules.ging.record import numbered_hands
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
    (quiz,) = (cell for cell in cells(language, name) if "ClassCode" in cell.source)
    code = parse_code(quiz.outputs[0].data["text/plain"])
    assert set(code.rules) == set(re.findall(r'"(\w+\.[\w-]+)"', quiz.source))
    assert code.length >= len(code.rules)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_preparing_takes_fifteen_minutes(language):
    assert sum(map(int, re.findall(r"^\| (\d+) \|", text(language, "80-teacher"), re.M))) == 15


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_probability_plan_gives_the_right_numbers(language):
    held = odds.by_counting(highest=False)
    bare, gings, sevens = (
        held[each] * odds.HANDS
        for each in (Combination.BARE_SHOULDERS, Combination.GING, Combination.FOUR_SEVENS)
    )

    def results(name):
        found = re.findall(r"= (\d+(?:[,\xa0]\d{3})+)", text(language, name))
        return [int(re.sub(r"\D", "", each)) for each in found]

    assert results("83-plan-probability") == [odds.HANDS, bare, gings, sevens]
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


def remote_of(name):
    """The stages and the quiz that a plan's buttons are made from."""
    (cell,) = (each for each in cells("en", name) if "PlanRemote" in each.source)
    scope = {"PlanRemote": lambda stages, quiz: (stages, quiz)}
    return run_cell(cell.source.partition("\n")[2], scope)


@pytest.mark.parametrize("name", PLANS)
def test_a_plans_buttons_lead_to_its_own_lessons_and_quiz(name):
    stages, code = remote_of(name)
    (quiz,) = (cell for cell in cells("en", name) if "ClassCode" in cell.source)
    assert code == quiz.outputs[0].data["text/plain"]
    assert all(f"({each}.ipynb)" in text("en", name) for each in stages if "|" not in each)


def test_the_plans_questions_are_the_ones_that_the_prose_describes():
    tie, trick, too_many = (
        parse_task(next(each for each in remote_of(name)[0] if "|" in each)) for name in PLANS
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
