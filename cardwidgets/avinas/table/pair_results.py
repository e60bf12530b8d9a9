"""How the pairs at tables with the same deals did against one another."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from htpy import Node, br, p

from cardwidgets.avinas.wording.events import side_names, tell_penalty
from cardwidgets.drawing.controls import figures
from cardwidgets.language import _, side_name
from cardwidgets.play.friends.game import SeatName
from cardwidgets.play.friends.table import SharedTable
from rules.avinas import Deal
from rules.avinas.coach.arena import margin_for


def north_south_share(own: Sequence[Deal], others: Sequence[Sequence[Deal]]) -> Fraction | None:
    """Of the comparisons with another table on one deal, those won; a tie is half.

    East and West have the rest. None until another table has ended one of these deals.
    """
    pairs = (pair for table in others for pair in zip(own, table, strict=False))
    # The cards decide whether a deal is played for pips or for rams, so the two never meet.
    leads = [margin_for(ours, 0) - margin_for(theirs, 0) for ours, theirs in pairs]
    halves = sum((lead > 0) + (lead >= 0) for lead in leads)
    return Fraction(halves, 2 * len(leads)) if leads else None


def _result(deal: Deal) -> Node:
    if deal.penalty is None:
        return _("The deal is thrown in.")
    return [
        "{} : {}".format(*deal.points),
        br,
        tell_penalty(deal.penalty, deal.ruleset, side_names()),
    ]


def draw_results(tables: Mapping[SharedTable, tuple[list[Deal], bool]], name: SeatName) -> Node:
    """For each table, the deals that it has played and whether its match is over."""
    rows, length = [], next(iter(tables)).options.length or 0
    for table, (deals, over) in tables.items():
        share = north_south_share(deals, [d for t, (d, _over) in tables.items() if t is not table])
        ours = None if share is None else round(share * 100)
        pairs: list[Node] = [
            [
                f"{name(table, side)}, {name(table, side + 2)}",
                None if ours is None else [br, f"{100 - ours if side else ours}%"],
            ]
            for side in (0, 1)
        ]
        unplayed = ["—" if over else "…"] * (length - len(deals))
        rows.append([str(table.id), *pairs, *map(_result, deals), *unplayed])
    deals_head = [_("Deal {n}", n=n + 1) for n in range(length)]
    head = [_("Table"), str(side_name(0)), str(side_name(1)), *deals_head]
    method = _(
        "A pair is compared, deal by deal, with the pairs that held the same cards. The "
        "percentage is how often its penalty result was better; a tie counts half. Card "
        "points are given for North–South first."
    )
    return [figures(head, rows, _("Results")), p(".cs-quiet")[method]]
