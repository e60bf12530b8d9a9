"""A teacher and pupils, each in a browser profile, against a real room."""

import json
import os
from contextlib import ExitStack, closing
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from cardwidgets.classroom import ClassCode, Quiz, parse_code
from cardwidgets.classroom.quiz.taking import QuizInProgress
from cardwidgets.exercises.task import Answer
from cardwidgets.progress import Journal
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


def sit(page, name, quiz, misses, home):
    """The cards are dealt from a secret, which the test reads from the teacher's disk."""
    expect(page.get_by_text(f"{name} · Question 1 of")).to_be_visible()
    with closing(Journal(home / "rooms" / urlsplit(page.url).path.split("/")[2])) as journal:
        secret = json.loads(journal.recall("classroom.live"))["secret"]
        tasks = QuizInProgress(journal, journal.named(name), quiz, secret).tasks
    for number, task in enumerate(tasks):
        expect(page.get_by_text(f"{name} · Question {number + 1} of {quiz.length}")).to_be_visible()
        give(page, task, (wrong_answers(task) if number < misses else task.answers())[0])
    expect(page.get_by_text("There is nothing to hand in.")).to_be_visible()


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
            sit(page, name, EXIT_QUIZ, misses, tmp_path)
        expect(live.get_by_text("Finished: 3 of 3.")).to_be_visible()
        live.set_viewport_size({"width": 360, "height": 740})
        mark = anns.get_by_text("8 of 8").bounding_box()
        assert mark["x"] + mark["width"] <= 360
        live.get_by_role("link", name="Marks and gradebook files").click()
        with live.expect_download() as waiting:
            press(live, "Download the marks for Moodle")
        assert waiting.value.path().read_text("utf-8").splitlines() == [
            "Email address,Exit quiz. Lesson plan: Avinas",
            *("ann@example.org,8", "bo@example.org,7", "cy@example.org,6"),
        ]
    assert not faults


class Teacher:
    """All from the teacher's page."""

    def __init__(self, context, link):
        self.page = context.new_page()
        self.page.goto(link)
        on(self.page, "The live class")

    @property
    def code(self):
        return self.page.inner_text(".cs-room-board .cs-room-code")

    def is_in(self, name):
        expect(self.page.locator(".cs-room-head")).to_have_text(f"Teacher · {name}")
        on(self.page, "The live class")

    def switch(self, name):
        if not self.page.inner_text(".cs-room-head").endswith(name):
            self.page.locator("select[name=school_class]").select_option(label=name)
        self.is_in(name)

    def name_class(self, field, name):
        if not self.page.get_by_label(field).is_visible():
            self.page.get_by_text("Add a class, or rename this one").click()
        self.page.get_by_label(field).fill(name)
        self.page.keyboard.press("Enter")
        self.is_in(name)

    def load(self, name, other):
        rows = f"Name,Email address\nAnna Lee,anna@{name}.example\n{other},other@{name}.example\n"
        file = {"name": "list.csv", "mimeType": "text/csv", "buffer": rows.encode()}
        self.page.get_by_text("The class list", exact=True).click()
        self.page.get_by_label("Load a class list").set_input_files(file)
        expect(self.page.get_by_text("Class list: 2 pupils")).to_be_visible()

    def start(self, quiz):
        self.page.get_by_label("A quiz's class code").fill(str(quiz.code))
        press(self.page, "Start this quiz for all")
        expect(self.page.get_by_text("The door is closed to newcomers.")).to_be_visible()

    def marks(self, name, earlier_quiz=None):
        expect(self.page.get_by_text("Finished: 2 of 2.")).to_be_visible()
        self.page.get_by_role("link", name="Marks and gradebook files").click()
        if earlier_quiz:
            self.page.locator("select[name=only]").select_option(earlier_quiz.id)
            expect(self.page.locator(".cs-marks thead")).to_contain_text(earlier_quiz.id)
        with self.page.expect_download() as waiting:
            press(self.page, "Download the marks for Moodle")
        assert name in waiting.value.suggested_filename
        self.page.get_by_role("link", name="The teacher's page").click()
        self.is_in(name)
        return waiting.value.path().read_text("utf-8").splitlines()[1:]


def come(device, address, code, name):
    page = device.new_page()
    page.goto(address)
    for label, text in (("The code on the board", code), ("Your name", name)):
        page.get_by_label(label).fill(text)
        page.keyboard.press("Enter")
    return page


def is_with(page, whose):
    expect(page.locator(".cs-room-head b")).to_have_text(whose)


@pytest.mark.slow
def test_two_classes_with_a_namesake_in_each_on_two_days(browser, tmp_path, monkeypatch):
    monday, tuesday = (Quiz(ClassCode(("avinas.trick-winner",), "basic", 3, n)) for n in (0, 1))
    mondays = {
        "7a": ["anna@7a.example,3", "other@7a.example,2"],
        "7b": ["anna@7b.example,1", "other@7b.example,0"],
    }
    home, faults = tmp_path / "home", []
    with ExitStack() as devices:
        desk, tablet, phone = (
            devices.enter_context(browser.new_context(reduced_motion="reduce", viewport=size))
            for size in (None, PHONE, PHONE)
        )
        for each in (desk, tablet, phone):
            each.on("weberror", lambda fault: faults.append(fault.error))

        with running_room(home) as room:
            teacher = Teacher(desk, room.teacher)
            other_tab = Teacher(desk, room.teacher).page
            teacher.name_class("This class's name", "7a")
            teacher.load("7a", "Bo Ray")
            expect(other_tab.get_by_text("Class list: 2 pupils")).to_be_attached()
            anna = come(tablet, room.address, teacher.code, "lee anna")
            is_with(anna, "Anna Lee · 7a")
            teacher.start(monday)
            bo = come(phone, room.address, teacher.code, "Bo Ray")
            expect(bo.get_by_role("alert")).to_contain_text("The door is closed.")
            press(teacher.page, "Let Bo Ray in")
            sit(anna, "Anna Lee", monday, 0, home), sit(bo, "Bo Ray", monday, 1, home)
            assert teacher.marks("7a") == mondays["7a"]
            press(teacher.page, "Pause everyone")

            # The next class takes up the same devices, with the first one's tabs left open.
            teacher.name_class("A new class's name", "7b")
            teacher.load("7b", "Cy Osk")
            namesake = come(tablet, room.address, teacher.code, "Anna Lee")
            cy = come(phone, room.address, teacher.code, "Cy Osk")
            for page, name in ((namesake, "Anna Lee"), (cy, "Cy Osk")):
                is_with(page, f"{name} · 7b")
                expect(page.locator("button.cs-card").first).to_be_visible()
                assert "00-start" in page.url and not page.locator("dialog[open]").count()
            teacher.start(monday)
            sit(namesake, "Anna Lee", monday, 2, home), sit(cy, "Cy Osk", monday, 3, home)
            assert teacher.marks("7b") == mondays["7b"]
            expect(anna.locator("dialog[open]")).to_contain_text("Anna Lee · 7a")
            for page in (bo, namesake, cy, other_tab, teacher.page):
                page.close()

        (tmp_path / "sitecustomize.py").write_text(
            "import time\nreal = time.time\ntime.time = lambda: real() + 86400\n"
        )
        monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
        with running_room(home, "--name", "7B", port=room.port) as room:
            expect(anna.locator("dialog[open]")).to_have_count(0)
            anna.reload()
            is_with(anna, "Anna Lee · 7a")
            expect(anna.get_by_text("Anna Lee: 3 of 3")).to_be_visible()
            anna.close()

            # At another address no browser has its cookie.
            moved, teacher = f"http://localhost:{room.port}", Teacher(desk, room.teacher)
            teacher.is_in("7b")
            for name, other, misses in (("7b", "Cy Osk", (0, 2)), ("7a", "Bo Ray", (1, 3))):
                teacher.switch(name)
                first = come(tablet, moved, teacher.code, "Anna Lee")
                expect(first.get_by_role("alert")).to_contain_text("has joined already")
                press(teacher.page, "Let the class back in")
                is_with(first, f"Anna Lee · {name}")
                is_with(second := come(phone, moved, teacher.code, other), f"{other} · {name}")
                teacher.start(tuesday)
                sit(first, "Anna Lee", tuesday, misses[0], home)
                sit(second, other, tuesday, misses[1], home)
                assert teacher.marks(name) == [
                    f"anna@{name}.example,{3 - misses[0]}",
                    f"other@{name}.example,{3 - misses[1]}",
                ]
                assert teacher.marks(name, monday) == mondays[name]
    assert not faults
