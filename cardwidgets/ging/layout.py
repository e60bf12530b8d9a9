"""The Ging layout: four corners and a centre, with their chips."""

from collections.abc import Sequence

from htpy import Node, div

from cardwidgets.drawing import draw_chips
from cardwidgets.language import _, player_name
from rules.cards import clockwise_from


def draw_layout(corners: Sequence[int] = (1, 1, 1, 1), centre: int = 4, first: int = 0) -> Node:
    """The Ging layout, clockwise from seat `first`, with the chips on its corners and centre."""
    a, b, c, d = (
        div(".cs-corner", style="width:45%;min-height:26px")[
            player_name(player), " ", draw_chips(corners[player])
        ]
        for player in clockwise_from(first)
    )
    edge = "display:flex;justify-content:space-between"
    hub = "width:110px;margin:2px auto;padding:6px 0;border:1px solid #e8dcb5;border-radius:20px"
    box = "max-width:230px;margin:6px auto;padding:6px;border:2px solid #e8dcb5;border-radius:6px"
    return div(".cs-layout", style=box, role="group", aria_label=_("The layout"))[
        div(style=edge)[a, b], div(style=hub)[draw_chips(centre)], div(style=edge)[d, c]
    ]
