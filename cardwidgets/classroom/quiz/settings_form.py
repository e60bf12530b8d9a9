"""The controls that choose a quiz's questions: by rules, ruleset and length, or by a file."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from htpy import Node, div, fieldset, legend, p

from cardwidgets.classroom import ClassCode
from cardwidgets.classroom.quiz.codes import MAX_LENGTH
from cardwidgets.classroom.quiz.quiz_files import MAX_QUIZ_BYTES
from cardwidgets.classroom.quiz.quizzes import mix
from cardwidgets.classroom.quiz.saved import CodeChoice
from cardwidgets.drawing.controls import bar, button, checkbox, select, upload_button
from cardwidgets.exercises import rules_of
from cardwidgets.exercises.tutor.selection import syllabus
from cardwidgets.game import RULESETS, games
from cardwidgets.language import _, ngettext
from cardwidgets.wording.rulebook import game_name, rule_title, ruleset_name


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


def describe_code(code: ClassCode) -> str:
    counts = Counter(task.rule for task in mix(code))
    return ngettext(
        "{ruleset}, {n} question: {rules}.",
        "{ruleset}, {n} questions: {rules}.",
        code.length,
        ruleset=ruleset_name(code.ruleset),
        rules=", ".join(
            rule_title(rule) + (f" ×{n}" if n > 1 else "") for rule, n in counts.items()
        ),
    )
