"""Avinas, the Lithuanian trick-taking game."""

from importlib import import_module
from typing import TYPE_CHECKING

from rules.avinas.dealing import shuffled_pack
from rules.avinas.order import PACK, card_points, ranking
from rules.avinas.phase import Phase
from rules.avinas.ruleset import BASIC, TRADITIONAL, Ruleset

if TYPE_CHECKING:
    from rules.avinas import record
    from rules.avinas.actions import Action, Bid, ChooseTrump, Knock, Play, Stop
    from rules.avinas.deal import Deal
    from rules.avinas.match import Match
    from rules.avinas.outcome import Outcome
    from rules.avinas.scoring import Penalty, pips_penalty, rams_penalty
    from rules.avinas.view import View
else:

    def __getattr__(name: str) -> object:
        """Whole deals load when first named, so that a page about single cards opens sooner."""
        if name in _LATER:
            return import_module(f"{__name__}.{name}")
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        home = next(module for module in map(__getattr__, _LATER) if hasattr(module, name))
        return globals().setdefault(name, getattr(home, name))

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


_LATER = ("scoring", "match", "actions", "view", "deal", "outcome", "record")  # Lightest first.

__all__ = [
    "BASIC",
    "PACK",
    "TRADITIONAL",
    "Action",
    "Bid",
    "ChooseTrump",
    "Deal",
    "Knock",
    "Match",
    "Outcome",
    "Penalty",
    "Phase",
    "Play",
    "Ruleset",
    "Stop",
    "View",
    "card_points",
    "pips_penalty",
    "rams_penalty",
    "ranking",
    "record",
    "shuffled_pack",
]
