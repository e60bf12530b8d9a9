"""Wrong beliefs about Avinas."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from typing import ClassVar

from cardwidgets.avinas.exercises.beliefs import Beliefs
from cardwidgets.exercises.tutor.misconception import (
    Misconception,
    OtherRules,
    Undecided,
    defined_in,
)
from cardwidgets.language import Message
from rules import Card, Rank, Suit, avinas
from rules.avinas import Match, Penalty
from rules.avinas.order import PLAIN_RANKS, Ranking
from rules.avinas.play import Turn
from rules.avinas.scoring import FIELD_POINTS, TOTAL_POINTS, WINNING_POINTS
from rules.cards import Cards

_PLAY_RULES = ("avinas.follow-suit", "avinas.first-lead", "avinas.trump-lead", "avinas.second-lead")
_ORDER_RULES = ("avinas.trump-order", "avinas.trick-winner", "avinas.face-down")
_SCORE_RULES = ("avinas.penalty", "avinas.stop")
_TEN_HIGH = (*PLAIN_RANKS[:3], Rank.QUEEN, Rank.JACK, *PLAIN_RANKS[3:])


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
    title = Message("A queen belongs to its printed suit")
    sentence = Message("That would be right if queens kept their printed suit.")

    def trumps(self, true: Cards, trump: Suit) -> Cards:
        return tuple(card for card in true if card.rank is not Rank.QUEEN or card.suit is trump)


class JacksKeepSuit(_Reordered):
    id = "avinas.jacks-keep-suit"
    rules_touched = QueensKeepSuit.rules_touched
    title = Message("A jack belongs to its printed suit")
    sentence = Message("That would be right if jacks kept their printed suit.")

    def trumps(self, true: Cards, trump: Suit) -> Cards:
        return tuple(card for card in true if card.rank is not Rank.JACK or card.suit is trump)


class SevenLow(_Reordered):
    id = "avinas.seven-low"
    title = Message("The trump seven is low")
    sentence = Message("That would be right if the seven were the lowest trump.")

    def trumps(self, true: Cards, trump: Suit) -> Cards:
        return tuple(sorted(true, key=lambda card: card.rank is Rank.SEVEN))


class SevenHighest(_Reordered):
    id = "avinas.seven-highest"
    title = Message("The trump seven is highest")
    sentence = Message("That would be right if the seven were the highest trump of all.")

    def trumps(self, true: Cards, trump: Suit) -> Cards:
        return tuple(sorted(true, key=lambda card: card.rank is not Rank.SEVEN))


class JacksBeatQueens(_Reordered):
    id = "avinas.jacks-beat-queens"
    title = Message("Jacks beat queens")
    sentence = Message("That would be right if the jacks and the queens changed places.")

    def trumps(self, true: Cards, trump: Suit) -> Cards:
        return _swapped(true, Rank.JACK, Rank.QUEEN)


class KingBeatsTen(_Reordered):
    id = "avinas.king-beats-ten"
    rules_touched = ("avinas.plain-order", *_ORDER_RULES)
    plain_ranks = tuple(reversed(Rank))
    title = Message("The king beats the ten")
    sentence = Message("That would be right if the king beat the ten.")

    def trumps(self, true: Cards, trump: Suit) -> Cards:
        return _swapped(true, Rank.KING, Rank.TEN)


class _Following(Misconception, Beliefs):
    rules_touched = ("avinas.follow-suit",)


class MustTrump(_Following):
    id = "avinas.must-trump"
    title = Message("A player who cannot follow must trump")
    sentence = Message("That would be right if you had to trump whenever you cannot follow suit.")

    def legal_cards(self, turn: Turn) -> Cards:
        legal = turn.legal_cards()
        return tuple(filter(turn.ranking.is_trump, legal)) or legal


class MustBeat(_Following):
    id = "avinas.must-beat"
    title = Message("A player must beat the best card if able")
    sentence = Message(
        "That would be right if you had to beat the best card in the trick when you can."
    )

    def legal_cards(self, turn: Turn) -> Cards:
        legal, best = turn.legal_cards(), turn.played[turn.ranking.winner(turn.played)]
        return tuple(card for card in legal if turn.ranking.beats(card, best)) or legal


class TrumpAnyTime(_Following):
    id = "avinas.trump-any-time"
    title = Message("A trump may be played at any time")
    sentence = Message("That would be right if you could trump while still holding the suit led.")

    def legal_cards(self, turn: Turn) -> Cards:
        legal = turn.legal_cards()
        return tuple(card for card in turn.hand if card in legal or turn.ranking.is_trump(card))


class SixtyWins(Misconception, Beliefs):
    id = "avinas.sixty-wins"
    rules_touched = _SCORE_RULES
    title = Message("60 card points win")
    sentence = Message("That would be right if 60 card points were enough for the declarers.")

    def pips_penalty(self, declarers: int, taken: int, conceded: int | None) -> Penalty:
        if taken != WINNING_POINTS - 1:
            return super().pips_penalty(declarers, taken, conceded)
        # All that is left of the points, so long as the defenders stay in their band.
        rest = min(TOTAL_POINTS if conceded is None else conceded, WINNING_POINTS - 2)
        return super().pips_penalty(declarers, TOTAL_POINTS - rest, rest)


class HarshThirtyOne(Misconception, Beliefs):
    id = "avinas.harsh-31"
    rules_touched = _SCORE_RULES
    title = Message("31 card points are in the harsher band")
    sentence = Message("That would be right if exactly 31 card points fell in the harsher band.")

    def pips_penalty(self, declarers: int, taken: int, conceded: int | None) -> Penalty:
        true = super().pips_penalty(declarers, taken, conceded)
        conceded = TOTAL_POINTS - taken if conceded is None else conceded
        losers_took = taken if true.side == declarers else conceded
        return replace(true, pips=2 * true.pips) if losers_took == FIELD_POINTS else true


class NoDoubling(Misconception, Beliefs):
    id = "avinas.no-doubling"
    rules_touched = (*_SCORE_RULES, "avinas.rams", "avinas.knock")
    title = Message("Declarers pay no more than defenders")
    sentence = Message("That would be right if declarers who lose did not pay double.")

    def pips_penalty(self, declarers: int, taken: int, conceded: int | None) -> Penalty:
        true = super().pips_penalty(declarers, taken, conceded)
        return replace(true, pips=true.pips // 2) if true.side == declarers else true

    def rams_penalty(self, declarers: int, won: bool, sevens: int, knocks: int) -> Penalty:
        true = super().rams_penalty(declarers, won, sevens, knocks)
        return true if won else replace(true, rams=true.rams // 2)


class RamsAddUp(Misconception, Beliefs):
    id = "avinas.rams-add-up"
    rules_touched = ("avinas.cancel",)
    rulesets = ("traditional",)
    title = Message("Rams do not cancel")
    sentence = Message("That would be right if each side's rams simply added up.")

    def record(self, match: Match, penalty: Penalty) -> Match:
        rams = list(match.rams)
        rams[penalty.side] += penalty.rams
        return replace(match.record(penalty), rams=(rams[0], rams[1]))


class PlaysTraditional(OtherRules, Beliefs):
    id = "avinas.plays-traditional"
    rules_touched = (
        "avinas.trump-lead",
        "avinas.follow-suit",
        "avinas.face-down",
        "avinas.no-seven",
    )
    rulesets = ("basic",)
    title = Message("Leading freely or bidding, as in traditional Avinas")
    sentence = Message("That would be right under the traditional rules.")


class PlaysBasic(OtherRules, Beliefs):
    id = "avinas.plays-basic"
    rules_touched = ("avinas.second-lead", "avinas.cats", "avinas.exposed-cards")
    rulesets = ("traditional",)
    title = Message("Basic rules in traditional Avinas")
    sentence = Message("That would be right under the basic rules.")


ALL = defined_in(__name__)
