"""The references on paper, as Chromium prints them."""

import re
from itertools import product

import pytest
from playwright.sync_api import expect

from cardwidgets.course import reference_pages
from cardwidgets.language import LANGUAGES
from cardwidgets.panel.host import Host
from cardwidgets.progress import journal
from cardwidgets.views.reference import Reference
from tests.driver import Driver

PAPERS = ("A4", "Letter")


def pages(page, paper):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", ["avinas", "ging"])
def test_each_reference_and_its_four_cribs_take_one_page(page, game, language):
    with Host(journal(), language).serving():
        panel = Driver(Reference(game))
    page.set_content(
        f'<!doctype html><p style="height:300vh"></p><div class="cs-panel" lang="{language}"></div>'
    )
    page.add_script_tag(path=reference_pages.Reference.scripts[0])
    assert pages(page, "A4") > 1
    for rules, form in product(("basic", "traditional"), ("page", "cribs")):
        html = panel.fill("rules", rules).fill("form", form).holder.html
        page.locator(".cs-panel").evaluate("(panel, html) => panel.innerHTML = html", html)
        assert [pages(page, paper) for paper in PAPERS] == [1, 1], (rules, form)
        printed = page.locator(".cs-printing .paper > *").all_text_contents()
        shown = page.locator("[data-paper]").text_content()
        assert printed == [shown] * (4 if form == "cribs" else 1)


@pytest.mark.slow
@pytest.mark.parametrize("host", ["app", "lab"])
def test_the_button_prints_the_chosen_rules_alone(course, page, host):
    getattr(course, host)(page, "en/30-avinas-reference.ipynb")
    page.get_by_role("combobox", name="Rules").select_option("traditional")
    expect(page.locator("[data-paper]")).to_contain_text("Knocking")
    page.evaluate("() => { window.prints = 0; window.print = () => window.prints++; }")
    page.get_by_role("button", name="Print", exact=True).dblclick()
    assert page.evaluate("prints") == 1 and pages(page, "Letter") == 1
    page.emulate_media(media="print")
    expect(page.locator(".cs-printing").get_by_text("Knocking.")).to_be_visible()
    expect(page.locator(".cs-panel")).to_be_hidden()
