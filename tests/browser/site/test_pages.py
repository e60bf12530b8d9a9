"""The course in Pyodide, over plain HTTP and under a sub-path."""

import csv
import json
from random import Random

import pytest
from openpyxl import Workbook
from playwright.sync_api import expect

from cardwidgets.classroom import read_quiz
from cardwidgets.course.catalogue import read_lesson
from cardwidgets.hosts.jupyter.lessons import shipped_lessons
from cardwidgets.language import LANGUAGES, card_name
from rules.avinas import BASIC, coach, record
from rules.avinas.actions import positions
from rules.avinas.coach.arena import play_deal
from tests.browser.site.support import FOLLOW, WAIT, live, turn_to
from tests.browser.support import wait_until
from tests.browser.test_classroom import download, press, sees


def test_every_page_runs_its_cells_in_one_python(site, page):
    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    live(page, site)
    assert not page.evaluate("isSecureContext")
    for language in LANGUAGES:
        for notebook in sorted((shipped_lessons() / language).glob("*.ipynb")):
            turn_to(page, f"{language}/{notebook.stem}")
            assert page.title() == read_lesson(notebook).title
            waiting = page.locator(".cs-asleep, [data-learner=nobody]")
            expect(waiting, notebook.name).to_have_count(0, **WAIT)
    assert len(workers) == 1


def test_a_worker_that_fails_before_the_script_has_come_is_still_reported(site, page, faults):
    held = []
    page.context.route("**/worker-*.js", lambda route: route.fulfill(status=404))
    page.context.route("**/course-*.js", lambda route: held.append(route))
    page.goto(f"{site}en/04-avinas-leading.html", wait_until="commit")
    page.wait_for_function("window.earlyNews?.length", polling=50)
    wait_until(lambda: page.title() and held, "the script to be asked for")[0].continue_()
    expect(page.get_by_text("could not be loaded")).to_be_visible()
    faults.clear()


@pytest.mark.parametrize("arrives", [True, False])
def test_only_a_page_that_needs_the_seldom_used_packages_waits(server, site, page, faults, arrives):
    server.gated = "/seldom-"
    server.gate.clear()
    live(page, f"{site}ru/00-start.html")
    page.evaluate(FOLLOW, "../en/84-projector.html")
    page.wait_for_timeout(1500)
    expect(page.locator("[data-name='en/84-projector'] .cs-wait")).to_be_visible()
    server.failing = not arrives
    server.gate.set()
    if arrives:
        expect(live(page).locator(".cs-asleep")).to_have_count(0)
    else:
        expect(page.get_by_text("Check the connection")).to_be_visible()
        faults.clear()


def test_work_can_be_downloaded_though_the_seldom_used_packages_never_came(server, site, page):
    server.gated = "/seldom-"
    server.gate.clear()
    live(page, site).get_by_role("button", name="ten of hearts").click()
    expect(page.locator(".cs-status.cs-right")).to_be_visible()
    with page.expect_download(timeout=20_000) as saved:
        page.locator(".cs-site-foot .cs-backup").click()
    server.gate.set()
    (learner,) = json.loads(saved.value.path().read_bytes())["learners"]
    assert [attempt["correct"] for attempt in learner["attempts"]] == [True]


def test_early_clicks_are_answered_and_the_wait_shows_progress(server, site, page, tmp_path):
    server.gate.clear()
    page.clock.install()
    page.goto(site)
    for card in ("nine of hearts", "ten of hearts"):
        page.get_by_role("button", name=card).click()
    page.clock.run_for(30_000)
    expect(page.locator(".cs-wait progress")).to_be_visible()
    expect(page.get_by_text("No reply yet")).to_have_count(0)
    server.gate.set()
    expect(page.locator(".cs-status.cs-right")).to_contain_text("Right.", **WAIT)
    expect(page.locator(".cs-wait")).to_be_hidden()

    turn_to(page, "en/53-progress")
    (learner,) = json.loads(download(page, "Download my progress", tmp_path).read_bytes())[
        "learners"
    ]
    assert [attempt["correct"] for attempt in learner["attempts"]] == [False, True]
    with page.expect_download() as notebook:
        page.get_by_role("link", name="Download this page as a notebook").click()
    shipped = shipped_lessons() / "en" / notebook.value.suggested_filename
    assert notebook.value.path().read_bytes() == shipped.read_bytes()


def test_a_lesson_a_deal_with_the_expert_and_a_puzzle(site, new_page):
    page = live(new_page(locale="ru-RU"), site)
    assert page.url == f"{site}ru/00-start.html"
    turn_to(page, "en/04-avinas-leading")
    exercise = page.locator(".cs-panel", has=page.locator("[data-exercise=avinas-first-lead]"))
    while not exercise.is_visible():
        page.locator("[data-go=next]").click()
    exercise.get_by_role("button", name="ace of clubs").click()
    expect(exercise.locator(".cs-status.cs-wrong")).to_be_visible()
    exercise.get_by_role("button", name="seven of spades").click()
    expect(exercise.locator(".cs-status.cs-right")).to_be_visible()

    deal = play_deal(record.numbered_deal(4, BASIC), [coach.RuleOfThumb()] * 4, Random(0))
    last_choice = [at for at in positions(deal) if at.turn == 0 and len(at.legal_cards()) > 1][-1]
    turn_to(page, "en/40-avinas-table")
    page.get_by_text("Settings", exact=True).first.click()
    page.get_by_label("Computer opponents").first.select_option("expert")
    page.get_by_label("Pace").select_option("fast")
    page.get_by_text("Save or load").click()
    page.locator("[name=record]").fill(record.dumps(record.Record(BASIC, (last_choice,), 4)))
    page.locator("button[data-action=load]").click()
    sees(page, "The record is loaded.")  # A click on the deal that it replaces would be dropped.
    press(page, "Hint")
    press(page, "Next hint")
    page.locator(".cs-fan .cs-mark-note").click()
    review = page.get_by_role("button", name="Review this deal")
    turn = page.locator("[data-action=lead], [data-action=card]:not([aria-disabled])").or_(review)
    while not review.count():
        turn.first.wait_for()
        turn.evaluate_all("([first]) => first?.dataset.action === 'review' || first?.click()")
    review.click()
    expect(page.locator("[data-action=decision]").last).to_be_visible(**WAIT)

    # The browser's solver must find the desktop's puzzle.
    turn_to(page, "en/65-puzzles")
    page.get_by_role("button", name=card_name(coach.puzzle(1).solution.card)).click()
    sees(page, "Solved.")


def test_a_teacher_with_only_the_link_makes_a_quiz_and_marks_it(site, new_page, tmp_path):
    teacher = turn_to(live(new_page(), site), "en/85-make-quiz")
    teacher.locator("[name='ging.card-points']").check()
    teacher.get_by_label("Number of questions").select_option("2")
    teacher.get_by_label("Or type it in one line").fill("highest | trump: ♣ | cards: KH 10H 8H")
    press(teacher, "Add the typed exercise")
    sees(teacher, "Added.")
    press(teacher, "Make the link")
    expect(teacher.locator(".cs-qr")).to_be_visible()
    link = teacher.locator("[name=link]").input_value()
    quiz = read_quiz(download(teacher, "Download the quiz file", tmp_path).read_bytes())

    handed_in = []
    for name, slip, card in (("Anna Lee", 0, "ten"), ("Пётр Ильин", 1, "king")):
        pupil = live(new_page(), link)
        pupil.get_by_label("Your first and last name").fill(name)
        press(pupil, "Start the quiz")
        for number, task in enumerate(quiz.tasks(name)[:2], 1):
            sees(pupil, f"Question {number} of 3")
            pupil.get_by_label("Total").fill(
                str(task.answers()[0].numbers[0] + slip * (number - 1))
            )
            press(pupil, "Answer and go on")
        pupil.get_by_role("button", name=f"{card} of hearts").click()
        sees(pupil, "Your answer:")
        press(pupil, "Answer and go on")
        handed_in.append(download(pupil, "Download the file to hand in", tmp_path))
        pupil.close()

    book = Workbook()
    for row in ("Name", "Anna Lee", "Пётр Ильин", "Bo Absent"):
        book.active.append([row])
    book.save(tmp_path / "7b.xlsx")
    turn_to(teacher, "en/87-class-report")
    teacher.get_by_label("Load a class list").set_input_files(tmp_path / "7b.xlsx")
    sees(teacher, "3 pupils")
    live(teacher, f"{site}en/87-class-report.html")  # The quiz and the list outlast the page.
    teacher.get_by_label("Upload pupils' files").set_input_files(handed_in)
    sees(teacher, "3 of 3")
    marks = download(teacher, "Download as a spreadsheet", tmp_path).read_text("utf-8-sig")
    rows = {row[0]: row[1:4] for row in csv.reader(marks.splitlines())}
    assert (rows["Anna Lee"], rows["Пётр Ильин"]) == (["yes", "3", "3"], ["yes", "3", "1"])
    assert rows["Bo Absent"][0] == "no"

    turn_to(teacher, "en/86-worksheets")
    teacher.get_by_label("Your quizzes").select_option(index=1)
    sees(teacher, "The questions are those of the quiz")
    sheets = download(teacher, "Download the worksheets", tmp_path).read_text("utf-8")
    assert "Bo Absent" in sheets and "../static" not in sheets


@pytest.mark.parametrize("lack", ["JavaScript", "WebAssembly", "network"])
def test_a_browser_that_cannot_run_it_is_told_so_and_can_read(site, new_page, faults, lack):
    page = new_page(java_script_enabled=lack != "JavaScript")
    if lack == "WebAssembly":
        page.add_init_script("delete window.WebAssembly")
    if lack == "network":
        page.context.route("**/*.wasm", lambda route: route.fulfill(status=404))
    page.goto(f"{site}en/04-avinas-leading.html")
    line = "could not be loaded" if lack == "network" else "cannot run the exercises"
    expect(page.locator(".cs-site-notes p:visible")).to_have_count(1)
    assert line in page.locator(".cs-site-notes").inner_text()
    expect(page.locator(".cs-prose").last).to_be_visible()
    if lack == "network":
        faults.clear()
