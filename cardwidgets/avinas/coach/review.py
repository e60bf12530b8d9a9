"""A deal gone through decision by decision."""

from collections.abc import Callable
from dataclasses import replace

from htpy import Node, div, p

from cardwidgets.avinas.coach.chart import draw_worth
from cardwidgets.avinas.coach.hidden_decision import Trial
from cardwidgets.avinas.coach.wording.verdicts import (
    SIGNS,
    decision_name,
    tell_method,
    verdict_name,
)
from cardwidgets.drawing.controls import bar, button
from cardwidgets.drawing.forms import fold
from cardwidgets.language import _
from cardwidgets.panel.panel import Event, Panel, Work
from rules.avinas import Deal, Match, coach
from rules.avinas.actions import Stop
from rules.avinas.coach import Verdict, judging

_URGENCY = (Verdict.MISTAKE, Verdict.INACCURACY, Verdict.UNLUCKY, Verdict.GOOD, Verdict.BEST)


class ReviewBoard(Trial):
    """`open` goes through the deal, and turns to the worst decision.

    `match` is the score before the deal. Only the decisions that are the person's `own` are shown.
    """

    def __init__(
        self,
        panel: Panel,
        deal: Deal,
        seat: int,
        match: Match,
        own: Callable[[coach.Judgement], bool],
    ) -> None:
        super().__init__(panel, deal, seat, match)
        self._played_out, self._own = deal, own
        self.review = coach.Review(seat, (), ())
        self._current: coach.Judgement | None = None

    def open(self) -> Work[None]:
        steps = coach.review_steps(self._played_out, self.seat, self.match, judging.SAMPLES)
        review = yield from self.panel.work(_("The coach is going through the deal."), steps)
        judgements = tuple(filter(self._own, review.judgements))
        self.review = replace(review, judgements=judgements)
        if judgements:
            self._turn_to(min(judgements, key=lambda each: _URGENCY.index(each.verdict)))
        else:
            self.panel.say(_("There is nothing to judge: you had no real choice in this deal."))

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
        self._current, self._deal = judgement, judgement.deal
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
                f"{SIGNS[each.verdict]} {decision_name(each)} · {verdict_name(each.verdict)}",
                "decision",
                place,
                pressed=each is self._current,
            )
            for place, each in enumerate(self.review.judgements)
        ]
        return bar(*buttons, label=_("Your decisions"))
