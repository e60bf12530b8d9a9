"""An Avinas score sheet as on paper: pips as a running total, rams as circles to cross out."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise

from htpy import Node, div, s, span, strong

from cardwidgets.avinas.wording.events import pips_name
from cardwidgets.language import _, ngettext
from rules.avinas import Match, Penalty, Ruleset
from rules.avinas.match import LOSING_PIPS

CROSSED_OUT_SHOWN = 24


def draw_sheet(ruleset: Ruleset, penalties: Iterable[Penalty | None], names: Sequence[str]) -> Node:
    sheets = list(accumulate(penalties, Match.record, initial=Match(ruleset)))
    return div(".cs-sheet", role="group", aria_label=_("Score sheet"), data_key="sheet")[
        [_column(sheets, side, names[side]) for side in (0, 1)]
    ]


def _column(sheets: list[Match], side: int, name: str) -> Node:
    match = sheets[-1]
    *old, total = dict.fromkeys(sheet.pips[side] for sheet in sheets)
    return div[
        div(".cs-sheet-head")[name],
        div(".cs-pips")[
            span(".cs-quiet")[pips_name(match.ruleset), " "],
            span(aria_hidden="true")[[[s[str(pips)], " "] for pips in old[1:]]],
            strong[str(total)],
            span(".cs-quiet")[f"\u00a0/\u00a0{LOSING_PIPS}"],
        ],
        _rams(sheets, side) if match.ruleset.rams else None,
    ]


def _rams(sheets: list[Match], side: int) -> Node:
    held = sheets[-1].rams[side]
    cancelled = sum(max(0, a.rams[side] - b.rams[side]) for a, b in pairwise(sheets))
    return div(".cs-rams")[
        span(".cs-quiet")[ngettext("{n} ram", "{n} rams", held), " "],
        span(aria_hidden="true")[
            [span(".cs-ram.cs-cancelled")] * min(cancelled, CROSSED_OUT_SHOWN),
            [span(".cs-ram")] * held,
        ],
    ]
