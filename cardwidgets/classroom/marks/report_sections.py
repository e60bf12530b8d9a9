"""The parts of the class report: what it found, and where the teacher decides."""

import json
from collections.abc import Sequence
from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from cardwidgets.classroom import Report
from cardwidgets.classroom.lists.pupils import grouped
from cardwidgets.classroom.marks.decisions import Decisions
from cardwidgets.classroom.marks.identities import Placement, go_id
from cardwidgets.classroom.marks.matching import submissions
from cardwidgets.classroom.marks.report import IN_SIGHT, Pupil, counting_titles, outcome
from cardwidgets.classroom.marks.rule_results import LOST, SECURE, Results, Score
from cardwidgets.classroom.marks.spreadsheet import GRADEBOOKS, function_headings
from cardwidgets.drawing import bar, button, figures, fold, select
from cardwidgets.errors import UserError
from cardwidgets.language import _, ngettext
from cardwidgets.wording.rulebook import (
    FUNCTIONS,
    QUESTIONS,
    full_title,
    game_name,
    rule_title,
    rulebook,
)
from rules.pauses import with_pauses

MISTAKES_SHOWN = 5
LEVEL_HEADINGS = 5  # More rules than this fit across the page only with their titles on end.


def to_teach_again(report: Report) -> Node:
    items = [
        _item(f"{full_title(rule)}.", _first_time(report.rules[rule]), _statement(report, rule))
        for rule in report.weakest()
    ]
    fine = _(
        "Nothing: the class gets every rule right at least {percent}% of the time.", percent=SECURE
    )
    otherwise = fine if report.rules else _("These files hold no answers yet.")
    return _part(_("What to teach again"), h.ol[items] if items else h.p[otherwise])


def _statement(report: Report, rule: str) -> Node:
    """For a teacher's question, its words as the first pupil who met it had them."""
    if task := next((p.questions[rule] for p in report.pupils if rule in p.questions), None):
        return task.typeset(task.prompt())
    return rule in rulebook() and rulebook()[rule].statement


def mistakes(report: Report) -> Node:
    items = []
    for belief, pupils in report.mistakes[:MISTAKES_SHOWN]:
        who = ngettext(
            "{n} pupil answers as if this were so: {names}.",
            "{n} pupils answer as if this were so: {names}.",
            len(pupils),
            names=pupils,
        )
        items.append(_item(_("“{belief}”", belief=belief.title()), "", who))
    none = h.p[_("No wrong answer fits a known misconception.")]
    return _part(_("The commonest misconceptions"), h.ol[items] if items else none)


def _item(title: str, text: str, note: Node) -> Node:
    return h.li[h.b[title], " ", text, h.div(".cs-quiet")[note]]


def stuck(report: Report) -> Node:
    items = [h.li[h.b[pupil.label], ". ", trouble(pupil)] for pupil in report.pupils if pupil.stuck]
    return _part(_("Who is stuck"), h.ul[items] if items else h.p[_("Nobody.")])


def absent(report: Report, has_list: bool) -> Node:
    otherwise = _("Everyone on the list has handed in.")
    missing = ", ".join(report.missing) or (not report.unsettled and otherwise)
    lines = [missing if has_list else _("Load a class list to see this."), *report.unplaced()]
    return _part(_("Who has not handed in"), [h.p[line] for line in lines if line])


def pupil_finder(report: Report) -> Node:
    if len(report.pupils) <= IN_SIGHT:
        return None
    label = _(
        "The tables show pupils {first}–{last} of {all}. Go to",
        first=report.start + 1,
        last=report.start + len(report.in_sight),
        all=len(report.pupils),
    )
    return _finder(label, tuple(pupil.label for pupil in report.pupils), report.start)


@lru_cache(maxsize=8)
def _finder(label: str, names: tuple[str, ...], start: int) -> Markup:
    options = {str(number): name for number, name in enumerate(names)}
    return Markup(h.fragment[bar(select(label, "start", options, str(start), "start"))])


def unmarked(report: Report) -> list[Node]:
    pupils = report.in_sight
    puzzles = [(p.label, p.puzzles.asked, p.puzzles.right) for p in pupils if p.puzzles.asked]
    ratings = [(p.label, str(r), r.level(), r.deals) for p in pupils if (r := p.rating)]
    functions = [(p.label, *p.functions) for p in pupils if p.functions.tried]
    solved = [_("Puzzles tried"), _("Puzzles solved first time")]
    rated = [_("Rating"), _("Nearest computer level"), _("Deals rated")]
    return [
        _unmarked(_("Puzzles and strategy"), solved, puzzles),
        _unmarked(_("Play at the table"), rated, ratings),
        _unmarked(rule_title(FUNCTIONS), function_headings(), functions),
    ]


def _unmarked(title: str, head: Sequence[str], rows: Sequence[Sequence[Node]]) -> Node:
    caution = _("These figures are as the pupils' files give them, and are not marked afresh.")
    table = figures([_("Pupil"), *head], rows, title)
    return bool(rows) and _part(title, h.p(".cs-quiet")[caution], table)


def heat_map(report: Report) -> Node:
    """A table for each game, so that all of its rules fit across the page."""
    games = [_heat_table(report, *each) for each in grouped(report.rules, game_name).items()]
    key = _(
        "Questions right at the first try with no help, out of those met. Blue is {secure}% or "
        "more; orange, in bold, is under {lost}%.",
        secure=SECURE,
        lost=LOST,
    )
    return _part(_("Pupils and rules"), h.p(".cs-quiet")[key], games) if games else None


def _heat_table(report: Report, game: str, rules: list[str]) -> Node:
    head = [h.th(scope="col")[h.span[rule_title(rule)]] for rule in rules]
    rows = [
        _heat_row(pupil.label, [pupil.scores.get(rule) for rule in rules])
        for pupil in report.in_sight
        if pupil.handed_in
    ]
    whole = _heat_row(_("The class, %"), [report.rules[rule] for rule in rules], percent=True)
    asked = [rule for rule in rules if rule.startswith(QUESTIONS)]
    return [
        h.h3[game],
        h.div(".cs-scroll", role="region", aria_label=game, tabindex=0)[
            h.table(class_=["cs-heat", len(rules) > LEVEL_HEADINGS and "cs-on-end"])[
                h.thead[h.tr[h.th(scope="col")[_("Pupil")], head]], h.tbody[rows], h.tfoot[whole]
            ]
        ],
        [h.p(".cs-quiet")[rule_title(x), ": ", _statement(report, x)] for x in asked],
    ]


def _heat_row(name: str, scores: Sequence[Score | None], percent: bool = False) -> Node:
    def cell(score: Score | None) -> Node:
        if score is None:
            return h.td
        band = "secure" if score.percent >= SECURE else "lost" if score.percent < LOST else "shaky"
        figure = score.percent if percent else f"{score.right}/{score.asked}"
        return h.td(class_=f"cs-{band}")[figure]

    return h.tr[h.th(scope="row")[name], list(map(cell, scores))]


def trouble(pupil: Results) -> str:
    if pupil.stuck_on:
        return _("Keeps going wrong on: {rules}.", rules=", ".join(map(rule_title, pupil.stuck_on)))
    return _first_time(pupil.overall)


def _first_time(score: Score) -> str:
    return _(
        "Right first time: {right} of {asked} ({percent}%).",
        right=score.right,
        asked=score.asked,
        percent=score.percent,
    )


def _part(title: str, *content: Node) -> Node:
    return h.div(data_key=title)[h.h2[title], content]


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
    return [
        select(_("Counts for"), f"owner-{key}", pupils, f"{key} {pupil.key}", "assign"),
        [
            button(_("Set apart: {outcome}", outcome=outcome(go)), "split", go_id(go))
            for go in match.hand_in.goes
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
    return [
        h.b[_("{score} of {length}", score=go.score, length=go.length)],
        " ",
        h.span(".cs-quiet")[pupil.remarks(quiz)],
        bool(pupil.doubts) and h.em[" ", _("In doubt: see “Who is who”.")],
        bool(pupil.goes[quiz][1:]) and _exception(pupil, quiz, decisions),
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
