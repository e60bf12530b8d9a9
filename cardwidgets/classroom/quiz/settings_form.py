"""The controls that choose a quiz's questions: by rules, from a file, or from earlier work."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from htpy import Node, b, code, div, fieldset, h2, legend, li, p, span, ul

from cardwidgets.classroom import ClassCode
from cardwidgets.classroom.quiz.codes import MAX_LENGTH
from cardwidgets.classroom.quiz.quiz_files import MAX_QUIZ_BYTES
from cardwidgets.classroom.quiz.quizzes import mix
from cardwidgets.classroom.quiz.saved import CodeChoice, NamedQuiz, SavedQuizzes
from cardwidgets.drawing import bar, button, checkbox, fold, select, upload_button
from cardwidgets.exercises import parse_task, rules_of
from cardwidgets.exercises.tutor.selection import syllabus
from cardwidgets.game import RULESETS, games
from cardwidgets.language import _, ngettext
from cardwidgets.progress import Journal
from cardwidgets.wording import sentences
from cardwidgets.wording.errors import EXPECTED
from cardwidgets.wording.rulebook import QUESTIONS, game_name, rule_title, ruleset_name

QUIZZES_IN_SIGHT = 5
CODES_SHOWN = 10
LOOKED_BACK = 500


def read_choice(choice: CodeChoice, fields: Mapping[str, str]) -> CodeChoice:
    shown = rules_of(choice.ruleset)
    ticked = choice.ticked.difference(shown).union(filter(fields.get, shown))
    return CodeChoice(ticked, fields["ruleset"], int(fields["length"]))


def tick_game(choice: CodeChoice, value: str) -> CodeChoice:
    game, which = value.split()
    if which == "all":
        return replace(choice, ticked=choice.ticked.union(syllabus(game, choice.ruleset)))
    return replace(choice, ticked=choice.ticked.difference(games()[game].rules))


def draw_choice(choice: CodeChoice) -> Node:
    """Every control sends "settings", or "tick" for a whole game."""
    rulesets = {name: ruleset_name(name) for name in RULESETS}
    lengths = {str(n): str(n) for n in range(1, MAX_LENGTH + 1)}
    short = _("There are more rules than questions, so some rules will be left out.")
    return [
        bar(
            select(_("Ruleset"), "ruleset", rulesets, choice.ruleset, "settings"),
            select(_("Number of questions"), "length", lengths, choice.length, "settings"),
        ),
        [_game(choice, game) for game in games()],
        p(".cs-quiet")[len(choice.rules) > choice.length and short],
    ]


def _game(choice: CodeChoice, game: str) -> Node:
    boxes = [
        checkbox(rule_title(rule), rule, rule in choice.ticked, "settings")
        for rule in syllabus(game, choice.ruleset)
    ]
    return fieldset(".cs-rule-choices")[
        legend[game_name(game)],
        div(".cs-columns")[boxes],
        bar(
            button(_("Tick all"), "tick", f"{game} all"),
            button(_("Untick all"), "tick", f"{game} none"),
        ),
    ]


def quiz_upload() -> Node:
    return upload_button(_("Open a quiz file"), "quiz_file", MAX_QUIZ_BYTES)


def describe_code(class_code: ClassCode) -> str:
    counts = Counter(task.rule for task in mix(class_code))
    rules = (rule_title(rule) + (f" ×{n}" if n > 1 else "") for rule, n in counts.items())
    return ngettext(
        "{ruleset}, {n} question: {rules}.",
        "{ruleset}, {n} questions: {rules}.",
        class_code.length,
        ruleset=ruleset_name(class_code.ruleset),
        rules=", ".join(rules),
    )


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
    return li(data_key=named.key, aria_current=opened and "true")[
        div[
            b[title],
            " ",
            _("(as a file)") if named.own else code[str(named.code)] if named.code else None,
            span(".cs-quiet")[contents(named)],
        ],
        not opened and button(_("Open"), "open", named.key, label=_("Open: {quiz}", quiz=title)),
    ]


def tried_questions(progress: Journal) -> dict[str, str]:
    """Each one's text, by its line. The teacher's answers hold them, so no lesson's code is run."""
    found = {}
    for each in progress.recent(LOOKED_BACK):
        if each.rule.startswith(QUESTIONS) and each.task not in found:
            with suppress(*EXPECTED):
                found[each.task] = parse_task(each.task).prompt()[:120]
    return found


def draw_tried(tried: Mapping[str, str], action: str) -> Node:
    if not tried:
        return p(".cs-quiet")[_("Answer a question in any lesson, and it is offered here too.")]
    label = _("Or a question that you have answered in a lesson")
    return bar(select(label, "tried", tried, ""), button(action, "tried"))
