"""The class report as a CSV file that Excel opens properly."""

import csv
import io

from cardwidgets.classroom.report import Pupil, Report, remarks
from cardwidgets.language import _
from cardwidgets.wording.rulebook import game_name, rule_title

Cell = str | int


def write_csv(report: Report, semicolons: bool = False) -> bytes:
    """One row a pupil. Figures are whole numbers: Excel would take 3/5 or 3.5 for a date."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if semicolons else ",", quoting=csv.QUOTE_NONNUMERIC)
    for row in (_headings(report), *(_row(report, pupil) for pupil in report.pupils)):
        writer.writerow(_as_text(cell) if isinstance(cell, str) else cell for cell in row)
    # Without the byte order mark, Excel reads UTF-8 as the computer's own code page.
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _headings(report: Report) -> list[Cell]:
    row: list[Cell] = [_("Pupil"), _("Handed in"), _("Questions"), _("Right first time")]
    row.append(_("Stuck on"))
    for label in report.quizzes.values():
        row.append(_("{quiz}: mark", quiz=label))
        row.append(_("{quiz}: out of", quiz=label))
        row.append(_("{quiz}: remarks", quiz=label))
    row += [f"{game_name(rule)}: {rule_title(rule)}, %" for rule in report.rules]
    if report.has_puzzles:
        row += [_("Puzzles tried"), _("Puzzles solved first time")]
    return row


def _row(report: Report, pupil: Pupil) -> list[Cell]:
    if not pupil.handed_in:
        return [pupil.name, _("no"), *[""] * (len(_headings(report)) - 2)]
    row: list[Cell] = [
        pupil.name,
        _("yes") if pupil.listed else _("yes, but not on the class list"),
        pupil.overall.asked,
        pupil.overall.right,
        _stuck_on(pupil),
    ]
    for quiz in report.quizzes:
        goes = pupil.sittings.get(quiz)
        row += [goes[0].score, goes[0].length, remarks(goes, pupil.name)] if goes else ["", "", ""]
    row += [pupil.shares[rule].percent if rule in pupil.shares else "" for rule in report.rules]
    if report.has_puzzles:
        row += [pupil.puzzles.asked, pupil.puzzles.right]
    return row


def _stuck_on(pupil: Pupil) -> str:
    if pupil.stuck and not pupil.stuck_on:
        return _("under half right in all")
    return ", ".join(map(rule_title, pupil.stuck_on))


def _as_text(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a formula, a number or a date."""
    risky = cell.lstrip().startswith(tuple("=+-@＝＋－＠"))
    numeric = cell[:1].isdigit() and not any(map(str.isalpha, cell))
    return f"'{cell}" if risky or numeric else cell
