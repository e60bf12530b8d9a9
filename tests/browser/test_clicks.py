"""Slow computers, quick fingers and reloads, which every panel meets alike."""

import pytest
from playwright.sync_api import expect

from cardwidgets.progress import journal
from tests.browser.support import wait_until

pytestmark = pytest.mark.usefixtures("newcomer")

LESSON = """from cardwidgets import exercise
display(exercise("follow", "play | trump: ♠ | trick: 10♥ | hand: Q♥ 9♥ 7♣"))
display(exercise("legal", "legal | trump: ♠ | trick: 10♦ | hand: Q♦ 9♦ 8♦ 7♦"))
display(exercise("points", "points | cards: A♠ 10♠"))"""
SLOW_SCRIPTS = """
const RealBlob = Blob;
window.Blob = class extends RealBlob {
    constructor(parts, options) {
        const wait = "await new Promise((go) => setTimeout(go, 3000));";
        super(options?.type === "text/javascript" ? [wait, ...parts] : parts, options);
    }
};"""


def test_a_script_that_takes_three_seconds_to_load_still_shows_verdicts(course, page, faults):
    page.add_init_script(SLOW_SCRIPTS)
    course.app(page, course.notebook(LESSON))
    page.get_by_role("button", name="nine of hearts").click()
    expect(page.get_by_role("status").first).to_contain_text("Right")
    assert faults and all("Failed to initialize model" in fault for fault in faults)
    faults.clear()


def test_double_clicks_quick_clicks_a_reload_and_another_learner(course, page):
    path = course.notebook(LESSON)
    course.app(page, path)
    follow, legal, points = page.locator(".cs-panel").all()
    follow.get_by_role("button", name="queen of hearts").dblclick(delay=80)
    legal.evaluate("(panel) => panel.querySelectorAll('button.cs-card').forEach((b) => b.click())")
    expect(legal.locator("[aria-pressed=true]")).to_have_count(4)
    assert len(journal().attempts()) == 1
    points.get_by_role("textbox").fill("21")
    wait_until(lambda: page.title() and journal().recall("page.typed.exercise.points"), "typing")

    course.app(page, path)
    expect(legal.locator("[aria-pressed=true]")).to_have_count(4)
    expect(points.get_by_role("textbox")).to_have_value("21")

    points.get_by_role("textbox").fill("20")
    for _twice in range(2):
        points.get_by_role("textbox").dispatch_event("keydown", {"key": "Enter"})
    expect(points.locator(".cs-status.cs-wrong")).to_be_visible()
    assert len(journal().attempts()) == 2


def test_a_picked_card_shows_at_once_and_then_flies_unless_motion_is_reduced(course, page):
    # Each looks within one task of the page, so that the computer's speed does not matter.
    play = """(card) => new Promise((done) => {
        const panel = card.closest(".cs-panel");
        card.click();
        const picked = getComputedStyle(card.firstChild).outlineStyle;
        const moving = () => panel.querySelector(".cs-seat [data-key='9♥']").getAnimations().length;
        new MutationObserver(() => done([picked, moving()]))
            .observe(panel, { attributeFilter: ["data-frame"] });
    })"""
    position = "play | trump: ♠ | trick: 10♥ | hand: Q♥ 9♥ 7♣"
    cells = (f'exercise("{name}", "{position}")' for name in ("flies", "still"))
    course.app(page, course.notebook("from cardwidgets import exercise", *cells))
    nine = page.get_by_role("button", name="nine of hearts").first
    assert nine.evaluate(play) == ["solid", 1]
    page.emulate_media(reduced_motion="reduce")
    assert nine.evaluate(play) == ["solid", 0]
    expect(page.locator("[data-picked]")).to_have_count(0)
