"""Bringing a table into sight when its game is replaced by a control far below it."""

from htpy import Node, div

from cardwidgets.panel.panel import Panel


def draw_arrival(panel: Panel) -> Node:
    """Goes above the table. The page scrolls to whatever takes the focus."""
    mark = div(".cs-unseen", tabindex=-1, data_focus="take", data_key="arrival")
    return mark[panel.describe()] if panel.arriving else None
