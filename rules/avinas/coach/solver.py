"""Exact answers about a deal played with open cards. Knocks and stops are ignored."""

from dataclasses import replace
from struct import Struct

from rules.arguments import checked
from rules.avinas import Deal, Phase, Play
from rules.avinas.coach.encoding import PLACES, mask
from rules.avinas.coach.search import loaded
from rules.avinas.play import Trick
from rules.avinas.scoring import TOTAL_POINTS
from rules.cards import clockwise_from, left_of, side_of
from rules.checks import check_side
from rules.errors import IllegalAction, Refusal

# The two parts of `question` in search.c.
_GAME = Struct("<4I??xx")
_TRICK = Struct("<B?B4sBB")


class OpenCards:
    """Searches one position. What it learns from one question speeds up the next.

    Values are the declarers' final card points. With `count_cards` they are instead the number
    of cards that the declarers will win from here.
    """

    def __init__(self, deal: Deal, count_cards: bool = False) -> None:
        if deal.trump is None or deal.declarer is None:
            raise IllegalAction(Refusal.WRONG_PHASE, None)
        leader = deal.tricks[-1].winner if deal.tricks else deal.declarer
        assert leader is not None
        self._trick = trick = deal.trick or Trick(leader)
        turn = left_of(trick.leader, len(trick.cards))
        self.deal = replace(
            deal, phase=Phase.PLAYING, turn=turn, trick=trick, knocks=(), stopped=False
        )
        """As if nobody had knocked or stopped."""
        self.declarers = side_of(deal.declarer)
        self.declarers_turn = side_of(turn) == self.declarers
        self._places, self._leader = PLACES[deal.trump], (trick.leader - deal.declarer) % 4
        hands = [mask(deal.hands[seat], deal.trump) for seat in clockwise_from(deal.declarer)]
        for step, card in enumerate(trick.cards):
            hands[left_of(self._leader, step)] |= 1 << self._places[card]
        self._game = _GAME.pack(*hands, deal.ruleset.free_leads, count_cards)
        self._banked = 0 if count_cards else deal.points[self.declarers]

    def plays(self) -> list[Play]:
        """Every legal play: face up from the highest card down, and then face down."""
        cards = sorted(self.deal.legal_cards(), key=self._places.__getitem__)
        faces = (False, True) if self.deal.may_lead_face_down() else (False,)
        return [Play(card, face_down) for face_down in faces for card in cards]

    def reaches(self, target: int, play: Play | None = None) -> bool:
        """Whether the value, after `play` if one is given, is `target` or more."""
        need = target - self._banked
        return need <= 0 or loaded().answer(self.question(play, need - 1, need)) == need

    def value(self, play: Play | None = None) -> int:
        return self._banked + loaded().answer(self.question(play))

    def question(self, play: Play | None, least: int = 0, most: int = TOTAL_POINTS) -> bytes:
        """What do the declarers win from here? The answer is kept within `least` and `most`."""
        cards, face_down = self._trick.cards, self._trick.face_down
        if play:
            cards, face_down = (*cards, play.card), face_down or play.face_down
        table = bytes(self._places[card] for card in cards)
        return self._game + _TRICK.pack(self._leader, face_down, len(table), table, least, most)


def is_ready() -> bool:
    """False while the next question would have to wait for `warm_up`."""
    return loaded.cache_info().currsize > 0


def warm_up() -> bool:
    """Load the solver ahead of the first question. Always True."""
    return bool(loaded())


@checked
def value(deal: Deal) -> int:
    """The declarers' final card points if all eight tricks are played perfectly."""
    return OpenCards(deal).value()


@checked
def play_values(deal: Deal) -> dict[Play, int]:
    """The `value` after each legal play, face-down leads included."""
    search = OpenCards(deal)
    return {play: search.value(play) for play in search.plays()}


@checked
def best_play(deal: Deal) -> Play:
    """A perfect play for the seat whose turn it is; of equals, the lowest card, face up."""
    search = OpenCards(deal)
    if not (plays := search.plays()):
        raise IllegalAction(Refusal.WRONG_PHASE, "avinas.penalty")
    sign = 1 if search.declarers_turn else -1
    return max(reversed(plays), key=lambda play: (sign * search.value(play), not play.face_down))


@checked
def best_line(deal: Deal) -> tuple[Play, ...]:
    """Perfect play by all four, to the end of the eighth trick."""
    deal, line = OpenCards(deal).deal, []
    while any(deal.hands):
        line.append(best_play(deal))
        deal = deal.act(line[-1])
    return tuple(line)


@checked
def takes_every_trick(deal: Deal, side: int) -> bool:
    """Whether `side` has won every trick so far and can force winning all the rest."""
    check_side(side, "avinas.pack")
    search = OpenCards(deal, count_cards=True)
    if any(trick.winner not in (side, side + 2) for trick in deal.tricks):
        return False
    if side == search.declarers:
        return search.reaches(4 * max(map(len, deal.hands)))
    return not search.reaches(1)
