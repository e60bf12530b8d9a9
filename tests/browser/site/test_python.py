"""The Python track on the site."""

import json
import re

from playwright.sync_api import expect

from cardwidgets.avinas.coding.league import League
from cardwidgets.coding.entries import Entry, read_entries
from cardwidgets.unpacking import File
from cardwidgets.views.coding import league
from rules.steps import finish
from tests.browser.site.support import WAIT, live, turn_to

WRONG_WINNER = """PLAIN = [Rank.ACE, Rank.KING, Rank.TEN, Rank.NINE, Rank.EIGHT, Rank.SEVEN]
def winner(trick, trump):
    order = trumps(trump) + [Card(rank, trick[0].suit) for rank in PLAIN]
    return trick.index(next(card for card in order if card in trick))
check("trick-winner", winner)"""
BOT = """def my_bot(view):
    return min(view.legal_cards, key=points)
check("bot-own", my_bot)"""
RIVAL = "from rules.avinas import coach\nmy_bot = coach.RuleOfThumb()"


def cell_with(page, text):
    cell = page.locator(".cs-code:has(.cm-editor)", has_text=text).first
    return page.locator(f".cs-code[data-name='{cell.get_attribute('data-name')}']")


def write(cell, source):
    cell.get_by_role("textbox", name="Python code").press("ControlOrMeta+a")
    cell.page.keyboard.insert_text(source)


def run(cell, source=None):
    if source:
        write(cell, source)
    cell.get_by_role("button", name="Run", exact=True).click()
    expect(cell).not_to_have_attribute("data-run", "busy", **WAIT)
    return cell


def downloaded(page, name):
    with page.expect_download(**WAIT) as waiting:
        page.get_by_text(name).first.click()
    return waiting.value.suggested_filename, waiting.value.path().read_bytes()


def figures(html):
    return re.findall(r"\d+\.\d+", re.sub("<[^>]+>", " ", html))


def test_offline_a_pupil_mends_a_function_plays_their_bot_and_hands_it_in(server, new_page):
    page, site = new_page("127.0.0.1"), f"http://127.0.0.1:{server.server_port}/school/cards/"
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    live(page, site).wait_for_function("navigator.serviceWorker.controller", **WAIT)
    assert asked and not [each for each in asked if re.search("editor|coding", each)]
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    server.offline = True

    live(page, f"{site}en/92-python-tricks.html")
    winner = run(cell_with(page, "def winner"), WRONG_WINNER)
    expect(winner.get_by_role("status")).to_contain_text("The king beats the ten")
    winner.get_by_role("button", name="Hint").click()
    expect(winner.locator(".cs-note")).to_have_count(1)
    write(winner, WRONG_WINNER.replace("KING, Rank.TEN", "TEN, Rank.KING"))
    page.keyboard.press("Shift+Enter")
    expect(winner.get_by_role("status")).to_contain_text("Right in all", **WAIT)

    turn_to(page, "en/96-python-tournament")
    write(cell_with(page, "def my_bot"), BOT)
    live(page, page.url)
    bot = cell_with(page, "key=points")
    expect(bot.get_by_role("status")).to_have_count(0)  # Nothing has run by itself.
    shown = run(cell_with(page, "league(my_bot")).locator(".cs-output").inner_html()
    expect(bot.get_by_role("status")).to_contain_text("Right in all")

    table = run(cell_with(page, "BotTable(my_bot"), "BotTable(my_bot, against=True)")
    for left in (8, 7, 6):  # The table deals by itself.
        cards = table.locator("button.cs-card")
        expect(cards).to_have_count(left, **WAIT)
        cards.and_(table.locator(":enabled:not([aria-disabled=true])")).first.click(**WAIT)
    expect(table).to_contain_text("Your bot plays West and East")

    name, data = downloaded(page, "Download my notebook")
    (entry,), refused = read_entries([File(name, len(data), lambda: data)])
    scope = {}
    for source in list(entry.source.values())[:4]:
        exec(source, scope)
    assert not refused and figures(shown) == figures(league(scope["my_bot"])._repr_html_())
    finish((teachers := League([entry, Entry("thumb", RIVAL)], packs=100)).play())
    row = next(row for row in teachers.table().rows if row.name == entry.name)
    measured = run(table, "from cardwidgets.views.coding import *\nmeasure(my_bot, packs=100)")
    assert (row.faults, teachers.cell_errors[0]) == (0, [])
    assert f"{row.points.mean:.1f}" in figures(measured.locator(".cs-output").inner_html())


def test_runaway_code_is_stopped_and_loses_nothing(site, page):
    live(page, f"{site}en/91-python-cards.html")
    points = cell_with(page, "def points")
    solved = (
        "from rules.avinas import card_points\ncheck('card-points', lambda c: card_points([c]))"
    )
    expect(run(points, solved).get_by_role("status")).to_contain_text("Right in all")
    cell, later = cell_with(page, "hearts = 0"), cell_with(page, "def higher")
    for source, said in {
        "while True:\n try:\n  while True: pass\n except: pass": "ran for too long",
        "while True: print(ten)": "printed so much",
        "while True: display(ten)": "printed so much",
        "def f(card):\n while True: pass\ncheck('card-points', f).passed": "False",
        "x = 1\nx / 0": "Line 2:",
    }.items():
        expect(run(cell, source).locator(".cs-output")).to_contain_text(said)

    write(cell, "import itertools\nsum(itertools.count())")
    page.keyboard.press("Shift+Enter")
    write(later, "'typed meanwhile', ten")
    expect(cell).to_contain_text("Python has started afresh", **WAIT)
    write(cell, "pass")
    expect(run(later).locator(".cs-output")).to_have_text("('typed meanwhile', 10♥)")

    expect(run(cell, "import time\ntime.sleep(100)")).to_contain_text("started afresh")
    expect(run(cell, "ten.rank.name").locator(".cs-output")).to_have_text("'TEN'")

    (learner,) = json.loads(downloaded(page, "Download everything")[1])["learners"]
    assert learner["attempts"][0]["correct"] and "typed meanwhile" in str(learner["values"])
    assert page.evaluate("Object.keys(localStorage).filter((key) => key.includes(' code '))") == []
    expect(turn_to(page, "ru/91-python-cards").locator(".cs-page")).to_contain_text("meanwhile")


STAND_INS = """import sys, types, site_importer
stand_in, holders = site_importer.stand_in, set()
for name, module in list(sys.modules.items()):
    # By its exact type, since looking into a lazy module would run it.
    if type(module) is types.ModuleType and name != "site_importer":
        for value in vars(module).values():
            if value is stand_in or getattr(value, "__code__", None) is stand_in.any.__code__:
                holders.add(name.partition(".")[0])
print(holders, "asyncio" in sys.modules)"""
ZIPPING = """import asyncio, os, shutil, tempfile, zipfile
os.mkdir((folder := tempfile.mkdtemp()) + "/hand")
made = shutil.make_archive(tempfile.mkdtemp() + "/cards", "zip", folder)
print(zipfile.ZipFile(made).namelist(), asyncio.Queue().qsize())"""


def test_only_pyodide_has_stand_ins_for_the_modules_that_it_starts_without(site, page):
    cell = cell_with(live(page, f"{site}en/91-python-cards.html"), "hearts = 0")
    expect(run(cell, STAND_INS).locator(".cs-output")).to_have_text("{'pyodide'} False")
    expect(run(cell, ZIPPING).locator(".cs-output")).to_have_text("['hand/'] 0")
