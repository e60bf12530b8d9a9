"""One step at a time in the live pages and the web shell, and the same count in JupyterLab."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from cardwidgets.course.last_steps import last_place
from cardwidgets.course.steps import read_steps
from cardwidgets.language import LANGUAGES
from cardwidgets.progress import journal
from tests.browser import shell
from tests.browser.support import wait_until
from tests.lessons.course import NAMES, read

LESSON = "en/04-avinas-leading"
PHONE = {"width": 390, "height": 720}


def press(page, name):
    page.get_by_role("button", name=name).locator("visible=true").first.click()


def expect_step(page, step):
    expect(page.get_by_role("progressbar")).to_have_attribute("aria-valuenow", str(step))


def expect_kept(page, step):
    def kept():
        page.wait_for_timeout(20)
        return (place := last_place(journal())) and place.step == step

    wait_until(kept, f"step {step} to be kept")


@pytest.fixture
def small(browser):
    with browser.new_context(viewport=PHONE) as context:
        yield context.new_page()


@pytest.fixture(params=["live", "shell"])
def opened(request, small, tmp_path):
    """Opens a lesson in one host or the other."""
    if request.param == "shell":
        return shell.serve(small, journal(), tmp_path)
    request.getfixturevalue("newcomer")
    return lambda name: request.getfixturevalue("course").app(small, f"{name}.ipynb")


def test_steps_can_be_skipped_resumed_retried_and_seen_whole(opened, small):
    page = small
    opened(LESSON)
    exercises = page.locator(".cs-panel:has([data-exercise]):visible")
    expect(page.get_by_role("progressbar")).to_have_attribute("aria-valuemax", "14")
    page.get_by_role("button", name="Next").dblclick()
    expect_step(page, 2)
    page.keyboard.press("ArrowRight")
    press(page, "Next")
    expect(exercises).to_have_count(1)
    press(page, "ace of clubs")
    press(page, "seven of spades")
    for part in (".cs-prompt", ".cs-felt", ".cs-status.cs-right"):
        expect(exercises.locator(part)).to_be_in_viewport(ratio=0.99)
    expect(page.locator("cs-steps")).to_contain_text("Exercises: 1 of 8")
    press(page, "Next")
    press(page, "Skip")
    press(page, "Back")
    expect_kept(page, 5)
    assert Axe().run(page, "cs-steps, .cs-step-foot").response["violations"] == []

    page.evaluate("localStorage.clear()")
    opened(LESSON)
    expect_step(page, 5)
    page.emulate_media(media="print")
    expect(exercises).to_have_count(8)
    expect(page.locator("[data-go]:visible")).to_have_count(0)
    page.emulate_media(media="screen")
    press(page, "Whole lesson")
    expect(exercises).to_have_count(8)
    press(page, "Step by step")
    expect(exercises).to_have_count(1)

    page.evaluate("location.hash = 'step-14'")
    expect(page.get_by_role("img", name="1 star of 3")).to_be_visible()
    expect(page.locator("cs-ending").get_by_role("link")).to_have_text(
        ["Next in Avinas: Winning tricks"]
    )
    press(page, "Retry")
    expect_step(page, 4)
    expect(exercises.get_by_role("button", name="Hint")).to_be_visible()
    press(page, "Next")
    expect_step(page, 14)
    press(page, "still to do")
    expect_step(page, 5)
    press(page, "Next")
    expect_step(page, 7)
    expect_kept(page, 7)


def test_a_lesson_with_no_exercise_is_finished_by_reaching_its_end(small, tmp_path):
    shell.serve(small, journal(), tmp_path)("en/20-traditional")
    small.get_by_role("button", name="Next").wait_for()
    while small.get_by_role("button", name="Next").is_visible():
        assert not journal().recall("read.20-traditional")
        press(small, "Next")
    expect(small.get_by_role("img", name="3 stars of 3")).to_be_visible()
    small.get_by_role("link", name="Next in Avinas").click()
    expect(small.get_by_role("heading", name="Eight cards and the second lead")).to_be_visible()
    expect_step(small, 1)
    press(small, "Next")
    expect_kept(small, 2)


@pytest.mark.usefixtures("newcomer")
def test_in_jupyterlab_it_is_a_notebook_with_the_count_and_the_ending(course, page):
    course.lab(page, f"{LESSON}.ipynb")
    exercises = page.locator(".cs-panel:has([data-exercise]):visible")
    expect(exercises).to_have_count(8)
    expect(page.locator(".cs-count")).to_be_in_viewport()
    exercises.first.get_by_role("button", name="Show me").click()
    expect(page.locator(".cs-count")).to_have_text("Exercises: 1 of 8")
    expect(page.locator(".cs-count")).to_be_in_viewport()
    press(page, "Retry")
    expect(exercises.first.get_by_role("button", name="Hint")).to_be_in_viewport()


# In the page, since a thousand trips to it would take minutes.
MEASURE = """async () => {
  const shown = (what) => [...document.querySelectorAll(what)].filter((it) => it.checkVisibility());
  async function until(ready) {
    while (!ready()) await new Promise((go) => setTimeout(go, 10));
  }
  const bottom = (node) => node.getBoundingClientRect().bottom;
  const [steps, sizes] = [document.querySelector("cs-steps"), []];
  function measure(at) {
    const foot = document.querySelector(".cs-step-foot").offsetHeight;
    const [question] = shown(".cs-panel:has([data-exercise]) .cs-prompt");
    const verdict = question?.closest(".cs-panel").querySelector(".cs-status");
    const task = question ? bottom(verdict) - question.getBoundingClientRect().top + foot : 0;
    const step = bottom(shown("[data-step]").at(-1)) + scrollY + foot;
    const width = document.documentElement.scrollWidth;
    sizes.push({ at, step: Math.round(step), task: Math.round(task), width });
  }
  await until(() => !document.querySelector("[data-after], .cs-working"));
  for (let step = 1; step <= steps.segments.length; step++) {
    steps.show(step);
    await until(() => shown("img").every((picture) => picture.complete));
    measure(`step-${step}`);
    for (const action of ["hint", "reveal"]) {
      for (const button of shown(`[data-action=${action}]`)) {
        const status = button.closest(".cs-panel").querySelector(".cs-status");
        const said = status.textContent;
        button.click();
        await until(() => status.textContent !== said);
        measure(`step-${step} ${action}`);
      }
    }
  }
  return sizes;
}"""


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", [name for name in NAMES if read_steps(read(name)["cells"])])
def test_on_a_phone_a_step_fits_two_screens_and_an_exercise_one(name, language, small, tmp_path):
    """Each exercise is measured fresh, hinted at and answered. Run with -s for the tallest."""
    small.emulate_media(reduced_motion="reduce")
    shell.serve(small, journal(), tmp_path)(f"{language}/{name}")
    sizes = small.evaluate(MEASURE)
    for part in ("step", "task"):
        print(language, name, part, max((size[part], size["at"]) for size in sizes))
    limits = {"step": 2 * PHONE["height"], "task": PHONE["height"], "width": PHONE["width"]}
    over = [size for size in sizes if any(size[part] > limits[part] for part in limits)]
    assert not over, str(over)
