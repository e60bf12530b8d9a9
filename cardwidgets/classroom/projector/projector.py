"""The projector: slides of a numbered deal, large enough for the back of the room."""

import time
from pathlib import Path

from htpy import Node, div, span, strong

from cardwidgets.classroom.projector.slide import CardGroup, Slide, slides_of
from cardwidgets.drawing import Look, draw_card, forms
from cardwidgets.drawing.controls import bar, button, full_screen_button, select, text_field
from cardwidgets.exercises.deal_numbers import LAST_DEAL_NUMBER
from cardwidgets.exercises.form_fields import whole_number
from cardwidgets.game import games
from cardwidgets.language import _
from cardwidgets.panel import Draft, Event, Panel
from cardwidgets.play.kept_games import fingerprint
from cardwidgets.wording.rulebook import game_name, ruleset_name

RESUME_SECONDS = 15 * 60
"""A reload returns to the slide on show, but the next class starts from the beginning."""


class Projector(Panel):
    """Shows the deals with these numbers in turn, and then those that follow the last."""

    scripts = (Path(__file__).with_name("projector.js"),)
    personal = False
    opens_alike = True

    def __init__(self, game: str, *numbers: int, rules: str = "basic") -> None:
        self.planned = [whole_number(str(n), _("Deal number"), 1) for n in numbers or (1,)]
        self._first_game = game
        plan = ".".join(map(str, (game, rules, *self.planned)))
        self.key = f"Projector.{fingerprint(plan)}"
        self._load(game, rules, self.planned[0])
        left = self.recall_draft(watch=False)
        if left and 0 <= time.time() - left["time"] < RESUME_SECONDS:
            self._load(left["game"], left["rules"], left["number"])
            self._go(min(left["at"], len(self.slides) - 1))

    def describe(self) -> str:
        game = game_name(self._first_game)
        return _("Projector. {game}, deal numbers: {numbers}.", game=game, numbers=self.planned)

    def draft(self) -> Draft:
        shown = {"game": self.game, "rules": self.rules, "number": self.number}
        return {**shown, "at": self.at, "time": self._moved}

    def state(self) -> object:
        return self.game, self.rules, self.number

    @property
    def slide(self) -> Slide:
        return self.slides[self.at]

    def on_next(self, event: Event) -> None:
        if self.at + 1 < len(self.slides):
            self._go(self.at + 1)
        else:
            self.on_deal(event)

    def on_back(self, event: Event) -> None:
        if self.at:
            self._go(self.at - 1)
        elif (number := self._neighbour(-1)) is not None:
            self._load(self.game, self.rules, number)
            self._go(len(self.slides) - 1)

    def on_skip(self, event: Event) -> None:
        later = (at for at in self._chapter_starts() if at > self.at)
        self._go(next(later, len(self.slides) - 1))

    def on_rewind(self, event: Event) -> None:
        self._go(max((at for at in self._chapter_starts() if at < self.at), default=0))

    def on_deal(self, event: Event) -> None:
        if (number := self._neighbour(+1)) is not None:
            self._load(self.game, self.rules, number)

    def on_choose(self, event: Event) -> None:
        fields = event.fields
        number = whole_number(fields["number"], _("Deal number"), 1)
        self._load(fields["game"], fields["rules"], number)

    def _neighbour(self, step: int) -> int | None:
        """The deal before or after this one: in the plan if it has one there, else by number."""
        plan = self.planned
        if self.number in plan and (place := plan.index(self.number) + step) < len(plan):
            return plan[place] if place >= 0 else None
        number = self.number + step
        return number if 1 <= number <= LAST_DEAL_NUMBER else None

    def _chapter_starts(self) -> list[int]:
        chapters = [slide.chapter for slide in self.slides]
        return [at for at, each in enumerate(chapters) if not at or each != chapters[at - 1]]

    def _load(self, game: str, rules: str, number: int) -> None:
        self.slides = slides_of(game, rules, number)
        self.game, self.rules, self.number = game, rules, number
        self._go(0)

    def _go(self, at: int) -> None:
        self.at, self._moved = at, time.time()
        self.say(self.slide.text, "info" if self.slide.asks else "right")

    def draw(self) -> Node:
        slide = self.slide
        facts = (_("Deal no. {number}", number=self.number), *slide.facts)
        sizes = [len(group.cards) for group in slide.groups]
        classes = [
            "cs-stage",
            f"cs-groups-{len(slide.groups)}",
            bool(slide.hand) and "cs-with-hand",
            set(sizes) == {2} and "cs-pairs",
            len(sizes) == 4 and min(sizes) > 2 and "cs-four-hands",
        ]
        return div(".cs-projector")[
            div(class_=classes)[
                div(".cs-facts")[[span[fact] for fact in facts]],
                div(".cs-groups")[[_draw_group(group) for group in slide.groups]],
                _draw_group(slide.hand) if slide.hand else None,
            ]
        ]

    def draw_footer(self) -> Node:
        last = self.at + 1 == len(self.slides)
        onward = _("Next deal") if last else _("Reveal") if self.slide.asks else _("Next question")
        names = {game.id: game.name() for game in games().values() if game.slides}
        place = f"{ruleset_name(self.rules)} · {self.at + 1}/{len(self.slides)}"
        return [
            div(".cs-remote")[
                bar(
                    button(_("Step back"), "back", repeats=True),
                    # One key for all three labels, so that the focus stays on it.
                    button(onward, "next", primary=True),
                    button(_("Earlier part"), "rewind"),
                    button(_("Later part"), "skip"),
                    button(_("Skip this deal"), "deal"),
                    full_screen_button(),
                ),
                span(".cs-quiet")[place],
            ],
            div(".cs-setup")[
                bar(
                    select(_("Game"), "game", names, self.game, "choose"),
                    forms.named_rules_field(self.rules, "choose"),
                    text_field(
                        _("Deal number"), "number", self.number, action="choose", numeric=True
                    ),
                    button(_("Show this deal"), "choose"),
                )
            ],
        ]


def _draw_group(group: CardGroup) -> Node:
    look = Look(marks=dict.fromkeys(group.lit or (), "right"), badges=group.badges)
    classes = ["cs-group", group.active and "cs-active", group.lit is not None and "cs-dimming"]
    return div(class_=classes, role="group", aria_label=group.name)[
        div(".cs-group-name")[strong[group.name], " ", span[group.note]],
        div(".cs-group-cards")[[draw_card(card, look) for card in group.cards]],
    ]
