"""The form for rules, ruleset and length, which quizzes and worksheets share."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from htpy import Node, div, fieldset, legend, p

from cardwidgets.classroom import ClassCode
from cardwidgets.classroom.codes import MAX_LENGTH, RULESETS
from cardwidgets.classroom.quizzes import mix
from cardwidgets.drawing.controls import bar, button, checkbox, select
from cardwidgets.exercises import rules_of
from cardwidgets.language import _, ngettext
from cardwidgets.wording.rulebook import game_name, rule_title, ruleset_name

GAMES = ("avinas", "ging")


@dataclass
class Settings:
    """Every control sends "settings", or "tick" for a whole game."""

    ruleset: str = "basic"
    length: int = 10
    ticked: set[str] = field(default_factory=set)

    @property
    def rules(self) -> tuple[str, ...]:
        return tuple(rule for rule in rules_of(self.ruleset) if rule in self.ticked)

    def code(self, variant: int = 0) -> ClassCode:
        return ClassCode(self.rules, self.ruleset, self.length, variant)

    def show(self, code: ClassCode | None) -> None:
        self.ticked = set(code.rules if code else ())
        if code:
            self.ruleset, self.length = code.ruleset, code.length

    def read(self, fields: Mapping[str, str]) -> None:
        self.ticked = {rule for rule in rules_of(self.ruleset) if fields.get(rule)}
        self.ruleset = fields.get("ruleset", self.ruleset)
        self.length = int(fields.get("length", self.length))

    def tick(self, value: str) -> None:
        game, which = value.split()
        rules = {rule for rule in rules_of(self.ruleset) if rule.startswith(game)}
        self.ticked = self.ticked | rules if which == "all" else self.ticked - rules

    def draw(self) -> Node:
        rulesets = {name: ruleset_name(name) for name in RULESETS}
        lengths = {str(n): str(n) for n in range(1, MAX_LENGTH + 1)}
        short = _("There are more rules than questions, so some rules will be left out.")
        return [
            bar(
                select(_("Ruleset"), "ruleset", rulesets, self.ruleset, "settings"),
                select(_("Number of questions"), "length", lengths, self.length, "settings"),
            ),
            [self._game(game) for game in GAMES],
            p(".cs-quiet")[len(self.rules) > self.length and short],
        ]

    def _game(self, game: str) -> Node:
        rules = [rule for rule in rules_of(self.ruleset) if rule.startswith(game)]
        return fieldset(".cs-rule-choices")[
            legend[game_name(game)],
            div(".cs-columns")[
                [
                    checkbox(rule_title(rule), rule, rule in self.ticked, "settings")
                    for rule in rules
                ]
            ],
            bar(
                button(_("Tick all"), "tick", f"{game} all"),
                button(_("Untick all"), "tick", f"{game} none"),
            ),
        ]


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
