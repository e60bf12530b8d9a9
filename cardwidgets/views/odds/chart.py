"""What every odds panel is: controls, a chart, its numbers, and a sentence about them."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from htpy import Node, div, p

from cardwidgets.drawing.charts import draw_chart, new_figure
from cardwidgets.drawing.controls import bar, figures, slider
from cardwidgets.language import _
from cardwidgets.views.panel import Event, Panel
from cardwidgets.wording.numbers import short

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Row = Sequence[str]


class Chart(Panel):
    """A notebook stores the numbers and the sentence, never the picture, so nbval checks them."""

    styles = (Path(__file__).parent / "odds.css",)

    def __init__(self) -> None:
        self.say(self.describe())
        super().__init__()

    def controls(self) -> Node:
        """Each sends the action "change"."""
        raise NotImplementedError

    def read(self, event: Event) -> None:
        """Take the settings from the controls."""
        raise NotImplementedError

    def plot(self, axes: "Axes") -> str:
        """Draw the chart, and return its title."""
        raise NotImplementedError

    def table(self) -> list[Row]:
        """The numbers behind the chart, headings first."""
        raise NotImplementedError

    def on_change(self, event: Event) -> None:
        self.read(event)
        self.say(self.describe())

    def draw(self) -> Node:
        figure = new_figure(6, 3.3)
        axes = figure.subplots()
        axes.spines[["top", "right"]].set_visible(False)
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_major_formatter(tick)
        title = self.plot(axes)
        axes.set_title(title, loc="left", fontsize="medium", fontweight="bold")
        return div(".cs-odds")[bar(self.controls()), draw_chart(figure, title)]

    def draw_footer(self) -> Node:
        return div(".cs-odds")[self._figures()]

    def picture(self) -> Node:
        return [p[self.describe()], self._figures()]

    def _figures(self) -> Node:
        head, *rows = self.table()
        return figures(head, rows, _("The numbers behind the chart"))


def tick(value: float, _position: float) -> str:
    return short(value)


def stepped_slider(label: str, name: str, stops: Sequence[int], value: int) -> Node:
    """A slider whose stops are not evenly spaced. Its field is an index into `stops`."""
    return slider(label, name, range(len(stops)), stops.index(value), "change")
