import json
from contextlib import closing

import pytest
from playwright.sync_api import expect

from benchmarks.history import history
from cardwidgets.progress import Attempt, Journal
from cardwidgets.progress.export import write_export
from tests.learners import counts_by_rule
from tests.lessons.course import exercises, read

START = "en/00-start.ipynb"
HOSTILE = "<img src=x onerror=console.error(1)>"


@pytest.fixture
def book(course):
    """The launcher's progress, with a new learner for this test alone."""
    with closing(Journal(course.home)) as book:
        before = book.learner
        course.give_to(book.add_learner(f"Learner {len(book.learners())}").id)
        yield book
        course.give_to(before.id)


def open_live(course, page):
    course.app(page, START)


def open_in_lab(course, page):
    course.lab(page, START)


def status(page, text):
    return page.get_by_role("status").filter(has_text=text)


def download(page, folder):
    with page.expect_download(timeout=120_000) as coming:
        page.locator(".cs-primary[data-action=download]").click()
    coming.value.save_as(path := folder / coming.value.suggested_filename)
    return path


def upload(page, path):
    with page.expect_file_chooser() as chooser:
        page.get_by_text("Upload progress", exact=True).click()
    chooser.value.set_files(path)


def go_there_and_back(page, folder, book):
    """Download the one attempt there is, and upload it with another added."""
    path = download(page, folder)
    document = json.loads(path.read_text(encoding="utf-8"))
    (attempt,) = attempts = document["learners"][0]["attempts"]
    attempts.append({**attempt, "id": "brought", "exercise": "from-elsewhere"})
    path.write_text(json.dumps(document), encoding="utf-8")
    upload(page, path)
    expect(status(page, "Imported 1 new attempt.")).to_be_visible()
    assert set(book.solved_exercises()) == {"first-card", "from-elsewhere"}


def test_the_live_start_page_on_a_phone(course, new_page, book, tmp_path):
    page = course.app(new_page(viewport={"width": 360, "height": 640}, has_touch=True), START)
    ten = page.get_by_role("button", name="ten of hearts")
    for inviting in (ten, *page.locator(".cs-route").all()):
        expect(inviting).to_be_in_viewport(ratio=1)
    ten.tap()
    expect(status(page, "Right.")).to_be_in_viewport()

    page.get_by_label("Name", exact=True).fill(HOSTILE)
    page.get_by_role("button", name="Rename this learner").click()
    expect(page.locator(".cs-welcome")).to_contain_text(HOSTILE)

    page.reload()
    course.wait_for_app(page)
    expect(status(page, "You solved this earlier.")).to_be_visible()
    expect(page.locator(".cs-welcome")).to_contain_text(HOSTILE)
    assert page.locator("[onerror]").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    go_there_and_back(page, tmp_path, book)

    page.locator(".cs-doors").get_by_role("link", name="Practice", exact=True).click()
    expect(page.get_by_text("Practising:")).to_be_visible()


def test_the_start_page_in_jupyterlab_runs_by_itself(course, page, book, tmp_path):
    course.lab(page, START, start=False)
    expect(page.locator("[data-cs-started] .cs-map")).to_be_visible()
    expect(
        page.locator(".jp-DirListing, .jp-InputPlaceholder").locator("visible=true")
    ).to_have_count(0)
    page.get_by_role("button", name="ten of hearts").click()
    expect(status(page, "Right.")).to_be_visible()

    page.get_by_role("button", name="Restart the kernel and run all cells").click()
    page.locator(".jp-Dialog .jp-mod-accept").click()
    expect(status(page, "You solved this earlier.")).to_be_visible()
    assert counts_by_rule(book)["avinas.plain-order"].total == 1
    go_there_and_back(page, tmp_path, book)

    page.evaluate("window.notReloaded = true")
    page.locator(".cs-doors").get_by_role("link", name="Practice", exact=True).click()
    expect(page.locator(".jp-mod-current", has_text="50-practice.ipynb")).to_be_visible()
    assert page.evaluate("window.notReloaded")


def test_the_map_is_up_to_date_when_the_learner_comes_back_to_it(course, page, book):
    open_in_lab(course, page)
    page.get_by_role("link", name="The pack and its points").click()
    expect(page.locator(".lm-mod-current", has_text="01-avinas-cards.ipynb")).to_be_visible()
    done = exercises(read("01-avinas-cards"))[0][0]
    book.record(Attempt(exercise=done, rule="avinas.pack", task="", answer="", correct=True))
    page.wait_for_timeout(1000)  # The start page looks every 300 ms whether it is hidden.
    page.get_by_role("tab", name="00-start.ipynb").click()
    expect(page.locator(".cs-welcome")).to_contain_text("Continue:")
    page.locator(".cs-map").scroll_into_view_if_needed()
    expect(page.locator(".cs-next").first).to_contain_text("1 of 4")


@pytest.mark.slow
@pytest.mark.parametrize("open_in", [open_live, open_in_lab])
def test_a_hundred_thousand_attempts_go_up_and_come_down(open_in, course, page, book, tmp_path):
    (work,) = history(100_000).learners
    path = tmp_path / "long.json"
    path.write_bytes(write_export([type(work)(book.learner, work.attempts)]))
    open_in(course, page)
    upload(page, path)
    expect(page.get_by_text("Adding the file")).to_be_visible(timeout=120_000)
    expect(status(page, "Imported 100000 new attempts.")).to_be_visible(timeout=300_000)
    assert download(page, tmp_path).read_bytes() == path.read_bytes()
