"""A lesson from start to end: by mouse, by touch and by keyboard alone."""

import ast
import re
from uuid import uuid4

import nbformat
import pytest
from playwright.sync_api import expect

from cardwidgets.exercises import parse_task
from cardwidgets.exercises.task import Pick
from cardwidgets.progress import journal
from tests.answers import wrong_answers

pytestmark = pytest.mark.usefixtures("newcomer")

EXERCISES = ".cs-panel:has([data-exercise])"
FOLLOW = 'exercise("{}", "play | trump: ♠ | trick: 10♥ | hand: Q♥ 9♥ 7♣")'
WINNER = 'exercise("{}", "winner | trump: ♠ | leader: East | trick: K♥ A♦ 10♥ 9♥")'


def tasks_in(course, path):
    cells = nbformat.read(course.folder / path, 4).cells
    calls = [cell.source for cell in cells if cell.source.startswith("exercise(")]
    return [parse_task(ast.parse(call).body[0].value.args[1].value) for call in calls]


def scratch(course, cell):
    return course.notebook("from cardwidgets import exercise", cell.format(uuid4().hex))


def give(panel, task, answer, use):
    """Enter `answer` in a picker, calling `use` on each control."""

    def send(selector):
        frame = panel.get_attribute("data-frame")
        use(panel.locator(selector))
        expect(panel).not_to_have_attribute("data-frame", frame)

    form = task.form()
    if form.pick in (Pick.MANY, Pick.ORDER):
        send("[data-action=clear]")
    if answer.option:
        send(f'[data-action=option][data-value="{answer.option}"]')
    for card in answer.cards:
        send(f'button.cs-card[data-value="{card}"]')
    for index, number in enumerate(answer.numbers):
        if form.chips:
            for _chip in range(abs(number)):
                send(f'[data-value="{index} {1 if number > 0 else -1}"]')
        else:
            use(panel.locator(f"[name=number-{index}]"))
            panel.page.keyboard.press("ControlOrMeta+a")
            panel.page.keyboard.type(str(number))
    if not form.one_click:
        send("button[data-action=check]")


def finish(page, tasks, use, mistakes=True):
    panels = page.locator(EXERCISES)
    expect(panels).to_have_count(len(tasks))
    assert tasks
    for panel, task in zip(panels.all(), tasks, strict=True):
        while not panel.is_visible():
            use(page.locator("[data-go=next]"))
        status = panel.get_by_role("status")
        if mistakes and not task.form().chips:
            give(panel, task, wrong_answers(task)[0], use)
            expect(status).to_have_class(re.compile("cs-wrong"))
        give(panel, task, task.answers()[0], use)
        expect(status).to_have_class(re.compile("cs-right"))
    assert len(journal().solved_exercises()) == len(tasks)
    expect(page.locator("cs-ending .cs-stars b")).to_have_count(1 if mistakes else 3)


def by_keyboard(control):
    """Reach the control with Tab or Shift+Tab, and press it."""
    where = """(target) => target === document.activeElement ? "" :
        target.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING
        ? "Shift+Tab" : "Tab" """
    for _press in range(80):
        if not (key := control.evaluate(where)):
            if control.evaluate("(target) => target.matches('button')"):
                control.page.keyboard.press("Enter")
            return
        control.page.keyboard.press(key)
    raise AssertionError(f"the keyboard cannot reach {control}")


def test_a_lesson_in_jupyterlab_by_keyboard_alone(course, page):
    path = "en/02-avinas-trumps.ipynb"
    course.lab(page, path, start=False)
    by_keyboard(page.locator(".cs-start"))
    tasks = tasks_in(course, path)
    expect(page.locator(EXERCISES)).to_have_count(len(tasks))
    cells = page.locator(".jp-Cell").count()
    finish(page, tasks, by_keyboard, mistakes=False)
    for shortcut in "axdd":
        page.keyboard.press(shortcut)
    assert page.locator(".jp-Cell").count() == cells


def test_a_live_lesson_by_mouse(course, page):
    path = "en/04-avinas-leading.ipynb"
    finish(course.app(page, path), tasks_in(course, path), lambda control: control.click())


def test_a_russian_lesson_by_touch_fits_a_phone_and_shows_no_english(course, phone):
    path = "ru/12-ging-most-of-a-suit.ipynb"
    finish(course.app(phone, path), tasks_in(course, path), lambda control: control.tap())
    phone.get_by_role("button", name="Весь урок").tap()
    spoken = phone.evaluate(
        """() => [...document.querySelectorAll("#rendered_cells :is([alt], [aria-label])")]
            .map((each) => each.alt ?? each.ariaLabel).join(" ")"""
    )
    assert re.findall("[A-Za-z]+", phone.inner_text("#rendered_cells") + spoken) == []
    for panel in phone.locator(".cs-panel").all():
        assert panel.evaluate("(each) => each.scrollWidth <= each.clientWidth")


def test_arrow_keys_move_along_a_hand_and_the_focus_is_never_lost(course, page):
    course.app(page, scratch(course, FOLLOW))
    page.get_by_role("button", name="queen of hearts").focus()
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="queen of hearts, wrong")).to_be_focused()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Space")
    expect(page.get_by_role("button", name="Another one")).to_be_focused()


def test_the_winning_card_stands_for_its_seat(course, page):
    course.app(page, scratch(course, WINNER))
    page.get_by_alt_text("ten of hearts").click()
    expect(page.get_by_role("status")).to_contain_text("West wins")


def test_a_click_that_gets_no_reply_says_what_to_do(course, page, faults):
    course.app(page, scratch(course, FOLLOW))
    course.free_kernels()
    page.get_by_role("button", name="nine of hearts").click()
    expect(page.get_by_role("alert")).to_contain_text("reload the page")
    faults.clear()


def test_a_panel_waits_while_the_kernel_works_for_its_neighbour(course, page):
    slow = """import time
from cardwidgets.exercises.exercise_panel import Exercise
from cardwidgets.exercises import parse_task
from cardwidgets.hosts.cells import for_cells
class Slow(Exercise):
    def on_hint(self, event):
        self.say("Working")
        self.holder.refresh()
        time.sleep(2)
for_cells(Slow)("slow", parse_task("partner | seat: West"))"""
    cells = ("from cardwidgets import exercise", slow, FOLLOW.format(uuid4().hex))
    page.clock.install()
    course.app(page, course.notebook(*cells))
    page.get_by_role("button", name="Hint").first.click()
    expect(page.get_by_text("Working")).to_be_visible()
    page.get_by_role("button", name="nine of hearts").click()
    page.clock.fast_forward(20_000)
    assert page.locator(".cs-silent").all_text_contents() == ["", ""]


def test_on_a_small_screen_the_verdict_and_the_next_question_come_into_view(course, new_page):
    page = new_page(viewport={"width": 360, "height": 420}, has_touch=True, is_mobile=True)
    course.app(page, scratch(course, FOLLOW))
    card = page.get_by_role("button", name="nine of hearts")
    card.evaluate("(card) => card.scrollIntoView({ block: 'end' })")
    card.tap()
    expect(page.get_by_role("status")).to_contain_text("Right")
    expect(page.get_by_role("status")).to_be_in_viewport(ratio=0.99)
    expect(page.get_by_role("button", name="Another one")).to_be_in_viewport(ratio=0.99)
    page.wait_for_timeout(600)  # Sooner, and so near the card, it would be a double tap.
    page.get_by_role("button", name="Another one").tap()
    expect(page.get_by_role("button", name="Hint")).to_be_attached()
    expect(page.locator(".cs-prompt")).to_be_in_viewport(ratio=0.99)


def test_a_double_click_does_not_press_the_button_that_takes_its_place(course, page):
    course.app(page, "en/15-ging-trainer.ipynb")
    page.get_by_role("button", name="Show me").click()
    page.get_by_role("button", name="Next").click()
    page.get_by_role("button", name="Hint").dispatch_event("click", {"detail": 2})
    page.get_by_role("button", name="Show me").click()
    expect(page.get_by_role("status").filter(has_text="Answer")).to_be_visible()
    assert [attempt.hints for attempt in journal().attempts()] == [0, 0]


def test_every_exercise_of_a_ging_round_fits_a_phone_screen(course, phone):
    course.app(phone, "ru/14-ging-round.ipynb", whole=True)
    heights = [panel.bounding_box()["height"] for panel in phone.locator(".cs-panel").all()]
    assert heights and max(heights) <= phone.viewport_size["height"]
