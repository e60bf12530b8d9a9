"""What one seat can tell for certain about the other hands."""

from collections.abc import Iterator

from rules.avinas.order import PACK, ranking
from rules.avinas.play import Turn
from rules.avinas.view import View
from rules.cards import SEATS, Card, left_of


class Knowledge:
    """Another player's face-down lead counts as still in that player's hand."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.played: list[set[Card]] = [set() for _ in SEATS]
        self.barred: list[set[Card]] = [set() for _ in SEATS]
        """What each seat would have had to play, had it held any."""
        self.sizes = list(view.hand_sizes)
        for seat, card, duty in _plays(view):
            if card is None:
                self.sizes[seat] += 1
            else:
                self.played[seat].add(card)
            if card not in duty:
                self.barred[seat] |= duty
        self.held: list[set[Card]] = [set() for _ in SEATS]
        self.held[view.seat].update(view.hand)
        for seat, card in (*view.shown, *view.peeked):
            if card not in self.played[seat]:
                self.held[seat].add(card)
        placed = set[Card]().union(*self.played, *self.held)
        self.unseen = tuple(card for card in PACK if card not in placed)

    def room(self, seat: int) -> int:
        """How many of the unseen cards `seat` holds."""
        return self.sizes[seat] - len(self.held[seat])

    def possible(self, seat: int) -> set[Card]:
        """A set that includes every card that `seat` may hold."""
        unseen = set(self.unseen) - self.barred[seat] if self.room(seat) else set()
        return self.held[seat] | unseen


def duty_at(view: View, number: int, lead: Card | None, face_down: bool) -> frozenset[Card]:
    """What must be played, if held, to this lead of trick `number`."""
    assert view.trump is not None
    # The duty after a face-down lead does not depend on the card.
    played = (lead or PACK[0],)
    return Turn(view.ruleset, ranking(view.trump), number, (), played, face_down).duty().cards


def _plays(view: View) -> Iterator[tuple[int, Card | None, frozenset[Card]]]:
    """Who played which card under what duty, from the first lead on."""
    if view.trump is None:
        return
    for number, trick in enumerate((*view.tricks, view.trick), 1):
        if trick is None or not trick.cards:
            continue
        lead, *replies = trick.cards
        yield trick.leader, lead, Turn(view.ruleset, ranking(view.trump), number, ()).duty().cards
        duty = duty_at(view, number, lead, trick.face_down)
        for step, card in enumerate(replies, 1):
            yield left_of(trick.leader, step), card, duty
