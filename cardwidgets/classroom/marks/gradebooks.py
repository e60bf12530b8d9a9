"""Marks-only files for the grade imports of Moodle and Canvas.

Both importers erase a mark that they have where ours is blank, so a pupil with none gets no row.
"""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple, cast

from cardwidgets.classroom.lists.class_lists import use_titles
from cardwidgets.classroom.lists.pupils import IDENTIFYING, Detail, Use
from cardwidgets.classroom.marks.report import Pupil, Report
from cardwidgets.classroom.marks.spreadsheet import without_formula
from cardwidgets.errors import UserError
from cardwidgets.language import _

_CANVAS_COLUMNS = ("ID", "SIS User ID", "SIS Login ID", "Section")
# Canvas drops a column whose heading has one of its totals in it.
_CANVAS_TOTALS = re.compile(r"(Current|Final|Override) (Score|Points|Grade)")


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
        field=use_titles()["email" if "@" in first.value else cast(Use, first.use)],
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
        raise UserError(
            _("Moodle needs a class list with each pupil's e-mail address, username or ID number.")
        )
    lacking = {n: _without_own_id(pupils, ids) for n, ids in columns.items()}
    if sound := [n for n in columns if not lacking[n]]:
        return sorted(sound, key=lambda n: pupils[0].details[n].use != "email")
    best = min(columns, key=lambda n: len(lacking[n]))
    raise _cannot_tell("Moodle", pupils[0].details[best].heading, lacking[best])


def _usable(id_: Detail) -> str:
    """With our apostrophe against formulas in front, it would be another id."""
    return id_.sound if without_formula(id_.value) == id_.value else ""


def _without_own_id(pupils: Sequence[Pupil], ids: Sequence[Detail]) -> list[str]:
    values = [_usable(each).casefold() for each in ids]
    uses = Counter(values)
    return [p.label for p, v in zip(pupils, values, strict=True) if not v or uses[v] > 1]


def _cannot_tell(platform: str, column: str, names: list[str]) -> UserError:
    return UserError(
        _(
            "{platform} cannot tell these pupils by “{column}”, which is empty, shared or "
            "changed by a spreadsheet: {names}.",
            platform=platform,
            column=column,
            names=names,
        )
    )


def canvas(report: Report) -> Gradebook:
    """Canvas takes "ID" for its own number, so the list must be its export."""
    quiz, pupils = _marked(report)
    known = [{each.heading: each for each in pupil.details} for pupil in pupils]
    if not {"ID", "Section"} <= known[0].keys() or known[0]["ID"].use != "canvas":
        raise UserError(
            _("Canvas needs its own columns back. Use its gradebook export as the class list.")
        )
    if odd := _without_own_id(pupils, [each["ID"] for each in known]):
        raise _cannot_tell("Canvas", "ID", odd)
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
        raise UserError(_("These files hold no quiz."))
    quiz, *others = report.shown
    if others:
        labels = ", ".join(report.shown.values())
        raise UserError(_("A gradebook file is for one quiz. Choose one of: {all}.", all=labels))
    took = [pupil for pupil in report.pupils if quiz in pupil.counted]
    marked = {pupil.label for pupil in took}
    if waiting := [p.label for p in took if p.candidates - marked]:
        raise UserError(_("First say who is who: {names}.", names=waiting))
    if not (pupils := [pupil for pupil in took if pupil.listed]):
        raise UserError(_("Nobody on the class list has taken this quiz."))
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
