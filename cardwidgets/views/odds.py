"""Charts with sliders, for a maths class."""

from cardwidgets.avinas import odds as avinas_odds
from cardwidgets.ging.odds import combinations, whole_games
from cardwidgets.ging.odds.combinations import ways_to_ging
from cardwidgets.hosts.cells import for_cells

ClassResults = for_cells(combinations.ClassResults)
CombinationOdds = for_cells(combinations.CombinationOdds)
Convergence = for_cells(combinations.Convergence)
GameLength = for_cells(whole_games.GameLength)
NoSeven = for_cells(avinas_odds.NoSeven)
RotatedSeats = for_cells(whole_games.RotatedSeats)
SeatWorth = for_cells(whole_games.SeatWorth)
SevensDealt = for_cells(avinas_odds.SevensDealt)
ThrownIn = for_cells(avinas_odds.ThrownIn)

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
