"""All that shared code knows of a game. A game's package gives it in its `registration.py`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from pathlib import Path

RULESETS = ("basic", "traditional")
MOST_GAMES, MOST_RULES = 32, 155
"""What a class code can count."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Game:
    id: str
    """The ids of its rules and misconceptions are this, a dot and a name."""
    number: int
    """Its place among the games. Class codes hold it, so it never changes."""
    name: Callable[[], str]
    rules: tuple[str, ...]
    """Class codes count these by position, so a new one goes at the end."""
    only_in: Mapping[str, str] = field(default_factory=dict)
    """The ruleset of each rule that does not hold in both."""

    def rules_of(self, ruleset: str) -> tuple[str, ...]:
        return tuple(rule for rule in self.rules if self.only_in.get(rule, ruleset) == ruleset)


_registered: dict[str, Game] = {}


def register(game: Game) -> None:
    if game.number not in range(MOST_GAMES) or len(game.rules) > MOST_RULES:
        raise ValueError(f"a game has a number under {MOST_GAMES}, and at most {MOST_RULES} rules")
    if any(game.id == each.id or game.number == each.number for each in _registered.values()):
        raise ValueError(f"the id {game.id!r} or the number {game.number} is another game's")
    _registered[game.id] = game


@cache
def _register_packages() -> None:
    # The site has only the compiled files.
    for path in Path(__file__).parent.glob("*/registration.py*"):
        import_module(f"cardwidgets.{path.parent.name}.registration")


def games() -> dict[str, Game]:
    """By id, in the order of their numbers."""
    _register_packages()
    return dict(sorted(_registered.items(), key=lambda item: item[1].number))


def game_of(name: str) -> Game:
    """From its id, or that of one of its rules. Raises `KeyError` if there is none."""
    _register_packages()
    return _registered[name.partition(".")[0]]


def rule_ids() -> tuple[str, ...]:
    return tuple(rule for game in games().values() for rule in game.rules)


def rules_of(ruleset: str) -> tuple[str, ...]:
    """The ids of every game's rules that hold in "basic" or "traditional" play."""
    if ruleset not in RULESETS:
        raise ValueError(f'expected "basic" or "traditional", not {ruleset!r}')
    return tuple(rule for game in games().values() for rule in game.rules_of(ruleset))
