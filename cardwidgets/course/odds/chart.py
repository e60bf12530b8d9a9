"""What every odds panel is: controls, a chart, its numbers, and a sentence about them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import count
from random import Random
from typing import TypeVar
from zlib import crc32

from htpy import Node, div, p

from cardwidgets.drawing import bar, figures, slider
from cardwidgets.drawing.charts import line_chart
from cardwidgets.language import _
from cardwidgets.panel import Draft, Event, Panel, Work, timer
from cardwidgets.wording.numbers import number
from rules.steps import Progress, Steps, finish

Row = Sequence[str]


class Chart(Panel):
    """A notebook stores the numbers and the sentence, never the picture, so nbval checks them."""

    personal = False
    slow = False
    """Whether a page or a whole room would have to wait for its first experiment."""

    def __init__(self) -> None:
        self._chart: Node = None
        self._figures: Node = None
        if not (later := self.slow and bool(self.host.room or self.host.address)):
            finish(self.deal())
            self._sum_up()
        self.key = f"odds.{type(self).__name__}.{crc32(self.status.encode())}"
        # The cell's own settings come first, since a notebook stores what they give.
        self._fields = self.recall_draft()
        self._resuming = later or bool(self._fields)

    def draft(self) -> Draft:
        return self._fields

    def controls(self) -> Node:
        """Each sends the action "change"."""
        raise NotImplementedError

    def read(self, event: Event) -> None:
        """Take the settings from the controls."""
        raise NotImplementedError

    def deal(self) -> Steps[None]:
        """Run the experiment that the settings ask for, if there is one."""
        yield from ()

    def chart(self) -> Node:
        raise NotImplementedError

    def table(self) -> list[Row]:
        """The numbers behind the chart, headings first."""
        raise NotImplementedError

    def on_change(self, event: Event) -> Work[None]:
        self._resuming = False
        if event.fields:
            self.read(event)
        yield from self.work(_("Dealing and measuring."), self.deal())
        self._fields = dict(event.fields)
        self._sum_up()

    def on_resume(self, event: Event) -> Work[None]:
        return self.on_change(Event(fields=self._fields))

    def _sum_up(self) -> None:
        """Drawn once, so that the last results stay on show while the next are dealt."""
        self.say(self.describe())
        head, *rows = self.table()
        self._figures = figures(head, rows, _("The numbers behind the chart"))
        self._chart = self.chart()

    def draw(self) -> Node:
        resume = timer("resume", 0) if self._resuming else None
        return div(".cs-odds")[bar(self.controls()), self._chart, resume]

    def draw_footer(self) -> Node:
        return div(".cs-odds")[self._figures]

    def picture(self) -> Node:
        return [p[self.describe()], self._figures]

    def columns(
        self, title: str, x_title: str, heights: Mapping[int, float], lit: float, unit: str = ""
    ) -> Node:
        """A column at each whole number, and a mark at `lit`."""
        last, top = max(heights), max(heights.values())
        across, up = _round_step(last / 8), _round_step(top / 4)
        return line_chart(
            title,
            self.describe(),
            (),
            across=(0.4, last + 0.6),
            up=(0, top),
            x_labels={n: number(n) for n in range(across, last + 1, across)},
            y_labels={n: number(n) + unit for n in range(0, int(top) + 1, up)},
            x_title=x_title,
            highlight=lit,
            columns=list(heights.items()),
        )


def _round_step(least: float) -> int:
    steps = (int(n * 10**power) for power in count() for n in (1, 2, 5))
    return next(step for step in steps if step >= least)


def stepped_slider(label: str, name: str, stops: Sequence[int], value: int) -> Node:
    """A slider whose stops are not evenly spaced. Its field is an index into `stops`."""
    return slider(label, name, range(len(stops)), stops.index(value), "change")


T = TypeVar("T")

SEED = 1
TRIALS_A_STEP = 250


def repeat(
    run: Callable[[int, Random], Iterable[T]], trials: int, seed: int = SEED
) -> Steps[list[T]]:
    rng, results = Random(seed), list[T]()
    for done in range(0, trials, TRIALS_A_STEP):
        yield Progress(done, trials)
        results += run(min(TRIALS_A_STEP, trials - done), rng)
    return results
