"""The two ways to play Avinas."""

from dataclasses import dataclass

from rules.checks import check_type


@dataclass(frozen=True, slots=True)
class Ruleset:
    """Each switch turns on traditional rules that stand or fall together."""

    name: str
    exposes_eight: bool
    """The 4th and 8th cards count, not the 8th alone (`avinas.exposed-cards`)."""
    free_leads: bool
    """Only tricks 1 and 2 must be led with a trump (`avinas.second-lead`)."""
    rams: bool
    """Sevens games are knocked and score rams, the others are bid for and score pips."""

    def __repr__(self) -> str:
        return f"<Avinas ruleset {self.name}>"


BASIC = Ruleset("basic", exposes_eight=False, free_leads=False, rams=False)
TRADITIONAL = Ruleset("traditional", exposes_eight=True, free_leads=True, rams=True)
RULESETS = {ruleset.name: ruleset for ruleset in (BASIC, TRADITIONAL)}


def check_ruleset(ruleset: object) -> None:
    check_type(ruleset, Ruleset, "an Avinas ruleset, such as avinas.BASIC")
