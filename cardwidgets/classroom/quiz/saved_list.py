"""The teacher's quizzes, each with what it holds."""

from htpy import Node, b, code, div, h2, li, p, span, ul

from cardwidgets.classroom.quiz.saved import NamedQuiz, SavedQuizzes
from cardwidgets.classroom.quiz.settings_form import describe_code, quiz_upload
from cardwidgets.drawing.controls import bar, button
from cardwidgets.drawing.forms import fold
from cardwidgets.language import _, ngettext
from cardwidgets.wording import sentences
from cardwidgets.wording.rulebook import rule_title

QUIZZES_IN_SIGHT = 5
CODES_SHOWN = 10


def draw_saved_quizzes(saved: SavedQuizzes, opened: NamedQuiz, removed: str) -> Node:
    """`removed` is the key of a quiz that can still be brought back."""
    listed = saved.listed()
    rows = [_row(each, each.key == opened.key) for each in listed]
    older = rows[QUIZZES_IN_SIGHT:]
    in_use = {each.code for each in listed}
    earlier = [
        li[code[str(each)], " ", describe_code(each)]
        for each in [each for each in saved.codes()[::-1] if each not in in_use][:CODES_SHOWN]
    ]
    unreadable = _(
        "Left out, being damaged or from a newer cardschool: {files}.", files=saved.unreadable
    )
    return div(data_key="shelf")[
        h2[_("Your quizzes")],
        ul(".cs-quizzes")[rows[:QUIZZES_IN_SIGHT]] if rows else p(".cs-quiet")[_("None yet.")],
        bool(older) and fold(_("Older quizzes"), "older", ul(".cs-quizzes")[older]),
        bool(earlier) and fold(_("Codes that you made earlier"), "codes", ul[earlier]),
        bool(saved.unreadable) and p(".cs-note")[unreadable],
        bar(
            button(_("New quiz"), "new"),
            quiz_upload(),
            removed and button(_("Bring back the removed quiz"), "open", removed, focus="heir"),
        ),
    ]


def contents(named: NamedQuiz) -> str:
    choice, own = named.choice, len(named.own)
    # With fewer questions than rules, it is the code that picks the rules.
    uncoded = ngettext(
        "{n} question from these rules: {rules}.",
        "{n} questions from these rules: {rules}.",
        choice.length,
        rules=", ".join(map(rule_title, choice.rules)),
    )
    return sentences(
        describe_code(named.code) if named.code else uncoded if choice.rules else "",
        ngettext("{n} exercise of your own.", "{n} exercises of your own.", own) if own else "",
    ) or _("No questions yet.")


def _row(named: NamedQuiz, opened: bool) -> Node:
    title = named.title or _("Untitled quiz")
    label = _("Open: {quiz}", quiz=title)
    return li(data_key=named.key, aria_current=opened and "true")[
        div[
            b[title],
            " ",
            _("(as a file)") if named.own else code[str(named.code)] if named.code else None,
            span(".cs-quiet")[contents(named)],
        ],
        not opened and button(_("Open"), "open", named.key, label=label),
    ]
