"""Charts of what a learner's functions do, with error bars."""

import sys
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache
from math import sqrt
from numbers import Real
from typing import Any

from htpy import Node, code, p
from markupsafe import Markup

from cardwidgets.avinas.table.levels import LEVELS
from cardwidgets.avinas.value_pictures import draw_value
from cardwidgets.avinas.wording.bot_faults import tell_fault
from cardwidgets.coding.challenge import without_numpy
from cardwidgets.coding.check_panel import python, with_code
from cardwidgets.coding.guard import Guard, Runaway
from cardwidgets.coding.judging import is_stub, own_line
from cardwidgets.drawing.charts import Interval, interval_chart
from cardwidgets.exercises.picture import Picture
from cardwidgets.language import _, ngettext
from cardwidgets.wording.numbers import number, percent
from rules.avinas.coach import RandomPlayer, RuleOfThumb, Tournament, tournament
from rules.avinas.coach.bots import AnyBot
from rules.avinas.coach.faults import name_of
from rules.avinas.coach.tournaments import Row
from rules.avinas.scoring import TOTAL_POINTS
from rules.cards import Cards

LEVEL = TOTAL_POINTS / 2
MOVE_ALLOWANCE = 0.1 if sys.platform == "emscripten" else 0.02
"""Seconds. Python is slower in a browser, and a tablet must still measure what Jupyter does."""


def measure(*bots: Any, packs: int = 200, seed: int = 1) -> Picture:
    """Each bot plays the rule-of-thumb player on the same packs, and so does a random player."""
    rows, notes = [_interval(LEVELS["random"].name(), _baseline(packs, seed))], list[Node]()
    for bot in bots:
        if not (row := _tried(bot, packs, seed, notes)):
            continue
        rows.append(_interval(name := code[name_of(bot)], row))
        if row.first_fault:
            faults = _("Random cards were played for its faults ({n}). The first:", n=row.faults)
            notes.append(p[name, ". ", faults, " ", tell_fault(row.first_fault)])
    title = ngettext(
        "Card points a deal against the rule-of-thumb player, over {n} pack",
        "Card points a deal against the rule-of-thumb player, over {n} packs",
        packs,
    )
    return Picture([_chart(title, rows), notes], title)


def league(*bots: Any, packs: int = 100, seed: int = 1) -> Picture:
    """Everyone against everyone, with the random and rule-of-thumb players."""
    entrants: dict[str, AnyBot] = {
        LEVELS["random"].name(): RandomPlayer(),
        LEVELS["thumb"].name(): RuleOfThumb(),
    }
    notes, guard = list[Node](), Guard(allowance=MOVE_ALLOWANCE)
    for place, bot in enumerate(bots, 1):
        if _tried(bot, 2, seed, notes):
            name = name_of(bot)
            entrants[f"{name} ({place})" if name in entrants else name] = _watched(bot, guard)
    try:
        table = guard.run(lambda: tournament(entrants, packs=packs, seed=seed))
    except Runaway as why:
        return Picture(p[with_code(str(why))], str(why))
    return Picture([draw_league(table), notes], _("The league table"))


def draw_league(table: Tournament) -> Node:
    rows = [_interval(row.name, row) for row in table.rows]
    return [Markup(draw_value(table)), _chart(_("Card points a deal"), rows)]


def plot_estimates(
    share: Callable[[list[Cards]], Any], hands: Sequence[Cards], exact: Fraction | float
) -> Picture:
    """What `share` makes of more and more of the hands, beside the exact chance."""
    sizes = sorted({max(1, len(hands) // part) for part in (100, 30, 10, 3, 1)})
    rows, guard = [Interval(_("Exact"), float(exact), 0, percent(exact))], Guard(seconds=8)
    note: Node = None
    try:
        _refuse_stub(share)
        found = guard.run(lambda: [guard.watched(share)(list(hands[:n])) for n in sizes])
        found = without_numpy(found)
        if not all(isinstance(each, Real) and 0 <= float(each) <= 1 for each in found):
            raise Runaway(_("It must return a number from 0 to 1."))
    except Runaway as why:
        note = _note(share, str(why))
    except Exception as error:
        note = python(own_line(error, share))
    else:
        for n, value in zip(sizes, found, strict=True):
            # From the exact chance, since a small sample with no ging would claim no error at all.
            error_bar = 2 * sqrt(exact * (1 - exact) / n)
            name = ngettext("{n} hand", "{n} hands", n)
            rows.append(Interval(name, float(value), error_bar, percent(value)))
    title = _("The share of hands with a ging")
    line = _("The dashed line is the exact chance.")
    return Picture([_chart(title, rows, float(exact), line), note], title)


def _refuse_stub(function: object) -> None:
    if is_stub(function):
        raise Runaway(_("It is not written yet."))


def _watched(bot: Any, guard: Guard) -> Any:
    return guard.watched(bot) if callable(bot) and not isinstance(bot, type) else bot


def _tried(bot: Any, packs: int, seed: int, notes: list[Node]) -> Row | None:
    """None for a bot that cannot play, of which `notes` then say why."""
    guard = Guard(allowance=MOVE_ALLOWANCE)
    try:
        _refuse_stub(bot)
        return guard.run(lambda: _against_thumb(_watched(bot, guard), packs, seed))
    except Runaway as why:
        notes.append(_note(bot, str(why)))
        return None


def _against_thumb(bot: AnyBot, packs: int, seed: int) -> Row:
    table = tournament({"bot": bot, "thumb": RuleOfThumb()}, packs=packs, seed=seed)
    return next(row for row in table.rows if row.name == "bot")


@cache
def _baseline(packs: int, seed: int) -> Row:
    # Under a guard of its own, so that its time does not count against the cell's.
    return Guard().run(lambda: _against_thumb(RandomPlayer(), packs, seed))


def _note(function: object, text: str) -> Node:
    return p[code[name_of(function)], ". ", with_code(text)]


def _interval(name: Node, row: Row) -> Interval:
    mean, error = row.points
    return Interval(name, mean, min(2 * error, LEVEL), number(mean, 1))


def _chart(title: str, rows: Sequence[Interval], mark: float = LEVEL, line: str = "") -> Node:
    line = line or _("The dashed line is 60, half of the card points.")
    bars = _("Each bar reaches two standard errors to either side.")
    return [interval_chart(title, rows, mark), p[line, " ", bars]]
