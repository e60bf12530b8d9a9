"""The network: a fast player that sees only its own seat's view. It runs in search.wasm."""

from array import array
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from struct import Struct
from typing import NamedTuple

from rules.arguments import checked
from rules.avinas import PACK, Knock, Match, Play
from rules.avinas.coach import encoding
from rules.avinas.coach.search import loaded
from rules.avinas.play import Trick
from rules.avinas.sampling import Layout
from rules.avinas.view import SeenTrick, View
from rules.cards import SEATS, Cards, Suit

INPUTS = 832
MOST_LAYOUTS = 255
"""In one question."""
ALL_CASUAL = 0b1111

# As in playouts.c.
_DEAL = Struct("<4B16s72s")
_RESULT = Struct("<BB38p")
_UNSEEN, _STYLES = 255, 2
_KNOCKS = bytes((encoding.NO_KNOCK, 0)), bytes((encoding.KNOCK, 0))


class Observation(NamedTuple):
    inputs: bytes
    """`INPUTS` numbers, each 0 or 1."""
    cards: Cards
    """The pack in the order in which the inputs count it, which changes from view to view."""


class Network:
    """What the network makes of one view. With no `match`, it plays for card points.

    Before trumps are known, `contract` says which declarer and trumps to imagine.
    """

    def __init__(
        self, view: View, match: Match | None, contract: tuple[int, Suit] | None = None
    ) -> None:
        declarer = view.seat if view.declarer is None else view.declarer
        declarer, trump = contract or (declarer, view.trump or Suit.CLUBS)
        self._view, self._declarer, self.trump = view, declarer, trump
        self._public = encoding.public_part(view, match, declarer, trump)
        tricks: list[Trick | SeenTrick] = [*view.tricks, *filter(None, [view.trick])]
        knocks = [_KNOCKS[each] for each in view.knocks]
        self._history = b"".join([*knocks, *map(_moves(trump), tricks)])

    def scores(self, actions: Sequence[Play | Knock]) -> list[float]:
        """An action is liked in proportion to e to the power of its score."""
        moves = [encoding.move_of(action, self.trump) for action in actions]
        return list(array("f", self._ask("scores", [self._own()], moves, 4 * len(moves))))

    def observation(self) -> Observation:
        reply = self._ask("observe", [self._own()], [], INPUTS + len(PACK))
        return Observation(reply[:INPUTS], _in_order(reply[INPUTS:], self.trump))

    def likelihoods(self, layouts: Sequence[Layout]) -> list[Sequence[float]]:
        """For each layout, how likely each seat was to knock and play as it did.

        Seats are from the declarer, and each has two figures: as a good player, and a casual one.
        """
        size = len(SEATS) * _STYLES
        setups = [self._setup(layout, 0) for layout in layouts]
        chances = array("f", self._ask("likelihoods", setups, [], 4 * size * len(layouts)))
        return [chances[at : at + size] for at in range(0, len(chances), size)]

    def play_outs(
        self, tables: Sequence[tuple[Layout, int]], moves: Sequence[int]
    ) -> list[tuple[int, int, bytes]]:
        """For each layout with its casual seats, and then each move: a `Result` of network.h."""
        setups, size = [self._setup(*each) for each in tables], len(tables) * len(moves)
        return list(_RESULT.iter_unpack(self._ask("play_outs", setups, moves, size * _RESULT.size)))

    def _own(self) -> bytes:
        """The network reads no other hand, so those can be left empty."""
        return encoding.own_part(self._view.hand, self._view.seat - self._declarer, self.trump)

    def _setup(self, layout: Layout, casual: int) -> bytes:
        return encoding.hidden_part(layout.hands, layout.lead, casual, self._declarer, self.trump)

    def _ask(self, name: str, setups: list[bytes], moves: Sequence[int], size: int) -> bytes:
        assert len(setups) <= MOST_LAYOUTS
        seat, made = (self._view.seat - self._declarer) % 4, len(self._history) // 2
        head = _DEAL.pack(seat, len(setups), made, len(moves), bytes(moves), self._history)
        return loaded().ask_network(name, head + self._public.join([*setups, b""]), size)


@cache
def _moves(trump: Suit) -> Callable[[Trick | SeenTrick], bytes]:
    """A trick's part of a history. Each is asked for again at every later card of its deal."""

    @lru_cache(maxsize=64)
    def of(trick: Trick | SeenTrick) -> bytes:
        moves = [encoding.PLACES[trump][card] if card else _UNSEEN for card in trick.cards]
        if trick.face_down and trick.cards[0]:
            moves[0] += encoding.FACE_DOWN
        return bytes([byte for move in moves for byte in (move, encoding.SIGNALS[trick.signal])])

    return of


@cache
def _in_order(places: bytes, trump: Suit) -> Cards:
    return tuple(card for _place, card in sorted(zip(places, encoding.CARDS[trump], strict=True)))


@checked
def observation(view: View, match: Match) -> Observation:
    """What the network is told of a view.

    Until the seat knows the trumps it has clubs in their place, and itself as the declarer.
    """
    return Network(view, match).observation()
