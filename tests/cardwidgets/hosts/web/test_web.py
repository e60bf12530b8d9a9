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
    page = BeautifulSoup(lesson.document("static/any.js"), "html.parser")
    assert {image["src"].removeprefix("../") for image in page("img")} <= set(picture_files("ru"))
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


def test_a_host_without_matplotlib_gets_stored_charts_and_live_plain_ones(monkeypatch):
    page = read_page(TUTORIALS / "en" / "72-odds-sevens.ipynb", matplotlib=False)
    stored = BeautifulSoup(page.body, "html.parser").select(".cs-odds:has(img.cs-chart)")
    assert len(stored) == 3 and all(each.table and "install card" in each.text for each in stored)
    assert all(each.find_parent(attrs={"data-step": True}) for each in stored)
    page = read_page(TUTORIALS / "en" / "70-odds-combinations.ipynb", matplotlib=False)
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    monkeypatch.chdir(TUTORIALS / "en")
    scope = {}
    shown = [run_cell(source, scope) for source in page.code.values()]
    live = [each.holder.html for each in shown if hasattr(getattr(each, "panel", None), "plot")]
    assert len(live) == 2 and all("cs-plot" in each and "<img" not in each for each in live)
    assert "Pupils: " in str(run_cell("odds.ClassResults()", scope).plain_chart())
