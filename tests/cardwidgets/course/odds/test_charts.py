"""The numbers in each chart and its table, and what the notebooks' remarks say of them."""

from fractions import Fraction

import pytest
from bs4 import BeautifulSoup

from cardwidgets.language import speaking
from cardwidgets.views import odds
from cardwidgets.wording import numbers
from rules.avinas.odds import no_seven_among
from tests.driver import Driver
from tests.rooms import Tab, open_room


def chart(panel):
    return BeautifulSoup(str(panel.chart()), "html.parser")


def figures(panel):
    return [each.text for each in chart(panel).select("b")]


def heights(panel):
    """Of the columns, as shares of the tallest."""
    tops = (each["points"].split()[1].split(",")[1] for each in chart(panel).select("polygon"))
    return [1 - float(top) / 100 for top in tops]


def column(panel, index):
    return [row[index] for row in panel.table()[1:]]


def test_combinations_are_counted_two_ways():
    page = Driver(odds.CombinationOdds())
    expected = ["4", "2,024", "53,184", "792", "11,220", "1,116,816"]
    assert column(page.panel, 1) == column(page.panel, 2) == expected
    assert figures(page.panel) == expected[:5]
    page.fill("highest", "")
    assert column(page.panel, 1)[2:5] == ["53,200", "792", "11,440"]
    assert repr(odds.ways_to_ging()) == "There are 10 ways to make 37 in hearts."


def test_the_running_share_ends_where_the_sentence_says():
    page = Driver(odds.Convergence(1_000))
    assert page.status.startswith("“Ging” came up in 33 of 1,000 hands: 3.30%.")
    # The chart's top is four times the exact chance, which is 4.49%.
    assert chart(page.panel).select_one("line[stroke-dasharray]")["y1"] == "75.0%"
    assert chart(page.panel).polyline["points"].endswith(" 100.0,81.6")
    page.fill("hands", 0).fill("watched", "FLUSH")
    assert "0 of 10 hands: 0%. The exact chance is 0.000338%." in page.status


def test_a_bad_experiment_number_is_refused():
    page = Driver(odds.Convergence(10)).fill("experiment", "<b>").click("change")
    assert (page.tone, page.panel.experiment) == ("wrong", 1)


def test_the_teachers_chart_shows_what_each_pupil_finds():
    teacher = odds.ClassResults()
    assert sum(int(each.split()[1]) for each in figures(teacher)) == 30
    assert "from 2 to 8 gings. Together they saw 156 in 3,000" in repr(teacher)
    pupil = Driver(odds.Convergence())
    for seen, experiments in teacher.table()[1:3]:
        pupil.fill("experiment", experiments.split(", ")[-1]).click("change")
        assert f"in {seen} of 100 hands" in pupil.status


def test_the_eldest_seat_shows_only_after_many_deals():
    page = Driver(odds.SeatWorth())
    assert all(abs(seat.mean) < seat.margin for seat in page.panel.worth)
    assert "could be luck" in page.status
    page.fill("deals", len(page.panel.stops) - 1)
    assert "more than luck" in page.status
    assert figures(page.panel) == ["+0.18", "+0.02", "−0.06", "−0.14"]
    rotated = odds.RotatedSeats(500).worth
    assert all(a.agrees_with(b) for a, b in zip(rotated, page.panel.worth, strict=True))


def test_twice_the_chips_make_four_times_the_game():
    page = Driver(odds.GameLength())
    assert column(page.panel, 2) == ["2.0", "8.5", "34.0"]
    assert column(page.panel, 1)[1] == "1,182" and max(heights(page.panel)) == 1
    assert 8 < float(column(page.fill("chips", 12).panel, 2)[2]) / 2.0 < 10
    assert "The shortest took 1 and the longest 1." in page.fill("chips", 3).status


def test_in_a_room_the_games_are_played_after_the_page_has_opened(tmp_path):
    page = Tab(open_room(tmp_path), "Ann").open(odds.GameLength)
    assert not page.page.table and "lasts 8.5 rounds" in page.wait().status
    assert "With 16 chips" in page.fill("chips", 16).status


def test_no_seven():
    page = Driver(odds.NoSeven())
    assert column(page.panel, 2) == column(page.panel, 3) == ["4095/7192", "5313/17980"]
    assert heights(page.panel)[3:8:4] == pytest.approx([56.9 / 87.5, 29.5 / 87.5], abs=0.002)
    assert "1 card turned up, the chance of no seven is 7/8" in page.fill("shown", 1).status
    assert no_seven_among(4) > Fraction(1, 2) > no_seven_among(5)
    assert no_seven_among(28) > no_seven_among(29) == 0


def test_sevens_dealt_and_deals_thrown_in():
    page = Driver(odds.SevensDealt()).fill("rules", "traditional").fill("deals", 7)
    bars = [float(each.strip("%")) for each in figures(page.panel)]
    assert bars[0] == pytest.approx(29.5, abs=0.05)
    assert bars[1::2] == pytest.approx(bars[::2], abs=2.5)
    assert heights(odds.ThrownIn())[:3] == pytest.approx([1, 0.569, 0.324], abs=0.002)


def test_a_notebook_stores_numbers_and_no_picture():
    stored = odds.NoSeven()._repr_mimebundle_()[0]["text/html"]
    assert "4095/7192" in stored
    assert "<img" not in stored


def test_russian_charts_have_russian_words_and_numbers():
    with speaking("ru"):
        assert numbers.number(1_184_040).split() == ["1", "184", "040"]
        assert numbers.percent(Fraction(1, 585)) == "0,171%"
        assert [numbers.signed(n, 2) for n in (-0.001, -0.5, 0.5)] == ["0,00", "−0,50", "+0,50"]
        words = chart(odds.Convergence(10)).text
    assert not any(letter.isascii() and letter.isalpha() for letter in words)


def test_a_reload_brings_back_the_settings_but_a_notebook_stores_the_cells_own():
    opening = repr(odds.Convergence())
    page = Driver(odds.Convergence()).fill("experiment", 7).fill("hands", 5)
    again = Driver(odds.Convergence())
    assert repr(again.shown) == opening != page.status == again.wait().status
    assert "of 10 hands" in Driver(odds.Convergence(10)).wait().status


def test_a_long_experiment_is_steps_between_which_the_last_results_stay():
    page = Driver(odds.SevensDealt())
    before, steps = page.page.table, 0
    for _ in page.holder.receive({"action": "change", "fields": {"deals": "7", "rules": "basic"}}):
        page.holder.refresh()
        assert page.page.progress and page.page.table == before and "of 100 deals" in page.status
        steps += 1
    assert steps > 1 and "of 2,000 deals" in page.status and not page.page.progress
