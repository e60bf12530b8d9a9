"""A deal as the bytes that search/table.h reads. There, seats are counted from the declarer."""

from collections.abc import Iterable
from functools import lru_cache
from struct import Struct

from rules.avinas import PACK, Knock, Match, Play, Ruleset, View, ranking
from rules.avinas.coach.stakes import ENDINGS, MATCH_WORTH, penalties, plain_stop, worth_of
from rules.avinas.dealing import Held
from rules.cards import Card, Suit, clockwise_from, side_of

FACE_DOWN, NO_KNOCK, KNOCK, PLAY_ON, STOP_OR_PLAY_ON = 32, 64, 65, 66, 67
SIGNALS = {None: 0, False: 1, True: 2}
CARDS = {trump: ranking(trump).sort(PACK) for trump in Suit}
PLACES = {trump: {card: place for place, card in enumerate(CARDS[trump])} for trump in Suit}
"""To the C code, a card is its place in the ranking."""
_BITS = {trump: {card: 1 << at for card, at in PLACES[trump].items()} for trump in Suit}

# The two parts of a `Setup`: what differs between layouts, and what all the seats know.
_HIDDEN = Struct("<4IBB")
_PUBLIC = Struct("<??4I4BHH")


def mask(cards: Iterable[Card], trump: Suit) -> int:
    return sum(map(_BITS[trump].__getitem__, cards))


def move_of(action: Play | Knock, trump: Suit) -> int:
    if isinstance(action, Knock):
        return NO_KNOCK + action.knocks
    return PLACES[trump][action.card] + FACE_DOWN * action.face_down


def action_of(move: int, trump: Suit) -> Play | Knock:
    if move >= NO_KNOCK:
        return Knock(move == KNOCK)
    return Play(CARDS[trump][move % FACE_DOWN], move >= FACE_DOWN)


def hidden_part(
    hands: Iterable[Iterable[Card]], lead: Card | None, casual: int, declarer: int, trump: Suit
) -> bytes:
    """`casual` has a bit for each seat, from the declarer."""
    masks = [mask(hand, trump) for hand in hands]
    place = PLACES[trump][lead] if lead else len(PACK) - 1
    return _HIDDEN.pack(*masks[declarer:], *masks[:declarer], place, casual)


def own_part(hand: Iterable[Card], seat: int, trump: Suit) -> bytes:
    """A `hidden_part` with one hand alone. `seat` is counted from the declarer."""
    masks = [0, 0, 0, 0]
    masks[seat] = mask(hand, trump)
    return _HIDDEN.pack(*masks, len(PACK) - 1, 0)


def public_part(view: View, match: Match | None, declarer: int, trump: Suit) -> bytes:
    """With no `match`, the deal is played for card points."""
    dealt = view.ruleset, view.dealer, view.shown, view.sevens > 0
    return _public_part(*dealt, view.bids, match, declarer, trump)


@lru_cache(maxsize=64)
def _public_part(
    ruleset: Ruleset,
    dealer: int,
    seen: tuple[Held, ...],
    sevens: bool,
    bids: tuple[int | None, ...],
    match: Match | None,
    declarer: int,
    trump: Suit,
) -> bytes:
    seats, rams = clockwise_from(declarer), ruleset.rams
    shown = [mask((card for at, card in seen if at == seat), trump) for seat in seats]
    spoken = dict(zip(clockwise_from(dealer + 1), bids, strict=False))
    calls = [1 + (spoken[seat] or 0) if seat in spoken else 0 for seat in seats]
    stakes = _stakes(match, side_of(declarer), rams, sevens)
    return _PUBLIC.pack(ruleset.free_leads, rams and sevens, *shown, *calls, *stakes)


@lru_cache(maxsize=4096)  # Training comes back to every score.
def _stakes(match: Match | None, declarers: int, rams: bool, sevens: bool) -> tuple[int, int]:
    """A `Setup`'s `stakes` and `stops`."""
    flags, stops = [match is None, bool(match) and rams and sevens], []
    if match and not (rams and sevens):
        flags.append(rams)
        worths = [
            worth_of(each, declarers, match) for each in dict.fromkeys(penalties(declarers, 0))
        ]
        flags += [worth == end for end in (MATCH_WORTH, -MATCH_WORTH) for worth in worths]
        stops = [rams and bool(plain_stop(declarers, *each, match)) for each in ENDINGS]
    return _bits(flags), _bits(stops)


def _bits(flags: Iterable[bool]) -> int:
    return sum(flag << at for at, flag in enumerate(flags))
