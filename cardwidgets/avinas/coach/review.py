"""A deal gone through decision by decision, with a chart of its worth card by card."""

from htpy import Node, div, p

from cardwidgets.avinas.coach.hidden_decision import Trial
from cardwidgets.avinas.coach.wording.verdicts import decision_name, tell_method, verdict_name
from cardwidgets.drawing import bar, button, fold
from cardwidgets.drawing.charts import GREEN, GREY, ORANGE, RED, Marker, line_chart
from cardwidgets.language import _
from cardwidgets.panel import Event, Panel
from rules.avinas import PACK, Deal, Match, Phase, Play, Stop, coach
from rules.avinas.coach import Judgement, Review, Verdict
from rules.avinas.scoring import TOTAL_POINTS, WINNING_POINTS
from rules.cards import SEATS, side_of

CALL_WIDTH = 2
"""On the chart, in cards."""
_SIGNS = {
    Verdict.BEST: ("★", "★", GREEN),
    Verdict.GOOD: ("✓", "●", GREEN),
    Verdict.UNLUCKY: ("~", "■", GREY),
    Verdict.INACCURACY: ("?", "▼", ORANGE),
    Verdict.MISTAKE: ("✗", "✖", RED),
}
"""From the best down: the sign on a button, and the marker on the chart with its colour."""


class ReviewBoard(Trial):
    """It opens on the worst decision. `match` is the score before the deal."""

    def __init__(self, panel: Panel, deal: Deal, match: Match, review: coach.Review) -> None:
        super().__init__(panel, deal, match)
        self._played_out, self.review, self.seat = deal, review, review.seat
        self._current: coach.Judgement | None = None
        if review.judgements:
            self._turn_to(max(review.judgements, key=lambda it: list(_SIGNS).index(it.verdict)))
        else:
            panel.say(_("There is nothing to judge: you had no real choice in this deal."))

    @property
    def asking(self) -> bool:
        return self._current is not None and super().asking

    @property
    def place(self) -> int | None:
        """Of the decision on show."""
        return self.review.judgements.index(self._current) if self._current else None

    def on_decision(self, event: Event) -> None:
        self._turn_to(self.review.judgements[int(event.value)])

    def _turn_to(self, judgement: coach.Judgement) -> None:
        self._current, self.deal = judgement, judgement.deal
        self.stopping = judgement.chosen is None or isinstance(judgement.chosen, Stop)
        self.show(judgement)

    def draw(self) -> Node:
        return super().draw() if self._current else None

    def draw_footer(self) -> Node:
        return [
            div(".cs-review", data_key="review")[self._decisions(), self._chart()],
            super().draw_footer() if self._current else None,
            fold(_("How the coach judges"), "method", [p[text] for text in tell_method()]),
        ]

    def _chart(self) -> Node:
        if not self.review.worth:
            return None
        chart = draw_worth(self.review, self._played_out, self._current)
        knocked = _("After a knock only tricks count, so these points do not decide the deal.")
        return [chart, any(self._played_out.knocks) and p(".cs-quiet")[knocked]]

    def _decisions(self) -> Node:
        buttons = [
            button(
                f"{_SIGNS[each.verdict][0]} {decision_name(each)} · {verdict_name(each.verdict)}",
                "decision",
                place,
                pressed=each is self._current,
            )
            for place, each in enumerate(self.review.judgements)
        ]
        return bar(*buttons, label=_("Your decisions"))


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
            for verdict, (_on_button, sign, colour) in _SIGNS.items()
            for each, place in marked
            if each.verdict is verdict
        ],
        highlight=next((place for each, place in marked if each is current), None),
    )
