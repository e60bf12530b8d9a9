"""Charts with sliders, for a maths class."""

from cardwidgets.avinas.odds import NoSeven, SevensDealt, ThrownIn
from cardwidgets.ging.odds.combinations import (
    ClassResults,
    CombinationOdds,
    Convergence,
    ways_to_ging,
)
from cardwidgets.ging.odds.whole_games import GameLength, RotatedSeats, SeatWorth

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
