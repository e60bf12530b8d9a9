"""Which layouts are likely, going by how the others have knocked, signalled and played."""

from collections.abc import Sequence
from heapq import nlargest
from math import log
from random import Random
from typing import NamedTuple

from rules.avinas import Match, View
from rules.avinas.coach.network import MOST_LAYOUTS, Network
from rules.avinas.order import is_valuable
from rules.avinas.sampling import Layout, sampler_for
from rules.cards import SEATS, left_of
from rules.steps import Progress, Steps

CANDIDATES = 4
"""For each layout that is kept. More would trust the network's idea of how people play too far."""
SWAPS, MOST_AFTER_A_KNOCK = 60, 50
"""Too few hands are good for a knock to be drawn by chance, so cards are swapped towards them."""
CASUAL_SHARE = 0.4
"""Of players, before anything is known of their play."""
FALSE_SIGNALS = 0.1


class Table(NamedTuple):
    layout: Layout
    casual: int = 0
    """A bit for each seat, from the declarer, that plays by rule of thumb."""


def likely_tables(view: View, match: Match | None, count: int, rng: Random) -> Steps[list[Table]]:
    """Layouts drawn by how well they explain the play, each with players who would explain it."""
    sampler = sampler_for(view)
    others_knocked_or_played = view.knocks or view.tricks or (view.trick and view.trick.cards)
    if view.declarer is None or not others_knocked_or_played:
        return [Table(sampler.draw(rng)) for _ in range(count)]
    network, knocked = Network(view, match), any(view.knocks)
    count = min(count, MOST_AFTER_A_KNOCK) if knocked else count
    total = count * (CANDIDATES + SWAPS * knocked)

    def weighed(layouts: list[Layout]) -> list[tuple[float, Table]]:
        pairs = zip(layouts, network.likelihoods(layouts), strict=True)
        return [_weighed(view, layout, chances, rng) for layout, chances in pairs]

    drawn: list[tuple[float, Table]] = []
    while left := count * CANDIDATES - len(drawn):
        yield Progress(len(drawn), total)
        drawn += weighed([sampler.draw(rng) for _ in range(min(left, MOST_LAYOUTS))])
    # The largest of these keys are a weighted draw without replacement.
    kept = nlargest(count, drawn, key=lambda each: log(1 - rng.random()) / each[0])
    for done in range(len(drawn), total, count):
        yield Progress(done, total)
        tried = weighed([sampler.swapped(table.layout, rng) for _, table in kept])
        pairs = zip(kept, tried, strict=True)
        kept = [new if rng.random() * old[0] < new[0] else old for old, new in pairs]
    return [table for _, table in kept]


def _weighed(
    view: View, layout: Layout, chances: Sequence[float], rng: Random
) -> tuple[float, Table]:
    assert view.declarer is not None
    lead, signal = layout.lead, view.trick and view.trick.signal
    weight, casual = FALSE_SIGNALS if lead and signal == (not is_valuable(lead)) else 1, 0
    for seat in SEATS:
        as_casual = CASUAL_SHARE * chances[2 * seat + 1]
        as_either = (1 - CASUAL_SHARE) * chances[2 * seat] + as_casual
        weight *= as_either
        if left_of(view.declarer, seat) != view.seat and rng.random() * as_either < as_casual:
            casual |= 1 << seat
    return weight, Table(layout, casual)
