"""The first games and the trainer's, on a phone."""

from playwright.sync_api import expect

from cardwidgets.progress import journal
from tests.browser.test_access import serious_faults


def test_a_first_deal_is_played_to_its_end_with_words_and_cards_in_sight(course, newcomer, phone):
    course.app(phone, "en/09-avinas-first-deal.ipynb")
    status, go_on = phone.get_by_role("status"), phone.get_by_role("button", name="Go on")
    phone.get_by_role("button", name="ace of spades").press("Enter")
    expect(status).to_contain_text("The rules forbid that")
    expect(phone.locator(".cs-trick .cs-mark-wrong")).to_be_in_viewport()
    assert serious_faults(phone) == []
    for trick in range(8):
        expect(phone.get_by_role("progressbar")).to_have_attribute("value", str(trick))
        card = phone.locator("button.cs-card:not([aria-disabled], .cs-dimmed)").first
        expect(card).to_be_in_viewport()
        card.press("Enter")
        expect(go_on).to_be_focused()
        expect(status).to_be_in_viewport(ratio=0.99)
        go_on.press("Enter")
    expect(status).to_contain_text("win the deal")
    expect(phone.get_by_role("button", name="New cards")).to_be_focused()
    assert journal().solved("avinas-first-deal")


def test_the_four_counts_of_a_first_showdown_are_in_sight(course, newcomer, phone):
    course.app(phone, "ru/10-ging-first-game.ipynb")
    phone.get_by_role("button", name="король пик").tap()
    expect(phone.get_by_role("status")).to_contain_text("Верно")
    expect(phone.locator(".cs-holding")).to_have_count(4)
    for part in (*phone.locator(".cs-holding").all(), phone.get_by_role("status")):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert serious_faults(phone) == []


def test_the_chart_follows_a_daily_answer_by_itself(course, newcomer, phone):
    course.app(phone, "en/15-ging-trainer.ipynb")
    daily, chart = phone.locator(".cs-panel").nth(1), phone.locator(".cs-panel").last
    daily.get_by_role("button", name="Play today's set").tap()
    daily.get_by_role("button", name="Flush").press("Enter")
    expect(chart).to_contain_text("of 1")
    assert serious_faults(phone) == []


def test_start_brings_the_first_hand_into_a_laptops_window(course, newcomer, new_page):
    page = new_page(viewport={"width": 1280, "height": 720})
    course.lab(page, "en/09-avinas-first-deal.ipynb")
    expect(page.get_by_role("button", name="queen of clubs")).to_be_in_viewport(ratio=0.9)
    expect(page.locator(".cs-status")).to_be_in_viewport(ratio=0.9)
