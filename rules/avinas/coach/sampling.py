"""Deals that fit all that one seat has seen, each as likely as any other.

Voids and bids treat the cards of a group alike: the queens and jacks are one group, and the rest
of each suit is another. So the sampler counts the ways to share out each group, and draws by
those counts. It never guesses and retries, however tight the constraints.
"""

from collections.abc import Iterator
from dataclasses import replace
from math import comb
from random import Random
from typing import NamedTuple

from rules.avinas import calls, dealing
from rules.avinas.coach.knowledge import Knowledge
from rules.avinas.deal import Deal
from rules.avinas.order import PACK, is_valuable, ranking
from rules.avinas.view import View
from rules.cards import SEATS, Card, Cards, Rank, Suit, clockwise_from, left_of, shuffled

KNOCKERS_TRUMPS = 5
"""A declaring player who knocks is believed to have been dealt this many, if that can be."""

_ALWAYS_TRUMPS = frozenset.intersection(*(ranking(suit).trump_set for suit in Suit))
_GROUPS: dict[Suit | None, frozenset[Card]] = {
    None: _ALWAYS_TRUMPS,
    **{suit: ranking(suit).trump_set - _ALWAYS_TRUMPS for suit in Suit},
}
Counts = tuple[int, ...]
"""A number for each of the three other seats, clockwise."""


class Layout(NamedTuple):
    """Where the cards are. `lead` is the card that another player has led face down."""

    hands: tuple[Cards, ...]
    lead: Card | None = None

    @classmethod
    def of(cls, deal: Deal) -> "Layout":
        return cls(deal.hands, deal.trick.cards[0] if deal.trick and deal.trick.face_down else None)


class _State(NamedTuple):
    group: int
    room: Counts
    owed: Counts
    """How many more trumps each seat needs, from one suit, to have made its call."""


class _Share(NamedTuple):
    ways: int
    counts: Counts
    then: _State


class _Sampler:
    def __init__(self, known: Knowledge, lengths: list[int]) -> None:
        self._known, self._view = known, known.view
        self._seats = clockwise_from(self._view.seat)[1:]
        self._suits = list(_GROUPS)
        self._unseen = [[c for c in known.unseen if c in group] for group in _GROUPS.values()]
        self._shares: dict[_State, list[_Share]] = {}
        self._ways: dict[_State, int] = {}
        room = tuple(map(known.room, self._seats))
        self._start = _State(0, room, tuple(lengths[seat] for seat in self._seats))
        self._seen = [
            [len(group & (known.held[seat] | known.played[seat])) for seat in self._seats]
            for group in _GROUPS.values()
        ]
        self._open = [
            [not group & known.barred[seat] for seat in self._seats] for group in _GROUPS.values()
        ]
        self.layouts = self._count(self._start)

    def draw(self, rng: Random) -> list[list[Card]]:
        hands = [sorted(held) for held in self._known.held]
        state = self._start
        for unseen in self._unseen:
            ticket = rng.random() * self._ways[state]
            for share in self._shares[state]:
                ticket -= share.ways
                if ticket < 0:
                    break
            cards, top = shuffled(unseen, rng), 0
            for seat, count in zip(self._seats, share.counts, strict=True):
                hands[seat] += cards[top : top + count]
                top += count
            state = share.then
        return hands

    def _count(self, state: _State) -> int:
        if state.group == len(_GROUPS):
            return int(not any(state.owed))
        if state not in self._ways:
            self._shares[state] = [share for share in self._share_out(state) if share.ways]
            self._ways[state] = sum(share.ways for share in self._shares[state])
        return self._ways[state]

    def _share_out(self, state: _State) -> Iterator[_Share]:
        group, room, owed = state
        size = len(self._unseen[group])
        most = [free * allowed for free, allowed in zip(room, self._open[group], strict=True)]
        for first in range(min(size, most[0]) + 1):
            for second in range(max(0, size - first - most[2]), min(size - first, most[1]) + 1):
                counts = (first, second, size - first - second)
                then = _State(
                    group + 1,
                    (room[0] - first, room[1] - second, room[2] - counts[2]),
                    self._still_owed(state, counts) if any(owed) else owed,
                )
                ways = comb(size, first) * comb(size - first, second)
                yield _Share(ways * self._count(then), counts, then)

    def _still_owed(self, state: _State, counts: Counts) -> Counts:
        suit, view = self._suits[state.group], self._view
        remaining = []
        for at, (seat, owed) in enumerate(zip(self._seats, state.owed, strict=True)):
            dealt = counts[at] + self._seen[state.group][at]
            # The declarer's bid, or a knock, speaks of the trump suit; other bids, of any suit.
            any_suit = view.trump is None or (view.bids and seat != view.declarer)
            if suit is None:
                owed = max(0, owed - dealt)
            elif dealt >= owed and (any_suit or suit == view.trump):
                owed = 0
            remaining.append(owed)
        return tuple(remaining)


def sample_layouts(view: View, count: int, rng: Random) -> list[Layout]:
    """`count` layouts that fit the shown cards, the bids, and every failure to follow or lead.

    A knock and partner's signal may be bluffs, but are believed where they can be true.
    """
    known = Knowledge(view)
    lengths = [0 for _ in SEATS]
    for step, bid in enumerate(view.bids, 1):
        lengths[left_of(view.dealer, step)] = bid or 0
    believed = list(lengths)
    if view.declarer is not None and any(view.knocks):
        knocker = calls.next_to_knock(view.declarer, view.knocks[: view.knocks.index(True)])
        assert knocker is not None
        believed[knocker] = KNOCKERS_TRUMPS
    sampler = _Sampler(known, believed)
    if not sampler.layouts:
        sampler = _Sampler(known, lengths)
    return [_with_hidden_lead(view, sampler.draw(rng), rng) for _ in range(count)]


def _with_hidden_lead(view: View, hands: list[list[Card]], rng: Random) -> Layout:
    lead, trick = None, view.trick
    if trick and trick.cards and trick.cards[0] is None:
        hand = hands[trick.leader]
        from_partner = trick.leader == left_of(view.seat, 2)
        fitting = [card for card in hand if from_partner and is_valuable(card) == trick.signal]
        lead = shuffled(fitting or hand, rng)[0]
        hand.remove(lead)
    return Layout(tuple(map(tuple, hands)), lead)


def rearranged(deal: Deal, seat: int, layout: Layout) -> Deal:
    """The deal that `layout` imagines. `seat` cannot tell it from `deal`."""
    view, trick = deal.view(seat), deal.trick
    dealt = [
        [*hand, *sorted(played)]
        for hand, played in zip(layout.hands, Knowledge(view).played, strict=True)
    ]
    if trick and layout.lead and trick.leader != seat:
        dealt[trick.leader].append(layout.lead)
        trick = trick._replace(cards=(layout.lead, *trick.cards[1:]))
    seen = {held.card for held in (*view.shown, *view.peeked)}
    counting = dealing.counting_positions(deal.ruleset)
    owners = [dealing.receiver(at, deal.dealer) for at in range(len(PACK))]
    pack = {at: card for at, card in enumerate(deal.pack) if card in seen or owners[at] == seat}
    # The counting cards that were not shown get first pick, since they cannot be sevens.
    for at in sorted(set(range(len(PACK))) - set(pack), key=lambda at: (at not in counting, at)):
        spare = [card for card in dealt[owners[at]] if card not in pack.values()]
        pack[at] = min(spare, key=lambda card: card.rank is Rank.SEVEN)
    cards = tuple(pack[at] for at in range(len(PACK)))
    hands = tuple(
        tuple(card for card in hand if card in held)
        for hand, held in zip(dealing.deal_hands(cards, deal.dealer), layout.hands, strict=True)
    )
    return replace(deal, pack=cards, hands=hands, trick=trick)
