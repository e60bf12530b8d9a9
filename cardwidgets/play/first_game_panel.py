"""The page of a first game: a few words above a table, and the way on once it is finished."""

from typing import ClassVar, Generic, TypeVar

from htpy import Node, b, li, progress, span, ul
from markupsafe import Markup

from cardwidgets.drawing.controls import bar, button, link_button
from cardwidgets.drawing.forms import fold
from cardwidgets.exercises.deal_numbers import random_deal_number
from cardwidgets.language import _
from cardwidgets.panel.drafts import Draft
from cardwidgets.panel.panel import Event, Panel, Tone
from cardwidgets.play.first_game_script import FirstGameScript
from cardwidgets.progress import Attempt
from cardwidgets.wording import sentences
from cardwidgets.wording.rulebook import FIRST_GAMES

R = TypeVar("R", bound=FirstGameScript)


class FirstGamePanel(Panel, Generic[R]):
    opens_alike = True

    exercise_id: ClassVar[str]
    lessons: ClassVar[str]
    """The first of the game's rule lessons."""
    kind: type[R]

    def __init__(self) -> None:
        self.script = self.kind(**self.recall_draft())
        self.tell()

    def draft(self) -> Draft:
        return self.script.written()

    def tell(self) -> None:
        """Say how things stand, with whatever must be explained for that."""
        raise NotImplementedError

    def speak(self, tone: Tone = "info", before: str = "", after: str = "") -> None:
        script = self.script
        script.learn(*script.needs())
        lines = filter(None, (sentences(before, *script.told(script.fresh)), after))
        self.say(Markup(" ").join(span(".cs-line")[_emphasised(line)] for line in lines), tone)
        if script.is_over and not self.progress.solved(self.exercise_id):
            self.progress.record(
                Attempt(
                    exercise=self.exercise_id, rule=FIRST_GAMES, task="", answer="", correct=True
                )
            )

    def on_new(self, event: Event) -> None:
        if self.script.is_over:
            self.script = self.kind(number=random_deal_number(), met=self.script.met)
            self.tell()

    def on_restart(self, event: Event) -> None:
        self.script = self.kind()
        self.tell()

    def draw_bar(self, done: int, total: int) -> Node:
        return progress(
            ".cs-way", role="progressbar", value=done, max=total, aria_label=_("How far you are")
        )

    def draw_way_on(self) -> Node:
        if not self.script.is_over:
            return bar(button(_("Go on"), "next", primary=True, focus="heir"))
        return bar(
            button(_("New cards"), "new", primary=True, focus="heir"),
            link_button(_("The rules in depth"), self.lessons),
        )

    def draw_footer(self) -> Node:
        script = self.script
        rules = ul(".cs-so-far")[[li[_emphasised(text)] for text in script.told(script.met)]]
        again = bar(button(_("Start from the beginning"), "restart"))
        return fold(_("The rules so far"), "so-far", rules, again)


def _emphasised(text: str) -> Node:
    return [b[part] if at % 2 else part for at, part in enumerate(text.split("*"))]
