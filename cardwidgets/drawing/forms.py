"""Pieces of forms that panels share."""

from htpy import Node, details, span, summary

from cardwidgets.avinas.table.levels import DEFAULT_LEVEL, LEVELS
from cardwidgets.drawing.controls import select
from cardwidgets.exercises.kinds import KINDS
from cardwidgets.exercises.partial_position import Sketch
from cardwidgets.language import _
from cardwidgets.play.ruleset_choices import Offer, Ruleset
from cardwidgets.wording.rulebook import ruleset_name
from cardwidgets.wording.rulesets import ruleset_title
from rules.avinas.ruleset import RULESETS


def fold(title: str, key: str, *content: Node) -> Node:
    """A section that opens on request."""
    return details(".cs-fold", data_key=key)[summary[title], content]


def rules_field(offer: Offer[Ruleset]) -> Node:
    """What is chosen is `offer.rulesets[fields["rules"]]`."""
    titles = {key: ruleset_title(ruleset) for key, ruleset in offer.rulesets.items()}
    return select(_("Rules"), "rules", titles, offer.preset)


def named_rules_field(chosen: str = "basic", action: str | None = None) -> Node:
    """For what exists under the named rulesets alone, such as a numbered puzzle."""
    return select(_("Rules"), "rules", {n: ruleset_name(n) for n in RULESETS}, chosen, action)


def sketch_rules_field(sketch: Sketch, name: str, action: str) -> Node:
    """Where there is no choice there is no field, which could pass for one later."""
    names = {each: ruleset_name(each) for each in KINDS[sketch.kind].rulesets}
    if len(names) == 1:
        return span(".cs-quiet")[_("{rules} only", rules=names[sketch.rules])]
    return select(_("Rules"), name, names, sketch.rules, action)


def level_field(chosen: str = DEFAULT_LEVEL, action: str | None = None) -> Node:
    levels = {key: level.name() for key, level in LEVELS.items()}
    return select(_("Computer players"), "level", levels, chosen, action)
