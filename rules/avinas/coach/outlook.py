"""Who can win the trick in progress, as far as the seat to play can tell."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from random import Random

from rules.avinas import Play, View, ranking
from rules.avinas.knowledge import Knowledge, duty_at
from rules.avinas.sampling import Layout, sample_layouts
from rules.cards import SEATS, Card, left_of, side_of

EXAMPLES = 30


class Outlook:
    """What is sure is proved against every card that a hand may hold; what may be, by an example.

    So neither is ever claimed wrongly, and "not sure" does not mean "may lose".
    """

    def __init__(self, view: View) -> None:
        assert view.trick is not None and view.trump is not None
        self._view, self._trick, self._order = view, view.trick, ranking(view.trump)
        self._known = Knowledge(view)
        self._possible = [self._known.possible(seat) for seat in SEATS]
        self._opponents = {left_of(view.seat), left_of(view.seat, 3)}
        self.out = set[Card]().union(*(self._possible[s] for s in SEATS if s != view.seat))
        """The cards in the other hands, and a lead that lies face down."""

    def ahead(self, card: Card | None = None) -> set[int]:
        """Every seat that could be winning the trick once `card` is added to it."""
        tables = (self._table(lead, card) for lead in self._leads())
        return {left_of(self._trick.leader, self._order.winner(table)) for table in tables}

    def winners(self, play: Play) -> set[int]:
        """No seat but these can win the trick after `play`."""
        ends = (self._ends(play, lead, self._possible, self._known.held) for lead in self._leads())
        return set[int]().union(*ends)

    def sure_to_win(self, play: Play) -> bool:
        """For the seat's side, as are the next three."""
        return not self.winners(play) & self._opponents

    def sure_to_lose(self, play: Play) -> bool:
        return self.winners(play) <= self._opponents

    def may_win(self, play: Play) -> bool:
        return self._may_go_to(side_of(self._view.seat), play)

    def may_lose(self, play: Play) -> bool:
        return self._may_go_to(1 - side_of(self._view.seat), play)

    def is_partners_chance(self, play: Play) -> bool:
        """Whether a reply that is not plainly ahead may go to partner, and may be lost."""
        partner = left_of(self._view.seat, 2)
        ends = (self._ends(play, each.lead, each.hands, each.hands) for each in self._examples)
        beaten = self.ahead(play.card) != {self._view.seat}
        return beaten and any(partner in seats for seats in ends) and self.may_lose(play)

    def opponents_may_hold_trumps(self) -> bool:
        hands = (each.hands[seat] for each in self._examples for seat in self._opponents)
        return any(self._order.trump_set.intersection(hand) for hand in hands)

    @cached_property
    def _examples(self) -> list[Layout]:
        return sample_layouts(self._view, EXAMPLES, Random(0))

    def _may_go_to(self, side: int, play: Play) -> bool:
        ends = (self._ends(play, each.lead, each.hands, each.hands) for each in self._examples)
        return any(side_of(seat) == side for seats in ends for seat in seats)

    def _leads(self) -> Iterable[Card | None]:
        """What a hidden lead may be."""
        return self._possible[self._trick.leader] if None in self._trick.cards else [None]

    def _table(self, hidden: Card | None, card: Card | None) -> list[Card]:
        return list(filter(None, (hidden, *self._trick.cards, card)))

    def _ends(
        self,
        play: Play,
        hidden: Card | None,
        may_hold: Sequence[Iterable[Card]],
        must_hold: Sequence[Iterable[Card]],
    ) -> set[int]:
        """Who wins the trick, over all the ways in which the later seats can finish it."""
        order, leader, table = self._order, self._trick.leader, self._table(hidden, play.card)
        face_down = self._trick.face_down or play.face_down
        duty = duty_at(self._view, len(self._view.tricks) + 1, table[0], face_down)
        place = order.winner(table)
        ahead = {(table[place], left_of(leader, place))}
        for later in (left_of(leader, step) for step in range(len(table), len(SEATS))):
            cards = may_hold[later]
            if duty.intersection(must_hold[later]):
                cards = duty.intersection(cards)
            ahead = {
                (card, later) if order.beats(card, best) else (best, seat)
                for best, seat in ahead
                for card in cards
            }
        return {seat for _best, seat in ahead}
