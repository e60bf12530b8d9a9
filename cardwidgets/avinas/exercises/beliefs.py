"""What someone believes the rules of Avinas to be. `ENGINE` believes the engine."""

from collections.abc import Iterable

from rules import Suit, avinas
from rules.avinas import dealing
from rules.avinas.dealing import Held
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

    def trump_seven(self, counting: Iterable[Held]) -> Held | None:
        return dealing.trump_seven(counting)

    def legal_cards(self, turn: Turn) -> Cards:
        return turn.legal_cards()

    def may_lead_face_down(self, turn: Turn) -> bool:
        return turn.may_lead_face_down()

    def winner(self, trump: Suit, trick: Cards) -> int:
        return self.ranking(trump).winner(trick)

    def pips_penalty(self, declarers: int, taken: int, conceded: int | None) -> avinas.Penalty:
        return avinas.pips_penalty(declarers, taken, conceded)

    def rams_penalty(self, declarers: int, won: bool, sevens: int, knocks: int) -> avinas.Penalty:
        return avinas.rams_penalty(declarers, won, sevens, knocks)

    def record(self, match: avinas.Match, penalty: avinas.Penalty) -> avinas.Match:
        return match.record(penalty)

    def loser(self, match: avinas.Match) -> int | None:
        return match.loser


ENGINE = Beliefs()
