"""The stages of a deal."""

from enum import Enum, auto


class Phase(Enum):
    BIDDING = auto()
    CHOOSING_TRUMP = auto()
    KNOCKING = auto()
    PLAYING = auto()
    OVER = auto()
    THROWN_IN = auto()
