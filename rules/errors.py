"""What the engine refuses. Errors carry fields, so that callers can word them in any language."""

from dataclasses import KW_ONLY, dataclass
from enum import Enum

from rules.cards import Card, Cards, format_cards


class Unreadable(Enum):
    UNKNOWN_WORD = "not a rank or a suit"
    NO_SUIT = "a rank with no suit"
    NO_RANK = "a suit with no rank"
    AMBIGUOUS = "can be read in two ways"
    REPEATED = "the same card twice"
    NOT_ONE_CARD = "not exactly one card"
    NOT_A_SUIT = "not a suit"
    TOO_LONG = "text too long"


@dataclass(eq=False, repr=False)
class NotationError(ValueError):
    """Text that cannot be read as cards. `piece` is the part at fault, as typed."""

    reason: Unreadable
    piece: str

    def __str__(self) -> str:
        return f"{self.reason.value}: {self.piece!r}"


class Refusal(Enum):
    NOT_IN_PACK = "not in this game's pack"
    REPEATED_CARD = "the same card twice"
    WRONG_CARD_COUNT = "wrong number of cards"
    WRONG_PLAYER_COUNT = "the game is for four players"
    NO_SUCH_SEAT = "no such seat or side"
    WRONG_PHASE = "not possible at this point of the deal"
    OUT_OF_TURN = "another player is to act"
    NOT_HELD = "the player does not hold this card"
    MUST_LEAD_TRUMP = "must lead a trump"
    MUST_FOLLOW = "must follow the suit led"
    MUST_PLAY_TRUMP = "must play a trump"
    ONLY_LEAD_FACE_DOWN = "only a lead may be face down"
    MUST_LEAD_FACE_UP = "this lead must be face up"
    SIGNAL_FACE_UP = "a signal goes only with a face-down lead"
    BAD_SIGNAL = "a signal is True, False or None"
    BID_TOO_LOW = "bid too low"
    OVERBID = "bid longer than any trump suit held"
    SUIT_TOO_SHORT = "this suit gives fewer trumps than were bid"
    NO_STOPPING = "only a no-sevens game can be stopped"
    STOP_MID_TRICK = "play stops only between tricks"
    DEFENDER_STOPS = "only a declaring player may stop"
    IMPOSSIBLE_POINTS = "no deal gives these card points"
    IMPOSSIBLE_PENALTY = "no deal gives this penalty"
    GAME_OVER = "the game is over"
    TOO_FEW_CHIPS = "too few chips to start"
    TOO_FEW_DEALS = "a game has at least one deal"


@dataclass(eq=False, repr=False)
class IllegalAction(ValueError):
    """An action that the rules forbid.

    `rule` is the id of the rule broken, where one applies. `cards` are the cards at fault,
    `instead` those that would have been legal, `lead` the card led where that matters,
    `given` a number at fault and `limit` the bound that it broke.
    """

    reason: Refusal
    rule: str | None
    cards: Cards = ()
    _: KW_ONLY
    instead: Cards = ()
    lead: Card | None = None
    given: int | None = None
    limit: int | None = None

    def __str__(self) -> str:
        parts = [self.reason.value + (f" ({self.rule})" if self.rule else "")]
        if self.cards:
            parts.append(f"refused: {format_cards(self.cards)}")
        if self.instead:
            parts.append(f"legal: {format_cards(self.instead)}")
        if self.given is not None:
            parts.append(f"given: {self.given}")
        if self.limit is not None:
            parts.append(f"limit: {self.limit}")
        return "; ".join(parts)
