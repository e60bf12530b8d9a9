"""Wrong beliefs about Ging."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from typing import ClassVar

from cardwidgets.exercises import Answer, Task
from cardwidgets.exercises.tutor.misconception import Misconception, OtherRules, defined_in
from cardwidgets.ging.exercises.beliefs import Beliefs
from cardwidgets.ging.exercises.hands import four_making
from cardwidgets.language import Message
from rules import Suit, ging
from rules.cards import Cards
from rules.ging import Combination
from rules.ging.hands import GING_TOTAL, of_suit
from rules.ging.settlement import Holding, suit_is_paid

Found = dict[Combination, Cards]

_SWEEP_RULES = ("ging.sweep", "ging.elder-wins", "ging.sweep-overrides")
_SUIT_RULES = ("ging.most-of-a-suit", "ging.double-win", *_SWEEP_RULES)
_GING_RULES = ("ging.ging", "ging.flush", "ging.four-sevens", "ging.gentlemen", *_SWEEP_RULES)
_COLOURS = ((Suit.CLUBS, Suit.SPADES), (Suit.HEARTS, Suit.DIAMONDS))


class _Mistaken(Misconception, Beliefs):
    probes = 1  # A table of four hands is slow to deal.


class _Belief(_Mistaken):
    """Settles a deal step by step, so that a subclass can get one step wrong."""

    def groups(self, hand: Cards) -> list[Cards]:
        """The cards that are added up together."""
        return [cards for suit in Suit if (cards := of_suit(hand, suit))]

    def tie_break(self, player: int, cards: Cards) -> tuple[int, ...]:
        """Of equals, the greatest wins."""
        return (-player,)

    def count(self, hand: Cards) -> int:
        return max(map(self.card_points, self.groups(hand)))

    def sweeper(self, hands: Sequence[Cards]) -> int | None:
        claims = [
            (-held.value, self.tie_break(player, cards), player)
            for player, hand in enumerate(hands)
            for held, cards in self.combinations(hand).items()
        ]
        return max(claims)[-1] if claims else None

    def settle(self, hands: Sequence[Cards], ruleset: ging.Ruleset) -> ging.Settlement:
        claims = []
        for player, hand in enumerate(hands):
            own = sorted(self._claims(player, hand), reverse=True)
            claims += own if ruleset.double_win else own[:1]
        sweeper = self.sweeper(hands)
        paid = suit_is_paid(sweeper, ruleset)
        places = tuple(claim[-1] for claim in sorted(claims, reverse=True)[:2]) if paid else ()
        return replace(super().settle(hands, ruleset), places=places, sweeper=sweeper)

    def _claims(self, player: int, hand: Cards) -> list[tuple[int, tuple[int, ...], Holding]]:
        return [
            (total, self.tie_break(player, cards), Holding(player, cards[0].suit, total))
            for cards in self.groups(hand)
            if (total := self.card_points(cards))
        ]


def _with(found: Found, combination: Combination, cards: Cards) -> Found:
    """The hand's combinations, highest first, with this one added if it has cards."""
    more = {combination: cards, **found} if cards else found
    return {each: more[each] for each in Combination if each in more}


class ByColour(_Belief):
    id = "ging.by-colour"
    rules_touched = _SUIT_RULES
    title = Message("The count goes by colour")
    sentence = Message("That would be right if cards were added up by colour, black or red.")

    def groups(self, hand: Cards) -> list[Cards]:
        return [tuple(card for card in hand if card.suit in colour) for colour in _COLOURS]


class CourtsCountUp(_Belief):
    id = "ging.courts-count-up"
    rules_touched = ("ging.card-points", *_SUIT_RULES)
    title = Message("Jack, queen and king count 11, 12 and 13")
    sentence = Message("That would be right if the jack, queen and king counted 11, 12 and 13.")

    def card_points(self, cards: Cards) -> int:
        return sum(card.rank for card in cards)


class HigherCardsWinTies(_Belief):
    id = "ging.higher-cards-win-ties"
    rules_touched: ClassVar[tuple[str, ...]] = ("ging.elder-wins", "ging.sweep", "ging.double-win")
    title = Message("Higher cards break a tie")
    sentence = Message("That would be right if higher cards broke a tie.")

    def tie_break(self, player: int, cards: Cards) -> tuple[int, ...]:
        return (*sorted((card.rank for card in cards), reverse=True), -player)


class YoungerWinsTies(_Belief):
    id = "ging.younger-wins-ties"
    rules_touched = HigherCardsWinTies.rules_touched
    title = Message("The younger hand wins a tie")
    sentence = Message("That would be right if ties went to the younger hand.")

    def tie_break(self, player: int, cards: Cards) -> tuple[int, ...]:
        return (player,)


class ThirtySevenOrMore(_Belief):
    id = "ging.37-or-more"
    rules_touched = _GING_RULES
    title = Message("37 or more is a ging")
    sentence = Message("That would be right if any suit of 37 or more were a ging.")

    def combinations(self, hand: Cards) -> Found:
        best = max(self.groups(hand), key=self.card_points)
        enough = self.card_points(best) >= GING_TOTAL
        return _with(ging.combinations(hand), Combination.GING, best if enough else ())


class PartOfASuit(_Belief):
    id = "ging.part-of-a-suit"
    rules_touched = _GING_RULES
    title = Message("Part of a suit may make the 37")
    sentence = Message("That would be right if part of a suit could make the 37.")

    def combinations(self, hand: Cards) -> Found:
        longest = max(self.groups(hand), key=len)
        return _with(ging.combinations(hand), Combination.GING, four_making(longest, GING_TOTAL))

    def answers(self, task: Task) -> tuple[Answer, ...]:
        """Any four that make 37 would do, not only the first."""
        believed = super().answers(task)
        if not believed or believed[0].option != "ging":
            return believed
        suit = sorted(of_suit(task.form().cards, believed[0].cards[0].suit))
        fours = (four for four in combinations(suit, 4) if self.card_points(four) == GING_TOTAL)
        return tuple(Answer("ging", four) for four in fours)


class FlushByColour(_Belief):
    id = "ging.flush-by-colour"
    rules_touched = ("ging.flush", "ging.ging", *_SWEEP_RULES)
    title = Message("One colour makes a flush")
    sentence = Message("That would be right if seven cards of one colour made a flush.")

    def combinations(self, hand: Cards) -> Found:
        alike = any(all(card.suit in colour for card in hand) for colour in _COLOURS)
        return _with(ging.combinations(hand), Combination.FLUSH, hand if alike else ())


class PlaysTraditional(OtherRules, _Mistaken):
    id = "ging.plays-traditional"
    rules_touched = ("ging.sweep", "ging.most-of-a-suit", "ging.elder-wins")
    rulesets = ("basic",)
    title = Message("Traditional rules in basic Ging")
    sentence = Message("That would be right under the traditional rules.")


class PlaysBasic(OtherRules, _Mistaken):
    id = "ging.plays-basic"
    rules_touched = ("ging.sweep-overrides", "ging.double-win", "ging.sweep")
    rulesets = ("traditional",)
    title = Message("Basic rules in traditional Ging")
    sentence = Message("That would be right under the basic rules.")


ALL = defined_in(__name__)
