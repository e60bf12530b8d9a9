import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from cardwidgets.drawing.art import card_image
from cardwidgets.language import card_name
from cardwidgets.progress import Journal
from rules import avinas, ging
from rules.avinas import record
from rules.ging.record import numbered_hands

pytestmark = pytest.mark.usefixtures("newcomer")

DECISION = "button[data-focus]:focus"
SITUATION = """[...document.querySelectorAll(".cs-panel :is([data-state], .cs-status, .cs-calls)")]
    .map((part) => part.dataset.state ?? part.textContent).join()"""


def listen(page):
    """Everything that the kernel sends to the page, as it arrives."""
    frames = []

    def hear(frame):
        frames.append(frame if isinstance(frame, str) else frame.decode(errors="replace"))

    page.on("websocket", lambda socket: socket.on("framereceived", hear))
    return frames


def mentions(text, card):
    return card_name(card) in text or card_image(card) in text


def press(page, key):
    """Press a key that the kernel answers, and wait for the answer."""
    panel = page.locator(".cs-panel")
    frame = panel.get_attribute("data-frame")
    page.keyboard.press(key)
    expect(panel).not_to_have_attribute("data-frame", frame)
    assert panel.evaluate("panel => panel.contains(document.activeElement)")


def decide(page):
    """Take the decision that has the focus. If a card is refused, go right to a legal one."""
    press(page, "Enter")
    if page.locator(".cs-status.cs-wrong").count():
        while not page.locator(".cs-mark-note:focus").count():
            page.keyboard.press("ArrowRight")
        press(page, "Enter")


def test_a_deal_of_avinas_by_keyboard_with_a_refresh(course, page):
    frames = listen(page)
    course.app(page, "en/40-avinas-table.ipynb")
    page.locator(".cs-cue").wait_for()
    frames.clear()  # The table has dealt by itself.
    page.locator("summary", has_text="New match").press("Enter")
    page.get_by_label("Rules").focus()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Tab")
    page.keyboard.type("245")
    press(page, "Enter")
    pace = page.get_by_label("Pace")
    pace.focus()
    press(page, "ArrowDown")
    expect(pace).to_have_value("fast")
    while not page.locator(DECISION).count():
        page.keyboard.press("Shift+Tab")

    hand = page.get_by_role("group", name=re.compile("The hand of (Guest|№)")).locator("img")
    while hand.count() > 6:
        decide(page)
        page.locator(DECISION).wait_for()
    heard = "".join(frames)
    with closing(Journal(course.home)) as journal:
        deal = record.loads(journal.recall("tables.avinas")).deals[-1]
    hidden = set(sum(deal.hands[1:], ())) - {card for _seat, card in deal.view(0).shown}
    assert len(hidden) > 10
    assert {card for card in avinas.PACK if not mentions(heard, card)} == hidden

    table = page.locator(".cs-felt").inner_text()
    page.reload()
    course.wait_for_app(page)
    expect(page.locator(".cs-felt")).to_have_text(table, use_inner_text=True)
    page.locator("button[data-focus]").first.focus()
    while not page.locator("[data-action=deal]:focus").count():
        decide(page)
        page.locator(DECISION).wait_for()
    expect(page.get_by_role("status")).to_contain_text("ram")
    expect(page.locator("[data-key=scoring]")).to_contain_text("and Rūta, ")
    expect(page.locator(".cs-ram").first).to_be_visible()


def click(page, control):
    """Click, and wait for the answer. Not for a frame: grading an earlier deal also draws."""
    before = page.evaluate(SITUATION)
    control.click()
    page.wait_for_function(f"before => {SITUATION} !== before", arg=before)


def play_out_the_deal(page):
    """By mouse: the first card, and if that is refused, the first that the table suggests."""
    card = "[data-action=card]:not([aria-disabled])"
    ways = ("[data-action=lead]", f"{card}.cs-mark-note", card)
    over = page.get_by_role("button", name="Review this deal")
    while True:
        over.or_(page.locator(", ".join(ways))).first.wait_for()
        if over.count():
            return
        click(page, next(way for way in map(page.locator, ways) if way.count()).first)


@pytest.mark.slow
def test_a_whole_match_on_a_laptop_and_its_record_in_the_replay(course, new_page, tmp_path):
    page = new_page(viewport={"width": 1366, "height": 768})
    button, status = page.get_by_role, page.locator(".cs-status")
    course.lab(page, "en/40-avinas-table.ipynb")
    page.locator(".cs-cue").wait_for()
    page.locator("summary", has_text="New match").click()
    page.get_by_label("Deal number").fill("756")  # A short match, with deals thrown in.
    click(page, button("button", name="Start a match"))
    expect(page.locator(".cs-cue")).to_have_text("Your lead.")
    for part in (page.locator(".cs-tags"), status, button("button", name="Hint")):
        expect(part).to_be_in_viewport(ratio=1)
    page.locator("select[name=pace]").select_option("fast")
    expect(page.locator("option[value=fast]")).to_have_attribute("selected", "")

    play_out_the_deal(page)
    reasons = page.locator("[data-key=why]").text_content()
    course.lab(page, "en/40-avinas-table.ipynb")
    expect(page.locator("[data-key=why]")).to_have_text(reasons)
    while page.locator("[data-action=deal]").count():
        click(page, page.locator("[data-action=deal]"))
        play_out_the_deal(page)
    ending, sheet = (
        re.sub(r"(№ \d+|Guest) and Rūta", "North–South", part.text_content()).replace(
            "Jonas and Petras", "East–West"
        )
        for part in (status, page.locator(".cs-sheet"))
    )

    page.get_by_text("Save or load").click()
    with page.expect_download() as saved:
        button("button", name="Save the record").click()
    saved.value.save_as(file := tmp_path / "match.txt")
    played = record.loads(file.read_bytes())
    assert max(played.match.pips) >= 12
    verdict = "You win the match" if played.match.loser else "You lose the match"
    expect(page.locator(".cs-banner strong")).to_have_text(verdict)

    course.app(page, "en/44-replay.ipynb")
    page.locator("input[type=file]").set_input_files(file)
    page.get_by_label("Go to").select_option(str(len(played.deals) - 1))
    expect(page.locator("option[selected]", has_text=f"Deal {len(played.deals)}")).to_be_attached()
    button("button", name="To the end").click()
    expect(status).to_contain_text(ending)
    expect(page.locator(".cs-sheet")).to_have_text(sheet)


def test_a_match_begun_far_below_the_table_comes_into_sight(course, phone):
    course.app(phone, "en/40-avinas-table.ipynb")
    start = phone.get_by_role("button", name="Start a match")
    phone.locator(".cs-cue").wait_for()
    phone.locator("summary", has_text="New match").tap()
    phone.get_by_label("Deal number").fill("11")
    start.evaluate("button => button.scrollIntoView()")
    expect(phone.locator(".cs-tags")).not_to_be_in_viewport()
    start.tap()
    expect(phone.locator(".cs-tags")).to_contain_text("Deal no. 11")
    expect(phone.locator(".cs-felt")).to_be_in_viewport(ratio=0.99)
    expect(phone.locator(DECISION)).to_be_visible()


def test_a_deal_of_ging_on_a_phone(course, phone):
    frames = listen(phone)
    course.app(phone, "en/41-ging-table.ipynb")
    expect(phone.get_by_role("button", name="Declare")).to_be_in_viewport(ratio=1)
    frames.clear()  # The table has dealt by itself.
    phone.locator("summary", has_text="New game").tap()
    phone.get_by_label("Deal number").fill("7")
    phone.get_by_role("button", name="Start a game").tap()
    expect(phone.get_by_role("status")).to_contain_text("Your last game is kept")
    phone.get_by_label("Your count").fill("28")
    seen = {card for card in ging.PACK if mentions("".join(frames), card)}
    assert seen == set(numbered_hands(7)[0])

    phone.get_by_role("button", name="Declare").tap()
    expect(phone.get_by_role("status")).to_contain_text("You declared correctly.")
    expect(phone.locator(".cs-gain")).to_have_text(["+1", "−1", "+1", "−1"])
    assert phone.locator(".cs-panel").evaluate("panel => panel.scrollWidth <= panel.clientWidth")

    phone.reload()
    course.wait_for_app(phone)
    expect(phone.get_by_role("status")).to_contain_text("You declared correctly.")
    phone.get_by_role("button", name="Next round").tap()
    expect(phone.locator(".cs-tags")).to_contain_text("Round 2")
    phone.get_by_role("button", name="Play out the rest").tap()
    expect(phone.locator("[data-key=scoring]")).to_contain_text("The game ends")
