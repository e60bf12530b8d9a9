"""What the rulesets of both games share: a name, and switches that house rules turn."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any, ClassVar, Self

from rules.arguments import wrong_type


class Switches:
    """The base of a dataclass whose fields are `name` and the switches."""

    __slots__ = ()
    __dataclass_fields__: ClassVar[dict[str, Any]]
    _wanted: ClassVar[str]
    _named: ClassVar[Mapping[str, Any]]
    """The rulebook's rulesets."""
    name: str

    @classmethod
    def check(cls, ruleset: object) -> None:
        if not isinstance(ruleset, cls):
            raise wrong_type(ruleset, cls._wanted)

    @property
    def base(self) -> Self:
        """The rulebook's ruleset of this name, or else the nearest to this one."""
        named: Mapping[str, Self] = self._named
        return named.get(self.name) or min(named.values(), key=lambda each: len(self._unlike(each)))

    @property
    def house_rules(self) -> dict[str, bool]:
        """The switches that differ from the base's."""
        return self._unlike(self.base)

    def _unlike(self, other: Self) -> dict[str, bool]:
        switches = {key: on for key, on in asdict(self).items() if key != "name"}
        return {key: bool(on) for key, on in switches.items() if on != getattr(other, key)}
