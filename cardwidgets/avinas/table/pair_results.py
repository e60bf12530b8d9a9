"""How the pairs at tables with the same deals did against one another."""

from collections.abc import Sequence
from fractions import Fraction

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
