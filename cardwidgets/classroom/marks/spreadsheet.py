"""The class report as a CSV file that Excel opens properly."""

import csv
import io
import re
from functools import cache

from cardwidgets.classroom.marks.report import Pupil, Report
from cardwidgets.language import LANGUAGES, _
from cardwidgets.wording.rulebook import full_title, rule_title
from rules.pauses import with_pauses

Cell = str | int

_TRUTHS = ("true", "false", "истина", "ложь")


def write_csv(report: Report, semicolons: bool = False) -> bytes:
    """One row a pupil. Figures are whole numbers: Excel would take 3/5 or 3.5 for a date."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if semicolons else ",", quoting=csv.QUOTE_NONNUMERIC)
    for row in with_pauses(_table(report)):
        writer.writerow(_as_text(cell) if isinstance(cell, str) else cell for cell in row)
    # Without the byte order mark, Excel reads UTF-8 as the computer's own code page.
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _table(report: Report) -> list[list[Cell]]:
    """The class list's own columns come last, so that the others keep their places."""
    head = _headings(report)
    details = max((pupil.details for pupil in report.pupils), key=len, default=())
    in_doubt = any(pupil.doubts for pupil in report.pupils)
    named = bool(report.class_name)
    last = [*[_("Who is who")] * in_doubt, *[_("Class")] * named]
    table = [[*head, *(each.heading for each in details), *last]]
    for pupil in report.pupils:
        own = [_detail(each.value) for each in pupil.details]
        row = [*_padded(_row(report, pupil), len(head)), *_padded(own, len(details))]
        table.append([*row, *[" ".join(pupil.doubts)] * in_doubt, *[report.class_name] * named])
    return table


def _padded(row: list[Cell], width: int) -> list[Cell]:
    return [*row, *[""] * (width - len(row))]


def _detail(value: str) -> Cell:
    """An id that a spreadsheet shows unchanged as a number needs no apostrophe."""
    return int(value) if re.fullmatch("[1-9][0-9]{0,9}", value) else value


def _headings(report: Report) -> list[Cell]:
    row: list[Cell] = [_("Pupil"), _("Handed in"), _("Questions"), _("Right first time")]
    row.append(_("Stuck on"))
    for label in report.shown.values():
        row.append(_("{quiz}: mark", quiz=label))
        row.append(_("{quiz}: out of", quiz=label))
        row.append(_("{quiz}: remarks", quiz=label))
    row += [f"{full_title(rule)}, %" for rule in report.rules]
    if report.has_puzzles:
        row += [_("Puzzles tried"), _("Puzzles solved first time")]
    if report.has_functions:
        row += function_headings()
    if report.has_ratings:
        row += [_("Rating"), _("Rating, ±"), _("Deals rated")]
    return row


def function_headings() -> list[str]:
    return [_("Functions tried"), _("Functions passed"), _("Functions passed without help")]


def _row(report: Report, pupil: Pupil) -> list[Cell]:
    name = pupil.name if pupil.details else pupil.label
    if not pupil.handed_in:
        return [name, _("not settled yet") if pupil.unsettled else _("no")]
    row: list[Cell] = [
        name,
        _("yes") if pupil.listed or pupil.candidates else _("yes, but not on the class list"),
        pupil.overall.asked,
        pupil.overall.right,
        _stuck_on(pupil),
    ]
    for quiz in report.shown:
        go = pupil.counted.get(quiz)
        row += [go.score, go.length, pupil.remarks(quiz)] if go else [""] * 3
    row += [pupil.scores[rule].percent if rule in pupil.scores else "" for rule in report.rules]
    if report.has_puzzles:
        row += [pupil.puzzles.asked, pupil.puzzles.right]
    if report.has_functions:
        row += pupil.functions
    if pupil.rating:
        row += pupil.rating[:3]
    return row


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
