"""Tables over a link with 300 ms of delay, played by someone who does not wait for it."""

import time
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.slow_link import delayed
from tests.browser.support import wait_until
from tests.browser.test_friends import HAND, PLAYABLE, seated
from tests.browser.test_room import SOON

pytestmark = pytest.mark.slow

ROUND_TRIP = 0.3
# All in one task of the page, so that no reply can come between the clicks.
FIRST_TWICE_THEN_LAST = """(cards) => {
    [cards[0], cards[0], cards.at(-1)].forEach((card) => card.click());
    return [cards[0].dataset.value, cards[0].hasAttribute("data-picked")];
}"""


def held(page):
    return page.locator(HAND).evaluate_all("(cards) => cards.map((card) => card.dataset.key)")


def play_in_haste(page):
    """The first card clicked shows as picked at once, and is the only one played."""
    before, began = held(page), time.monotonic()
    card, picked = page.locator(PLAYABLE).evaluate_all(FIRST_TWICE_THEN_LAST)
    assert picked
    face_up = page.get_by_role("button", name="Face up")
    wait_until(lambda: face_up.count() or held(page) != before, "the card to be taken")
    assert time.monotonic() - began > ROUND_TRIP
    if face_up.count():
        face_up.dblclick()
    expect(page.locator(HAND)).to_have_count(len(before) - 1, **SOON)
    assert set(before) - set(held(page)) == {card}


def play_a_deal(pages):
    for _card in range(8 * len(pages)):
        turn = wait_until(lambda: [p for p in pages if p.locator(PLAYABLE).count()], "a turn")
        play_in_haste(turn[0])
    for page in pages:
        expect(page.locator(".cs-banner")).to_be_visible(**SOON)
        assert not any(page.locator(".cs-silent").all_inner_texts())


def test_a_deal_in_the_live_pages(course, newcomer, page):
    with delayed(urlsplit(course.address).port, ROUND_TRIP) as address:
        page.goto(f"{address}/voila/render/en/40-avinas-table.ipynb?token={course.token}", **SOON)
        course.wait_for_app(page)
        page.locator(PLAYABLE).first.wait_for()
        page.locator("summary", has_text="New match").click()
        page.get_by_label("Deal number").fill("11")
        page.get_by_role("button", name="Start a match").dblclick()
        expect(page.locator(".cs-tags")).to_contain_text("Deal no. 11")
        page.get_by_label("Pace").select_option("fast")
        expect(page.locator("option[value=fast]")).to_have_attribute("selected", "")
        play_a_deal([page])
        page.goto("about:blank")


def test_a_deal_of_two_friends_and_two_bots_in_a_room(browser, home):
    with seated(
        browser, home, ("Ann", "Bob"), lambda room: delayed(room.port, ROUND_TRIP)
    ) as pages:
        pages[0].get_by_role("button", name="Start the game").dblclick()
        play_a_deal(pages)
