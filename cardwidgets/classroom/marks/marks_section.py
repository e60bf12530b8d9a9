"""The quiz marks on the class report: which go counts, and the files for a gradebook."""

import json

import htpy as h
from htpy import Node
from markupsafe import Markup

from cardwidgets.classroom import Report
from cardwidgets.classroom.marks.decisions import Decisions
from cardwidgets.classroom.marks.gradebooks import GRADEBOOKS
from cardwidgets.classroom.marks.report import Pupil, counting_titles, outcome
from cardwidgets.drawing.controls import bar, button, figures, select
from cardwidgets.errors import UserError
from cardwidgets.language import _
from rules.pauses import with_pauses


def marks(report: Report, decisions: Decisions) -> Node:
    if not report.shown:
        return None
    rows = [
        [pupil.label, *(Markup(h.fragment[_mark(pupil, x, decisions)]) for x in report.shown)]
        for pupil in with_pauses(report.in_sight)
    ]
    return h.div(".cs-marks", data_key="marks")[
        h.h2[_("Quiz marks")],
        not any(report.shown.keys() & pupil.counted for pupil in report.pupils)
        and h.p(".cs-note")[_("Nobody has answered this quiz yet.")],
        bar([_counting(report, quiz, decisions) for quiz in report.shown]),
        figures([_("Pupil"), *report.shown.values()], rows, _("Quiz marks")),
    ]


def gradebook_buttons(report: Report) -> Node:
    """Each with how to import its file, or with what is still needed for it."""
    if report.shown.keys() - list(report.shown)[:1]:
        return h.p[_("For a Moodle or Canvas file, choose one quiz under “Report on”.")]
    offers = []
    for platform, write in GRADEBOOKS.items() if report.shown else ():
        try:
            advice, ready = " ".join(write(report).advice), True
        except UserError as error:
            advice, ready = str(error), False
        text = _("Download the marks for {platform}", platform=platform)
        control = button(text, "gradebook", platform, disabled=not ready)
        offers.append(h.div(".cs-gradebook", data_key=platform)[control, h.span[advice]])
    return offers


def _counting(report: Report, quiz: str, decisions: Decisions) -> Node:
    label = _("What counts")
    if len(report.shown) > 1:
        label += f": {report.titles[quiz]}"
    options = {json.dumps([quiz, key]): title for key, title in counting_titles().items()}
    chosen = json.dumps([quiz, decisions.counting.get(quiz, "first")])
    return select(label, f"counting-{quiz}", options, chosen, "counting")


def _mark(pupil: Pupil, quiz: str, decisions: Decisions) -> Node:
    if not (go := pupil.counted.get(quiz)):
        if pupil.unsettled:
            return _("not settled yet")
        return _("not taken") if pupil.matches else "—"
    goes = pupil.goes[quiz]
    return [
        h.b[_("{score} of {length}", score=go.score, length=go.length)],
        " ",
        h.span(".cs-quiet")[pupil.remarks(quiz)],
        bool(pupil.doubts) and h.em[" ", _("In doubt: see “Who is who”.")],
        bool(goes[1:]) and _exception(pupil, quiz, decisions),
    ]


def _exception(pupil: Pupil, quiz: str, decisions: Decisions) -> Node:
    goes = {go.id: f"{n}. {outcome(go)}" for n, go in enumerate(pupil.goes[quiz], 1)}
    options = {
        json.dumps([quiz, pupil.key, key]): title
        for key, title in {"": _("As for the class"), **goes}.items()
    }
    excepted = pupil.key in decisions.exceptions.get(quiz, {})
    chosen = json.dumps([quiz, pupil.key, pupil.counted[quiz].id if excepted else ""])
    label = _("What counts for {name}", name=pupil.label)
    return select(label, f"go-{quiz}-{pupil.key}", options, chosen, "exception")
