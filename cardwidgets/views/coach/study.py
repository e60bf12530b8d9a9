"""A measurement that runs in the page, batch by batch, and can be run on with more deals."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean

from htpy import Node, div, p, strong

from cardwidgets.drawing.controls import bar, button, figures
from cardwidgets.language import _, ngettext
from cardwidgets.views.coach.board import BoardPanel
from cardwidgets.views.coach.measurements import Finding, Measurement
from cardwidgets.views.panel import Event, timer
from cardwidgets.views.tables.thinking import draw_progress
from cardwidgets.wording.numbers import number, signed
from rules.avinas.coach import Progress
from rules.avinas.coach.arena import Estimate

BATCH = 10
"""Positions of each kind that are tried between one drawing and the next."""
CLEAR = 2
"""A gain or a loss is clear if it is over this many standard errors."""


def pooled(batches: Sequence[Estimate]) -> Estimate:
    """What one run over all the batches' positions would have given."""
    mean, count = fmean(each.mean for each in batches), BATCH * len(batches)
    squares = sum(BATCH * ((BATCH - 1) * error**2 + (own - mean) ** 2) for own, error in batches)
    return Estimate(mean, sqrt(squares / (count - 1) / count))


def finding(estimate: Estimate) -> Finding:
    if abs(estimate.mean) <= CLEAR * estimate.error:
        return "unclear"
    return "gain" if estimate.mean > 0 else "loss"


def finding_name(found: Finding) -> str:
    return {
        "gain": _("▲ a clear gain"),
        "loss": _("▼ a clear loss"),
        "unclear": _("too close to tell"),
    }[found]


class Study(BoardPanel):
    """Batch n is run with seed n, so every learner sees the same figures."""

    def __init__(self, measurement: Measurement) -> None:
        self._measurement = measurement
        self._batches: list[Sequence[Estimate]] = []
        self._goal = measurement.positions // BATCH
        super().__init__()

    @property
    def results(self) -> list[Estimate]:
        return [pooled(row) for row in zip(*self._batches, strict=True)]

    @property
    def _running(self) -> bool:
        return len(self._batches) < self._goal

    @property
    def _progress(self) -> Progress:
        return Progress(len(self._batches), self._goal)

    def describe(self) -> str:
        return _("A measurement. {question}", question=self._measurement.question())

    def picture(self) -> Node:
        measurement = self._measurement
        rows = zip(measurement.rows(), map(finding_name, measurement.finds), strict=True)
        return [
            p[strong[self.describe()]],
            figures((_("Situation"), _("What it finds")), rows, measurement.question()),
            p[_("The figures themselves are measured afresh when the page runs.")],
        ]

    def on_batch(self, event: Event) -> None:
        if self._running:
            self.wake_solver()
            with self.waiting(_("Dealing and measuring."), self._progress):
                batch = self._measurement.run(BATCH, len(self._batches))
            self._batches.append(batch)
            self._sum_up()

    def on_more(self, event: Event) -> None:
        if not self._running:
            self._goal += max(self._goal, self._measurement.positions // BATCH)
            self.say("")

    def on_halt(self, event: Event) -> None:
        self._goal = len(self._batches)
        self._sum_up()

    def _sum_up(self) -> None:
        if self._batches and not self._running:
            self.say(
                ngettext(
                    "Each row is the average of {n} position. The figure after ± is the noise: a "
                    "result counts as clear only if it is more than twice that.",
                    "Each row is the average of {n} positions. The figure after ± is the noise: a "
                    "result counts as clear only if it is more than twice that.",
                    BATCH * len(self._batches),
                )
            )

    def draw(self) -> Node:
        measurement = self._measurement
        results: Sequence[Estimate | None] = self.results or [None] * len(measurement.rows())
        rows = [
            (name, self._cell(result) if result else "…")
            for name, result in zip(measurement.rows(), results, strict=True)
        ]
        running = self._running and [
            draw_progress(_("Dealing and measuring."), self._progress),
            timer("batch", 30),
        ]
        return div(".cs-study")[
            p(".cs-prompt")[strong[measurement.question()]],
            figures((_("Situation"), measurement.unit()), rows, measurement.question()),
            self.draw_thinking() or running,
        ]

    def draw_footer(self) -> Node:
        if self._running:
            return bar(button(_("Stop measuring"), "halt", focus="heir"))
        return bar(button(_("Measure more deals"), "more", focus="heir"))

    def _cell(self, result: Estimate) -> Node:
        places = self._measurement.places
        figure = f"{signed(result.mean, places)} ± {number(result.error, places)}"
        return [strong[figure], " ", None if self._running else finding_name(finding(result))]
