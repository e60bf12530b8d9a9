"""What the Avinas table shows of a deal beyond the cards on it."""

from itertools import groupby

from htpy import Node, li, ol, strong

from cardwidgets.avinas.table.seat import PlayerSeat
from cardwidgets.drawing.cards import Look, draw_cards
from cardwidgets.drawing.forms import fold
from cardwidgets.language import _, seat_name
from rules.avinas import Play, View
from rules.avinas.game import Move


def draw_seen(view: View) -> Node:
    names = {card: str(seat_name(seat)) for seat, card in (*view.shown, *view.peeked)}
    cards = draw_cards(names, Look(captions=names), small=True)
    return fold(_("Cards you saw in the deal"), "seen", cards)


def draw_reasons(player: PlayerSeat) -> Node:
    """For a deal that is over, since it gives every secret away."""
    moves = player.match.live.moves
    if not any(move.reason for move in moves):
        return None
    story = [
        [
            strong[_("Trick {n}", n=trick) if trick else _("Calls")],
            ol(".cs-story")[[li[player.tell_move(m, reason=True, secrets=True)] for m in part]],
        ]
        for trick, part in groupby(moves, _trick_number)
    ]
    return fold(_("Why they played as they did"), "why", story)


def _trick_number(move: Move) -> int:
    return len(move.before.tricks) + 1 if isinstance(move.action, Play) else 0
