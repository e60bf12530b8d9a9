"""A game of Ging at which the learner is player A, apart from how it is drawn."""

from dataclasses import replace

from rules import ging
from rules.cards import Cards
from rules.ging.record import Hands, Record, numbered_hands

LEARNER = 0
MOST_DEALS = 5000
"""A longer game would not fit in a record."""


class GingSitting:
    def __init__(self, record: Record) -> None:
        """`record` must have a number, from which its further deals follow."""
        self.record = record
        self.games = list(record.games)
        self.showdown = self.game.is_over
        """Whether the last deal lies open, as opposed to the next one lying face down."""

    @property
    def game(self) -> ging.Game:
        return self.games[-1]

    @property
    def before(self) -> ging.Game:
        """The game as it stood when the cards on the table were dealt."""
        return self.games[-1 - self.showdown]

    @property
    def hands(self) -> Hands:
        """On the table, eldest first."""
        assert self.record.number is not None
        if self.showdown:
            return self.record.deals[-1]
        return numbered_hands(self.record.number + len(self.record.deals))

    @property
    def hand(self) -> Cards:
        return self.hands[(LEARNER - self.before.eldest) % 4]

    @property
    def can_deal(self) -> bool:
        return not self.game.is_over and len(self.record.deals) < MOST_DEALS

    def show_down(self) -> None:
        if not self.showdown:
            hands = self.hands
            self.games.append(self.game.play(hands))
            self.record = replace(self.record, deals=(*self.record.deals, hands))
            self.showdown = True

    def next_deal(self) -> None:
        self.showdown = self.showdown and not self.can_deal

    def play_out(self) -> None:
        self.show_down()
        while self.can_deal:
            self.next_deal()
            self.show_down()
