"""The site shows the edition that was published, and the kept one when the server is away."""

import json
import os
import shutil

import pytest
from playwright.sync_api import expect

from cardwidgets.hosts.jupyter.lessons import shipped_lessons
from tests.browser.site.support import FOLLOW, SCHOOL, WAIT, build, live, turn_to
from tests.browser.site.test_keeping import answer, attempts_in, exported
from tests.browser.support import wait_until


@pytest.fixture
def published(built, server, tmp_path):
    """At /school/own/, and dated long ago, so that a browser trusts its copies for years."""
    folder = shutil.copytree(built, tmp_path / "www" / "school" / "own")
    for path in folder.rglob("*"):
        os.utime(path, (1e9, 1e9))
    return folder


def test_a_new_edition_shows_at_once_and_keeps_progress(published, site, browser, tmp_path):
    plain = site.replace("/cards/", "/own/")
    secure = plain.replace(SCHOOL, "127.0.0.1")  # As HTTPS is.
    with browser.new_context() as context:
        left_open = live(context.new_page(), secure)
        answer(left_open, "ten of hearts", "Right.")
        left_open.wait_for_function("navigator.serviceWorker.controller", **WAIT)
        (old,) = left_open.evaluate("caches.keys()")
        manifest = context.new_cdp_session(left_open).send("Page.getAppManifest")
        assert not manifest["errors"] and manifest["manifest"]["startUrl"] == secure
        old_script = left_open.locator("script[type=module]").get_attribute("src")
        page = context.new_page()
        for root in (plain, secure):
            page.goto(f"{root}en/50-practice.html")
        page.goto("about:blank")

        course = shutil.copytree(shipped_lessons(), tmp_path / "course")
        changed = json.loads((course / "en" / "50-practice.ipynb").read_bytes())
        changed["cells"][0]["source"] = "Second edition"  # Python's files stay the same.
        (course / "en" / "50-practice.ipynb").write_text(json.dumps(changed))
        build(published, course)
        assert not (published / "en" / old_script).exists()

        for root in (plain, secure):
            page.goto(f"{root}en/50-practice.html", wait_until="commit")
            expect(page.get_by_text("Second edition")).to_be_attached(**WAIT)
        page.close()
        with left_open.expect_event("load"):
            left_open.evaluate(FOLLOW, "50-practice.html")
        expect(live(left_open).get_by_text("Second edition")).to_be_attached()
        wait_until(lambda: old not in left_open.evaluate("caches.keys()"), "the old edition to go")
        assert len(attempts_in(exported(left_open, tmp_path))) == 1


def test_a_host_that_redirects_pages_then_fails_then_is_gone(server, site, browser, tmp_path):
    server.tidy, secure = True, site.replace(SCHOOL, "127.0.0.1")
    with browser.new_context() as context:
        page = live(context.new_page(), secure)
        assert page.url == f"{secure}en/00-start"
        answer(page, "ten of hearts", "Right.")
        page.wait_for_function("navigator.serviceWorker.controller", **WAIT)
        context.new_cdp_session(page).send("Network.clearBrowserCache")

        server.failing = True
        live(page, f"{secure}en/50-practice")
        server.offline = True
        turn_to(live(page, secure), "ru/11-ging-layout")
        page.wait_for_function("[...document.images].every((image) => image.naturalWidth)")
        assert len(attempts_in(exported(page, tmp_path))) == 1
