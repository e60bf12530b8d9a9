"""Ging as the shared code knows it. Every page imports this, so it imports nothing of weight."""

from cardwidgets.game import Game, register
from cardwidgets.language import pgettext
from rules.ids import GING_BASIC, GING_TRADITIONAL, ONLY_IN

register(
    Game(
        id="ging",
        number=1,
        name=lambda: pgettext("the game", "Ging"),
        rules=GING_BASIC + GING_TRADITIONAL,
        only_in=ONLY_IN,
    )
)
