"""A position with every card known, and the questions that the search can answer about it."""

from typing import NamedTuple

from rules.avinas.actions import Play
from rules.avinas.coach import tables
from rules.avinas.deal import Deal
from rules.avinas.dealing import HAND_SIZE
from rules.avinas.order import ranking
from rules.avinas.play import Trick, Turn
from rules.avinas.ruleset import Ruleset
from rules.cards import Cards, Suit, clockwise_from, left_of, side_of
from rules.errors import IllegalAction, Refusal

_ONE_EACH = [1] * tables.CARDS
_MEMO_BITS = 16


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
    of cards that the declarers will win from here. With a `claim`, the declarers may end the play
    between tricks and add up to that many of the unplayed points to their own.
    """

    def __init__(self, position: Position, count_cards: bool = False, claim: int = 0) -> None:
        # Imported here because it loads numba, and compiles.
        from rules.avinas.coach import jit, search

        self._position = position
        self._search, self._nodes_at = search.search, search.NODES
        self._worth = _ONE_EACH if count_cards else tables.POINTS
        self._places = tables.PLACES[position.trump]
        seats = clockwise_from(position.declarer)
        hands = [tables.mask(position.hands[seat], position.trump) for seat in seats]
        self._game = jit.numbers([*hands, claim, 0, *self._worth])
        memo = jit.zeros(1 << min(2 * position.tricks_left, _MEMO_BITS))
        self._arrays = self._game, memo, jit.zeros(search.SITUATIONS)
        self._live = sum(hands)
        self._table = [self._places[card] for card in position.trick.cards]
        in_hands = [self._worth[self._places[card]] for hand in position.hands for card in hand]
        self._at_stake = sum(in_hands) + sum(self._worth[card] for card in self._table)
        self._banked = 0 if count_cards else position.points[side_of(position.declarer)]
        self._stage = position.ruleset.free_leads * tables.STAGES + position.tricks_left
        self._last_value: int | None = None

    @property
    def nodes(self) -> int:
        return int(self._game[self._nodes_at])

    def reaches(self, target: int, play: Play | None = None) -> bool:
        """Whether the value, after `play` if one is given, is `target` or more."""
        need = target - self._banked
        return self._search(*self._arrays, *self._arguments(play), need) >= need

    def value(self, play: Play | None = None) -> int:
        arguments = self._arguments(play)
        lower, upper = 0, self._at_stake
        # Plays from one position tend to be worth about the same, so the last is a good guess.
        guess = self._last_value
        while lower < upper:
            need = (lower + upper + 1) // 2 if guess is None else max(guess, lower + 1)
            bound = self._search(*self._arrays, *arguments, need)
            lower, upper = (bound, upper) if bound >= need else (lower, bound)
            guess = None if guess is None else bound
        self._last_value = lower
        return self._banked + lower

    def _arguments(self, play: Play | None) -> tuple[int, int, int, int, int, int, int, int, int]:
        """The position as `search` takes it, from `live` to `pot`."""
        table, live, trick = self._table, self._live, self._position.trick
        face_down = trick.face_down
        if play:
            card = self._places[play.card]
            table, live, face_down = [*table, card], live ^ 1 << card, face_down or play.face_down
        leader = (trick.leader - self._position.declarer) % 4
        duty, best, winner, pot = 0, 0, leader, 0
        for step, card in enumerate(table):
            pot += self._worth[card]
            if step == 0:
                duty = tables.FOLLOW_DUTY[(self._stage * 2 + face_down) * tables.CARDS + card]
            if step == 0 or tables.BEATERS[best] >> card & 1:
                best, winner = card, left_of(leader, step)
        seat, left = left_of(leader, len(table)), self._at_stake - pot
        return live, left, self._stage, seat, len(table), duty, best, winner, pot


def sweeps(position: Position, search: OpenCards, side: int, play: Play | None = None) -> bool:
    """Whether `side` wins every trick that is left. `search` must count cards."""
    if side == side_of(position.declarer):
        return search.reaches(4 * position.tricks_left, play)
    return not search.reaches(1, play)
