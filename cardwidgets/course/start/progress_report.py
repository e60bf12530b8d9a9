"""The progress page: mastery by rule, with clean, assisted and shown answers apart."""

import math
import time
from collections.abc import Mapping

from htpy import Node, b, div, li, p, ul

from cardwidgets.course.catalogue import read_course
from cardwidgets.course.start.learner_panel import LearnerPanel, rule_link, way_to_practice
from cardwidgets.drawing import bar, figures
from cardwidgets.drawing.charts import FILLS, Bar, bar_chart, meter, stack_legend
from cardwidgets.game import games, rule_ids
from cardwidgets.language import Message, _, ngettext, pgettext
from cardwidgets.progress import Mastery
from cardwidgets.progress.days import DAY
from cardwidgets.wording.rulebook import FIRST_GAMES, GRADED, QUESTIONS, game_name, rule_title


class ProgressReport(LearnerPanel):
    describe = Message("A chart of your mastery of each rule.")

    def __init__(self) -> None:
        from cardwidgets.progress.history import diagnosis_of  # The start page does without it.

        self._course = read_course(self.host.lessons)
        self._mastery = self.progress.mastery()
        for no_rule in (FIRST_GAMES, GRADED):
            self._mastery.pop(no_rule, None)
        self._beliefs = diagnosis_of(self.progress, self.progress.id).named()

    def draw(self) -> Node:
        mastery, name = self._mastery, self.owner.name
        due = sum(each.due <= time.time() for rule, each in mastery.items() if rule in rule_ids())
        in_order = [rule for rule in dict.fromkeys((*rule_ids(), *mastery)) if rule in mastery]
        habits = [
            li[rule_link(it.rules_touched[0], self._course, it.title())] for it in self._beliefs
        ]
        return [
            name and p[b[_("Learning now: {name}", name=name)]],
            due > 0 and bar(way_to_practice(due, primary=True)),
            not mastery and p[_("Nothing to chart yet. Answer a few exercises, then come back.")],
            habits and [p[_("Your recent answers follow these mistaken rules:")], ul[habits]],
            [
                self._game(game, {rule: mastery[rule] for rule in rules})
                for game in (*games(), QUESTIONS.rstrip("."))
                if (rules := [rule for rule in in_order if rule.startswith(f"{game}.")])
            ],
        ]

    def _game(self, game: str, mastery: Mapping[str, Mastery]) -> Node:
        outcomes = (
            pgettext("answers", "Clean"),
            pgettext("answers", "Assisted"),
            pgettext("answers", "Shown"),
            pgettext("answers", "Wrong"),
        )
        head = (_("Rule"), _("Mastery"), *outcomes, _("Next review"))
        counts = {rule: (it.clean, it.assisted, it.shown, it.wrong) for rule, it in mastery.items()}
        most = max(map(sum, counts.values()))
        levels = [
            Bar(rule_title(rule), each.level, f"{each.level:.0%}") for rule, each in mastery.items()
        ]
        rows = [
            (
                [rule_link(rule, self._course), meter(counts[rule], most, FILLS)],
                f"{each.level:.0%}",
                *map(str, counts[rule]),
                _when(each.due) if rule in rule_ids() else "–",
            )
            for rule, each in mastery.items()
        ]
        return [
            p(".cs-game-name", role="heading", aria_level=2)[b[game_name(game)]],
            bar_chart(_("Mastery"), levels, most=1),
            stack_legend(outcomes),
            div(".cs-mastery")[figures(head, rows, game_name(game))],
        ]


def _when(due: float) -> str:
    days = math.ceil((due - time.time()) / DAY)
    return ngettext("in {n} day", "in {n} days", days) if days > 0 else _("due now")
