"""One seat's knowledge of a deal."""

from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from rules.avinas import calls
from rules.avinas.actions import Action, Bid, ChooseTrump, Knock, Play, Stop
from rules.avinas.dealing import Held
from rules.avinas.phase import Phase
from rules.avinas.play import Trick
from rules.avinas.ruleset import Ruleset
from rules.avinas.scoring import Penalty
from rules.cards import Card, Cards, Suit
from rules.display import html_of
from rules.errors import IllegalAction, Refusal

if TYPE_CHECKING:
    from rules.avinas.deal import Deal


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

    _repr_html_ = html_of

    @property
    def legal_actions(self) -> tuple[Action, ...]:
        """All that this seat may do. Out of its turn, that is a stop at most."""
        turn = self._turn_actions() if self.seat == self.turn else []
        return (*turn, Stop(self.seat)) if self.may_stop else tuple(turn)

    def sample(self, rng: Random) -> "Deal":
        """A deal that this seat cannot tell from the real one, with the hidden cards at random."""
        from rules.avinas.sampling import sample_deal  # Here, since a deal makes views.

        return sample_deal(self, rng)

    def _turn_actions(self) -> list[Action]:
        match self.phase:
            case Phase.BIDDING:
                return [Bid(None), *map(Bid, calls.legal_bids(self.hand, self.bids))]
            case Phase.CHOOSING_TRUMP:
                suits = calls.legal_trumps(self.hand, calls.highest_bid(self.bids))
                return [*map(ChooseTrump, suits)]
            case Phase.KNOCKING:
                return [Knock(False), Knock(True)]
        signals = (None, True, False) if self.may_lead_face_down else ()
        face_down = (Play(card, True, signal) for card in self.legal_cards for signal in signals)
        return [*map(Play, self.legal_cards), *face_down]


def check_to_act(view: View) -> None:
    if view.turn != view.seat:
        raise IllegalAction(Refusal.WRONG_PHASE if view.turn is None else Refusal.OUT_OF_TURN, None)


def check_legal(view: View, action: Action | None) -> None:
    legal = view.legal_actions
    if action is not None and (Stop(view.seat) if action == Stop() else action) not in legal:
        raise ValueError(f"{action} is not among the view's legal actions")
