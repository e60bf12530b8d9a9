"""The rush, the daily set, and the chart that follows them."""

import time
from datetime import date
from pathlib import Path

import pytest

from cardwidgets.classroom.marks.marking import mark
from cardwidgets.exercises import format_task
from cardwidgets.ging.trainer import chart as trainer_chart
from cardwidgets.ging.trainer import rush_and_daily
from cardwidgets.ging.trainer.deals import daily_set
from cardwidgets.progress import journal
from cardwidgets.views.practice import DailySet, Rush, TrainerChart
from tests.driver import Driver

SAMPLE = Path(__file__).parents[3] / "samples" / "daily-sets-1.txt"


@pytest.fixture
def clock(monkeypatch):
    now = [time.time()]
    monkeypatch.setattr("cardwidgets.play.rush.time", lambda: now[0])
    return now


def answer(page, right=True):
    model = page.panel.round.task.answers()[0].option
    return page.click(
        "option", next(key for key in page.values("option") if (key == model) == right)
    )


def test_a_rush_lasts_a_minute_whatever_is_reloaded(clock):
    page = answer(answer(Driver(Rush()).click("start")))
    clock[0] += 45
    again = Driver(Rush())
    assert "Score: 2 Best: 2 Misses: 0 of 3 15 seconds left" in again.text
    assert (again.state, again.panel.round.task) == (page.state, page.panel.round.task)
    assert not again.values("start")
    clock[0] += 15
    assert answer(again).status == "Time is up. You scored 2: a new personal best!"
    assert len(journal().attempts()) == 2
    assert page.wait().status == again.status
    assert not Driver(Rush()).values("option")


def test_a_third_miss_ends_a_rush_and_the_best_stays(clock):
    page = answer(Driver(Rush()).click("start"))
    clock[0] += 60
    page = answer(page.wait().click("start"))
    for _miss in range(3):
        assert answer(page, right=False).tone == "wrong"
    assert page.status.endswith("You scored 1. Your best is 1.") and not page.values("tick")
    assert "Score: 1 Best: 1" in Driver(Rush()).text and Driver(Rush()).values("start")


def test_a_clock_put_back_gives_no_time(clock):
    page = Driver(Rush()).click("start")
    clock[0] -= 3600
    assert answer(page).status.startswith("Time is up. You scored 0.")


@pytest.mark.parametrize(("kind", "start"), [(Rush, "start"), (DailySet, "next")])
def test_a_second_tab_gets_no_second_go(kind, start, clock):
    one = Driver(kind()).click(start)
    two = Driver(kind())
    answer(one, right=False)
    assert "not counted" in answer(two).status
    assert [attempt.correct for attempt in journal().attempts()] == [False]


def test_the_daily_sets_never_change():
    for line in SAMPLE.read_text(encoding="utf-8").splitlines():
        day, number, position = line.split(" ", 2)
        assert format_task(daily_set(date.fromisoformat(day))[int(number)]) == position


def test_a_daily_set_has_one_score_and_the_next_day_has_another_set(monkeypatch):
    Driver(DailySet()).click("next")
    for number in range(10):
        page = Driver(DailySet())
        assert page.panel.round.task == daily_set(page.panel.day)[number]
        answer(page, right=number % 4 > 0)
    assert "You scored 7 of 10." in page.status
    again = Driver(DailySet())
    assert "You scored 7 of 10." in again.text and not again.page.select("button")
    assert all(mark(attempt).right == attempt.correct for attempt in journal().attempts())

    class Tomorrow(date):
        @classmethod
        def today(cls):
            return date.fromordinal(page.panel.day.toordinal() + 1)

    monkeypatch.setattr(rush_and_daily, "date", Tomorrow)
    assert "You scored" not in again.come_back().click("next").text
    assert again.panel.round.task != daily_set(page.panel.day)[0]


def test_the_chart_follows_by_itself_but_not_during_the_click(clock, monkeypatch):
    page, chart = Driver(Rush()).click("start"), Driver(TrainerChart())
    with monkeypatch.context() as during_clicks:
        during_clicks.delattr(trainer_chart, "scores")
        answer(answer(page), right=False)
    assert "Nothing to chart" in chart.text
    for shown in (chart.wait(), Driver(TrainerChart())):
        assert shown.page.select_one("[aria-pressed=true]").text == "One-minute rush"
        counts = [cell.text.split(" of ") for cell in shown.page.select("tbody td:first-of-type")]
        assert [sum(map(int, column)) for column in zip(*counts, strict=True)] == [1, 2]
