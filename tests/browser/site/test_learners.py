"""A page of the site is one learner's for life."""

import json
import re

from playwright.sync_api import expect

from cardwidgets.classroom.backup import read_backup
from tests.browser.site.support import WAIT, live, turn_to
from tests.browser.site.test_keeping import answer, make_quiz
from tests.browser.test_classroom import download, press


def is_for(page, name):
    expect(page.get_by_text(f"Learning now: {name}").first).to_be_visible(**WAIT)
    return live(page)


def test_two_learners_in_two_tabs_and_a_third_with_a_link(site, page, new_page, tmp_path):
    ann = live(page, site)
    answer(ann, "nine of hearts", "9♥")
    ann.get_by_label("Name", exact=True).fill("Ann")
    press(ann, "This is my name")
    assert "learner" not in turn_to(is_for(ann, "Ann"), "en/00-start").url

    ben = live(page.context.new_page(), site)
    ben.get_by_label("Name", exact=True).fill("Ben")
    press(ben, "Add as a new learner")
    answer(is_for(ben, "Ben"), "ten of hearts", "Right.")
    answer(ann, "eight of hearts", "8♥")  # Opened while she was alone.
    ann.reload()
    is_for(turn_to(is_for(ann, "Ann"), "en/04-avinas-leading"), "Ann")
    with ann.context.expect_page() as opened:
        ann.get_by_role("link", name="Course map").first.click(modifiers=["Control"])
    is_for(opened.value, "Ann").close()
    ann.get_by_role("link", name="Someone else").click()
    press(ann, "I am Ben")
    assert is_for(ann, "Ben").url == ben.url.replace("00-start", "04-avinas-leading")

    make_quiz(turn_to(ben, "en/85-make-quiz"), "Monday")
    link = ben.locator("[name=link]").input_value()
    assert "learner" not in link
    cy = live(ann, link)
    expect(cy.get_by_role("heading")).to_have_text(["Who is learning?"])
    cy.get_by_label("Your name").fill("Cy")
    press(cy, "Add as a new learner")
    expect(is_for(cy, "Cy").get_by_text("Monday")).to_be_visible()

    press(cy, "Not now")
    progress, _files = read_backup(download(cy, "Download everything", tmp_path).read_bytes())
    everyone = json.loads(progress)["learners"]
    work = {each["name"]: [it["correct"] for it in each["attempts"]] for each in everyone}
    assert work == {"Ann": [False, False], "Ben": [True], "Cy": []}

    alone = live(new_page(), turn_to(ben, "en/00-start").url)
    expect(alone.get_by_text(re.compile("^I am "))).to_have_count(0)
    answer(alone, "ten of hearts", "Right.")
