"""A position with every card known, and the questions that the search can answer about it."""

from collections.abc import Iterable
from struct import Struct
from typing import NamedTuple

from rules.avinas.actions import Play
from rules.avinas.coach.search import loaded
from rules.avinas.deal import Deal
from rules.avinas.dealing import HAND_SIZE
from rules.avinas.order import PACK, ranking
from rules.avinas.play import Trick, Turn
from rules.avinas.ruleset import Ruleset
from rules.avinas.scoring import TOTAL_POINTS
from rules.cards import Card, Cards, Suit, clockwise_from, left_of, side_of
from rules.errors import IllegalAction, Refusal

PLACES = {
    trump: {card: place for place, card in enumerate(ranking(trump).sort(PACK))} for trump in Suit
}
"""To the search, a card is its place in the ranking."""
_BITS = {trump: {card: 1 << at for card, at in PLACES[trump].items()} for trump in Suit}

# The two parts of `question` in search.c.
_GAME = Struct("<4I??xx")
_TRICK = Struct("<B?B4sBB")


def mask(cards: Iterable[Card], trump: Suit) -> int:
    return sum(map(_BITS[trump].__getitem__, cards))


class Position(NamedTuple):
    """All of a deal that bears on the rest of its play."""

    ruleset: Ruleset
    trump: Suit
    declarer: int
    hands: tuple[Cards, ...]
    trick: Trick
    points: tuple[int, int] = (0, 0)

    @classmethod
    def of(cls, deal: Deal) -> "Position":
        """`deal` as if nobody had knocked or stopped. Its trumps must be set."""
        if deal.trump is None or deal.declarer is None:
            raise IllegalAction(Refusal.WRONG_PHASE, None)
        leader = deal.tricks[-1].winner if deal.tricks else deal.declarer
        assert leader is not None
        trick = deal.trick or Trick(leader)
        return cls(deal.ruleset, deal.trump, deal.declarer, deal.hands, trick, deal.points)

    @property
    def seat(self) -> int:
        """Who is to play."""
        return left_of(self.trick.leader, len(self.trick.cards))

    @property
    def tricks_left(self) -> int:
        """Counting the one in progress."""
        return len(self.hands[self.seat])

    def plays(self) -> list[Play]:
        """Every legal play: face up from the highest card down, and then face down."""
        order, number = ranking(self.trump), HAND_SIZE + 1 - self.tricks_left
        hand, trick = order.sort(self.hands[self.seat]), self.trick
        turn = Turn(self.ruleset, order, number, hand, trick.cards, trick.face_down)
        faces = (False, True) if turn.may_lead_face_down() else (False,)
        return [Play(card, face_down) for face_down in faces for card in turn.legal_cards()]


class OpenCards:
    """Searches one position. What it learns from one question speeds up the next.

    Values are the declarers' final card points. With `count_cards` they are instead the number
    of cards that the declarers will win from here.
    """

    def __init__(self, position: Position, count_cards: bool = False) -> None:
        trick, declarer = position.trick, position.declarer
        self._places = PLACES[position.trump]
        self._table = bytes(self._places[card] for card in trick.cards)
        self._leader, self._face_down = (trick.leader - declarer) % 4, trick.face_down
        hands = [mask(position.hands[seat], position.trump) for seat in clockwise_from(declarer)]
        for step, place in enumerate(self._table):
            hands[left_of(self._leader, step)] |= 1 << place
        self._game = _GAME.pack(*hands, position.ruleset.free_leads, count_cards)
        self._banked = 0 if count_cards else position.points[side_of(declarer)]

    def reaches(self, target: int, play: Play | None = None) -> bool:
        """Whether the value, after `play` if one is given, is `target` or more."""
        need = target - self._banked
        return need <= 0 or loaded().answer(self.question(play, need - 1, need)) == need

    def value(self, play: Play | None = None) -> int:
        return self._banked + loaded().answer(self.question(play))

    def question(self, play: Play | None, least: int = 0, most: int = TOTAL_POINTS) -> bytes:
        """What do the declarers win from here? The answer is kept within `least` and `most`."""
        table, face_down = self._table, self._face_down
        if play:
            table += bytes([self._places[play.card]])
            face_down = face_down or play.face_down
        return self._game + _TRICK.pack(self._leader, face_down, len(table), table, least, most)


def sweeps(position: Position, side: int) -> bool:
    """Whether `side` wins every trick that is left."""
    search = OpenCards(position, count_cards=True)
    if side == side_of(position.declarer):
        return search.reaches(4 * position.tricks_left)
    return not search.reaches(1)
