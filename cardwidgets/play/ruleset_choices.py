"""The rulesets that a new game can be played under, house rules included."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar

from htpy import Node

from cardwidgets.drawing.controls import select
from cardwidgets.language import _
from cardwidgets.panel.panel import Event
from rules.arguments import wrong_type
from rules.switches import Switches

Ruleset = TypeVar("Ruleset", bound=Switches)


class RulesetChoices(Generic[Ruleset]):
    """The named rulesets, with the one `given` to a panel and the one being `played`."""

    def __init__(
        self, named: Mapping[str, Ruleset], given: Ruleset, played: Callable[[], Any]
    ) -> None:
        if not isinstance(given, type(named["basic"])):
            raise wrong_type(given, named["basic"]._wanted)
        self._named, self.given, self._played = named, given, played

    def _offered(self) -> dict[str, Ruleset]:
        offered = dict(self._named)
        for key, own in (("given", self.given), ("played", self._played())):
            if own and own not in offered.values():
                offered[key] = own
        return offered

    def chosen(self, event: Event) -> Ruleset:
        return self._offered()[event.fields["rules"]]

    def draw(self, title: Callable[[Ruleset], str]) -> Node:
        # A panel is given the basic rules when nobody has asked for any.
        first = (self.given == self._named["basic"] and self._played()) or self.given
        preset = next(key for key, each in self._offered().items() if each == first)
        titles = {key: title(ruleset) for key, ruleset in self._offered().items()}
        return select(_("Rules"), "rules", titles, preset)
