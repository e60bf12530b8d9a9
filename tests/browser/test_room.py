"""Joining a room from a phone, and finding it again."""

import re

from playwright.sync_api import expect

from tests.browser.support import PATIENCE
from tests.room_server import running_room

SOON = {"timeout": PATIENCE * 1000}


def opened(browser, address, **options):
    page = browser.new_context(**options).new_page()
    page.set_default_timeout(SOON["timeout"])
    page.goto(address)
    return page


def type_in(page, text):
    page.locator("input[type=text]").first.fill(text)
    page.keyboard.press("Enter")


def test_a_pupil_joins_outlasts_a_kill_and_is_moved_and_removed(browser, home):
    with running_room(home) as room:
        teacher = opened(browser, room.teacher)
        expect(teacher.locator(".cs-room-code")).to_have_text(room.code, **SOON)
        assert room.teacher.partition("=")[2] not in teacher.url + teacher.content()
        phone = opened(browser, room.pupils, viewport={"width": 360, "height": 740})
        type_in(phone, "<b>Ann")
        expect(phone.locator("button.cs-card").first).to_be_visible(**SOON)
        expect(teacher.get_by_text("1 pupil has joined; here now: 1.")).to_be_visible(**SOON)
        phone.goto(f"{room.address}/en/04-avinas-leading.html#whole")
        phone.locator(".cs-page:not([aria-busy])").wait_for()
        first, second = (
            phone.locator(".cs-panel:has(button.cs-card, .cs-status)").nth(n) for n in (0, 1)
        )
        first.get_by_role("button", name="Show me").click()
        expect(first.get_by_role("button", name="Show me")).to_have_count(0, **SOON)

    expect(phone.locator(".cs-room-banner")).to_contain_text("Trying again", **SOON)
    second.get_by_role("button", name="Show me").click()
    with running_room(home, port=room.port):
        expect(phone.locator(".cs-room-banner")).to_be_empty(**SOON)
        for exercise in (second, first):
            expect(exercise.get_by_role("button", name="Show me")).to_have_count(0, **SOON)

        expect(teacher.locator(".cs-room-banner")).to_be_empty(**SOON)
        teacher.get_by_text("Rename, move or remove a pupil").click()
        teacher.locator("[data-action=person]", has_text="<b>Ann").click()
        teacher.get_by_role("button", name="Move to a new device").click()
        code = teacher.locator(".cs-note .cs-room-code").inner_text()
        expect(phone.get_by_label("The code on the board")).to_be_visible(**SOON)

        laptop = opened(browser, room.address)
        type_in(laptop, code.lower())
        laptop.get_by_role("button", name="Go on as <b>Ann").click()
        expect(laptop).to_have_url(re.compile("04-avinas-leading"), **SOON)
        laptop.locator(".cs-page:not([aria-busy]) .cs-room-foot").wait_for()
        teacher.get_by_role("button", name="Remove", exact=True).click()
        teacher.get_by_role("button", name="Remove for good").click()
        expect(laptop.get_by_label("The code on the board")).to_be_visible(**SOON)
    for page in (teacher, phone, laptop):
        page.context.close()


def test_a_link_keeps_its_page_and_fragment_across_joining(browser, home):
    with running_room(home) as room:
        page = opened(browser, f"{room.address}/ru/90-quiz.html#quiz=abc")
        type_in(page, room.code)
        page.get_by_label("Ваше имя").wait_for()
        type_in(page, "Вера")
        expect(page).to_have_url(re.compile(r"/pupil/main/\w+/ru/90-quiz.html#quiz=abc$"), **SOON)
        page.goto(f"{room.address}/ru/00-start.html")
        with page.expect_download() as saved:
            page.locator(".cs-page:not([aria-busy])").wait_for()
            page.locator("[data-action=download]").dispatch_event("click")
        page.locator("[data-action=upload]").set_input_files(saved.value.path())
        expect(page.locator(".cs-status.cs-right", has_text="0 ")).to_have_count(1, **SOON)
        page.context.close()
