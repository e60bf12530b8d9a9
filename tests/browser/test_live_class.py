"""A teacher and three pupils, each in a browser profile, against a real room."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from cardwidgets.classroom import Quiz, parse_code
from cardwidgets.exercises.task import Answer
from tests.answers import wrong_answers
from tests.browser.support import watch
from tests.room_server import running_room

MAILS = {"Ann Lee": "ann@example.org", "Bo Ray": "bo@example.org", "Cy Osk": "cy@example.org"}
LISTED = "\n".join(["Name,Email address", *map(",".join, MAILS.items()), "Di Berg,di@example.org"])
EXIT_QUIZ = Quiz(parse_code("A0B-0R8-0YC"))
PHONE = {"width": 390, "height": 800}


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def on(page, title):
    expect(page).to_have_title(title)
    page.locator(".cs-page:not([aria-busy])").wait_for()


def give(page, task, answer: Answer):
    """One question of the quiz. Each click waits for its drawing."""
    panel = page.locator(".cs-panel")
    picks = [("option", answer.option)] if answer.option else []
    for action, value in (*picks, *(("card", card) for card in answer.cards)):
        frame = panel.get_attribute("data-frame")
        panel.locator(f'[data-action={action}][data-value="{value}"]').dispatch_event("click")
        expect(panel).not_to_have_attribute("data-frame", frame)
    for index, number in enumerate(answer.numbers):
        panel.locator(f"[name=number-{index}]").fill(str(number))
    action = "confirm" if task.form().one_click else "check"
    panel.locator(f"button[data-action={action}]").dispatch_event("click")


@pytest.mark.slow
def test_the_avinas_plan_from_the_board_to_moodle(browser, tmp_path):
    faults = []
    with running_room(tmp_path) as room, ExitStack() as profiles:

        def profile(**options):
            context = profiles.enter_context(
                browser.new_context(reduced_motion="reduce", **options)
            )
            watch(context, faults)
            return context

        desk = profile(viewport={"width": 1280, "height": 720})
        live, plan = desk.new_page(), desk.new_page()
        live.goto(room.teacher)
        on(live, "The live class")
        live.get_by_text("The class list", exact=True).click()
        listed = {"name": "7b.csv", "mimeType": "text/csv", "buffer": LISTED.encode()}
        live.get_by_label("Load a class list").set_input_files(listed)
        expect(live.get_by_text("Class list: 4 pupils")).to_be_visible()
        plan.goto(live.url.replace("88-live-class", "82-plan-avinas"))
        press(plan, "Send to “The pack and its points”")

        pupils = ann, bo, cy = [profile(viewport=PHONE).new_page() for _name in MAILS]
        for name, page in zip(MAILS, pupils, strict=True):
            page.goto(room.address)
            page.get_by_label("The code on the board").fill(live.inner_text(".cs-room-code"))
            press(page, "Go on")
            page.get_by_label("Your name").fill(name.lower())
            press(page, "Join")
            on(page, "The pack and its points")
        anns = live.locator(".cs-watch tr", has_text="Ann Lee")
        ann.locator("[data-go=next]").click()
        expect(anns).to_contain_text("Step 2 of")

        press(plan, "Pause everyone")
        expect(ann.locator("dialog[open]")).to_be_visible()
        press(plan, "Send to “Trumps”")
        for page in pupils:
            on(page, "Trumps")
        expect(ann.locator("dialog[open]")).to_have_count(0)
        exercise = ann.locator(".cs-panel:has([data-exercise=avinas-highest-queen-or-jack])")
        ann.evaluate("location.hash = 'whole'")
        exercise.locator('[data-value="A♠"]').click()
        expect(anns).to_contain_text("0 right, 1 wrong")

        press(plan, "Ask the class")
        for page, seat in zip(pupils, ("West", "East", "East"), strict=True):
            on(page, "A question for the class")
            press(page, seat)
        expect(plan.locator(".cs-poll-count")).to_have_text("Answered: 3 of 3")
        press(plan, "Show the answers")
        expect(plan.locator(".cs-spread li > div")).to_have_text(["✗ East 2", "✓ West 1"])
        assert not any(name in plan.content() for name in MAILS)
        expect(bo.locator(".cs-status.cs-wrong")).to_contain_text("Answer: West.")
        press(plan, "Back to the lesson")
        on(cy, "Trumps")
        press(plan, "Send to “Leading and following”")
        on(cy, "Leading and following")

        press(plan, "Start the exit quiz")
        for misses, (name, page) in enumerate(zip(MAILS, pupils, strict=True)):
            for number, task in enumerate(EXIT_QUIZ.tasks(name)):
                expect(page.get_by_text(f"{name} · Question {number + 1} of 8")).to_be_visible()
                give(page, task, (wrong_answers(task) if number < misses else task.answers())[0])
            expect(page.get_by_text("There is nothing to hand in.")).to_be_visible()
        expect(live.get_by_text("Finished: 3 of 3.")).to_be_visible()
        live.get_by_role("link", name="Marks and gradebook files").click()
        with live.expect_download() as waiting:
            press(live, "Download the marks for Moodle")
        assert waiting.value.path().read_text("utf-8").splitlines() == [
            "Email address,Exit quiz. Lesson plan: Avinas",
            *("ann@example.org,8", "bo@example.org,7", "cy@example.org,6"),
        ]
    assert not faults
