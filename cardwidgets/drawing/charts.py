"""matplotlib figures as images. matplotlib is imported only when a chart is drawn."""

import base64
import io
from typing import TYPE_CHECKING

from htpy import Node, img

if TYPE_CHECKING:
    from matplotlib.figure import Figure

BLUE, ORANGE, GREEN, GREY = "#1b5fb5", "#d9631e", "#1d7a3a", "#8a8a8a"


def new_figure(width: float = 7, height: float = 3.2) -> "Figure":
    """A figure of that many inches, which pyplot does not know of and so does not keep."""
    from matplotlib.figure import Figure

    return Figure(figsize=(width, height), layout="constrained")


def draw_chart(figure: "Figure", description: str) -> Node:
    """`description` says in words what the chart shows."""
    png = io.BytesIO()
    figure.savefig(png, format="png", dpi=130)
    source = "data:image/png;base64," + base64.b64encode(png.getvalue()).decode("ascii")
    width, height = (round(inches * 100) for inches in figure.get_size_inches())
    return img(".cs-chart", src=source, alt=description, width=width, height=height)
