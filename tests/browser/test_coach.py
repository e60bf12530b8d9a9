from random import Random

import pytest
from playwright.sync_api import expect

from cardwidgets.language import card_name
from rules.avinas import BASIC, coach, record
from rules.avinas.actions import positions
from rules.avinas.coach.arena import play_deal

pytestmark = pytest.mark.usefixtures("newcomer")


def test_a_hint_an_expert_a_review_and_a_puzzle(course, page):
    deal = play_deal(record.numbered_deal(4, BASIC), [coach.RuleOfThumb()] * 4, Random(0))
    last_choice = [at for at in positions(deal) if at.turn == 0 and len(at.legal_cards()) > 1][-1]
    course.app(page, "en/40-avinas-table.ipynb")
    status, button = page.get_by_role("status"), page.get_by_role
    page.get_by_text("Settings", exact=True).first.click()
    page.get_by_label("Computer opponents").first.select_option("expert")
    page.get_by_label("Pace").select_option("fast")
    page.get_by_text("Save or load").click()
    page.locator("textarea[name=record]").fill(
        record.dumps(record.Record(BASIC, (last_choice,), 4))
    )
    page.locator("button[data-action=load]").click()

    button("button", name="Hint", exact=True).click()
    button("button", name="Next hint").click()
    page.locator(".cs-fan .cs-mark-note").click()
    review = button("button", name="Review this deal")
    turn = page.locator("[data-action=lead], [data-action=card]:not([aria-disabled])").or_(review)
    while True:
        page.wait_for_timeout(100)
        turn.first.wait_for()
        if review.count():
            break
        turn.first.click()
    expect(page.locator("[data-key=why]")).to_contain_text("I had no other choice.")

    review.click()
    expect(page.locator(".cs-plot")).to_be_visible()
    page.locator("[data-action=decision]").last.click()
    button("button", name="Try this position again").click()
    expect(status).to_contain_text("Your turn.")
    button("button", name=card_name(last_choice.legal_cards()[0])).click()
    expect(status).to_contain_text("Your choice")

    course.app(page, "en/65-puzzles.ipynb")
    button("button", name=card_name(coach.puzzle(1).solution.card)).click()
    expect(status).to_contain_text("Solved.")
    expect(page.get_by_text("Puzzles solved unaided: 1.")).to_be_visible()
