"""The rulesets that a new game can be played under, house rules included."""

from collections.abc import Mapping
from typing import Any, Generic, TypeVar

from rules import avinas, ging
from rules.avinas.ruleset import RULESETS
from rules.ging.ruleset import VARIANTS

Ruleset = TypeVar("Ruleset", avinas.Ruleset, ging.Ruleset)


class Offer(Generic[Ruleset]):
    """The named rulesets, with the one `given` to a panel and the one being `played`."""

    def __init__(self, given: Ruleset, played: Ruleset | None = None) -> None:
        named: Mapping[str, Any] = VARIANTS if isinstance(given, ging.Ruleset) else RULESETS
        self.rulesets: dict[str, Ruleset] = dict(named)
        for key, own in (("given", given), ("played", played)):
            if own is not None and own not in self.rulesets.values():
                self.rulesets[key] = own
        # A panel is given the basic rules when nobody has asked for any.
        first = played if played is not None and given == named["basic"] else given
        self.preset: str = next(key for key, each in self.rulesets.items() if each == first)
