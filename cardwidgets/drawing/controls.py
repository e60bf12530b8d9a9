"""Buttons and form fields. `action` names the panel's handler; `name` keys `Event.fields`.

A field keeps what the learner typed until it is drawn with another value.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

import htpy as h
from htpy import Node

from cardwidgets.drawing.cache import remembered
from cardwidgets.drawing.cards import SIGNS, Mark, mark_name
from cardwidgets.language import _

Focus = Literal["heir", "take"] | None
"""An "heir" gets the focus when the focused control goes; "take" claims it from the panel."""


@remembered
def button(
    text: str,
    action: str,
    value: object = "",
    *,
    primary: bool = False,
    pressed: bool | None = None,
    disabled: bool = False,
    locked: bool = False,
    mark: Mark | None = None,
    label: str | None = None,
    focus: Focus = None,
    repeats: bool = False,
) -> Node:
    """With `repeats`, every press counts: a double click is two, whatever was on show."""
    return h.button(
        type="button",
        class_=["cs-button", primary and "cs-primary", mark and f"cs-mark-{mark}"],
        data_key=f"{action}:{value}",
        data_action=action,
        data_value=str(value),
        data_focus=focus,
        data_repeats=repeats,
        disabled=disabled,
        aria_disabled=locked and "true",
        aria_pressed=None if pressed is None else str(pressed).lower(),
        aria_label=label,
    )[text, mark and h.span(role="img", aria_label=mark_name(mark))["\u00a0", SIGNS[mark]]]


@remembered
def link_button(text: str, address: str, *, primary: bool = False, focus: Focus = None) -> Node:
    return h.a(class_=["cs-button", primary and "cs-primary"], href=address, data_focus=focus)[text]


def full_screen_button() -> Node:
    """panel.js answers it, since a browser allows full screen only during the click."""
    control = h.button(".cs-button", type="button", data_key="full", data_fullscreen=True)
    return control[_("Full screen")]


def copy_button(field: str) -> Node:
    """panel.js answers it, by copying the text field of that name."""
    return h.button(".cs-button.cs-primary", type="button", data_copy=field)[_("Copy")]


def working_bar(doing: str, done: tuple[int, int] | None) -> Node:
    """`done` is so many steps of so many, if that is known."""
    meter = h.progress(value=done[0], max=done[1]) if done else h.progress
    return h.div(".cs-working", data_key="working")[h.label[h.span[doing], meter]]


def bar(*controls: Node, label: str | None = None) -> Node:
    """A row of controls that wraps."""
    return h.div(".cs-bar", role="group", aria_label=label)[controls]


def confirmation(question: str, yes: str, action: str) -> Node:
    """Before what cannot be undone. `action` is sent with the value "yes", or with none."""
    return h.div(".cs-note", role="alert", data_key=action)[
        h.p[question], bar(button(_("Cancel"), action, focus="take"), button(yes, action, "yes"))
    ]


def text_field(
    label: str,
    name: str,
    value: object = "",
    *,
    action: str | None = None,
    numeric: bool = False,
    wide: bool = False,
    readonly: bool = False,
    focus: Focus = None,
) -> Node:
    """One line of text; Enter sends `action`."""
    control = h.input(
        type="text",
        name=name,
        value=str(value),
        data_action=action,
        data_focus=focus,
        inputmode="numeric" if numeric else None,
        autocomplete="off",
        readonly=readonly,
    )
    return _field(label, name, control, wide)


def text_area(label: str, name: str, rows: int = 6) -> Node:
    return _field(label, name, h.textarea(name=name, rows=rows, spellcheck="false"), True)


def select(
    label: str, name: str, options: Mapping[str, str], chosen: object, action: str | None = None
) -> Node:
    items = [
        h.option(value=key, selected=key == str(chosen))[text] for key, text in options.items()
    ]
    return _field(label, name, h.select(name=name, data_action=action)[items])


def slider(label: str, name: str, steps: range, value: int, action: str) -> Node:
    control = h.input(
        type="range",
        name=name,
        min=steps[0],
        max=steps[-1],
        step=steps.step,
        value=value,
        data_action=action,
    )
    return _field(label, name, control)


def checkbox(label: str, name: str, checked: bool, action: str | None = None) -> Node:
    """Its field is "on" or empty."""
    box = h.input(type="checkbox", name=name, checked=checked, data_action=action)
    return h.label(".cs-check", data_key=name)[box, label]


def upload_button(text: str, action: str, limit: int, multiple: bool = False) -> Node:
    """The browser does not send a file of over `limit` bytes: its `Upload.data` is None."""
    chooser = h.input(
        ".cs-unseen", type="file", data_action=action, data_limit=limit, multiple=multiple
    )
    return h.label(".cs-button", data_key=action)[text, chooser]


def figures(head: Sequence[Node], rows: Iterable[Sequence[Node]], label: str) -> Node:
    """A table whose first column names its rows."""
    left = "text-align:left"
    top = h.tr[[h.th(scope="col", style=left)[each] for each in head]]
    body = [
        h.tr[h.th(scope="row", style=left)[name], [h.td(style=left)[cell] for cell in cells]]
        for name, *cells in rows
    ]
    table = h.table(style="margin-left:0")[h.thead[top], h.tbody[body]]
    return h.div(".cs-scroll", role="region", aria_label=label, tabindex=0)[table]


def _field(label: str, name: str, control: Node, wide: bool = False) -> Node:
    return h.label(class_=["cs-field", wide and "cs-wide"], data_key=name)[h.span[label], control]
