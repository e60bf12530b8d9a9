"""Two learners on one computer, through the launcher."""

import os
import sys
from contextlib import closing

import nbformat
import pytest
from playwright.sync_api import expect

from cardwidgets.classroom import ClassCode
from cardwidgets.progress import Journal
from tests.browser.support import running_course, wait_until, watch

START, TRICKS = "en/00-start.ipynb", "en/92-python-tricks.ipynb"
ANNS = "return card.rank in (Rank.QUEEN, Rank.JACK) or card.suit == trump"
BENS = "return card.suit == trump"


@pytest.fixture
def page(browser, faults):
    with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
        watch(context, faults)
        yield context.new_page()


def shown(page, selector=""):
    return page.locator(f".jp-NotebookPanel:has(.jp-Notebook:visible) {selector}")


def expect_start_page(page, name=None):
    """It has run by itself."""
    expect(shown(page, ".cs-map")).to_be_visible()
    expect(shown(page, ".cs-learner b")).to_have_text([f"Learning now: {name}"] if name else [])


def open_tricks(page):
    shown(page, "summary").filter(has_text="Write it in Python").click()
    shown(page, "a[href='92-python-tricks.ipynb']").click()
    expect(page.locator(".lm-DockPanel-tabBar .lm-mod-current")).to_have_text(TRICKS[3:])
    shown(page, ".cs-start").click()
    expect(shown(page, ".cs-panel").first).to_be_visible()  # So Lab has not asked first.
    expect(page.locator(".jp-NotebookPanel[aria-busy]")).to_have_count(0)
    return shown(page, ".jp-CodeCell").filter(has_text="def is_trump").first


def write_and_check(cell, body, tone):
    editor = cell.locator(".cm-content")
    editor.fill(f'def is_trump(card, trump):\n    {body}\n\n\ncheck("is-trump", is_trump)')
    editor.press("Shift+Enter")
    expect(cell.locator(f".cs-status.cs-{tone}")).to_be_visible()


def choose(page, link, name):
    page.goto(link)
    expect(page.get_by_role("heading")).to_have_text("Who is learning?")
    page.get_by_role("link", name=name).click()


def marks(home):
    with closing(Journal(home)) as book:
        return {
            one.name: [each.correct for each in book.attempts(learner=one.id)]
            for one in book.learners()
        }


@pytest.mark.slow
def test_two_learners_keep_their_own_code_across_saves_and_restarts(page, tmp_path):
    with running_course(tmp_path) as course:
        page.goto(course.lab_link)
        expect_start_page(page)
        shown(page).get_by_role("button", name="ten of hearts").click()
        with page.expect_response(
            lambda reply: reply.request.method == "PUT" and START in reply.url
        ):
            shown(page, '[data-command="docmanager:save"]').click()
        write_and_check(open_tricks(page), ANNS, "right")
        wait_until(lambda: ANNS in (course.folder / TRICKS).read_text("utf-8"), "a save", 10)

    with running_course(tmp_path) as course:
        page.goto(course.lab_link)
        expect_start_page(page)
        expect(shown(page).get_by_role("img", name="Stars: 1 of")).to_be_visible()
        open_tricks(page)
        page.get_by_role("tab", name=START[3:]).click()
        for name in ("Ann", "Ben"):
            shown(page).get_by_label("Name", exact=True).fill(name)
            shown(page).get_by_label("Name", exact=True).press("Enter")
            expect(shown(page, ".cs-welcome")).to_contain_text(name)
        expect_start_page(page, "Ben")
        cell = open_tricks(page)
        expect(cell).not_to_contain_text(ANNS)
        assert marks(tmp_path) == {"Ann": [True, True], "Ben": []}
        write_and_check(cell, BENS, "wrong")
        bens = course.folder / "learners/Ben-1" / TRICKS
        wait_until(lambda: BENS in bens.read_text("utf-8"), "a save", 10)

        # Ann's notebook has stayed open, and stays hers.
        page.get_by_role("tab").and_(page.locator(f"[title*='Path: {TRICKS}']")).click()
        expect(shown(page, ".cs-learner b")).to_have_text("Learning now: Ann")
        cell = shown(page, ".jp-CodeCell").filter(has_text="def is_trump").first
        write_and_check(cell, "return True", "wrong")
        write_and_check(cell, ANNS, "right")
        wait_until(lambda: ANNS in (course.folder / TRICKS).read_text("utf-8"), "a save", 10)
    after_two_days = {"Ann": [True, True, False, True], "Ben": [False]}
    assert marks(tmp_path) == after_two_days

    with running_course(tmp_path) as course:
        for name, code, tone in (("Ben", BENS, "wrong"), ("Ann", ANNS, "right")):
            choose(page, course.lab_link, name)
            expect_start_page(page, name)
            cell = open_tricks(page)
            expect(cell.locator(".cm-content")).to_contain_text(code)
            expect(cell.locator(f".cs-status.cs-{tone}")).to_be_visible()

        # Looking at code that has not been checked, in the live pages, is no attempt.
        notebook = nbformat.read(bens, 4)
        for each in notebook.cells:
            each.source = each.source.replace(BENS, ANNS)
        nbformat.write(notebook, bens)
        course.app(page, f"learners/Ben-1/{TRICKS}", whole=True)
        expect(page.locator(".cs-status.cs-right")).to_have_count(1)
        assert marks(tmp_path) == after_two_days

        page.get_by_role("link", name="Not you?").click()
        page.get_by_role("link", name="Ann").click()
        expect(page.locator(".cs-learner b")).to_have_text("Learning now: Ann")
        page.get_by_role("button", name="I am Ben").click()
        expect(page.locator(".cs-learner b")).to_have_text("Learning now: Ben")

        # A pupil who gives another name takes the quiz on a page of their own.
        course.lab(page, "en/90-quiz.ipynb")
        page.get_by_label("Your first and last name").fill("Cy")
        page.get_by_label("Class code").fill(str(ClassCode(("avinas.card-points",), length=3)))
        page.get_by_role("button", name="Start the quiz").click()
        expect(shown(page).get_by_text("Cy · Question 1 of 3")).to_be_visible()
        expect(shown(page, ".cs-learner b")).to_have_text("Learning now: Cy")


@pytest.mark.skipif(os.name != "posix", reason="the stand-in browser is a shell script")
def test_what_the_browser_is_started_with_works_once(page, browser, tmp_path):
    stand_in, told = tmp_path / "browser", tmp_path / "told"
    stand_in.write_text(f'#!/bin/sh\necho "$@" > "{told}.new" && mv "{told}.new" "{told}"\n')
    stand_in.chmod(0o700)
    script = "import sys; sys.argv.remove('--no-browser'); from cardwidgets import cli; cli.main()"
    options = {"command": [sys.executable, "-c", script], "env": {"BROWSER": str(stand_in)}}
    with running_course(tmp_path / "home", "--app", **options) as course:
        wait_until(told.exists, "the browser")
        link = told.read_text().strip()
        assert course.token not in link
        page.goto(link)
        page.get_by_role("button", name="ten of hearts").click()
        expect(page.get_by_role("status").filter(has_text="Right.")).to_be_visible()
        with browser.new_context() as other:
            for place in (link, f"{course.address}/cardschool/lab/en"):
                assert "/login?" in other.request.get(place).url
            assert "/login" not in other.request.get(course.live_link).url
