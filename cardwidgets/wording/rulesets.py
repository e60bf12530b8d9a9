"""What a ruleset is called, with any house rules spelt out."""

from collections.abc import Mapping

from cardwidgets.language import _
from cardwidgets.wording.rulebook import ruleset_name
from rules.switches import Switches


def with_house_rules(ruleset: Switches, switches: Mapping[str, tuple[str, str]]) -> str:
    """`switches` has the words for each, off and on."""
    name = ruleset_name(ruleset.base.name)
    if changes := [switches[switch][on] for switch, on in ruleset.house_rules.items()]:
        return _("{rules}, with house rules: {changes}", rules=name, changes="; ".join(changes))
    return name
