"""The class report as a CSV file that Excel opens properly."""

import csv
import io
import re
from collections.abc import Iterator
from functools import cache

from cardwidgets.classroom.marks.report import Pupil, Report
from cardwidgets.language import LANGUAGES, _
from cardwidgets.wording.rulebook import full_title, rule_title
from rules.pauses import with_pauses

Cell = str | int

_TRUTHS = ("true", "false", "истина", "ложь")


def write_csv(report: Report, semicolons: bool = False, class_name: str = "") -> bytes:
    """One row a pupil. Figures are whole numbers: Excel would take 3/5 or 3.5 for a date."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if semicolons else ",", quoting=csv.QUOTE_NONNUMERIC)
    for row in with_pauses(zip(*_columns(report, class_name), strict=True)):
        writer.writerow(_as_text(cell) if isinstance(cell, str) else cell for cell in row)
    # Without the byte order mark, Excel reads UTF-8 as the computer's own code page.
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _columns(report: Report, class_name: str) -> Iterator[list[Cell]]:
    """Each under its heading. The class list's own come last, so the others keep their places."""
    pupils = report.pupils
    yield [_("Pupil"), *(p.name if p.details else p.label for p in pupils)]
    yield [_("Handed in"), *map(_handed_in, pupils)]
    for heading, cells in with_pauses(_results(report)):
        yield [heading, *(x if p.handed_in else "" for p, x in zip(pupils, cells, strict=True))]
    details = max((p.details for p in pupils), key=len, default=())
    for n, detail in enumerate(details):
        yield [detail.heading, *(_id(p.details[n].value) if p.details[n:] else "" for p in pupils)]
    if any(p.doubts for p in pupils):
        yield [_("Who is who"), *(" ".join(p.doubts) for p in pupils)]
    if class_name:
        yield [_("Class"), *[class_name] * len(pupils)]


def _results(report: Report) -> Iterator[tuple[str, list[Cell]]]:
    pupils = report.pupils
    yield _("Questions"), [p.overall.asked for p in pupils]
    yield _("Right first time"), [p.overall.right for p in pupils]
    yield _("Stuck on"), [_stuck_on(p) for p in pupils]
    for quiz, label in report.shown.items():
        goes = [p.counted.get(quiz) for p in pupils]
        yield _("{quiz}: mark", quiz=label), [go.score if go else "" for go in goes]
        yield _("{quiz}: out of", quiz=label), [go.length if go else "" for go in goes]
        remarks: list[Cell] = [p.remarks(quiz) if quiz in p.counted else "" for p in pupils]
        yield _("{quiz}: remarks", quiz=label), remarks
    for rule in report.rules:
        scores = (p.scores.get(rule) for p in pupils)
        yield f"{full_title(rule)}, %", [score.percent if score else "" for score in scores]
    if any(p.puzzles.asked for p in pupils):
        yield _("Puzzles tried"), [p.puzzles.asked for p in pupils]
        yield _("Puzzles solved first time"), [p.puzzles.right for p in pupils]
    if any(p.functions.tried for p in pupils):
        for n, heading in enumerate(function_headings()):
            yield heading, [p.functions[n] for p in pupils]
    if any(p.rating for p in pupils):
        for n, heading in enumerate((_("Rating"), _("Rating, ±"), _("Deals rated"))):
            yield heading, [p.rating[:3][n] if p.rating else "" for p in pupils]


def _id(value: str) -> Cell:
    """One that a spreadsheet shows unchanged as a number needs no apostrophe."""
    return int(value) if re.fullmatch("[1-9][0-9]{0,9}", value) else value


def function_headings() -> list[str]:
    return [_("Functions tried"), _("Functions passed"), _("Functions passed without help")]


def _handed_in(pupil: Pupil) -> str:
    if not pupil.handed_in:
        return _("not settled yet") if pupil.unsettled else _("no")
    return _("yes") if pupil.listed or pupil.candidates else _("yes, but not on the class list")


def _stuck_on(pupil: Pupil) -> str:
    if pupil.stuck and not pupil.stuck_on:
        return _("under half right in all")
    return ", ".join(map(rule_title, pupil.stuck_on))


def without_formula(cell: str) -> str:
    return f"'{cell}" if cell.lstrip().startswith(tuple("=+-@＝＋－＠")) else cell


def _as_text(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a formula, a number, a date or a truth."""
    words = set(re.findall(r"[^\W\d_]+", cell.casefold()))
    numeric = any(map(str.isdigit, cell)) and (not words or words <= _words_in_numbers())
    return f"'{cell}" if numeric or cell.casefold() in _TRUTHS else without_formula(cell)


@cache
def _words_in_numbers() -> set[str]:
    """As in 1e5, 9 am, 5 руб., Mar 1 and 2024-03-01T09:00."""
    from babel import Locale

    calendars = [part for code in LANGUAGES for part in (Locale(code).months, Locale(code).days)]
    names = (
        name.casefold().rstrip(".")
        for calendar in calendars
        for context in ("format", "stand-alone")
        for width in ("wide", "abbreviated")
        for name in calendar[context][width].values()
    )
    short = {form for name in names for form in (name, name[:3])}
    return short | {"e", "t", "z", "a", "p", "am", "pm", "sept", "г", "р", "руб"}
