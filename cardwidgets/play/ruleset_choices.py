"""The rulesets that a new game can be played under, house rules included."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from htpy import Node

from cardwidgets.drawing.controls import select
from cardwidgets.language import _
from cardwidgets.panel.panel import Event
from rules.switches import Switches

Ruleset = TypeVar("Ruleset", bound=Switches)


class RulesetChoices(Generic[Ruleset]):
    """The named rulesets, with the one `given` to a panel and the one being `played`."""

    def __init__(
        self, named: Mapping[str, Ruleset], given: Ruleset, played: Ruleset | None = None
    ) -> None:
        self._rulesets: dict[str, Ruleset] = dict(named)
        for key, own in (("given", given), ("played", played)):
            if own is not None and own not in self._rulesets.values():
                self._rulesets[key] = own
        # A panel is given the basic rules when nobody has asked for any.
        first = played if played is not None and given == named["basic"] else given
        self._preset: str = next(key for key, each in self._rulesets.items() if each == first)

    def chosen(self, event: Event) -> Ruleset:
        return self._rulesets[event.fields["rules"]]

    def draw(self, title: Callable[[Ruleset], str]) -> Node:
        titles = {key: title(ruleset) for key, ruleset in self._rulesets.items()}
        return select(_("Rules"), "rules", titles, self._preset)
