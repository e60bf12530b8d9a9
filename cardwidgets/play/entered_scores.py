"""The score of a game at a real table, as entered deal by deal, and its stored form."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from itertools import accumulate
from typing import Any, Generic, Self, TypeVar

from cardwidgets import formats
from cardwidgets.errors import UserError
from cardwidgets.language import _
from cardwidgets.play.ruleset_choices import Ruleset
from cardwidgets.progress.learner import name_key
from rules import avinas, ging
from rules.avinas.outcome import Outcome
from rules.avinas.ruleset import RULESETS
from rules.cards import SEATS
from rules.ging.ruleset import VARIANTS
from rules.ging.settlement import STAKE

LONGEST_NAME = 30

Entry = TypeVar("Entry")
Gains = tuple[int, ...]
"""A round's net gains, eldest first."""


@dataclass(frozen=True, kw_only=True)
class Entries(Generic[Entry]):
    names: tuple[str, ...]
    deals: tuple[Entry, ...] = ()
    undone: tuple[Entry, ...] = ()
    """Struck out, the earliest first. They can come back until another is entered."""

    def enter(self, deal: Entry) -> Self:
        return replace(self, deals=(*self.deals, deal), undone=())

    def undo(self) -> Self:
        return replace(self, deals=self.deals[:-1], undone=self.deals[-1:] + self.undone)

    def redo(self) -> Self:
        return replace(self, deals=self.deals + self.undone[:1], undone=self.undone[1:])


@dataclass(frozen=True, kw_only=True)
class AvinasTally(Entries[Outcome]):
    ruleset: avinas.Ruleset

    @property
    def matches(self) -> list[avinas.Match]:
        """The score before each deal, and then as it stands."""
        penalties = (deal.penalty for deal in self.deals)
        return list(accumulate(penalties, avinas.Match.record, initial=avinas.Match(self.ruleset)))

    @property
    def match(self) -> avinas.Match:
        return self.matches[-1]

    def dumps(self) -> str:
        deals, undone = ([asdict(deal) for deal in each] for each in (self.deals, self.undone))
        return _dumps(self.ruleset, names=self.names, deals=deals, undone=undone)

    @classmethod
    def loads(cls, text: str | bytes) -> "AvinasTally":
        with _stored(text) as data:
            first, second = map(str, data["names"])
            deals, undone = (tuple(Outcome(**d) for d in data[key]) for key in ("deals", "undone"))
            tally = cls(ruleset=_ruleset(data, RULESETS), names=(first, second), deals=deals)
            _replayed = replace(tally, deals=deals + undone).match
        return replace(tally, undone=undone)


@dataclass(frozen=True, kw_only=True)
class GingTally(Entries[Gains]):
    start: ging.Game

    @property
    def games(self) -> list[ging.Game]:
        """The game before each round, and then as it stands."""
        return list(accumulate(self.deals, ging.Game.pay, initial=self.start))

    def dumps(self) -> str:
        start = self.start
        return _dumps(
            start.ruleset,
            names=self.names,
            dealer=start.dealer,
            chips=start.chips[0] + STAKE,
            agreed=start.deals_agreed,
            deals=self.deals,
            undone=self.undone,
        )

    @classmethod
    def loads(cls, text: str | bytes) -> "GingTally":
        with _stored(text) as data:
            ruleset = _ruleset(data, VARIANTS)
            start = ging.Game.start(ruleset, data["dealer"], data["chips"], data["agreed"])
            names = tuple(str(data["names"][seat]) for seat in SEATS)
            deals, undone = (tuple(map(tuple, data[key])) for key in ("deals", "undone"))
            _replayed = cls(start=start, names=names, deals=deals + undone).games
        return cls(start=start, names=names, deals=deals, undone=undone)


def tidy_names(typed: Sequence[str], defaults: Sequence[str]) -> tuple[str, ...]:
    names = tuple(" ".join(a.split()) or b for a, b in zip(typed, defaults, strict=True))
    if max(map(len, names)) > LONGEST_NAME:
        raise UserError(_("A name is too long: the limit is {limit}.", limit=LONGEST_NAME))
    if len(set(map(name_key, names))) < len(names):
        raise UserError(_("Two names are the same. Make them differ."))
    return names


def _dumps(ruleset: avinas.Ruleset | ging.Ruleset, **data: object) -> str:
    return formats.SCORE.write(rules=ruleset.base.name, house=ruleset.house_rules, **data)


def _ruleset(data: Any, named: Mapping[str, Ruleset]) -> Ruleset:
    return replace(named[data["rules"]], **data["house"])


@contextmanager
def _stored(text: str | bytes) -> Iterator[Any]:
    with formats.SCORE.reading(text) as data:
        yield {"house": {}, "undone": [], **data}
