"""The card that a visitor plays on the start page."""

from htpy import Node, b, div, p

from cardwidgets.course.catalogue import FIRST_CARD
from cardwidgets.drawing import link_button
from cardwidgets.exercises import parse_task
from cardwidgets.exercises.draw_scene import draw_scene
from cardwidgets.exercises.exercise_panel import Exercise
from cardwidgets.game import game_of
from cardwidgets.language import Message, _


class FirstCard(Exercise):
    """Where the cards are all of one plain suit, it says nothing of trumps, and needs no hint."""

    label = Message("A first taste of Avinas")

    def __init__(self, position: str) -> None:
        task = parse_task(position)
        self._plain = (task.kind, task.rule) == ("highest", "avinas.plain-order")
        super().__init__(FIRST_CARD, task)

    def picture(self) -> Node:
        return self._draw_plainly(live=False) if self._plain else super().picture()

    def draw(self) -> Node:
        return self._draw_plainly(live=True) if self._plain else super().draw()

    def _draw_plainly(self, live: bool) -> Node:
        scene = self.task.scene()._replace(facts=())
        question = _("In Avinas the ten beats the king. Pick the strongest of these cards.")
        return div(".cs-task")[
            p(".cs-prompt", style="margin:0 0 4px")[b[question]],
            draw_scene(scene, self._look()) if live else draw_scene(scene),
        ]

    def help_controls(self) -> Node:
        return None if self._plain else super().help_controls()

    def next_controls(self) -> Node:
        page = game_of("avinas").first_page
        return link_button(_("Now play a whole deal"), page, primary=True, focus="heir")
