"""Whose page it is, and the question that is asked when another learner has been chosen."""

from htpy import Node, div, p

from cardwidgets.drawing.controls import bar, button
from cardwidgets.language import _
from cardwidgets.panel.host import Host, Message
from cardwidgets.progress import Learner

FOUR_COLOUR_SETTING = "four-colour"


class Owner:
    """It holds what a drawing needs to know of the learner, so that drawing reads no database."""

    def __init__(self, host: Host, learner: str | None = None) -> None:
        self._host = host
        self._agreed = host.chosen().id
        """The choice that this page knows of, and has followed or declined."""
        self.progress = host.logbook(learner or self._agreed)
        self.newcomer: Learner | None = None
        """Chosen elsewhere, and not yet asked about."""
        self.held: Message | None = None
        """What was done on the page meanwhile."""
        self.look_again()

    def look_again(self) -> None:
        chosen, self.learner = self._host.chosen(), self.progress.find(self.progress.id)
        self.newcomer = chosen
        if self.learner and chosen.id in (self.learner.id, self._agreed):
            self._agreed, self.newcomer = chosen.id, None
        self.four_colours = self.progress.recall(FOUR_COLOUR_SETTING) == "on"
        self.everyone = self.progress.learners()

    @property
    def name(self) -> str:
        """Empty for the only learner here, until they give one."""
        if not self.learner:
            return ""
        return self.learner.label if len(self.everyone) > 1 else self.learner.name

    def stay(self) -> Message | None:
        """Decline the newcomer, and give back what was waiting for an answer."""
        if self.newcomer and self.learner:
            self._agreed, self.newcomer = self.newcomer.id, None
        held, self.held = self.held, None
        return None if self.newcomer else held

    def draw_name(self) -> Node:
        if not (self.name and len(self.everyone) > 1):
            return None
        return p(".cs-quiet.cs-owner")[_("Learning now: {name}", name=self.name)]

    def draw_question(self) -> Node:
        if not self.newcomer:
            return None
        new, old = self.newcomer.label, self.learner.label if self.learner else ""
        if old:
            text = _(
                "This page is open for {old}, but {new} has been chosen since.", old=old, new=new
            )
        else:
            text = _("The learner who opened this page has been removed.")
        question = _("Nothing more is saved until you say who you are.")
        return div(".cs-note.cs-who", role="alert", tabindex=-1, data_focus="take", data_key="who")[
            p[text, " ", question],
            bar(
                button(_("I am {name}", name=new), "follow", self.newcomer.id, primary=True),
                old and button(_("I am {name}", name=old), "stay"),
            ),
        ]
