"""Who made each move of a deal, and why. A record leaves this out, so it is kept beside it."""

import json
from contextlib import suppress
from zlib import crc32

from cardwidgets.views.tables.avinas_sitting import Move
from cardwidgets.views.tables.levels import LEVELS
from rules.avinas import Deal, record
from rules.avinas.actions import history, positions
from rules.cards import SEATS

VERSION = 1


def write_notes(deal: Deal, moves: dict[int, Move]) -> str:
    notes = [
        [place, move.seat, move.level, move.reason.name if move.reason else ""]
        for place, move in moves.items()
    ]
    return json.dumps({"version": VERSION, "deal": _checksum(deal), "moves": notes})


def read_notes(deal: Deal, text: str) -> dict[int, Move]:
    """None at all if they are damaged, or are about another position."""
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        data = json.loads(text)
        if (data["version"], data["deal"]) == (VERSION, _checksum(deal)):
            steps = list(zip(positions(deal), history(deal), strict=False))
            moves = {}
            for place, seat, level, why in data["moves"]:
                before, action = steps[place]
                reason = LEVELS[level].reasons[why] if why else None
                moves[place] = Move.of(before, action, SEATS[seat], level, reason)
            return moves
    return {}


def _checksum(deal: Deal) -> int:
    return crc32(record.dumps(record.Record(deal.ruleset, (deal,))).encode())
