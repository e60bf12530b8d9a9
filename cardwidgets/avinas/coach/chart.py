"""The worth of a deal card by card, with a seat's decisions marked on it."""

from htpy import Node

from cardwidgets.avinas.coach.wording.verdicts import verdict_name
from cardwidgets.drawing.charts import GREEN, GREY, ORANGE, RED, Marker, line_chart
from cardwidgets.language import _
from rules.avinas import PACK, Deal, Phase
from rules.avinas.actions import Play
from rules.avinas.coach import Judgement, Review, Verdict
from rules.avinas.scoring import TOTAL_POINTS, WINNING_POINTS
from rules.cards import SEATS, side_of

CALL_WIDTH = 2
"""On the chart, in cards."""
_MARKERS = {
    Verdict.BEST: ("★", GREEN),
    Verdict.GOOD: ("●", GREEN),
    Verdict.UNLUCKY: ("■", GREY),
    Verdict.INACCURACY: ("▼", ORANGE),
    Verdict.MISTAKE: ("✖", RED),
}


def own_worth(review: Review, deal: Deal) -> tuple[list[int], int]:
    """The reviewed side's final points after each card, and how many it needs."""
    assert deal.declarer is not None
    values = [each.value for each in review.worth]
    if side_of(deal.declarer) == side_of(review.seat):
        return values, WINNING_POINTS
    return [TOTAL_POINTS - value for value in values], TOTAL_POINTS - WINNING_POINTS + 1


def decision_places(review: Review) -> list[float]:
    """Where each judgement is marked: a card at its number, a stop between two, a call before."""
    places: list[float] = []
    calls = sum(each.deal.phase is not Phase.PLAYING for each in review.judgements)
    for number, each in enumerate(review.judgements):
        if number < calls:
            places.append(CALL_WIDTH * (number - calls))
        else:
            played = each.step - review.worth[0].step
            places.append(played + (1 if isinstance(each.chosen, Play) else 0.5))
    return places


def draw_worth(review: Review, deal: Deal, current: Judgement | None) -> Node:
    values, target = own_worth(review, deal)
    marked = list(zip(review.judgements, decision_places(review), strict=True))
    left = min([0, *(place for _each, place in marked)])
    starts = range(0, len(PACK), len(SEATS))
    tricks = {start + 2.5: str(number) for number, start in enumerate(starts, 1)}
    return line_chart(
        _("Your side's final points, if all play perfectly from here"),
        _(
            "A chart of your side's final points with perfect play, card by card: {values}.",
            values=", ".join(map(str, values)),
        ),
        [(left, values[0]), *enumerate(values)],
        across=(left - 1, len(PACK) + 0.5),
        up=(0, TOTAL_POINTS),
        x_labels=tricks | {left - 1: _("Calls")} if left else tricks,
        y_labels={points: str(points) for points in (0, 30, target, 90, TOTAL_POINTS)},
        x_title=_("Trick"),
        dividers=[start + 0.5 for start in starts],
        target=target,
        markers=[
            Marker((place, values[max(0, int(place))]), sign, colour, verdict_name(verdict))
            for verdict, (sign, colour) in _MARKERS.items()
            for each, place in marked
            if each.verdict is verdict
        ],
        highlight=next((place for each, place in marked if each is current), None),
    )
