"""Four people play a match in a room, each in a browser profile of their own."""

import json
from contextlib import ExitStack, closing, contextmanager, nullcontext

import pytest
from playwright.sync_api import expect

from cardwidgets.progress import Journal
from cardwidgets.visitors.room import Room
from tests.browser.support import wait_until
from tests.browser.test_room import SOON, opened, type_in
from tests.room_server import running_room

NUMBER, DEALS = 756, 3
"""A match that is short if each plays the first card that they may."""
HAND = ".cs-felt > .cs-fan > .cs-card"
PLAYABLE = ".cs-fan button.cs-card:not([aria-disabled=true], .cs-dimmed)"
SEATS = ("South", "West", "North", "East")


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def fix_the_cards(home):
    (folder,) = (home / "rooms").iterdir()
    with closing(Journal(folder)) as journal:
        values = Room(journal).values
        table = json.loads(values.recall("table.1"))
        table["terms"]["number"] = NUMBER
        values.remember("table.1", json.dumps(table))


def play_a_card(pages, held):
    """By whoever is to move. Each holds `held` cards when the trick begins."""

    def to_move():
        return [page for page in pages if page.locator(PLAYABLE).count()]

    wait_until(to_move, "a person's turn")
    (page,) = to_move()
    page.locator(PLAYABLE).first.press("Enter")
    face_up = page.get_by_role("button", name="Face up")
    wait_until(lambda: face_up.count() or page.locator(HAND).count() < held, "the card to be taken")
    if face_up.count():
        face_up.click()
    expect(page.locator(HAND)).to_have_count(held - 1, **SOON)


@contextmanager
def seated(browser, home, names, reach=lambda room: nullcontext(room.address)):
    """The friends' pages, at a table whose cards are known. `reach` gives the address to use."""
    pages = []
    with ExitStack() as link:
        with running_room(home) as room:
            address = link.enter_context(reach(room))
            for seat, name in zip(SEATS, names, strict=False):
                size = {"width": 390, "height": 740}
                joining = f"{address}/?code={room.code}"
                page = opened(browser, joining, viewport=size, reduced_motion="reduce")
                type_in(page, name)
                page.locator("button.cs-card").first.wait_for()
                page.goto(f"{address}/en/45-friends.html")
                if not pages:
                    page.get_by_label("Pace").select_option("fast")
                press(page, f"{seat}: sit here" if pages else "Open a table")
                page.get_by_role("button", name="Start the game").wait_for()
                pages.append(page)
        fix_the_cards(home)
        with running_room(home, port=room.port):
            for page in pages:
                page.reload()
            yield pages
            for page in pages:
                page.context.close()


@pytest.mark.slow
def test_four_profiles_play_a_match_and_one_drops_out_and_returns(browser, home):
    with seated(browser, home, ("Ann", "Bob", "Cy", "Di")) as pages:
        address = pages[3].url  # An address names its pupil.
        press(pages[0], "Start the game")
        for deal in range(DEALS):
            for card in range(32):
                play_a_card(pages, 8 - card // 4)
            if deal == DEALS - 1:
                break
            profile = pages[3].context
            if deal == 0:
                pages[3].close()
            for page in pages[: 4 if deal else 3]:
                press(page, "Next deal")
            if deal == 0:
                press(pages[0], "Di: let the computer stand in")
                pages[3] = profile.new_page()
                pages[3].set_default_timeout(SOON["timeout"])
                pages[3].goto(address)
                expect(pages[3].locator(HAND)).to_have_count(8, **SOON)
                press(pages[3], "Take my seat back")
                expect(pages[0].locator(".cs-sitter", has_text="Di")).to_be_visible(**SOON)
        for page in pages:
            expect(page.locator(".cs-banner")).to_contain_text("the match", **SOON)
        won = ["You win" in page.locator(".cs-banner").inner_text() for page in pages]
        assert won in ([True, False] * 2, [False, True] * 2)
