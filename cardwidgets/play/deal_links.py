"""Links to a numbered deal or puzzle: giving one out, and reading the one that opened the page."""

from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from htpy import Node, div, p

from cardwidgets.drawing import bar, button
from cardwidgets.drawing.links import draw_link
from cardwidgets.errors import UserError
from cardwidgets.exercises.form_fields import whole_number
from cardwidgets.language import _
from cardwidgets.panel import Event, Host, Panel


class Numbered(NamedTuple):
    """Its fields are the link's parameters."""

    number: int
    rules: str


def read_link(panel: Panel, rulesets: Collection[str]) -> Numbered | None:
    """For its constructor. A damaged link is reported, and the page opens as without it."""
    given = panel.host.parameters
    if "number" not in given:
        return None
    with suppress(UserError):
        linked = Numbered(whole_number(given["number"], "", 1), given.get("rules", "basic"))
        if linked.rules in rulesets:
            return linked
    panel.say(_("This link is damaged or cut short. Ask for the whole link."), "wrong")
    return None


class Sharing:
    """A part of a panel. The code is drawn only on request, so that it slows no move."""

    def __init__(self, host: Host, page: str) -> None:
        self._host, self._page, self._open = host, page, False

    def on_link(self, event: Event) -> None:
        self._open = not self._open

    def draw(self, shown: Numbered | None, label: str) -> Node:
        if not (shown and (address := self._host.link_to_share(self._page, **shown._asdict()))):
            return None
        return div(data_key="share")[
            bar(button(_("Link and QR code"), "link", pressed=self._open)),
            self._open and draw_link(address, label),
        ]


def draw_offer(text: str, accept: str, *others: Node) -> Node:
    """What a link is for, when something else is on show. It sends "linked"."""
    return div(".cs-note", data_key="linked")[
        p[text], bar(button(accept, "linked", "yes", primary=True), others)
    ]
