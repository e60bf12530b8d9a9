"""Whose page it is."""

from collections.abc import Iterable

from htpy import Node, div, h2, p

from cardwidgets.drawing import bar, button
from cardwidgets.game import RULESETS
from cardwidgets.language import _
from cardwidgets.progress import Journal, Learner
from cardwidgets.progress.learner_journal import LearnerJournal

FOUR_COLOUR_SETTING = "four-colour"
RULES_SETTING = "rules"


def chosen_rules(progress: Journal) -> str:
    """The name of the ruleset that the learner is after."""
    return name if (name := progress.recall(RULES_SETTING) or "") in RULESETS else RULESETS[0]


class Owner:
    """What a drawing needs to know of the learner, so that drawing reads no database."""

    def __init__(self, progress: LearnerJournal) -> None:
        self.learner = progress.find(progress.id)
        """None if the page is nobody's, as when its learner has been removed."""
        self.everyone = progress.learners()
        self.four_colours = progress.recall(FOUR_COLOUR_SETTING) == "on"
        self.rules = chosen_rules(progress)

    @property
    def name(self) -> str:
        """Empty for the only learner here, until they give one."""
        if not self.learner:
            return ""
        return self.learner.label if len(self.everyone) > 1 else self.learner.name

    def draw_name(self) -> Node:
        if not (self.name and len(self.everyone) > 1):
            return None
        return p(".cs-quiet.cs-owner")[_("Learning now: {name}", name=self.name)]

    def draw_choice(self) -> Node:
        """What a page that is nobody's shows in place of work."""
        return div(".cs-who")[h2[_("Who is learning?")], draw_learners(self.everyone)]


def draw_learners(learners: Iterable[Learner]) -> Node:
    """Each button leads to that learner's pages."""
    return bar([button(_("I am {name}", name=each.label), "learner", each.id) for each in learners])
