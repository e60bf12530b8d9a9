"""Where the server keeps nothing, the browser keeps the answers."""

import zlib
from base64 import b64decode

from playwright.sync_api import expect

from cardwidgets.progress import Journal, read_export
from tests.browser.support import PATIENCE, running_course, wait_until
from tests.browser.test_classroom import press

WAIT = {"timeout": PATIENCE * 1000}
START, BINDER = "en/00-start.ipynb", {"CARDSCHOOL_EPHEMERAL": "1"}


def copies(page):
    kept = page.evaluate("Object.entries(localStorage)")
    texts = [text for key, text in kept if key.startswith("cardschool.answers.1.")]
    return [read_export(zlib.decompress(b64decode(text))).learners[0] for text in texts]


def counts(page):
    return sorted(len(each.attempts) for each in copies(page))


def test_the_next_launch_offers_the_answers_back(page, tmp_path):
    with running_course(tmp_path / "monday", env=BINDER) as course:
        course.app(page, START).get_by_label("Name", exact=True).fill("Ann")
        press(page, "This is my name")
        page.get_by_role("button", name="nine of hearts").click()
        wait_until(lambda: counts(page) == [1], "the copy")
        assert copies(page)[0].learner.name == ""
        port = course.address.rpartition(":")[2]
        page.goto("about:blank")

    with running_course(tmp_path / "tuesday", "--port", port, env=BINDER) as course:
        expect(course.app(page, START).get_by_text("has kept 1 answer")).to_be_visible(**WAIT)
        page.get_by_role("button", name="ten of hearts").click()
        wait_until(lambda: counts(page) == [1, 1], "a second copy beside the first")
        press(page, "They are mine: bring them back")
        wait_until(lambda: counts(page) == [2], "one copy of both days")
        expect(page.get_by_text("Your answers are back.")).to_be_visible()
        page.goto("about:blank")
    kept = Journal(tmp_path / "tuesday")
    assert kept.count() == 2 and len(kept.learners()) == 1
    kept.close()
