"""The score tables of Avinas, found by asking the engine about every result."""

from itertools import groupby

from htpy import Node

from cardwidgets.avinas.exercises.phrases import pips_phrase
from cardwidgets.course.pictures import titled_table
from cardwidgets.language import _
from rules import avinas
from rules.avinas.scoring import KNOCKS, SEVENS, TOTAL_POINTS, pips_table


def draw_penalty_table(rules: str) -> Node:
    rows = []
    for penalty, band in groupby(pips_table().items(), key=lambda result: result[1]):
        taken = [points for points, _penalty in band]
        rows.append(
            (
                _span(taken),
                _span([TOTAL_POINTS - points for points in taken]),
                _("Defenders: {cost}", cost=pips_phrase(penalty.pips, rules))
                if penalty.side
                else _("Declarers: {cost}", cost=pips_phrase(penalty.pips, rules)),
            )
        )
    head = (_("Declarers took"), _("Defenders took"), _("Who pays what"))
    return titled_table(_("The penalty, by card points"), head, rows)


def draw_rams_table() -> Node:
    def stakes(sevens: int, knocks: int) -> str:
        won, lost = (avinas.rams_penalty(0, won, sevens, knocks).rams for won in (True, False))
        return f"{won}\u00a0/\u00a0{lost}"

    return titled_table(
        _("Rams: for the defenders if they lose / for the declarers if they lose"),
        (_("Sevens shown"), _("No knock"), _("A knock"), _("Knocked back")),
        [(sevens, *(stakes(sevens, knocks) for knocks in KNOCKS)) for sevens in SEVENS],
    )


def _span(points: list[int]) -> str:
    return f"{min(points)}–{max(points)}" if points[1:] else str(points[0])
