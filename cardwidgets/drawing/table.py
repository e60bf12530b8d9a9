"""The green table: four seats round a centre."""

from collections.abc import Iterable, Sequence

from htpy import Node, div, img, span

from cardwidgets.drawing.art import chip_image
from cardwidgets.drawing.cache import remembered
from cardwidgets.language import ngettext

_GREEN_TABLE = (
    "background-color:#1d5c3c;color:#fff;border-radius:14px;padding:8px;margin:8px auto;"
    "text-align:center;max-width:100%;width:fit-content;box-sizing:border-box"
)
_TAG = (
    "display:inline-block;margin:2px;padding:1px 9px;border-radius:11px;font-size:14px;"
    "line-height:1.3;background-color:#0f3a24;color:#fff"
)
_MIDDLE = "display:flex;justify-content:center;align-items:center;gap:6px"


def green_table(*content: Node) -> Node:
    return div(".cs-felt", style=_GREEN_TABLE)[content]


def tags(texts: Iterable[str]) -> Node:
    """Short facts, such as the trump suit or who leads."""
    return div(".cs-tags")[[tag(text) for text in texts]]


@remembered
def tag(text: str) -> Node:
    return span(".cs-tag", style=_TAG)[text]


def compass(seats: Sequence[Node]) -> Node:
    """Seats 0 to 3, clockwise from the bottom."""
    south, west, north, east = _seats(seats, "min-width:28%")
    hub = div(style="line-height:1", aria_hidden="true")["↻"]
    return div(".cs-compass", style=f"{_MIDDLE};max-width:560px;margin:4px auto")[
        west, div(style="min-width:34%")[north, hub, south], east
    ]


def open_compass(seats: Sequence[Node]) -> Node:
    """The seats in three lines, for a table with few cards: it leaves their labels more width."""
    south, west, north, east = _seats(seats, "min-width:44%")
    return div(".cs-compass", style="max-width:420px;margin:4px auto")[
        north, div(style=_MIDDLE)[west, span(aria_hidden="true")["↻"], east], south
    ]


def line_of_seats(seats: Sequence[Node]) -> Node:
    """Side by side, for a trick that is under way."""
    line = "display:flex;justify-content:center;align-items:baseline;gap:8px;font-size:14px"
    edge = "margin:2px 0 8px;padding-bottom:4px;border-bottom:1px solid #5f9478"
    return div(style=f"{line};{edge}")[_seats(seats, "min-width:64px;line-height:26px")]


def _seats(seats: Sequence[Node], style: str) -> list[Node]:
    return [
        div(".cs-seat", data_key=f"seat-{seat}", style=style)[content]
        for seat, content in enumerate(seats)
    ]


def draw_chips(number: int) -> Node:
    """A small heap of chips; a large one is a chip and a figure."""
    name = ngettext("{n} chip", "{n} chips", number)
    drawn = number if number <= 4 else 1
    # JupyterLab fills an empty alt with the English "Image", so every chip has one.
    chips = [
        img(
            src=chip_image(),
            alt="●" if index else name,
            aria_hidden=bool(index) and "true",
            width=22,
            style="margin:0;vertical-align:middle",
        )
        for index in range(drawn)
    ]
    return span(".cs-chips")[chips, number != drawn and f" ×{number}", not number and "–"]
