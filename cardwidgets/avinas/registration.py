"""Avinas as the shared code knows it. Every page imports this, so it imports nothing of weight."""

from cardwidgets.game import Game, register
from cardwidgets.language import _
from rules.ids import AVINAS_BASIC, AVINAS_TRADITIONAL, ONLY_IN

register(
    Game(
        id="avinas",
        number=0,
        name=lambda: _("Avinas"),
        rules=AVINAS_BASIC + AVINAS_TRADITIONAL,
        only_in=ONLY_IN,
    )
)
