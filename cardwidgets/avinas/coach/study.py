"""The measurement behind a piece of advice, folded away. On request it runs in the page."""

from collections.abc import Sequence
from zlib import crc32

from htpy import Node, div, p, strong

from cardwidgets.avinas.coach.measurements import Measurement
from cardwidgets.drawing import bar, button, figures, fold, working_bar
from cardwidgets.language import _, ngettext
from cardwidgets.panel import Draft, Event, Panel, Work, timer
from cardwidgets.wording.numbers import number, signed
from rules.avinas.coach.arena import Estimate
from rules.avinas.coach.batches import BATCH, Finding, finding, pooled


class Study(Panel):
    """A timer asks for each batch, so that the learner can stop it or use another panel."""

    personal = False
    opens_alike = True

    def __init__(self, measurement: Measurement) -> None:
        self._measurement = measurement
        self.key = f"study.{crc32(measurement.question().encode())}"
        self._batches: list[Sequence[Estimate]] = []
        self._goal: int = self.recall_draft().get("batches", 0)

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
        return self._folded([])

    def on_batch(self, event: Event) -> Work[None]:
        if self._running:
            yield from self.holder.warn_of(_("Dealing and measuring."))
            batch = yield from self.host.compute(self._measurement.run, BATCH, len(self._batches))
            self._batches.append(batch)

    def on_more(self, event: Event) -> None:
        if not self._running:
            self._goal += max(self._goal, self._measurement.positions // BATCH)

    def on_halt(self, event: Event) -> None:
        self._goal = len(self._batches)

    def draw(self) -> Node:
        if self._running:
            below = [
                working_bar(_("Dealing and measuring."), (len(self._batches), self._goal)),
                timer("batch", 30),
                bar(button(_("Stop measuring"), "halt", focus="heir")),
            ]
        else:
            more = _("Measure more deals") if self._batches else _("Measure it yourself")
            noise = ngettext(
                "Each row is the average of {n} position. The figure after ± is the noise: a "
                "result counts as clear only if it is more than twice that.",
                "Each row is the average of {n} positions. The figure after ± is the noise: a "
                "result counts as clear only if it is more than twice that.",
                BATCH * len(self._batches),
            )
            below = [p[noise] if self._batches else None, bar(button(more, "more", focus="heir"))]
        return self._folded([self._cell(each) for each in self.results], below)

    def _folded(self, measured: list[Node], below: Node = None) -> Node:
        measurement = self._measurement
        heading = measurement.unit() if measured else _("What it finds")
        cells = measured or map(finding_name, measurement.finds)
        rows = zip(measurement.rows(), cells, strict=True)
        table = figures((_("Situation"), heading), rows, measurement.question())
        study = div(".cs-study")[p[strong[measurement.question()]], p[measurement.method()], table]
        return fold(_("How we know"), "study", study, below)

    def _cell(self, result: Estimate) -> Node:
        places = self._measurement.places
        figure = f"{signed(result.mean, places)} ± {number(result.error, places)}"
        return [strong[figure], " ", None if self._running else finding_name(finding(result))]


def finding_name(found: Finding) -> str:
    return {
        "gain": _("▲ a clear gain"),
        "loss": _("▼ a clear loss"),
        "unclear": _("too close to tell"),
    }[found]
