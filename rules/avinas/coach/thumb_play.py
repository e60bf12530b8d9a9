"""Rules of thumb for choosing a card."""

from math import prod

from rules.avinas import Play, View
from rules.avinas.coach.thumb_memory import Memory
from rules.avinas.coach.thumb_reasons import Reason
from rules.avinas.knowledge import duty_at
from rules.avinas.order import card_points, is_valuable
from rules.avinas.player import Decision
from rules.cards import Card, Cards, left_of, side_of

SAFE = 0.5
"""A card that holds the trick this often is treated as a winner."""
RICH = 10
"""A trick with this many card points is worth a fight."""
_EXPECTS_TRICK = {
    Reason.DRAW_TRUMPS,
    Reason.CASH_WINNER,
    Reason.WIN_CHEAPLY,
    Reason.FEED_PARTNER,
    Reason.OURS_EITHER_WAY,
}


def choose_card(view: View) -> Decision:
    assert view.trick is not None
    if len(view.legal_cards) == 1:
        return Decision(Play(view.legal_cards[0]), Reason.ONLY_CARD)
    thinker = _Thinker(view)
    decision = thinker.follow() if view.trick.cards else thinker.lead()
    if decision.reason in _EXPECTS_TRICK and thinker.count_says_otherwise(decision):
        return Decision(decision.action, Reason.DOUBTED_BY_COUNT)
    return decision


class _Thinker:
    def __init__(self, view: View) -> None:
        assert view.trick is not None
        self.view = view
        self.trick = view.trick
        self.memory = Memory(view)
        self.order = self.memory.order
        self.number = len(view.tricks) + 1
        self.legal = self.order.sort(view.legal_cards)
        self.partner = left_of(view.seat, 2)
        self.opponents = (left_of(view.seat), left_of(view.seat, 3))
        self.waiting = [left_of(view.seat, n) for n in range(1, 4 - len(self.trick.cards))]
        self.tricks_matter = any(view.knocks)

    def lead(self) -> Decision:
        winners = tuple(card for card in self.legal if self._holds(card) >= SAFE)
        top_trumps = tuple(filter(self.order.is_trump, winners))
        trumps_out = any(self.memory.chance(seat, self.order.trumps) for seat in self.opponents)
        if top_trumps and trumps_out:
            return Decision(Play(max(top_trumps, key=self._holds)), Reason.DRAW_TRUMPS)
        if winners:
            plain = tuple(card for card in winners if card not in top_trumps)
            return Decision(Play(self._richest(plain or winners)), Reason.CASH_WINNER)
        rich = self._richest(self.legal)
        if is_valuable(rich) and self._partner_can_win():
            if self.view.may_lead_face_down:
                return Decision(Play(rich, face_down=True, signal=True), Reason.HIDE_VALUABLE)
            if self.order.is_trump(rich):
                return Decision(Play(rich), Reason.LEAD_TO_PARTNER)
        cheap = self._cheapest(self.legal)
        if self.view.may_lead_face_down:
            valuable = is_valuable(cheap)
            reason = Reason.HIDE_VALUABLE if valuable else Reason.HIDE_CHEAP
            return Decision(Play(cheap, face_down=True, signal=valuable), reason)
        return Decision(Play(cheap), Reason.LEAD_CHEAP)

    def follow(self) -> Decision:
        best, ours = self._winning()
        if best and ours and self._holds(best) >= SAFE:
            gift = self._richest(self.legal)
            if self._takes(gift, best):
                return Decision(Play(gift), Reason.OURS_EITHER_WAY)
            reason = Reason.FEED_PARTNER if is_valuable(gift) else Reason.LEAVE_TO_PARTNER
            return Decision(Play(gift), reason)
        takers = tuple(card for card in self.legal if self._takes(card, best))
        safe = tuple(card for card in takers if self._holds(card) >= SAFE)
        signalled = bool(self.trick.signal)
        at_stake = card_points(filter(None, self.trick.cards)) + RICH * signalled
        cheap = self._cheapest(self.legal)
        fighters = tuple(card for card in takers if not is_valuable(card)) or takers
        if safe:
            card = self._richest(safe)
            spends_trump = self.order.is_trump(card) and not self.order.is_trump(cheap)
            if not (
                spends_trump and at_stake + card_points([card, cheap]) <= 3 and self._may_duck()
            ):
                keeps_higher = any(self.order.beats(other, card) for other in self.legal)
                reason = Reason.WIN_CHEAPLY if keeps_higher else Reason.CASH_WINNER
                return Decision(Play(card), Reason.TRUST_SIGNAL if signalled else reason)
        elif fighters and (at_stake >= RICH or self.tricks_matter):
            reason = Reason.TRUST_SIGNAL if signalled else Reason.FIGHT_FOR_POINTS
            return Decision(Play(fighters[0]), reason)
        # Against a hidden lead even a plain card may turn out to win.
        stays_under = best is not None and cheap not in takers
        if stays_under and ours:
            return Decision(Play(cheap), Reason.LEAVE_TO_PARTNER)
        if stays_under and not takers:
            return Decision(Play(cheap), Reason.CANNOT_WIN)
        ducks = takers and cheap not in takers and not is_valuable(cheap)
        return Decision(Play(cheap), Reason.SAVE_STRENGTH if ducks else Reason.BEST_SPARED)

    def count_says_otherwise(self, decision: Decision) -> bool:
        """The choice ignores the bid and the sizes of the hands, but its reason must not."""
        assert isinstance(decision.action, Play)
        card = (
            self._winning()[0] if decision.reason is Reason.FEED_PARTNER else decision.action.card
        )
        assert card is not None
        return self.memory.count_hands() and self._holds(card) < SAFE

    def _may_duck(self) -> bool:
        return not self.tricks_matter and len(self.view.hand) > 2

    def _winning(self) -> tuple[Card | None, bool]:
        """The best card in sight, and whether it is our side's. Against a hidden lead only
        a trump is known to be ahead."""
        seen = [
            (card, left_of(self.trick.leader, position))
            for position, card in enumerate(self.trick.cards)
            if card and (self.trick.cards[0] or self.order.is_trump(card))
        ]
        if not seen:
            return None, self.trick.leader == self.partner
        card, seat = seen[self.order.winner([card for card, _ in seen])]
        return card, side_of(seat) == side_of(self.view.seat)

    def _takes(self, card: Card, best: Card | None) -> bool:
        return self.order.beats(card, best) if best else self.order.is_trump(card)

    def _holds(self, card: Card) -> float:
        """How likely `card` is to survive the opponents who have yet to play."""
        lead = self.trick.cards[0] if self.trick.cards else card
        owed = duty_at(self.view, self.number, lead, self.trick.face_down)
        return prod(
            1 - self.memory.chance_to_beat(seat, card, owed)
            for seat in self.waiting
            if seat in self.opponents
        )

    def _partner_can_win(self) -> bool:
        """Whether the partner probably holds the best trump that is still out."""
        out = [card for card in self.order.trumps if card in self.memory.holders]
        return self.memory.chance(self.partner, out[:1]) >= SAFE

    def _worth_keeping(self, card: Card) -> float:
        """A rough price, in card points, of the power to win a later trick."""
        if self.order.is_trump(card):
            return 4 + (len(self.order.trumps) - self.order.trumps.index(card)) * 0.6
        return card.rank / 100

    def _cheapest(self, cards: Cards) -> Card:
        return min(cards, key=lambda card: card_points([card]) + self._worth_keeping(card))

    def _richest(self, cards: Cards) -> Card:
        """The card that brings most points for the least power spent."""
        return max(cards, key=lambda card: card_points([card]) - self._worth_keeping(card))
