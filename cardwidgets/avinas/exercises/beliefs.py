"""What someone believes the rules of Avinas to be. `ENGINE` believes the engine."""

from rules import Suit, avinas
from rules.avinas.order import Ranking
from rules.avinas.play import Turn
from rules.cards import Cards


class Beliefs:
    """Tasks work out their answers through these methods; a misconception overrides some."""

    def rules(self, name: str) -> str:
        """The ruleset applied when the task names this one."""
        return name

    def ranking(self, trump: Suit) -> Ranking:
        return avinas.ranking(trump)

    def card_points(self, cards: Cards) -> int:
        return avinas.card_points(cards)

    def legal_cards(self, turn: Turn) -> Cards:
        return turn.legal_cards()

    def winner(self, trump: Suit, trick: Cards) -> int:
        return self.ranking(trump).winner(trick)

    def pips_penalty(self, declarers: int, taken: int, conceded: int | None) -> avinas.Penalty:
        return avinas.pips_penalty(declarers, taken, conceded)

    def rams_penalty(self, declarers: int, won: bool, sevens: int, knocks: int) -> avinas.Penalty:
        return avinas.rams_penalty(declarers, won, sevens, knocks)

    def record(self, match: avinas.Match, penalty: avinas.Penalty) -> avinas.Match:
        return match.record(penalty)


ENGINE = Beliefs()
