import sys

import pytest
from bs4 import BeautifulSoup

from cardwidgets.hosts.web.addresses import for_the_web, picture_files
from cardwidgets.hosts.web.pages import read_page
from cardwidgets.hosts.web.visit import Visit, run_cell
from cardwidgets.progress import journal
from tests.lessons.course import TUTORIALS


@pytest.fixture(scope="module")
def lesson():
    return read_page(TUTORIALS / "ru" / "04-avinas-leading.ipynb")


def test_a_page_names_each_picture_and_links_to_pages(lesson):
    page = BeautifulSoup(lesson.document("any.js", "any.css", None, None, None), "html.parser")
    assert {image["src"].removeprefix("../") for image in page("img")} <= set(picture_files())
    assert page("a") and all(link["href"].endswith(".html") for link in page("a"))
    assert not any(source.startswith(("show.", "example(")) for source in lesson.code.values())


def test_text_that_looks_like_a_link_is_left_alone():
    text = "<p> href=&#34;a.ipynb&#34; b.ipynb</p>"
    assert for_the_web(text, "en") == text


def test_a_click_on_the_first_drawing_is_answered_and_one_from_another_page_is_not(lesson):
    slot = BeautifulSoup(lesson.body, "html.parser").select_one("[data-first]")
    click = {
        "cell": int(slot["data-cell"]),
        "action": "card",
        "value": "7♠",
        "state": slot.i["data-state"],
    }
    sent = []
    visit = Visit(journal(), TUTORIALS, lambda _: lesson.code, lambda news, _: sent.append(news))
    for message in ({"open": lesson.name, "page": 2}, {**click, "page": 1}):
        list(visit.receive(message))
    assert sent[-1] == {"page": 2, "opened": True}
    list(visit.receive({**click, "page": 2}))
    verdict, ending = (news["drawing"]["html"] for news in sent[-2:])
    assert "Верно." in verdict and "1 из 8" in ending and len(journal().attempts()) == 1


@pytest.mark.parametrize(
    ("name", "charts"),
    [("70-odds-combinations", 2), ("71-odds-ging-game", 3), ("72-odds-sevens", 3)],
)
def test_every_odds_chart_is_live_without_matplotlib(name, charts, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    monkeypatch.chdir(TUTORIALS / "en")
    page, scope = read_page(TUTORIALS / "en" / f"{name}.ipynb"), {}
    shown = [run_cell(source, scope) for source in page.code.values()]
    live = [each.holder.html for each in shown if hasattr(getattr(each, "panel", None), "chart")]
    assert len(live) == charts and all("cs-plot" in each for each in live)
