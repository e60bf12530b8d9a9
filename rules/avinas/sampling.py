"""Deals that fit all that one seat has seen, each as likely as any other.

Voids and bids treat the cards of a group alike: the queens and jacks are one group, and the rest
of each suit is another. So the sampler counts the ways to share out each group, and draws by
those counts. It never guesses and retries, however tight the constraints.
"""

from bisect import bisect
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, combinations
from math import comb
from random import Random
from typing import NamedTuple

from rules.arguments import checked
from rules.avinas import calls, dealing
from rules.avinas.deal import Deal
from rules.avinas.dealing import Held
from rules.avinas.knowledge import Knowledge
from rules.avinas.order import PACK, ranking
from rules.avinas.phase import Phase
from rules.avinas.play import Trick
from rules.avinas.view import View
from rules.cards import SEATS, Card, Cards, Hand, Rank, Suit, clockwise_from, one_of, shuffled

_ALWAYS_TRUMPS = frozenset.intersection(*(ranking(suit).trump_set for suit in Suit))
_GROUPS: dict[Suit | None, frozenset[Card]] = {
    None: _ALWAYS_TRUMPS,
    **{suit: ranking(suit).trump_set - _ALWAYS_TRUMPS for suit in Suit},
}
_NO_SEVEN = Card(Rank.ACE, Suit.CLUBS)
Counts = tuple[int, ...]
"""A number for each of the three other seats, clockwise."""


class Layout(NamedTuple):
    """Where the cards are. `lead` is the card that another player has led face down."""

    hands: tuple[Cards, ...]
    lead: Card | None = None
    trump: Suit | None = None
    """Needed only while the declarer keeps it hidden."""

    @classmethod
    def of(cls, deal: Deal) -> "Layout":
        lead = deal.trick.cards[0] if deal.trick and deal.trick.face_down else None
        return cls(deal.hands, lead, deal.trump)


class _State(NamedTuple):
    group: int
    room: Counts
    owed: Counts
    """How many more trumps each seat needs, from one suit, to have made its bid."""


class _Share(NamedTuple):
    ways: int
    counts: Counts
    then: _State


class Sampler:
    """Draws layouts that fit the shown cards, the bids, and every failure to follow or lead."""

    def __init__(self, view: View) -> None:
        self._known = known = Knowledge(view)
        self._view, self._seats = view, clockwise_from(view.seat)[1:]
        self._suits = list(_GROUPS)
        self._unseen = [[c for c in known.unseen if c in group] for group in _GROUPS.values()]
        self._held = [sorted(held) for held in known.held]
        self._shares: dict[_State, list[_Share]] = {}
        self._totals: dict[_State, list[int]] = {}
        bids = dict(zip(clockwise_from(view.dealer + 1), view.bids, strict=False))
        room = tuple(map(known.room, self._seats))
        self._start = _State(0, room, tuple(bids.get(seat) or 0 for seat in self._seats))
        self._seen = [
            [len(group & (known.held[seat] | known.played[seat])) for seat in self._seats]
            for group in _GROUPS.values()
        ]
        self._open = [
            [not group & known.barred[seat] for seat in self._seats] for group in _GROUPS.values()
        ]
        if not self._count(self._start):
            raise ValueError("no deal fits this view")

    def draw(self, rng: Random) -> Layout:
        view, trick = self._view, self._view.trick
        hands, state = [held.copy() for held in self._held], self._start
        first, second, third = (hands[seat] for seat in self._seats)
        for unseen in self._unseen:
            totals = self._totals[state]
            _, (one, two, _), state = self._shares[state][bisect(totals, rng.random() * totals[-1])]
            cards = shuffled(unseen, rng)
            first += cards[:one]
            second += cards[one : one + two]
            third += cards[one + two :]
        lead = trump = None
        if not view.trump and view.declarer is not None and view.phase is not Phase.CHOOSING_TRUMP:
            declarers, bid = tuple(hands[view.declarer]), calls.highest_bid(view.bids)
            trump = one_of(rng, calls.legal_trumps(declarers, bid))
        if trick and None in trick.cards:
            lead = one_of(rng, hands[trick.leader])
            hands[trick.leader].remove(lead)
        return Layout(tuple(map(tuple, hands)), lead, trump)

    def swapped(self, layout: Layout, rng: Random) -> Layout:
        """Two hidden cards change hands, if they may. This takes no account of bids."""
        hands, known = list(layout.hands), self._known
        (one, given), (other, taken) = (
            (seat, one_of(rng, hands[seat] or [None])) for seat in shuffled(self._seats, rng)[:2]
        )
        for seat, loses, gains in ((one, given, taken), (other, taken, given)):
            if gains is None or loses in known.held[seat] or gains in known.barred[seat]:
                return layout
            hands[seat] = tuple(gains if card == loses else card for card in hands[seat])
        return layout._replace(hands=tuple(hands))

    def _count(self, state: _State) -> int:
        if state.group == len(_GROUPS):
            return int(not any(state.owed))
        if state not in self._shares:
            self._shares[state] = shares = [each for each in self._share_out(state) if each.ways]
            self._totals[state] = list(accumulate(share.ways for share in shares)) or [0]
        return self._totals[state][-1]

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
            # The declarer's bid speaks of the trump suit; other bids, of any suit.
            any_suit = view.trump is None or seat != view.declarer
            if suit is None:
                owed = max(0, owed - dealt)
            elif dealt >= owed and (any_suit or suit == view.trump):
                owed = 0
            remaining.append(owed)
        return tuple(remaining)


sampler_for = lru_cache(maxsize=1)(Sampler)
"""The coach draws for one view many times over."""


def sample_layouts(view: View, count: int, rng: Random) -> list[Layout]:
    sampler = sampler_for(view)
    return [sampler.draw(rng) for _ in range(count)]


@checked
def sample_deal(view: View, rng: Random) -> Deal:
    return imagine(view, Sampler(view).draw(rng), rng)


def imagine(view: View, layout: Layout, rng: Random) -> Deal:
    """A deal in which the cards lie as in `layout`, and of which `view` is a view."""
    played = Knowledge(view).played
    dealt = [[*hand, *sorted(gone)] for hand, gone in zip(layout.hands, played, strict=True)]
    trick, trump = None, view.trump or layout.trump
    if seen := view.trick:
        cards = tuple(filter(None, (card or layout.lead for card in seen.cards)))
        trick = Trick(seen.leader, cards, seen.face_down, seen.signal)
        dealt[seen.leader] += cards[: None in seen.cards]
    pack = next(_packs(view, dealt, rng))
    hands = [
        view.hand if seat == view.seat else Hand(c for c in hand if c in layout.hands[seat])
        for seat, hand in enumerate(dealing.deal_hands(pack, view.dealer))
    ]
    calling = view.phase, view.turn, view.declarer, trump, view.bids, view.knocks
    playing = view.tricks, trick, view.points, view.stopped
    return Deal(view.ruleset, view.dealer, pack, tuple(hands), *calling, *playing)


def _packs(view: View, dealt: Sequence[list[Card]], rng: Random) -> Iterator[Cards]:
    """Packs that deal these cards, and show what the view was shown, in the same order."""
    owners = [dealing.receiver(at, view.dealer) for at in range(len(PACK))]
    places = [[at for at, owner in enumerate(owners) if owner == seat] for seat in SEATS]
    counting = dealing.counting_positions(view.ruleset)
    # A hand is in the order dealt, unless a program has put the deal together by itself.
    for in_order in (view.hand, ()):
        for shown_at in shuffled(combinations(counting, len(view.shown)), rng):
            unshown = [at for at in counting if at not in shown_at]
            seen = dict(zip((*shown_at, *unshown), (*view.shown, *view.peeked), strict=False))
            if any(owners[at] != held.seat for at, held in seen.items()) or any(
                dealing.is_shown(Held(owners[at], _NO_SEVEN), view.dealer, view.ruleset)
                for at in unshown
            ):
                continue
            pack: dict[int, Card] = {}
            for seat, cards in enumerate(dealt):
                no_sevens = [card for card in cards if card.rank is not Rank.SEVEN]
                allowed = {
                    at: [seen[at].card] if at in seen else no_sevens
                    for at in (*shown_at, *unshown)
                    if owners[at] == seat
                }
                ordered = in_order if seat == view.seat else ()
                pack |= _placed(cards, ordered, places[seat], allowed, rng)
            if len(pack) == len(PACK):
                yield Hand(pack[at] for at in range(len(PACK)))


def _placed(
    cards: list[Card],
    ordered: Cards,
    places: list[int],
    allowed: dict[int, list[Card]],
    rng: Random,
) -> dict[int, Card]:
    """A place for each card, with those of `ordered` in that order; or nothing, if none will do."""
    for chosen in shuffled(combinations(places, len(ordered)), rng):
        placed = dict(zip(chosen, ordered, strict=True))
        spare = list(shuffled([card for card in cards if card not in ordered], rng))
        for at in (*allowed, *places):
            if at not in placed and (fit := [c for c in spare if c in allowed.get(at, cards)]):
                placed[at] = fit[0]
                spare.remove(fit[0])
        if not spare and all(placed[at] in fits for at, fits in allowed.items()):
            return placed
    return {}
