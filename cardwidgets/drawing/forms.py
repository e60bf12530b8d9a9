"""Pieces of forms that panels share."""

from htpy import Node, details, summary

from cardwidgets.drawing.controls import button, select, text_field
from cardwidgets.game import RULESETS
from cardwidgets.language import _
from cardwidgets.wording.rulebook import ruleset_name


def fold(title: str, key: str, *content: Node, open: bool = False) -> Node:
    """A section that opens on request. Once open, no later drawing closes it."""
    return details(".cs-fold", data_key=key, open=open)[summary[title], content]


def named_rules_field(chosen: str = "basic", action: str | None = None) -> Node:
    """For what exists under the named rulesets alone, such as a numbered puzzle."""
    return select(_("Rules"), "rules", {n: ruleset_name(n) for n in RULESETS}, chosen, action)


def field_and_button(
    label: str, text: str, name: str, value: object = "", *, action: str = "", wide: bool = False
) -> Node:
    """Enter and the button both send `action`, which is the field's `name` unless given."""
    action = action or name
    return [text_field(label, name, value, action=action, wide=wide), button(text, action)]
