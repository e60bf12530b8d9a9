"""The engine's rules as the C tables that the coach's module is built with.

A card is its place in the engine's ranking, and a set of cards is a mask with one bit for each
place. Places have the same worth and powers under every trump suit, so one suit serves.
"""

from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby, product

from rules.avinas import BASIC
from rules.avinas.calls import next_to_knock
from rules.avinas.coach.encoding import mask
from rules.avinas.coach.stakes import ROWS, row_of
from rules.avinas.dealing import HAND_SIZE
from rules.avinas.order import PACK, card_points, is_valuable, ranking
from rules.avinas.play import Turn
from rules.avinas.scoring import TOTAL_POINTS
from rules.cards import SEATS, Card, Cards, Suit

_RANKING = ranking(Suit.CLUBS)
_ORDER = _RANKING.sort(PACK)
_TRUMP_CARDS = len(_RANKING.trumps)
_EITHER = (False, True)
_TRICKS_LEFT = range(HAND_SIZE + 1)


def _mask(cards: Iterable[Card]) -> int:
    return mask(cards, _RANKING.trump)


def _duty(free_leads: bool, tricks_left: int, lead: Cards = (), face_down: bool = False) -> int:
    ruleset = replace(BASIC, free_leads=free_leads)
    turn = Turn(ruleset, _RANKING, HAND_SIZE + 1 - tricks_left, (), lead, face_down)
    return _mask(turn.duty().cards)


def _face_matters(free_leads: bool, tricks_left: int) -> bool:
    return any(
        _duty(free_leads, tricks_left, (lead,), True) != _duty(free_leads, tricks_left, (lead,))
        for lead in _ORDER[_TRUMP_CARDS:]
    )


POINTS = [card_points([card]) for card in _ORDER]
FELLOWS = [_mask(_RANKING.fellows(card)) for card in _ORDER]
BEATERS = [_mask(card for card in PACK if _RANKING.beats(card, best)) for best in _ORDER]


def _runs() -> list[int]:
    """Cards that are next to each other in one suit and worth the same, such as the four jacks."""
    alike = groupby(range(len(PACK)), key=lambda place: (FELLOWS[place], POINTS[place]))
    runs = [sum(1 << place for place in places) for _, places in alike]
    return [run for run in runs if run.bit_count() > 1]


def _knock_turns() -> list[int]:
    """Who is asked next, or 4 for nobody. The answers so far are the bits after a leading 1."""
    answers = (each for made in range(len(SEATS) + 1) for each in product(_EITHER, repeat=made))
    turns = (next_to_knock(0, each) for each in answers)
    return [0, *(len(SEATS) if turn is None else turn for turn in turns)]


def header() -> str:
    """The text of tables.h."""
    sizes = {
        "CARDS": len(PACK),
        "TRICKS": HAND_SIZE,
        "TRUMP_CARDS": _TRUMP_CARDS,
        "PLAIN_CARDS": FELLOWS[-1].bit_count(),
        "TRUMPS": _mask(_RANKING.trumps),
        "VALUABLE": _mask(filter(is_valuable, PACK)),
        "ROWS": len(ROWS),
    }
    tables = {
        "uint8_t POINTS[]": POINTS,
        "Cards FELLOWS[]": FELLOWS,
        "Cards BEATERS[]": BEATERS,
        "uint8_t ROW[]": [row_of(points) for points in range(TOTAL_POINTS + 1)],
        "uint8_t KNOCK_TURN[]": _knock_turns(),
        "Cards RUNS[]": _runs(),
        "uint8_t TRUMPS_BY_POINTS[]": sorted(range(_TRUMP_CARDS), key=lambda at: -POINTS[at]),
        # These three are read by whether leads are free, and then by the tricks left.
        "Cards LEAD_DUTY[2][TRICKS + 1]": [
            [_duty(free, left) for left in _TRICKS_LEFT] for free in _EITHER
        ],
        "bool FACE_MATTERS[2][TRICKS + 1]": [
            [int(_face_matters(free, left)) for left in _TRICKS_LEFT] for free in _EITHER
        ],
        "Cards FOLLOW_DUTY[2][TRICKS + 1][2][CARDS]": [
            [
                [[_duty(free, left, (lead,), down) for lead in _ORDER] for down in _EITHER]
                for left in _TRICKS_LEFT
            ]
            for free in _EITHER
        ],
    }
    braces = str.maketrans("[]", "{}")
    lines = [f"enum {{ {name} = {size} }};" for name, size in sizes.items()]
    lines += [f"static const {name} = {str(v).translate(braces)};" for name, v in tables.items()]
    return "\n".join(lines) + "\n"
