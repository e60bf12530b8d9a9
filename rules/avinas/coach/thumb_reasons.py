"""Why the simple players do what they do. The course puts each reason into words."""

from enum import Enum, auto


class Reason(Enum):
    AT_RANDOM = auto()

    BID_STRONG_HAND = auto()
    BID_TO_END_MATCH = auto()
    PASS_WEAK_HAND = auto()
    PASS_OUTBID = auto()
    PASS_FOR_PARTNER = auto()
    STRONGEST_SUIT = auto()
    KNOCK_ALL_WINNERS = auto()
    NO_KNOCK = auto()
    KNOCK_BACK_SURE_TRICK = auto()
    NO_KNOCK_BACK = auto()
    STOP_TO_END_MATCH = auto()
    STOP_NOTHING_TO_GAIN = auto()

    ONLY_CARD = auto()
    DRAW_TRUMPS = auto()
    LEAD_TO_PARTNER = auto()
    CASH_WINNER = auto()
    LEAD_CHEAP = auto()
    HIDE_VALUABLE = auto()
    HIDE_CHEAP = auto()
    FEED_PARTNER = auto()
    LEAVE_TO_PARTNER = auto()
    WIN_CHEAPLY = auto()
    FIGHT_FOR_POINTS = auto()
    TRUST_SIGNAL = auto()
    SAVE_STRENGTH = auto()
    CANNOT_WIN = auto()
    OURS_EITHER_WAY = auto()
    BEST_SPARED = auto()
    DOUBTED_BY_COUNT = auto()

    GRAB_TRICK = auto()
    THROW_FEWEST_POINTS = auto()
    WITHOUT_COUNTING = auto()
    BY_EXPERIENCE = auto()
