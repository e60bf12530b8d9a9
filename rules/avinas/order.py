"""What the cards are worth, and which beats which."""

from collections.abc import Iterable, Sequence
from functools import cache

from rules.cards import ALL_CARDS, Card, Cards, Rank, Suit
from rules.checks import check_card, check_suit

PACK = ALL_CARDS
POINTS = {Rank.ACE: 11, Rank.TEN: 10, Rank.KING: 4, Rank.QUEEN: 3, Rank.JACK: 2}
CARD_POINTS = {card: POINTS.get(card.rank, 0) for card in PACK}
PLAIN_RANKS = (Rank.ACE, Rank.TEN, Rank.KING, Rank.NINE, Rank.EIGHT, Rank.SEVEN)


def card_points(cards: Iterable[Card]) -> int:
    total = 0
    for card in cards:
        check_card(card)
        total += CARD_POINTS[card]
    return total


def is_valuable(card: Card) -> bool:
    """What an honest signal says of a face-down lead."""
    return card.rank in (Rank.ACE, Rank.TEN)


class Ranking:
    """The pack divided into trumps and plain suits, each listed from high to low."""

    def __init__(
        self, trump: Suit, trumps: Cards, plain_ranks: Sequence[Rank] = PLAIN_RANKS
    ) -> None:
        self.trump = trump
        self.trumps = trumps
        self._plain = {
            suit: tuple(Card(rank, suit) for rank in plain_ranks if Card(rank, suit) not in trumps)
            for suit in Suit
        }
        groups = (trumps, *self._plain.values())
        self._fellows = {card: frozenset(group) for group in groups for card in group}
        self._place = {card: place for place, card in enumerate(sum(groups, ()))}
        self.trump_set = frozenset(trumps)
        self._betters = {
            card: frozenset(group[:place] + (() if group is trumps else trumps))
            for group in groups
            for place, card in enumerate(group)
        }

    def is_trump(self, card: Card) -> bool:
        return card in self.trump_set

    def plain(self, suit: Suit) -> Cards:
        """The cards of `suit` that are not trumps."""
        return self._plain[suit]

    def fellows(self, card: Card) -> frozenset[Card]:
        """The cards that follow suit when `card` is led."""
        return self._fellows[card]

    def beats(self, card: Card, best: Card) -> bool:
        """Whether `card` takes a trick that `best` is winning."""
        return card in self._betters[best]

    def winner(self, trick: Sequence[Card]) -> int:
        """The position in `trick` of the card that is winning it."""
        best = trick[0]
        for card in trick:
            if card in self._betters[best]:
                best = card
        return trick.index(best)

    def sort(self, cards: Iterable[Card]) -> Cards:
        """Trumps first, then suit by suit, each from high to low."""
        return tuple(sorted(cards, key=self._place.__getitem__))


@cache
def ranking(trump: Suit) -> Ranking:
    check_suit(trump)
    top_queen, *other_queens = (Card(Rank.QUEEN, suit) for suit in Suit)
    jacks = (Card(Rank.JACK, suit) for suit in Suit)
    *rest, seven = (Card(rank, trump) for rank in PLAIN_RANKS)
    return Ranking(trump, (top_queen, seven, *other_queens, *jacks, *rest))
