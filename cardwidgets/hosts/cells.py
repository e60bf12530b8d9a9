"""What a notebook's cell gets when it asks for a panel."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any, ParamSpec

from cardwidgets.panel import Panel
from cardwidgets.panel.holder import Holder
from cardwidgets.panel.host import serving

P = ParamSpec("P")


def for_cells(kind: Callable[P, Panel]) -> Callable[P, Any]:
    """Called like `kind`, it gives a widget in Jupyter, and a `Holder` on any other host."""

    @wraps(kind, updated=())
    def open_panel(*args: P.args, **kwargs: P.kwargs) -> Any:
        make = partial(kind, *args, **kwargs)
        if host := serving.get():
            return Holder(host, make)
        # Only Jupyter has the widget libraries.
        from cardwidgets.hosts.jupyter.widget import Widget

        return Widget(make)

    return open_panel
