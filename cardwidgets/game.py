"""All that shared code knows of a game. A game's package gives it in its `registration.py`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias, TypeVar

from rules.cards import ALL_CARDS, Cards, Suit
from rules.errors import IllegalAction

if TYPE_CHECKING:
    from cardwidgets.classroom.projector.slide import Slide
    from cardwidgets.coding.challenge import Challenge
    from cardwidgets.course.reference_pages import ReferenceNotes
    from cardwidgets.exercises.task import Task
    from cardwidgets.exercises.tutor.misconception import Misconception
    from cardwidgets.play.disputes import Dispute
    from cardwidgets.play.friends.game import SharedGame
    from cardwidgets.play.replay_steps import ReplaySteps
    from cardwidgets.progress import Attempt
    from cardwidgets.progress.graded_deals import Rated
    from cardwidgets.wording.rulebook import Rule

T = TypeVar("T")
Lazy: TypeAlias = T | str
"""A value, or "module:name" for one that is imported when first needed. `load` gives either."""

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
    rulebook: Lazy[Mapping[str, "Rule"]]
    kinds: Mapping[str, Lazy[type["Task"]]]
    """Of question, by the name that starts a position. A new one goes at the end, as above."""

    # A game can do without the rest.

    only_in: Mapping[str, str] = field(default_factory=dict)
    """The ruleset of each rule that does not hold in both."""
    pack: Lazy[Cards] = ALL_CARDS
    misconceptions: Lazy[Sequence["Misconception"]] = ()
    example_rule: str = ""
    """What the teacher's form for an exercise opens on."""
    first_page: str = ""
    invitation: Callable[[], str] = str
    """To that page, at the top of the start page."""
    table_page: str = ""
    """It takes a link to a numbered deal."""
    trainer_page: str = ""
    """A lesson that one answer in its trainer finishes."""
    exercise_panels: Mapping[str, str] = field(default_factory=dict)
    """The id that a call of each counts as in a lesson. "{}" stands for its first argument."""
    tradition: Callable[[], str] = str
    """A sentence on what its traditional rules are, for a learner who is choosing."""
    long_exercises: tuple[str, ...] = ()
    """Each is a run of questions. The last has this id, and the others begin with it."""
    refusal: Lazy[Callable[[IllegalAction, Suit | None], str | None]] | None = None
    reference: Lazy["ReferenceNotes"] | None = None
    slides: Lazy[Callable[[int, str], tuple["Slide", ...]]] | None = None
    replay: Lazy[type["ReplaySteps"]] | None = None
    dispute: Lazy[type["Dispute"]] | None = None
    shared: Lazy[type["SharedGame"]] | None = None
    rating: Lazy[Callable[[Sequence["Attempt"]], "Rated | None"]] | None = None
    challenges: Lazy[Sequence["Challenge"]] = ()

    def rules_of(self, ruleset: str) -> tuple[str, ...]:
        return tuple(rule for rule in self.rules if self.only_in.get(rule, ruleset) == ruleset)


def load(part: Lazy[T]) -> T:
    if not isinstance(part, str):
        return part
    module, name = part.split(":")
    value: T = getattr(import_module(module), name)
    return value


def offered(part: Callable[[Game], Lazy[T] | None]) -> dict[str, T]:
    """One of the optional parts, by the id of each game that has it."""
    return {id: load(found) for id, game in games().items() if (found := part(game))}


class Gathered(Mapping[str, T]):
    """What every game gives under one heading. Only what is looked up is loaded."""

    def __init__(self, part: Callable[[Game], Mapping[str, Lazy[T]]]) -> None:
        self._part = cache(part)

    def __getitem__(self, key: str) -> T:
        for part in map(self._part, games().values()):
            if key in part:
                return load(part[key])
        raise KeyError(key)

    def __iter__(self) -> Iterator[str]:
        return (key for game in games().values() for key in self._part(game))

    def __len__(self) -> int:
        return sum(1 for _key in self)


_registered: dict[str, Game] = {}


def register(game: Game) -> None:
    if game.number not in range(MOST_GAMES) or len(game.rules) > MOST_RULES:
        raise ValueError(f"a game has a number under {MOST_GAMES}, and at most {MOST_RULES} rules")
    for other in _registered.values():
        if {game.id, game.number, *game.kinds} & {other.id, other.number, *other.kinds}:
            raise ValueError(f"{game.id} has the id, the number or a kind's name of {other.id}")
    in_order = sorted((*_registered.values(), game), key=lambda each: each.number)
    _registered.clear()
    _registered.update((each.id, each) for each in in_order)


@cache
def _register_packages() -> None:
    # The site has only the compiled files.
    for path in Path(__file__).parent.glob("*/registration.py*"):
        import_module(f"cardwidgets.{path.parent.name}.registration")


def games() -> Mapping[str, Game]:
    """By id, in the order of their numbers."""
    _register_packages()
    return _registered


def game_of(name: str) -> Game:
    """From its id, or that of one of its rules. Raises `KeyError` if there is none."""
    return games()[name.partition(".")[0]]


def rule_ids() -> tuple[str, ...]:
    return tuple(rule for game in games().values() for rule in game.rules)


def rules_of(ruleset: str) -> tuple[str, ...]:
    """The ids of every game's rules that hold in "basic" or "traditional" play."""
    if ruleset not in RULESETS:
        raise ValueError(f'expected "basic" or "traditional", not {ruleset!r}')
    return tuple(rule for game in games().values() for rule in game.rules_of(ruleset))
