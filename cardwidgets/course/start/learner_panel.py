"""What the panels that show a learner's standing share."""

from collections.abc import Sequence

from htpy import Node, a, b, div, p

from cardwidgets.course.catalogue import PRACTICE_PAGE, Lesson, lesson_on
from cardwidgets.drawing import bar, button, link_button
from cardwidgets.game import RULESETS, games
from cardwidgets.language import _, ngettext
from cardwidgets.panel import Event, Panel
from cardwidgets.panel.owner import RULES_SETTING
from cardwidgets.wording import sentences
from cardwidgets.wording.rulebook import rule_title, ruleset_name


class LearnerPanel(Panel):
    """Shows what the learner has done on other pages."""

    shows_owner = False  # The page names the learner once, at its top.

    def on_return(self, event: Event) -> None:
        self.holder.reopen()

    def on_rules(self, event: Event) -> None:
        """The whole page opens afresh for the rules that are chosen."""
        for key in (RULES_SETTING, "practice-ruleset"):
            self.progress.remember(key, event.value)
        self.holder.reopen_neighbours()
        self.holder.reopen()

    def draw_rules_choice(self) -> Node:
        chosen, question = self.owner.rules, _("Which rules are you after?")
        choices = [button(ruleset_name(it), "rules", it, pressed=it == chosen) for it in RULESETS]
        about = sentences(
            _("The basic rules are the short game of the books."),
            *(game.tradition() for game in games().values()),
            _("Your lessons, tables, practice and tests will follow."),
        )
        return div(".cs-rules-choice")[
            b[question], bar(choices, label=question), p(".cs-quiet")[about]
        ]


def link(lesson: Lesson | None, text: str = "") -> Node:
    """Plain text where the lesson is not there."""
    return a(href=lesson.file)[text or lesson.title] if lesson else text


def way_to_practice(due: int, primary: bool = False) -> Node:
    text = ngettext("Practise: {n} rule is due", "Practise: {n} rules are due", due)
    return due > 0 and link_button(text, PRACTICE_PAGE, primary=primary)


def rule_link(rule: str, course: Sequence[Lesson], text: str = "") -> Node:
    """To the rule's lesson."""
    return link(lesson_on(rule, course), text or rule_title(rule))
