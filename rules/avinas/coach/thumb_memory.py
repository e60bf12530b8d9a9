"""What an attentive player remembers of a deal, and the rough odds that follow from it."""

from collections.abc import Iterable

from rules.avinas import View, ranking
from rules.avinas.calls import highest_bid
from rules.avinas.knowledge import Knowledge
from rules.cards import SEATS, Card


class Memory:
    """Who may still hold each card that this seat cannot see."""

    def __init__(self, view: View) -> None:
        assert view.trump is not None
        self.view = view
        self.order = ranking(view.trump)
        self._known = known = Knowledge(view)
        others = [seat for seat in SEATS if seat != view.seat]
        self.holders = {card: {seat} for seat in others for card in known.held[seat]}
        for card in known.unseen:
            self.holders[card] = {
                seat for seat in others if view.hand_sizes[seat] and card not in known.barred[seat]
            }

    def chance(self, seat: int, cards: Iterable[Card]) -> float:
        """Roughly how likely `seat` is to hold at least one of `cards`."""
        lacks_all = 1.0
        # Sorted, so that rounding does not depend on the order of a set.
        for card in sorted(cards):
            if seat in (holders := self.holders.get(card, ())):
                lacks_all *= 1 - 1 / len(holders)
        return 1 - lacks_all

    def chance_to_beat(self, seat: int, best: Card, owed: frozenset[Card]) -> float:
        """How likely `seat` is to have a legal card that beats `best`."""
        better = {card for card in self.holders if self.order.beats(card, best)}
        following = self.chance(seat, better & owed)
        free = (1 - self.chance(seat, owed)) * self.chance(seat, better - owed)
        return min(1.0, following + free)

    def count_hands(self) -> bool:
        """Narrow the holders by the bid and the size of each hand. False if they tell nothing."""
        learnt = self._count_bid()
        for seat, size in enumerate(self._known.sizes):
            possible = [holders for holders in self.holders.values() if seat in holders]
            shared = [holders for holders in possible if len(holders) > 1]
            if shared and size in (len(possible), len(possible) - len(shared)):
                learnt = True
                for holders in shared:
                    holders &= {seat} if size == len(possible) else holders - {seat}
        if learnt:
            self.count_hands()
        return learnt

    def _count_bid(self) -> bool:
        """A declarer still holds the trumps that were bid and have not been played."""
        view, seat = self.view, self.view.declarer
        if not view.bids or seat is None or seat == view.seat:
            return False
        owed = highest_bid(view.bids) - len(self.order.trump_set & self._known.played[seat])
        possible = {card for card, holders in self.holders.items() if seat in holders}
        trumps = possible & self.order.trump_set
        certain = [card for card in trumps if owed == len(trumps) and len(self.holders[card]) > 1]
        excluded = possible - trumps if owed == view.hand_sizes[seat] > 0 else set()
        for card in certain:
            self.holders[card] = {seat}
        for card in excluded:
            self.holders[card].discard(seat)
        return bool(certain or excluded)
