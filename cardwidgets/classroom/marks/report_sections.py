"""The parts of the class report, in the order in which a teacher needs them."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

import htpy as h
from htpy import Node
from markupsafe import Markup

from cardwidgets.classroom import Report
from cardwidgets.classroom.marks.report import IN_SIGHT
from cardwidgets.classroom.marks.rule_results import LOST, SECURE, Results, Score
from cardwidgets.classroom.marks.spreadsheet import function_headings
from cardwidgets.drawing.controls import bar, figures, select
from cardwidgets.language import _, ngettext
from cardwidgets.wording.rulebook import (
    FUNCTIONS,
    QUESTIONS,
    full_title,
    game_name,
    rule_title,
    rulebook,
)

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
    games = [
        _heat_table(report, game, list(rules)) for game, rules in groupby(report.rules, game_name)
    ]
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
        return h.td(class_=f"cs-{band}")[
            score.percent if percent else f"{score.right}/{score.asked}"
        ]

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
