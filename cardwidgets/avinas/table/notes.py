"""What a record leaves out, kept beside it: who moved and why, and who has seen the score."""

from contextlib import suppress
from zlib import crc32

from cardwidgets import formats
from cardwidgets.avinas.table.levels import LEVELS, level_of
from cardwidgets.avinas.table.match import TableMatch
from cardwidgets.errors import UserError
from rules.avinas import Deal, record
from rules.avinas.actions import Stop
from rules.avinas.game import Move
from rules.cards import SEATS


def write_notes(match: TableMatch) -> str:
    moves = [
        [place, seat, *((level_of(reason), reason.name) if reason else ("", ""))]
        for place, (_before, seat, action, reason) in enumerate(match.live.moves)
        if action != Stop()  # A record does not say who stopped.
    ]
    deal, scored = _checksum(match.deal), sorted(match.scored)
    return formats.TABLE_NOTES.write(deal=deal, moves=moves, scored=scored)


def apply_notes(match: TableMatch, text: str) -> None:
    """Notes that are damaged, or are about another position, change nothing."""
    with suppress(UserError), formats.TABLE_NOTES.reading(text) as notes:
        if notes["deal"] == _checksum(match.deal):
            moves = list(match.live.moves)
            for place, seat, level, why in notes["moves"]:
                reason = LEVELS[level].reasons[why] if why else None
                before, _guess, action, _reason = moves[place]
                action = Stop(SEATS[seat]) if isinstance(action, Stop) else action
                moves[place] = Move(before, SEATS[seat], action, reason)
            match.scored = {SEATS[seat] for seat in notes.get("scored", ())}
            match.live.moves[:] = moves


def _checksum(deal: Deal) -> int:
    return crc32(record.dumps(record.Record(deal.ruleset, (deal,))).encode())
