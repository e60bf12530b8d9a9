"""Charts in HTML and SVG. Text keeps the page's size and colour, and all styles are inline."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import htpy as h
from htpy import Node

# Each stands out from both a white and a dark page.
BLUE, ORANGE, GREEN, GREY, RED = "#2f7fe0", "#d9631e", "#2e9b4f", "#8a8a8a", "#e0453a"
_STRIPES = "repeating-linear-gradient({}deg,#fff9 0 2px,#0000 2px 6px),"
FILLS = (GREEN, _STRIPES.format(45) + ORANGE, _STRIPES.format(90) + BLUE, GREY)
"""For the parts of a stack, which must differ in more than colour."""
_FAINT = "#8883"

Point = tuple[float, float]


class Bar(NamedTuple):
    name: Node
    value: float
    text: str
    """The value as it is read, such as "3 of 4"."""
    fill: str = ""


class Interval(NamedTuple):
    name: Node
    value: float
    reach: float
    """Of its error bar, to either side."""
    text: str


class Marker(NamedTuple):
    at: Point
    sign: str
    colour: str
    name: str


def meter(parts: Sequence[float], whole: float, fills: Sequence[str] = (BLUE,)) -> Node:
    """One bar, or a stack. It is for the eye alone, so its figures must stand beside it."""
    track = f"display:flex;height:12px;min-width:48px;border-radius:4px;background:{_FAINT}"
    return h.span(style=f"{track};overflow:hidden;print-color-adjust:exact", aria_hidden="true")[
        [
            h.span(style=f"width:{_percent(part, 0, whole)};background:{fill}")
            for part, fill in zip(parts, fills, strict=False)
            if part > 0
        ]
    ]


def bar_chart(
    title: str, bars: Sequence[Bar], most: float | None = None, colour: str = BLUE
) -> Node:
    """Each bar has its name and figure over it. They run from 0 to `most`, or to the longest."""
    whole = most or max((each.value for each in bars), default=0)
    rows = [
        h.li(style="margin:0 0 8px")[
            h.span(style="display:flex;justify-content:space-between;gap:1em")[
                h.span[each.name], " ", h.b(style="white-space:nowrap")[each.text]
            ],
            meter([each.value], whole, [each.fill or colour]),
        ]
        for each in bars
    ]
    return _figure(title, h.ul(style="margin:0;padding:0;list-style:none")[rows])


def interval_chart(title: str, rows: Sequence[Interval], mark: float) -> Node:
    """Dots with error bars, and a dashed line at `mark`. With no SVG, a notebook can store it."""
    ends = [mark, *(row.value + way * row.reach for row in rows for way in (-1, 1))]
    margin = (max(ends) - min(ends)) / 20 or 1

    def part(start: float, end: float, look: str) -> Node:
        low, high = min(ends) - margin, max(ends) + margin
        left, width = _percent(start, low, high), _percent(end - start, 0, high - low)
        return h.div(style=f"margin-left:{left};width:{width};{look}")

    def drawn(row: Interval) -> Node:
        bar = f"height:4px;background-color:{BLUE};margin-top:-12px"
        dot = f"width:12px;height:12px;border-radius:6px;background-color:{BLUE};margin-top:-8px"
        return h.div(style="margin-bottom:6px")[
            h.div[row.name, " ", h.b[row.text]],
            h.div(style=f"height:20px;background-color:{_FAINT}", aria_hidden="true")[
                part(mark, mark, f"height:20px;border-left:2px dashed {GREY}"),
                part(row.value - row.reach, row.value + row.reach, bar),
                part(row.value, row.value, f"{dot};position:relative;left:-6px"),
            ],
        ]

    return _figure(title, map(drawn, rows))


def line_chart(
    title: str,
    description: str,
    points: Sequence[Point],
    *,
    across: tuple[float, float],
    up: tuple[float, float],
    x_labels: Mapping[float, str],
    y_labels: Mapping[float, str],
    x_title: str = "",
    dividers: Iterable[float] = (),
    target: float | None = None,
    markers: Sequence[Marker] = (),
    highlight: float | None = None,
    band: Sequence[Point] = (),
    columns: Sequence[Point] = (),
) -> Node:
    """`description` gives the figures in words. `across` and `up` are the ends of the axes.

    `band` is the outline of a grey area behind the line.
    """

    def x(value: float) -> str:
        return _percent(value, *across)

    def y(value: float) -> str:
        return _percent(value, *up[::-1])

    def level(value: float, **look: str) -> Node:
        return h.line(x1=0, x2="100%", y1=y(value), y2=y(value), **look)

    def upright(value: float, **look: str) -> Node:
        return h.line(x1=x(value), x2=x(value), y1=0, y2="100%", **look)

    def path(corners: Sequence[Point]) -> str:
        return " ".join(f"{x(a)},{y(b)}" for a, b in corners).replace("%", "")

    def column(at: float, height: float) -> Node:
        corners = (at - 0.4, 0), (at - 0.4, height), (at + 0.4, height), (at + 0.4, 0)
        return h.polygon(points=path(corners), fill=BLUE)

    # Places are percentages, so a narrow page squeezes the plot and not its lettering.
    plot = [
        highlight is not None and upright(highlight, stroke="#ffc40055", stroke_width="14"),
        [upright(value, stroke=_FAINT) for value in dividers],
        [level(value, stroke=_FAINT) for value in y_labels],
        target is not None and level(target, stroke="currentColor", stroke_dasharray="5 4"),
        h.svg(viewBox="0 0 100 100", preserveAspectRatio="none", overflow="visible")[
            bool(band) and h.polygon(points=path(band), fill=_FAINT),
            [column(*each) for each in columns],
            h.polyline(
                points=path(points),
                style=f"fill:none;stroke:{BLUE};stroke-width:2.5;vector-effect:non-scaling-stroke",
            ),
        ],
        [h.text(x=x(at), y="100%", dy=17)[text] for at, text in x_labels.items()],
        [h.text(x=-6, y=y(at), dy=4, text_anchor="end")[text] for at, text in y_labels.items()],
        h.text(x="50%", y="100%", dy=35)[x_title],
        [
            h.text(x=x(at[0]), y=y(at[1]), dy=6, fill=colour, font_size=18)[sign]
            for at, sign, colour, _name in markers
        ],
    ]
    style = "display:block;overflow:visible;font-size:13px;fill:currentColor;text-anchor:middle"
    drawn = h.svg(width="100%", height=170, style=style, role="img", aria_label=description)[plot]
    keys = {each.name: h.span(style=f"color:{each.colour}")[each.sign] for each in markers}
    return _figure(title, [h.div(style="padding:8px 8px 42px 32px")[drawn], _legend(keys)])


def stack_legend(names: Sequence[str]) -> Node:
    """What each of `FILLS` stands for."""
    swatch = "display:inline-block;width:18px;height:12px;border-radius:3px;background:"
    return _legend(
        {name: h.span(style=swatch + fill) for name, fill in zip(names, FILLS, strict=False)}
    )


def _legend(keys: Mapping[str, Node]) -> Node:
    style = "display:flex;flex-wrap:wrap;gap:0 1em;justify-content:center;font-size:0.9em"
    return h.div(style=style, aria_hidden="true")[
        [h.span[key, "\u00a0", name] for name, key in keys.items()]
    ]


def _figure(title: str, content: Node) -> Node:
    caption = h.figcaption(style="margin-bottom:4px;font-weight:600")[title]
    return h.figure(".cs-plot", style="margin:12px 0")[caption, content]


def _percent(value: float, start: float, end: float) -> str:
    return f"{100 * (value - start) / ((end - start) or 1):.1f}%"
