"""The two ways to play Avinas."""

from dataclasses import dataclass

from rules.arguments import checked
from rules.switches import Switches


@checked
@dataclass(frozen=True, slots=True)
class Ruleset(Switches):
    """Each switch turns on traditional rules that stand or fall together."""

    name: str
    exposes_eight: bool
    """The 4th and 8th cards count, not the 8th alone (`avinas.exposed-cards`)."""
    free_leads: bool
    """Only tricks 1 and 2 must be led with a trump (`avinas.second-lead`)."""
    rams: bool
    """Sevens games are knocked and score rams, the others are bid for and score pips."""

    _wanted = "an Avinas ruleset, such as avinas.BASIC"

    def __repr__(self) -> str:
        house = "".join(f", {switch}={on}" for switch, on in self.house_rules.items())
        return f"<Avinas ruleset {self.name}{house}>"


BASIC = Ruleset("basic", exposes_eight=False, free_leads=False, rams=False)
TRADITIONAL = Ruleset("traditional", exposes_eight=True, free_leads=True, rams=True)
RULESETS = Ruleset._named = {ruleset.name: ruleset for ruleset in (BASIC, TRADITIONAL)}
