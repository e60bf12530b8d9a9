"""What every odds panel is: controls, a chart, its numbers, and a sentence about them."""

import base64
import io
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING
from zlib import crc32

from htpy import Node, div, img, p

from cardwidgets.drawing.controls import bar, figures, slider
from cardwidgets.language import _
from cardwidgets.panel.drafts import Draft
from cardwidgets.panel.panel import Event, Panel, Work, timer
from cardwidgets.wording.numbers import short
from rules.steps import Steps, finish

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

Row = Sequence[str]


class Chart(Panel):
    """A notebook stores the numbers and the sentence, never the picture, so nbval checks them."""

    styles = (Path(__file__).parent / "odds.css",)
    personal = False

    def __init__(self) -> None:
        finish(self.deal())
        self._sum_up()
        self.key = f"odds.{type(self).__name__}.{crc32(self.status.encode())}"
        # The cell's own settings come first, since a notebook stores what they give.
        self._fields = self.recall_draft()
        self._resuming = bool(self._fields)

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

    def plot(self, axes: "Axes") -> str:
        """Draw the chart, and return its title."""
        raise NotImplementedError

    def plain_chart(self) -> Node:
        """The same without matplotlib, for a chart that a lesson plan needs on every host."""
        return None

    def table(self) -> list[Row]:
        """The numbers behind the chart, headings first."""
        raise NotImplementedError

    def on_change(self, event: Event) -> Work[None]:
        self._resuming = False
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
        self._chart = (not self.host.plots and self.plain_chart()) or self._plotted()

    def _plotted(self) -> Node:
        figure = new_figure()
        axes = figure.subplots()
        axes.spines[["top", "right"]].set_visible(False)
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_major_formatter(tick)
        title = self.plot(axes)
        axes.set_title(title, loc="left", fontsize="medium", fontweight="bold")
        return draw_chart(figure, title)

    def draw(self) -> Node:
        resume = timer("resume", 0) if self._resuming else None
        return div(".cs-odds")[bar(self.controls()), self._chart, resume]

    def draw_footer(self) -> Node:
        return div(".cs-odds")[self._figures]

    def picture(self) -> Node:
        return [p[self.describe()], self._figures]

    def stored(self) -> Node:
        """For a site, whose visitors have no matplotlib to draw it again with."""
        how = _(
            "This chart is stored. To change its settings, install cardschool on a computer "
            "and open this page there."
        )
        return div(".cs-odds")[self._chart, self.picture(), p(".cs-note")[how]]


def new_figure() -> "Figure":
    """One that pyplot does not know of, and so does not keep."""
    from matplotlib.figure import Figure

    return Figure(figsize=(6, 3.3), layout="constrained")


def draw_chart(figure: "Figure", description: str) -> Node:
    png = io.BytesIO()
    figure.savefig(png, format="png", dpi=130)
    source = "data:image/png;base64," + base64.b64encode(png.getvalue()).decode("ascii")
    width, height = (round(inches * 100) for inches in figure.get_size_inches())
    return img(".cs-chart", src=source, alt=description, width=width, height=height)


def tick(value: float, _position: float) -> str:
    return short(value)


def stepped_slider(label: str, name: str, stops: Sequence[int], value: int) -> Node:
    """A slider whose stops are not evenly spaced. Its field is an index into `stops`."""
    return slider(label, name, range(len(stops)), stops.index(value), "change")
