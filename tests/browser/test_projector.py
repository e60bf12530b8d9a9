"""The projector from the back of the room, and a chart's slider, in a real browser."""

import pytest
from playwright.sync_api import expect

# A projector returns to the slide on which another test left it.
pytestmark = pytest.mark.usefixtures("newcomer")

IMPORT = "from cardwidgets.views.projector import Projector\n"
CARDS = ".cs-stage .cs-card img"
FITS = """() => {
    const stage = document.querySelector(".cs-stage").getBoundingClientRect();
    const inside = (box) => box.top >= stage.top && box.bottom <= stage.bottom
        && box.left >= stage.left && box.right <= stage.right;
    const panel = document.fullscreenElement;
    return panel.scrollHeight <= panel.clientHeight && [...panel.querySelectorAll(".cs-card img")]
        .every((card) => inside(card.getBoundingClientRect()));
}"""


def press(page, key, times=1):
    panel = page.locator(":fullscreen")
    for _ in range(times):
        frame = panel.get_attribute("data-frame")
        page.keyboard.press(key)
        expect(panel).not_to_have_attribute("data-frame", frame)


def full_screen(page):
    page.locator("[data-fullscreen]").click()
    page.wait_for_function("document.fullscreenElement")


def assert_readable(page):
    assert page.evaluate(FITS)
    heights = page.locator(CARDS).evaluate_all("cards => cards.map((card) => card.height)")
    assert min(heights) > page.viewport_size["height"] / 5


def test_a_russian_deal_fills_a_small_screen_and_follows_a_clicker(course, new_page):
    page = new_page(viewport={"width": 1280, "height": 720})
    course.app(page, "ru/83-plan-probability.ipynb")
    expect(page.locator(".cs-plot")).to_have_count(2)
    full_screen(page)
    press(page, "PageDown", 13)
    assert_readable(page)
    expect(page.locator(":fullscreen [role=status]")).to_contain_text("В забирает все восемь фишек")
    press(page, "PageUp")
    expect(page.locator(":fullscreen [role=status]")).to_contain_text("?")


def test_a_plan_fills_a_large_screen_from_jupyterlab(course, new_page):
    page = new_page(viewport={"width": 1920, "height": 1080})
    course.lab(page, "en/82-plan-avinas.ipynb")
    full_screen(page)
    press(page, "ArrowRight", 7)
    expect(page.locator(":fullscreen [role=status]")).to_contain_text("South plays 8♠")
    assert_readable(page)
    press(page, "ArrowDown", 8)
    press(page, "ArrowRight")
    expect(page.locator(":fullscreen [role=status]")).to_contain_text("win with 75 card points")
    assert_readable(page)


def test_the_longest_heading_leaves_room_for_the_cards(course, new_page):
    page = new_page(viewport={"width": 1920, "height": 1080})
    course.app(page, course.notebook(IMPORT + "Projector('ging', 31)", language="ru"))
    full_screen(page)
    press(page, "PageDown", 13)
    expect(page.locator(".cs-group-name").first).to_have_text("А (старшая рука) Четыре семёрки")
    assert_readable(page)


def test_both_of_a_players_exposed_cards_can_be_read(course, new_page):
    page = new_page(viewport={"width": 1024, "height": 768})
    course.app(page, course.notebook(IMPORT + "Projector('avinas', 29, rules='traditional')"))
    full_screen(page)
    fourth, eighth = (page.locator(CARDS).nth(n).bounding_box() for n in (0, 1))
    assert eighth["x"] - fourth["x"] > 0.4 * fourth["width"]
    assert_readable(page)


def test_a_slider_redraws_its_chart_by_keyboard_on_a_phone(course, phone):
    course.app(phone, "en/72-odds-sevens.ipynb", theme="dark", whole=True)
    panel = phone.locator(".cs-panel:has(.cs-odds)").first
    before = panel.locator(".cs-plot").inner_html()
    panel.get_by_role("slider").press("ArrowRight")
    expect(panel.get_by_role("status")).to_contain_text("With 5 cards turned up")
    assert panel.locator(".cs-plot").inner_html() != before
    assert phone.evaluate("document.documentElement.scrollWidth") <= 360
