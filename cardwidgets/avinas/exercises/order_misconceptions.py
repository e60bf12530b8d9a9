"""Wrong beliefs about which Avinas card beats which."""

from collections.abc import Iterable
from functools import cache
from typing import ClassVar

from cardwidgets.avinas.exercises.beliefs import Beliefs
from cardwidgets.exercises.tutor.misconception import Misconception, Undecided
from cardwidgets.language import _
from rules import Card, Rank, Suit, avinas
from rules.avinas.order import Ranking
from rules.cards import Cards

_PLAY_RULES = ("avinas.follow-suit", "avinas.first-lead", "avinas.trump-lead", "avinas.second-lead")
_ORDER_RULES = ("avinas.trump-order", "avinas.trick-winner", "avinas.face-down")
_TEN_HIGH = (
    Rank.ACE,
    Rank.TEN,
    Rank.KING,
    Rank.QUEEN,
    Rank.JACK,
    Rank.NINE,
    Rank.EIGHT,
    Rank.SEVEN,
)


class _Believed(Ranking):
    def sort(self, cards: Iterable[Card]) -> Cards:
        cards = super().sort(cards)
        if len({card.suit for card in cards if not self.is_trump(card)}) > 1:
            raise Undecided
        return cards


class _Reordered(Misconception, Beliefs):
    rules_touched: ClassVar[tuple[str, ...]] = _ORDER_RULES
    plain_ranks: ClassVar[tuple[Rank, ...]] = _TEN_HIGH

    def trumps(self, true: Cards, trump: Suit) -> Cards:
        """The believed trumps from high to low, given the true ones."""
        raise NotImplementedError

    def ranking(self, trump: Suit) -> Ranking:
        return _ranking(self, trump)


@cache
def _ranking(belief: _Reordered, trump: Suit) -> Ranking:
    return _Believed(trump, belief.trumps(avinas.ranking(trump).trumps, trump), belief.plain_ranks)


def _swapped(cards: Cards, one: Rank, other: Rank) -> Cards:
    ranks = {one: other, other: one}
    return tuple(Card(ranks.get(card.rank, card.rank), card.suit) for card in cards)


class QueensKeepSuit(_Reordered):
    id = "avinas.queens-keep-suit"
    rules_touched = (*_ORDER_RULES, *_PLAY_RULES)

    def title(self) -> str:
        return _("A queen belongs to its printed suit")

    def sentence(self) -> str:
        return _("That would be right if queens kept their printed suit.")

    def trumps(self, true: Cards, trump: Suit) -> Cards:
        return tuple(card for card in true if card.rank is not Rank.QUEEN or card.suit is trump)


class JacksKeepSuit(_Reordered):
    id = "avinas.jacks-keep-suit"
    rules_touched = QueensKeepSuit.rules_touched

    def title(self) -> str:
        return _("A jack belongs to its printed suit")

    def sentence(self) -> str:
        return _("That would be right if jacks kept their printed suit.")

    def trumps(self, true: Cards, trump: Suit) -> Cards:
        return tuple(card for card in true if card.rank is not Rank.JACK or card.suit is trump)


class SevenLow(_Reordered):
    id = "avinas.seven-low"

    def title(self) -> str:
        return _("The trump seven is low")

    def sentence(self) -> str:
        return _("That would be right if the seven were the lowest trump.")

    def trumps(self, true: Cards, trump: Suit) -> Cards:
        return tuple(sorted(true, key=lambda card: card.rank is Rank.SEVEN))


class SevenHighest(_Reordered):
    id = "avinas.seven-highest"

    def title(self) -> str:
        return _("The trump seven is highest")

    def sentence(self) -> str:
        return _("That would be right if the seven were the highest trump of all.")

    def trumps(self, true: Cards, trump: Suit) -> Cards:
        return tuple(sorted(true, key=lambda card: card.rank is not Rank.SEVEN))


class JacksBeatQueens(_Reordered):
    id = "avinas.jacks-beat-queens"

    def title(self) -> str:
        return _("Jacks beat queens")

    def sentence(self) -> str:
        return _("That would be right if the jacks and the queens changed places.")

    def trumps(self, true: Cards, trump: Suit) -> Cards:
        return _swapped(true, Rank.JACK, Rank.QUEEN)


class KingBeatsTen(_Reordered):
    id = "avinas.king-beats-ten"
    rules_touched = ("avinas.plain-order", *_ORDER_RULES)
    plain_ranks = tuple(reversed(Rank))

    def title(self) -> str:
        return _("The king beats the ten")

    def sentence(self) -> str:
        return _("That would be right if the king beat the ten.")

    def trumps(self, true: Cards, trump: Suit) -> Cards:
        return _swapped(true, Rank.KING, Rank.TEN)
