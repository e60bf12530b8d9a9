"""The engine's rules as tables of integers, for the search.

A card is its place in the engine's ranking: 0 to 13 are the trumps and the rest are the three
plain suits, each from high to low. A set of cards is a mask with one bit for each place. Places
have the same worth and powers under every trump suit, so one suit serves to make the tables.
"""

from collections.abc import Iterable
from itertools import groupby, product

from rules.avinas.dealing import HAND_SIZE
from rules.avinas.order import PACK, card_points, ranking
from rules.avinas.play import Turn
from rules.avinas.ruleset import Ruleset
from rules.cards import Card, Cards, Suit

CARDS = len(PACK)
PLACES = {
    trump: {card: place for place, card in enumerate(ranking(trump).sort(PACK))} for trump in Suit
}
_RANKING = ranking(Suit.CLUBS)
_ORDER = _RANKING.sort(PACK)


def mask(cards: Iterable[Card], trump: Suit = _RANKING.trump) -> int:
    places = PLACES[trump]
    return sum([1 << places[card] for card in cards])


def _duty(free_leads: bool, tricks_left: int, lead: Cards = (), face_down: bool = False) -> int:
    ruleset = Ruleset("", exposes_eight=False, free_leads=free_leads, rams=False)
    turn = Turn(ruleset, _RANKING, HAND_SIZE + 1 - tricks_left, (), lead, face_down)
    return mask(turn.duty().cards)


TRUMPS = mask(_RANKING.trumps)
POINTS = [card_points([card]) for card in _ORDER]
FELLOWS = [mask(_RANKING.fellows(card)) for card in _ORDER]
BEATERS = [mask(card for card in PACK if _RANKING.beats(card, best)) for best in _ORDER]
_NEIGHBOURS = groupby(range(CARDS), key=lambda place: (FELLOWS[place], POINTS[place]))
_RUNS = [sum(1 << place for place in places) for _, places in _NEIGHBOURS]
RUNS = [run for run in _RUNS if run.bit_count() > 1]
"""Cards that are next to each other in one suit and worth the same, such as the four jacks."""

WEAKEST = [trumps.bit_length() - 1 for trumps in range(TRUMPS + 1)]
"""The lowest card of each set of trumps."""
DEAREST = [0]
"""The card worth most points in each set of trumps."""
for _card in range(TRUMPS.bit_length()):
    DEAREST += [_card] + [max(dearest, _card, key=POINTS.__getitem__) for dearest in DEAREST[1:]]

STAGES = HAND_SIZE + 1
_STAGES = list(product((False, True), range(STAGES)))
LEAD_DUTY = [_duty(*stage) for stage in _STAGES]
"""What a leader must play if able, by stage: `free_leads * STAGES + tricks left`."""
FOLLOW_DUTY = [
    _duty(*stage, (lead,), face_down)
    for stage, face_down, lead in product(_STAGES, (False, True), _ORDER)
]
"""What the others must play if able, at `(stage * 2 + face_down) * CARDS + lead`."""
FACE_MATTERS = [
    any(
        _duty(*stage, (lead,), True) != _duty(*stage, (lead,))
        for lead in _ORDER[TRUMPS.bit_length() :]
    )
    for stage in _STAGES
]
"""With open cards, a face-down lead differs only where it changes what the others must play."""

BIT_MODULUS = 37
"""The 32 single-bit masks all leave different remainders when divided by this."""
_BY_REMAINDER = {(1 << place) % BIT_MODULUS: place for place in range(CARDS)}
PLACE_OF_BIT = [_BY_REMAINDER.get(remainder, 0) for remainder in range(BIT_MODULUS)]
