"""A measurement that runs in the page, batch by batch, and can be run on with more deals."""

from collections.abc import Sequence
from zlib import crc32

from htpy import Node, div, p, strong

from cardwidgets.avinas.coach.board import STYLES
from cardwidgets.avinas.coach.measurements import Measurement, finding_name, tell_noise
from cardwidgets.drawing.controls import bar, button, figures, working_bar
from cardwidgets.language import _
from cardwidgets.panel.drafts import Draft
from cardwidgets.panel.panel import Event, Panel, Work, timer
from cardwidgets.wording.numbers import number, signed
from rules.avinas.coach.arena import Estimate
from rules.avinas.coach.batches import BATCH, finding, pooled


class Study(Panel):
    """A timer asks for each batch, so that the learner can stop it or use another panel."""

    styles = STYLES
    personal = False
    opens_alike = True

    def __init__(self, measurement: Measurement) -> None:
        self._measurement = measurement
        self.key = f"study.{crc32(measurement.question().encode())}"
        self._batches: list[Sequence[Estimate]] = []
        self._goal: int = self.recall_draft().get("batches", measurement.positions // BATCH)

    def state(self) -> object:
        return self._goal

    def draft(self) -> Draft:
        """The same batches give the same figures, so those are measured again."""
        return {"batches": self._goal}

    @property
    def results(self) -> list[Estimate]:
        return [pooled(row) for row in zip(*self._batches, strict=True)]

    @property
    def _running(self) -> bool:
        return len(self._batches) < self._goal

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

    def on_batch(self, event: Event) -> Work[None]:
        if self._running:
            yield from self.holder.warn_of(_("Dealing and measuring."))
            batch = yield from self.host.compute(self._measurement.run, BATCH, len(self._batches))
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
            self.say(tell_noise(BATCH * len(self._batches)))

    def draw(self) -> Node:
        measurement = self._measurement
        results: Sequence[Estimate | None] = self.results or [None] * len(measurement.rows())
        rows = [
            (name, self._cell(result) if result else "…")
            for name, result in zip(measurement.rows(), results, strict=True)
        ]
        running = self._running and [
            working_bar(_("Dealing and measuring."), (len(self._batches), self._goal)),
            timer("batch", 30),
        ]
        return div(".cs-study")[
            p(".cs-prompt")[strong[measurement.question()]],
            figures((_("Situation"), measurement.unit()), rows, measurement.question()),
            running,
        ]

    def draw_footer(self) -> Node:
        if self._running:
            return bar(button(_("Stop measuring"), "halt", focus="heir"))
        return bar(button(_("Measure more deals"), "more", focus="heir"))

    def _cell(self, result: Estimate) -> Node:
        places = self._measurement.places
        figure = f"{signed(result.mean, places)} ± {number(result.error, places)}"
        return [strong[figure], " ", None if self._running else finding_name(finding(result))]
