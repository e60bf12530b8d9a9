"""Nothing that the site shows as saved is lost."""

import gzip
import json
import re
from base64 import b64decode
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import Error, expect

from cardwidgets.progress import journal
from tests.browser.site.support import WAIT, live, turn_to
from tests.browser.test_classroom import download, press, sees

SAMPLES = Path(__file__).parents[2] / "samples"
# Writes the storage by hand, as docs/site.md describes it.
STORE = """async ([version, index, blocks]) => {
    const opening = indexedDB.open("cardschool /school/cards/", version);
    opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore("files");
        store.put(index, "index");
        for (const [key, bytes] of blocks) store.put(new Uint8Array(bytes), key);
    };
    await new Promise((done) => opening.onsuccess = done);
    opening.result.close();
}"""


def answer(page, card, said):
    """On the start page."""
    page.bring_to_front()
    page.get_by_role("button", name=card).click()
    expect(page.get_by_role("status").filter(has_text=said)).to_be_visible(**WAIT)


def exported(page, folder):
    turn_to(page, "en/53-progress")
    return download(page, "Download my progress", folder).read_bytes()


def attempts_in(export):
    return [each for learner in json.loads(export)["learners"] for each in learner["attempts"]]


def test_two_tabs_in_turn_a_killed_one_another_site_and_the_desktop(site, page, tmp_path):
    live(page, site)
    other = live(page.context.new_page(), f"{site}en/04-avinas-leading.html#whole")
    exercise = other.locator(".cs-panel", has=other.locator("[data-exercise=avinas-first-lead]"))
    for card, said, led in (
        ("nine of hearts", "9♥", "ace of hearts"),
        ("eight of hearts", "8♥", "king of hearts"),
    ):
        answer(page, card, said)
        other.bring_to_front()
        exercise.get_by_role("button", name=led).click()
        expect(exercise.locator(".cs-mark-wrong")).to_have_accessible_name(re.compile(led))
    other.close()
    answer(page, "ten of hearts", "Right.")
    with suppress(Error), page.expect_event("crash"):
        page.goto("chrome://crash")

    again = live(page.context.new_page(), site)
    export = exported(again, tmp_path)
    assert [each["exercise"] for each in attempts_in(export)] == [
        *["first-card", "avinas-first-lead"] * 2,
        "first-card",
    ]
    assert journal().import_export(export).attempts == 5
    assert json.loads(journal().export()) == json.loads(export)

    live(again, site.replace("/cards/", "/cards-b/"))
    assert not attempts_in(exported(again, tmp_path))
    (tmp_path / "desktop.json").write_bytes(journal().export())
    again.get_by_label("Upload progress").set_input_files(tmp_path / "desktop.json")
    expect(again.get_by_text("Imported 5 new attempts.")).to_be_visible(**WAIT)


def test_full_storage_is_told_and_the_work_is_saved_once_there_is_room(site, page, tmp_path):
    # Before the first write, since Chromium remembers for a while that there was room.
    page.goto(f"{site}../blank.html")
    origin, tools = {"origin": site.split("/school/")[0]}, page.context.new_cdp_session(page)
    tools.send("Storage.overrideQuotaForOrigin", {**origin, "quotaSize": 1})
    live(page, site)
    answer(page, "nine of hearts", "9♥")
    expect(page.get_by_text("storage is full")).to_be_visible()
    with page.expect_download() as rescued:
        page.locator(".cs-unsaved .cs-backup").click()
    assert len(attempts_in(rescued.value.path().read_bytes())) == 1

    tools.send("Storage.overrideQuotaForOrigin", origin)
    answer(page, "ten of hearts", "Right.")
    expect(page.locator(".cs-unsaved")).to_be_hidden()
    assert len(attempts_in(exported(live(page, site), tmp_path))) == 2


def make_quiz(page, title, length="10"):
    page.get_by_label("Title").fill(title)
    page.locator("[name='ging.card-points']").check()
    page.get_by_label("Number of questions").select_option(length)
    press(page, "Make the link")
    expect(page.locator(".cs-qr")).to_be_visible(**WAIT)


def test_work_that_waited_joins_another_tabs_and_one_file_holds_it_all(
    site, page, new_page, tmp_path
):
    page.goto(f"{site}../blank.html")
    origin, tools = {"origin": site.split("/school/")[0]}, page.context.new_cdp_session(page)
    tools.send("Storage.overrideQuotaForOrigin", {**origin, "quotaSize": 1})
    answer(live(page, site), "nine of hearts", "9♥")
    make_quiz(turn_to(page, "en/85-make-quiz"), "Monday")
    expect(page.get_by_text("storage is full")).to_be_visible()

    tools.send("Storage.overrideQuotaForOrigin", origin)
    other, reminder = live(page.context.new_page(), site), "may clear your work"
    answer(other, "eight of hearts", "8♥")
    for name in ("87-class-report", "85-make-quiz"):
        expect(turn_to(other, f"en/{name}").get_by_text(reminder)).to_be_hidden()
    make_quiz(other, "Tuesday", "2")
    expect(other.get_by_text(reminder)).to_be_visible()
    other.close()

    turn_to(page, "en/87-class-report")
    expect(page.locator(".cs-unsaved")).to_be_hidden()
    (tmp_path / "7b.csv").write_text("Name\nAnna Lee\nBo Absent\n")
    page.get_by_label("Load a class list").set_input_files(tmp_path / "7b.csv")
    sees(page, "2 pupils")
    with live(page, site).expect_download() as backup:
        page.locator(".cs-remind .cs-backup").click()
    backup.value.save_as(file := tmp_path / backup.value.suggested_filename)
    expect(page.get_by_text(reminder)).to_be_hidden()
    expect(live(page, site).get_by_text(reminder)).to_be_hidden()
    own = exported(page, tmp_path)
    assert len(attempts_in(own)) == 2 and b"Bo Absent" not in own

    fresh = live(new_page(), site)
    fresh.get_by_label("Upload progress").set_input_files(file)
    expect(fresh.get_by_text("Imported 2 new attempts.")).to_be_visible(**WAIT)
    sees(live(fresh, f"{site}en/87-class-report.html"), "2 pupils")
    quizzes = turn_to(fresh, "en/86-worksheets").get_by_label("Your quizzes")
    expect(quizzes.locator("option", has_text=re.compile("Monday|Tuesday"))).to_have_count(2)


def test_refused_storage_is_told_and_the_lesson_goes_on(site, page, tmp_path):
    page.goto(f"{site}../blank.html")
    page.evaluate(STORE, [99, {}, []])  # A later release's.
    live(page, site)
    expect(page.get_by_text("refuses to store")).to_be_visible()
    answer(page, "ten of hearts", "Right.")
    turn_to(page, "en/53-progress")
    expect(page.get_by_text("This browser is not keeping your progress.")).to_be_visible()


def test_the_first_format_of_storage_opens(site, page):
    sample = json.loads((SAMPLES / "site-storage-v1.json").read_bytes())
    page.goto(f"{site}../blank.html")
    blocks = [(key, list(text.encode())) for key, text in sample["blocks"]]
    page.evaluate(STORE, [1, sample["index"], blocks])
    live(page, f"{site}en/87-class-report.html")
    expect(page.locator(".cs-panel")).to_contain_text("Анна Ли")


def test_what_the_released_site_stored_opens_whole(site, new_page, tmp_path):
    """Two learners, their answers, a deal under way, a quiz and a class list."""
    sample = json.loads(gzip.decompress((SAMPLES / "site-storage-v1.json.gz").read_bytes()))
    page = new_page(viewport={"width": 1366, "height": 650})
    page.goto(f"{site}../blank.html")
    blocks = [(key, list(b64decode(text))) for key, text in sample["blocks"]]
    page.evaluate(STORE, [1, sample["index"], blocks])
    press(live(page, site), "I am Анна Ли")
    expect(page.get_by_text("You solved this earlier")).to_be_visible(**WAIT)
    hand = turn_to(page, "en/40-avinas-table").locator(".cs-felt > .cs-fan > .cs-card")
    held = {card.get_attribute("data-key") for card in hand.all()}
    assert held == {"Q♣", "J♥", "A♥", "K♣", "9♣", "A♠", "10♠", "7♦"}
    expect(turn_to(page, "en/87-class-report").get_by_text("2 pupils")).to_be_visible()
    expect(turn_to(page, "en/86-worksheets").get_by_label("Your quizzes")).to_contain_text("Monday")
    everyone = download(turn_to(page, "en/53-progress"), "Download everyone's", tmp_path)
    learners = json.loads(everyone.read_bytes())["learners"]
    answers = {it["name"]: [each["correct"] for each in it["attempts"]] for it in learners}
    assert answers == {"Анна Ли": [False, True], "Bo Brown": [True]}

    # The teacher's files bring the reminder. It hides no verdict, and the name is said once.
    turn_to(page, "en/04-avinas-leading")
    expect(page.get_by_text("Learning now").filter(visible=True)).to_have_count(1)
    exercise = page.locator(".cs-panel", has=page.locator("[data-exercise=avinas-first-lead]"))
    while not exercise.is_visible():
        page.locator("[data-go=next]").click()
    page.set_viewport_size({"width": 360, "height": 560})
    exercise.get_by_role("button", name="ace of clubs").click()
    expect(verdict := exercise.locator(".cs-status.cs-wrong")).to_be_visible()
    said, note = verdict.bounding_box(), page.locator(".cs-remind").bounding_box()
    assert said["y"] + said["height"] <= note["y"]
