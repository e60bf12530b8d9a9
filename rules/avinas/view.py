"""One seat's knowledge of a deal."""

from dataclasses import dataclass
from typing import NamedTuple

from rules.avinas.dealing import Held
from rules.avinas.phase import Phase
from rules.avinas.play import Trick
from rules.avinas.ruleset import Ruleset
from rules.avinas.scoring import Penalty
from rules.cards import Card, Cards, Suit


class SeenTrick(NamedTuple):
    """The trick in progress. Another player's face-down lead is None."""

    leader: int
    cards: tuple[Card | None, ...]
    face_down: bool
    signal: bool | None


@dataclass(frozen=True, slots=True)
class View:
    """All that a computer player or a browser is ever given."""

    seat: int
    ruleset: Ruleset
    dealer: int
    phase: Phase
    turn: int | None
    hand: Cards
    hand_sizes: tuple[int, ...]
    shown: tuple[Held, ...]
    """The cards that the whole table saw during the deal, in the order dealt."""
    peeked: tuple[Held, ...]
    """Those that the dealer alone looked at; empty for the other seats."""
    sevens: int
    bids: tuple[int | None, ...]
    knocks: tuple[bool, ...]
    declarer: int | None
    trump: Suit | None
    """None until it is set, and while the declarer keeps it hidden."""
    tricks: tuple[Trick, ...]
    trick: SeenTrick | None
    points: tuple[int, int]
    stopped: bool
    penalty: Penalty | None
    legal_cards: Cards
    """Empty unless this seat is to play."""
    may_lead_face_down: bool
    may_stop: bool
