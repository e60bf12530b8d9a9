"""The lessons' advice agrees with their measurements, and with the coach's verdicts."""

from functools import cache
from random import Random

import pytest
from bs4 import BeautifulSoup

from cardwidgets.avinas.coach import measurements
from cardwidgets.progress import journal
from cardwidgets.views import coach as widgets
from cardwidgets.views.coach import Study
from rules import avinas
from rules.avinas.coach.arena import Estimate
from rules.avinas.coach.batches import BATCH, finding, pooled
from tests.driver import Driver
from tests.lessons.course import NAMES, cells, exercise_ids, read, source

MEASUREMENTS = {
    name: each
    for name, each in vars(measurements).items()
    if isinstance(each, measurements.Measurement)
}
# The answer that the lesson leads to, and the one that it warns against.
DILEMMAS = {
    "strategy-first-lead": (("card", "8♥"), ("card", "7♥")),
    "strategy-feed": (("card", "A♠"), ("card", "8♥")),
    "strategy-risk": (("card", "9♦"), ("card", "A♠")),
    "strategy-count": (("card", "Q♦"), ("card", "J♥")),
    "strategy-knock": (("knock", ""), ("knock", "on")),
    "strategy-bid": (("bid", 6), ("bid", "")),
    "strategy-stop": (("stop",), ("continue",)),
}
LESSONS = [name for name in NAMES if "60" <= name < "66"]


@cache
def calls(widget):
    sources = (source(cell) for name in LESSONS for cell in cells(read(name), "code"))
    return [text for text in sources if text.startswith(f"{widget}(")]


def dilemma(exercise):
    (call,) = (text for text in calls("Dilemma") if f'"{exercise}"' in text)
    return Driver(eval(call, {**vars(widgets), "avinas": avinas}))


def test_every_measurement_and_dilemma_in_a_lesson_is_checked_here():
    assert sorted(calls("Study")) == sorted(f"Study(measurements.{name})" for name in MEASUREMENTS)
    assert len(calls("Dilemma")) == len(DILEMMAS)
    listed = {each for name in LESSONS for each in exercise_ids(name)}
    puzzles = {f"puzzle-{text[8:-1]}" for text in calls("Puzzles") if text != "Puzzles()"}
    assert listed == {*DILEMMAS, *puzzles}


@pytest.mark.slow
@pytest.mark.parametrize("name", MEASUREMENTS)
def test_advice_agrees_with_its_measurement(name):
    measurement = MEASUREMENTS[name]
    page = Driver(Study(measurement)).click("more").wait()
    assert tuple(map(finding, page.panel.results)) == measurement.finds
    assert page.text.count("a clear gain") == measurement.finds.count("gain")


def test_a_study_that_has_not_run_says_what_it_finds():
    stored = BeautifulSoup(str(Study(measurements.STOPPING).picture()), "html.parser")
    assert stored.select_one("details:not([open]) summary").text == "How we know"
    assert [row.get_text("|") for row in stored.select("tbody tr")] == [
        "They have just reached 61|▲ a clear gain",
        "They are ahead, with 31 to 60|▼ a clear loss",
    ]


@pytest.mark.slow
@pytest.mark.parametrize("exercise", DILEMMAS)
def test_the_coach_agrees_with_the_lesson(exercise):
    right, wrong = DILEMMAS[exercise]
    page = dilemma(exercise).click(*wrong)
    assert page.tone == "wrong"
    assert page.click("retry").click(*right).tone == "right"
    assert journal().solved_exercises() == {exercise: False}


def test_a_dilemma_counts_in_progress():
    right, _wrong = DILEMMAS["strategy-risk"]
    dilemma("strategy-risk").click(*right)
    assert journal().solved_exercises() == {"strategy-risk": True}
    assert "earlier" in dilemma("strategy-risk").status


@pytest.mark.slow
def test_leading_too_high_a_trump_is_put_into_words():
    assert "too soon for 7♥: 9♥" in dilemma("strategy-first-lead").click("card", "7♥").status


def test_pooled_batches_are_one_long_run():
    rng = Random(0)
    batches = [[rng.gauss(shift, 3) for _ in range(BATCH)] for shift in range(4)]
    whole = Estimate.of([value for batch in batches for value in batch])
    assert pooled(list(map(Estimate.of, batches))) == pytest.approx(whole)


def test_a_study_shows_progress_and_can_be_halted_and_run_on():
    page = Driver(Study(measurements.STOPPING._replace(positions=BATCH)))
    assert not page.page.progress and "±" not in page.text
    assert page.click("more").page.progress and "of 0 positions" not in page.click("halt").text
    first = page.click("more").wait().panel.results
    assert "10 positions" in page.text and not page.page.progress
    assert page.click("more").wait().panel.results != first and "20 positions" in page.text


def test_a_reload_keeps_a_study_halted_or_run_on():
    def study():
        return Driver(Study(measurements.STOPPING._replace(positions=BATCH)))

    study().click("more").click("halt")
    assert not study().page.progress
    results = study().click("more").wait().click("more").wait().panel.results
    assert study().wait().panel.results == results


@pytest.mark.parametrize("exercise", ["strategy-risk", "strategy-stop"])
def test_a_reload_keeps_a_dilemmas_verdict_and_counts_it_once(exercise):
    right, wrong = DILEMMAS[exercise]
    said = dilemma(exercise).click(*wrong).status
    page = dilemma(exercise).wait()
    assert page.status == said and len(journal().attempts()) == 1
    page.click("retry")
    dilemma(exercise).wait().click(*right)
    assert journal().solved_exercises() == {exercise: False}


def test_a_double_click_in_a_dilemma_is_one_answer():
    page = dilemma("strategy-risk")
    click = {"action": "card", "value": "A♠", "state": page.state}
    page.deliver(click).deliver(click)
    assert len(journal().attempts()) == 1
