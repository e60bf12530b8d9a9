"""The ways to play Ging."""

from dataclasses import dataclass, replace

from rules.arguments import checked
from rules.switches import Switches


@checked
@dataclass(frozen=True, slots=True)
class Ruleset(Switches):
    name: str
    sweep_overrides: bool
    """With a combination at the table, most-of-a-suit is not paid."""
    double_win: bool
    """One player can hold both the best and the second-best suit."""
    eldest_sweeps_unclaimed: bool = False
    """With no combination at the table the eldest hand sweeps, as the Russian text prints it."""

    _wanted = "a Ging ruleset, such as ging.BASIC"


BASIC = Ruleset("basic", sweep_overrides=False, double_win=False)
TRADITIONAL = Ruleset("traditional", sweep_overrides=True, double_win=True)
RULESETS = Ruleset._named = {ruleset.name: ruleset for ruleset in (BASIC, TRADITIONAL)}
VARIANTS = {**RULESETS, "as-printed": replace(BASIC, eldest_sweeps_unclaimed=True)}
"""The rulesets, and the basic one with its house rule."""
