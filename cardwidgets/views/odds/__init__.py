"""Charts with sliders, for a maths class."""

from cardwidgets.views.odds.combinations import (
    ClassResults,
    CombinationOdds,
    Convergence,
    ways_to_ging,
)
from cardwidgets.views.odds.ging_game import GameLength, RotatedSeats, SeatWorth
from cardwidgets.views.odds.sevens import NoSeven, SevensDealt, ThrownIn

__all__ = [
    "ClassResults",
    "CombinationOdds",
    "Convergence",
    "GameLength",
    "NoSeven",
    "RotatedSeats",
    "SeatWorth",
    "SevensDealt",
    "ThrownIn",
    "ways_to_ging",
]
