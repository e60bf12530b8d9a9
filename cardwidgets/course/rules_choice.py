"""Asking a learner which rules they are after."""

from htpy import Node, b, div, p

from cardwidgets.drawing.controls import bar, button
from cardwidgets.game import RULESETS
from cardwidgets.language import _
from cardwidgets.panel.owner import RULES_SETTING
from cardwidgets.panel.panel import Event, Panel
from cardwidgets.wording.rulebook import ruleset_name


class RulesChoice:
    """A part of `panel`. The whole page opens afresh for the rules that are chosen."""

    def __init__(self, panel: Panel) -> None:
        self._panel = panel

    def on_rules(self, event: Event) -> None:
        self._panel.progress.remember(RULES_SETTING, event.value)
        self._panel.progress.remember("practice-ruleset", event.value)
        self._panel.holder.reopen_neighbours()
        self._panel.holder.reopen()

    def draw(self) -> Node:
        chosen, question = self._panel.owner.rules, _("Which rules are you after?")
        choices = [button(ruleset_name(it), "rules", it, pressed=it == chosen) for it in RULESETS]
        about = _(
            "The basic rules are the short game of the books. The traditional ones are Avinas "
            "as it is played in Lithuania. Your lessons, tables, practice and tests will follow."
        )
        return div(".cs-rules-choice")[
            b[question], bar(choices, label=question), p(".cs-quiet")[about]
        ]
