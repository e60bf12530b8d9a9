"""Every widget of the Russian course under random clicks: no fault, and no English."""

import ast
import re
from contextlib import redirect_stdout
from io import StringIO
from random import Random

import pytest

from cardwidgets.language import speaking
from cardwidgets.panel.panel import Panel
from tests.driver import Driver
from tests.lessons.course import NAMES, TUTORIALS, cells, english_in, is_aside, read, source

CLICKS = 40
# File names, class codes, a command, and the first line of a game record.
LATIN_BY_DESIGN = re.compile(
    r"(?<![\w-])[\w-]+\.(json|txt|html|csv)\b|\bA\w\w(-[0-9A-Z]{3})+|(Avinas|Ging) record,? version"
    r"|python start\.py room"
)
ALWAYS_RUN = ("70-odds-combinations",)


def panels_of(name):
    names = {}
    for cell in cells(read(name, "ru"), "code"):
        if is_aside(cell):
            continue
        *steps, last = ast.parse(source(cell)).body
        shows = isinstance(last, ast.Expr)
        with redirect_stdout(StringIO()):
            exec(ast.unparse(steps if shows else [*steps, last]), names)
            shown = eval(ast.unparse(last), names) if shows else None
        if isinstance(shown, Panel):
            yield shown


def use_at_random(driver, rng):
    page = driver.page
    for select in page.select("select[name]"):
        if (
            rng.random() < 0.15
            and select.option
            and driver.page.find(attrs={"name": select["name"]})
        ):
            driver.fill(select["name"], rng.choice(select.select("option"))["value"])
    for field in driver.page.select("input[inputmode=numeric]"):
        if rng.random() < 0.3:
            driver.fill(field["name"], rng.choice([0, 2, 7, 60, -1, "", "семь"]))
    buttons = driver.page.select("button[data-action]:not([disabled], [aria-disabled])")
    if buttons:
        button = rng.choice(buttons)
        driver.click(button["data-action"], button["data-value"])
    if timer := driver.page.select_one("[data-after]"):
        driver.tick(timer)


@pytest.mark.parametrize(
    "name",
    [pytest.param(name, marks=() if name in ALWAYS_RUN else pytest.mark.slow) for name in NAMES],
)
def test_random_clicks_meet_no_fault_and_no_english(name, monkeypatch):
    monkeypatch.chdir(TUTORIALS / "ru")
    rng, drawings = Random(name), set()
    with speaking("ru"):
        for panel in panels_of(name):
            driver = Driver(panel)
            for _click in range(CLICKS):
                use_at_random(driver, rng)
                drawings.add(panel.holder.html)
    english = {word for html in drawings for word in english_in(LATIN_BY_DESIGN.sub("", html))}
    assert english == set()
