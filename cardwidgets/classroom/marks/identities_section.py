"""Who is who on the class report: each hand-in, whom it counts for, and how to change that."""

import htpy as h
from htpy import Node

from cardwidgets.classroom import Report
from cardwidgets.classroom.marks.identities import Placement, go_id
from cardwidgets.classroom.marks.matching import submissions
from cardwidgets.classroom.marks.report import IN_SIGHT, Pupil, outcome, placing
from cardwidgets.drawing.controls import bar, button, select
from cardwidgets.language import _, ngettext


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
        bool(plain)
        and h.details(data_key="plain")[
            h.summary[by_name], h.ul[[_hand_in(report, *pair, opened) for pair in plain]]
        ],
    ]


def _hand_in(report: Report, pupil: Pupil, match: Placement, opened: str) -> Node:
    hand_in = match.hand_in
    owner = placing(pupil)
    goes = (f"{report.titles.get(go.quiz, go.quiz)}: {outcome(go)}" for go in hand_in.goes)
    return h.li(class_=bool(match.doubt) and "cs-doubt", data_key=hand_in.id)[
        h.div[
            h.div[
                h.b[hand_in.name],
                f" → {owner}. ",
                _("Your decision.") if match.decided else match.doubt,
            ],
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
    return [
        [
            button(_described(each), "assign", f"{key} {each.key}")
            for each in [each for each in report.pupils if each.label in meant][:6]
        ],
        button(
            _("None of these") if match.candidates else _("That is right"),
            "assign",
            f"{key} {pupil.key}",
        ),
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
