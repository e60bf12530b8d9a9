"""The start page's way to a room's tables."""

from htpy import Node, div, span, strong

from cardwidgets.drawing import link_button
from cardwidgets.language import Message, _
from cardwidgets.panel import Panel
from cardwidgets.play.friends import PAGE, SEATING
from cardwidgets.wording.rulebook import game_name
from rules.cards import SEATS

MOST_SHOWN = 3


class OpenTables(Panel):
    """The learner's own table, or those that wait for players. With neither, it is not seen."""

    personal, works_as_picture = False, True
    describe = Message("In a room, open tables show here.")

    def __init__(self) -> None:
        self._rows: list[tuple[str, list[str], bool]] = []
        self.catch_up()

    def topics(self) -> tuple[str, ...]:
        return (SEATING,)

    def catch_up(self) -> None:
        if room := self.host.room:
            # Here, so that the site's start page does not wait for it.
            from cardwidgets.play.friends.room_tables import RoomTables

            tables = room.shared(RoomTables)
            own, offered = tables.table_of(self.progress.id), tables.on_offer(self.progress.id)
            free = [it for it in offered if not it.started and len(it.occupants) < len(SEATS)]
            self._rows = [
                (it.kind.id, [room.name(o.id) or "—" for o in it.occupants.values()], it is own)
                for it in ([own] if own else free[-MOST_SHOWN:])
            ]

    def picture(self) -> Node:
        return div(".cs-open-tables")

    def draw(self) -> Node:
        return div(".cs-open-tables")[[_draw_table(*row) for row in self._rows]]


def _draw_table(game: str, names: list[str], own: bool) -> Node:
    title = _("Your table") if own else _("A table is open")
    way = _("Back to the table") if own else _("Take a seat")
    return div[
        span[strong[title], f" · {game_name(game)}: {', '.join(names)}"],
        link_button(way, f"{PAGE}.ipynb", primary=True),
    ]
