"""The day's work on a phone, in a room."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_room import SOON, opened, type_in
from tests.room_server import running_room

CARD = "[data-action=lead], [data-action=card]:not([aria-disabled], .cs-dimmed, .cs-mark-wrong)"


@pytest.mark.slow
def test_five_deals_end_in_a_line_to_copy(browser, home):
    with running_room(home) as room:
        options = {"viewport": {"width": 360, "height": 740}, "permissions": ["clipboard-read"]}
        page = opened(browser, room.pupils, **options)
        type_in(page, "Ona")
        page.locator("details:has(a[href^='54-today']) summary").click()
        page.get_by_role("link", name="Today").first.click()
        page.get_by_label("Pace").select_option("step")
        way_on, share = page.locator("[data-action=step], [data-action=deal]"), "[name=share]"
        while not page.locator(share).count():
            control = page.locator(f"{CARD}, {share}").or_(way_on).first
            control.press("Enter")
            page.wait_for_timeout(50)
        page.get_by_role("button", name="Copy").click()
        link = page.evaluate("navigator.clipboard.readText()").split()[-1]
        assert "54-today#day=" in link and room.code not in link

        friend = opened(browser, link, viewport={"width": 360, "height": 740})
        expect(friend.get_by_label("The code on the board")).to_be_visible()
        type_in(friend, room.code)
        friend.get_by_label("Your name").wait_for()
        type_in(friend, "Jonas")
        expect(friend.get_by_text("Deal 1 of 5")).to_be_visible(**SOON)
        assert friend.url.endswith(link.partition("#")[2])


def test_a_drill_and_a_rush(browser, home):
    with running_room(home) as room:
        page = opened(browser, room.pupils, viewport={"width": 360, "height": 740})
        type_in(page, "Ona")
        page.locator(".cs-map").wait_for()
        page.goto(f"{room.address}/en/69-avinas-drills.html#theme=feeding")
        page.locator(CARD).first.press("Enter")
        expect(page.get_by_role("status")).to_contain_text("Your choice", **SOON)
        page.get_by_role("button", name="Next", exact=True).click()
        expect(page.locator(CARD).first).to_be_visible(**SOON)

        page.goto(f"{room.address}/ru/55-avinas-counting.html")
        page.get_by_role("button", name="Начать гонку").click()
        page.get_by_role("button", name="Следующая взятка").click()
        expect(page.locator("[data-action=option]")).to_have_count(4, **SOON)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
