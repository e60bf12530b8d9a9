"""The parts of the class report where the teacher decides: who is who, and which go counts."""

import json

import htpy as h
from htpy import Node
from markupsafe import Markup

from cardwidgets.classroom import Report
from cardwidgets.classroom.marks.decisions import Decisions
from cardwidgets.classroom.marks.gradebooks import GRADEBOOKS
from cardwidgets.classroom.marks.identities import Placement, go_id
from cardwidgets.classroom.marks.matching import submissions
from cardwidgets.classroom.marks.report import IN_SIGHT, Pupil, counting_titles, outcome
from cardwidgets.drawing.controls import bar, button, figures, select
from cardwidgets.drawing.forms import fold
from cardwidgets.errors import UserError
from cardwidgets.language import _, ngettext
from rules.pauses import with_pauses


def who_is_who(report: Report, opened: str) -> Node:
    """`opened` is the id of the one hand-in whose full choice of pupils is on show."""
    pairs = [(pupil, match) for pupil in report.pupils for match in pupil.matches]
    doubtful = [(p, match) for p, match in pairs if match.doubt]
    sure = [(p, match) for p in report.in_sight for match in p.matches if not match.doubt]
    asked = doubtful[:IN_SIGHT] + [(p, match) for p, match in sure if match.decided or not p.listed]
    plain = [(p, match) for p, match in sure if p.listed and not match.decided]
    asked.sort(key=lambda pair: (pair[1].hand_in.name, pair[1].hand_in.file))
    doubts = len(doubtful)
    to_check = ngettext("{n} hand-in needs a look.", "{n} hand-ins need a look.", doubts)
    by_name = ngettext(
        "{n} hand-in matched with no doubt", "{n} hand-ins matched with no doubt", len(plain)
    )
    return h.div(".cs-hand-ins", data_key="who")[
        h.h2[_("Who is who")],
        h.p[to_check if doubts else _("Nothing is in doubt.")],
        any(match.candidates[1:] and submissions(match.hand_in) for _pupil, match in asked)
        and h.p(".cs-quiet")[
            _(
                "Moodle's number after a name is in the assignment's grading worksheet. Load "
                "that as the class list, and namesakes are settled for you."
            )
        ],
        h.ul[[_hand_in(report, *pair, opened) for pair in asked]],
        bool(plain) and fold(by_name, "plain", h.ul[[_hand_in(report, *x, opened) for x in plain]]),
    ]


def _hand_in(report: Report, pupil: Pupil, match: Placement, opened: str) -> Node:
    hand_in = match.hand_in
    goes = (f"{report.title(go.quiz)}: {outcome(go)}" for go in hand_in.goes)
    return h.li(class_=bool(match.doubt) and "cs-doubt", data_key=hand_in.id)[
        h.div[
            h.div[h.b[hand_in.name], f" → {pupil.placing}. ", match.note],
            h.div(".cs-quiet")[" · ".join((hand_in.file, *goes))],
        ],
        bar(
            _answers(report, pupil, match),
            match.decided and button(_("Undo"), "unassign", hand_in.id),
            _changes(report, pupil, match)
            if hand_in.id == opened
            else button(_("Change…"), "open", hand_in.id),
            label=hand_in.name,
        ),
    ]


def _answers(report: Report, pupil: Pupil, match: Placement) -> Node:
    """What most likely settles a doubt."""
    if not match.doubt:
        return None
    key, meant = match.hand_in.id, (*match.candidates, *match.claim.others)
    pupils = [each for each in report.pupils if each.label in meant][:6]
    stays = _("None of these") if match.candidates else _("That is right")
    return [
        [button(_described(each), "assign", f"{key} {each.key}") for each in pupils],
        button(stays, "assign", f"{key} {pupil.key}"),
        bool(pupil.matches[1:]) and button(_("Another pupil"), "split", key),
    ]


def _changes(report: Report, pupil: Pupil, match: Placement) -> Node:
    key = match.hand_in.id
    pupils = {f"{key} {each.key}": _described(each) for each in report.pupils}
    pupils.setdefault(f"{key} {key}", _("Another pupil"))
    goes = match.hand_in.goes
    return [
        select(_("Counts for"), f"owner-{key}", pupils, f"{key} {pupil.key}", "assign"),
        [
            button(_("Set apart: {outcome}", outcome=outcome(go)), "split", go_id(go))
            for go in goes
            if go.retake
        ],
    ]


def _described(pupil: Pupil) -> str:
    """An e-mail address tells a teacher more than a number does."""
    mail = (d.value for d in pupil.details if d.use == "email" and d.value not in pupil.label)
    return ", ".join((pupil.label, *mail)) if pupil.label != pupil.name else pupil.label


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
    if len(report.shown) > 1:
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
        label += f": {report.title(quiz)}"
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
