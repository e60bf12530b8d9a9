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
        for home, names in _LATER.items():
            if name == home or name in names:
                module = import_module(f"{__name__}.{home}")
                return globals().setdefault(name, module if name == home else getattr(module, name))
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


_LATER = {
    "actions": ("Action", "Bid", "ChooseTrump", "Knock", "Play", "Stop"),
    "deal": ("Deal",),
    "match": ("Match",),
    "outcome": ("Outcome",),
    "record": (),
    "scoring": ("Penalty", "pips_penalty", "rams_penalty"),
    "view": ("View",),
}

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
