"""What the first games share: each rule is told once, when the play first needs it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, TypeVar

from htpy import Node, b, li, progress, span, ul
from markupsafe import Markup

from cardwidgets.drawing import bar, button, fold, link_button
from cardwidgets.exercises.deal_numbers import random_deal_number
from cardwidgets.language import _, solo_names
from cardwidgets.panel import Draft, Event, Panel, Tone
from cardwidgets.progress import Attempt
from cardwidgets.wording import sentences
from cardwidgets.wording.rulebook import FIRST_GAMES


@dataclass(kw_only=True)
class FirstGameScript:
    """The fields are JSON values, and are all that a reload needs."""

    number: int = 0
    """Of the cards. 0 stands for those chosen for a first game."""
    met: list[str] = field(default_factory=list)
    """The ideas told so far."""
    fresh: list[str] = field(default_factory=list)
    """Those of them that are new since the learner's last click."""

    def ideas(self) -> dict[str, str]:
        """In the order in which they build on each other. A word in *stars* is being explained."""
        raise NotImplementedError

    def needs(self) -> Iterable[str]:
        """The ideas without which the table or `remark` would not be understood."""
        raise NotImplementedError

    def remark(self) -> str:
        """What has just happened, or what to do."""
        raise NotImplementedError

    @property
    def is_over(self) -> bool:
        raise NotImplementedError

    def written(self) -> dict[str, Any]:
        """The constructor's arguments."""
        return {name: value for name, value in vars(self).items() if name != "live"}

    def learn(self, *ideas: str) -> None:
        new = [idea for idea in ideas if idea not in self.met]
        self.met, self.fresh = self.met + new, self.fresh + new

    def told(self, ideas: list[str]) -> list[str]:
        return [text for idea, text in self.ideas().items() if idea in ideas]


R = TypeVar("R", bound=FirstGameScript)


class FirstGamePanel(Panel, Generic[R]):
    """A few words above a table, and the way on once it is finished."""

    opens_alike = True

    exercise_id: ClassVar[str]
    lessons: ClassVar[str]
    """The first of the game's rule lessons."""
    kind: type[R]

    def __init__(self) -> None:
        self.name_players(solo_names(self.owner.name, 0))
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
