"""The class report as a CSV file for Excel, and the marks alone for Moodle and Canvas.

Both importers erase a mark that they have where ours is blank, so a pupil with none gets no row.
"""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple, cast

from cardwidgets.classroom.lists.class_lists import USE_TITLES
from cardwidgets.classroom.lists.pupils import IDENTIFYING, Detail, Use
from cardwidgets.classroom.marks.report import Pupil, Report
from cardwidgets.errors import UserError
from cardwidgets.language import LANGUAGES, Message, _, user_error
from cardwidgets.wording.rulebook import full_title, rule_title
from rules.pauses import with_pauses

Cell = str | int

_CANVAS_COLUMNS = ("ID", "SIS User ID", "SIS Login ID", "Section")
# Canvas drops a column whose heading has one of its totals in it.
_CANVAS_TOTALS = re.compile(r"(Current|Final|Override) (Score|Points|Grade)")
_CANNOT_TELL = Message(
    "{platform} cannot tell these pupils by “{column}”, which is empty, shared or "
    "changed by a spreadsheet: {names}."
)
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


class Gradebook(NamedTuple):
    title: str
    data: bytes
    advice: list[str]
    """How to import it, and whose marks it lacks or may have wrong."""


def moodle(report: Report) -> Gradebook:
    quiz, pupils = _marked(report)
    columns = _moodle_columns(pupils)
    headings = [pupils[0].details[n].heading for n in columns]
    rows = [(*(p.details[n].value for n in columns), p.counted[quiz].score) for p in pupils]
    first = pupils[0].details[columns[0]]
    how = _(
        "In Moodle's grade import, set “Map from” to “{column}” and “Map to” to “{field}”. Under "
        "“Grade item mappings”, change “{title}” from “Ignore” to the grade item. The marks are "
        "out of {length}: make that the item's maximum.",
        column=first.heading,
        field=USE_TITLES["email" if "@" in first.value else cast(Use, first.use)](),
        title=without_formula(report.title(quiz)),
        length=report.length(quiz),
    )
    return _gradebook(report, quiz, [[*headings, report.title(quiz)], *rows], how)


def _moodle_columns(pupils: Sequence[Pupil]) -> list[int]:
    """Those that all have: on a blank, Moodle gives the mark to the pupil in the row above."""
    columns = {
        n: [pupil.details[n] for pupil in pupils]
        for n, detail in enumerate(pupils[0].details)
        if detail.use in IDENTIFYING and detail.use != "canvas"
    }
    if not columns:
        raise user_error(
            "Moodle needs a class list with each pupil's e-mail address, username or ID number."
        )
    lacking = {n: _without_own_id(pupils, ids) for n, ids in columns.items()}
    if sound := [n for n in columns if not lacking[n]]:
        return sorted(sound, key=lambda n: pupils[0].details[n].use != "email")
    best = min(columns, key=lambda n: len(lacking[n]))
    heading = pupils[0].details[best].heading
    raise UserError(_CANNOT_TELL(platform="Moodle", column=heading, names=lacking[best]))


def _usable(id_: Detail) -> str:
    """With our apostrophe against formulas in front, it would be another id."""
    return id_.sound if without_formula(id_.value) == id_.value else ""


def _without_own_id(pupils: Sequence[Pupil], ids: Sequence[Detail]) -> list[str]:
    values = [_usable(each).casefold() for each in ids]
    uses = Counter(values)
    return [p.label for p, v in zip(pupils, values, strict=True) if not v or uses[v] > 1]


def canvas(report: Report) -> Gradebook:
    """Canvas takes "ID" for its own number, so the list must be its export."""
    quiz, pupils = _marked(report)
    known = [{each.heading: each for each in pupil.details} for pupil in pupils]
    if not {"ID", "Section"} <= known[0].keys() or known[0]["ID"].use != "canvas":
        raise user_error(
            "Canvas needs its own columns back. Use its gradebook export as the class list."
        )
    if odd := _without_own_id(pupils, [each["ID"] for each in known]):
        raise UserError(_CANNOT_TELL(platform="Canvas", column="ID", names=odd))
    columns = _CANVAS_COLUMNS if known[0].keys() >= {*_CANVAS_COLUMNS} else ("ID", "Section")
    # "Quiz (2)" would name the assignment whose id is 2.
    title = re.sub(r" \((\d+)\)$", r" [\1]", report.title(quiz))
    title = _CANVAS_TOTALS.sub(lambda found: found[0].capitalize(), title)
    table: list[Sequence[str | int]] = [
        ["Student", *columns, f"{title}." if title in ("Student", *columns) else title],
        ["Points Possible", *[""] * len(columns), report.length(quiz)],
    ]
    for pupil, values in zip(pupils, known, strict=True):
        ids = [values[x].value if x == "Section" else _usable(values[x]) for x in columns]
        table.append([pupil.name, *ids, pupil.counted[quiz].score])
    return _gradebook(report, quiz, table, _("In Canvas, open Grades and choose Import."))


def _marked(report: Report) -> tuple[str, list[Pupil]]:
    """A missing mark would read as absence, so one that waits for its pupil stops the file."""
    if not report.shown:
        raise user_error("These files hold no quiz.")
    quiz, *others = report.shown
    if others:
        labels = ", ".join(report.shown.values())
        raise user_error("A gradebook file is for one quiz. Choose one of: {all}.", all=labels)
    took = [pupil for pupil in report.pupils if quiz in pupil.counted]
    marked = {pupil.label for pupil in took}
    if waiting := [p.label for p in took if p.candidates - marked]:
        raise user_error("First say who is who: {names}.", names=waiting)
    if not (pupils := [pupil for pupil in took if pupil.listed]):
        raise user_error("Nobody on the class list has taken this quiz.")
    return quiz, pupils


def _gradebook(report: Report, quiz: str, table: Iterable[Sequence[object]], how: str) -> Gradebook:
    text = io.StringIO()
    csv.writer(text).writerows([without_formula(str(cell)) for cell in row] for row in table)
    took = [pupil for pupil in report.pupils if quiz in pupil.counted]
    advice = [how]
    if unlisted := [pupil.label for pupil in took if not pupil.listed]:
        advice.append(_("Left out, as they are not on the list: {names}.", names=unlisted))
    if unfinished := [p.label for p in took if p.listed and not p.counted[quiz].finished]:
        advice.append(_("Unfinished goes are among the marks: {names}.", names=unfinished))
    if doubtful := [p.label for p in took if p.listed and (p.doubts or quiz in p.by_clocks)]:
        advice.append(_("Still in doubt: {names}.", names=doubtful))
    return Gradebook(report.title(quiz), text.getvalue().encode(errors="replace"), advice)


GRADEBOOKS = {"Moodle": moodle, "Canvas": canvas}
