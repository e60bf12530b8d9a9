"""Ging as the shared code knows it. Every page imports this, so it imports nothing of weight."""

from cardwidgets.game import Game, register
from cardwidgets.language import _, pgettext
from rules.ids import GING_BASIC, GING_TRADITIONAL, ONLY_IN

_HERE = "cardwidgets.ging"
_EXERCISES = f"{_HERE}.exercises"

register(
    Game(
        id="ging",
        number=1,
        name=lambda: pgettext("the game", "Ging"),
        rules=GING_BASIC + GING_TRADITIONAL,
        only_in=ONLY_IN,
        rulebook=f"{_HERE}.rulebook:RULES",
        kinds={
            "strangers": f"{_EXERCISES}.setup:Strangers",
            "stake": f"{_EXERCISES}.setup:Stake",
            "draw": f"{_EXERCISES}.setup:Draw",
            "eldest": f"{_EXERCISES}.setup:Eldest",
            "total": f"{_EXERCISES}.one_hand:Total",
            "count": f"{_EXERCISES}.one_hand:Count",
            "combination": f"{_EXERCISES}.one_hand:FindCombination",
            "pay-suit": f"{_EXERCISES}.showdown:PaySuit",
            "sweeper": f"{_EXERCISES}.showdown:Sweeper",
            "payout": f"{_EXERCISES}.showdown:Payout",
            "end": f"{_EXERCISES}.setup:End",
        },
        pack="rules.ging:PACK",
        misconceptions=f"{_EXERCISES}.misconceptions:ALL",
        first_page="10-ging-first-game.ipynb",
        invitation=lambda: _("Play a real game in ten minutes"),
        exercise_panels={"FirstGame": "ging-first-game"},
        table_page="41-ging-table.ipynb",
        trainer_page="15-ging-trainer.ipynb",
        reference=f"{_HERE}.reference:NOTES",
        slides=f"{_HERE}.slides:ging_slides",
        replay=f"{_HERE}.replay:GingReplay",
        dispute=f"{_HERE}.disputes:GingDispute",
        shared=f"{_HERE}.table.shared:SharedGing",
        challenges=f"{_HERE}.challenges:CHALLENGES",
    )
)
