"""The score of a game at a real table, as entered deal by deal, and its stored form."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, Generic, Self, TypeVar

from cardwidgets import formats
from cardwidgets.language import user_error
from cardwidgets.progress.learner import name_key
from rules.switches import Switches

LONGEST_NAME = 30

Entry = TypeVar("Entry")


@dataclass(frozen=True, kw_only=True)
class Entries(Generic[Entry]):
    ruleset: Any
    names: tuple[str, ...]
    deals: tuple[Entry, ...] = ()
    undone: tuple[Entry, ...] = ()
    """Struck out, the earliest first. They can come back until another is entered."""

    def dumps(self) -> str:
        raise NotImplementedError

    @classmethod
    def loads(cls, text: str | bytes) -> Self:
        raise NotImplementedError

    def enter(self, deal: Entry) -> Self:
        return replace(self, deals=(*self.deals, deal), undone=())

    def undo(self) -> Self:
        return replace(self, deals=self.deals[:-1], undone=self.deals[-1:] + self.undone)

    def redo(self) -> Self:
        return replace(self, deals=self.deals + self.undone[:1], undone=self.undone[1:])


def tidy_names(typed: Sequence[str], defaults: Sequence[str]) -> tuple[str, ...]:
    names = tuple(" ".join(a.split()) or b for a, b in zip(typed, defaults, strict=True))
    if max(map(len, names)) > LONGEST_NAME:
        raise user_error("A name is too long: the limit is {limit}.", limit=LONGEST_NAME)
    if len(set(map(name_key, names))) < len(names):
        raise user_error("Two names are the same. Make them differ.")
    return names


def write_scores(ruleset: Switches, **data: object) -> str:
    return formats.SCORE.write(rules=ruleset.base.name, house=ruleset.house_rules, **data)


@contextmanager
def reading_scores(text: str | bytes, named: Mapping[str, Any]) -> Iterator[Any]:
    with formats.SCORE.reading(text) as data:
        ruleset = replace(named[data["rules"]], **data.get("house", {}))
        yield {"undone": [], **data, "rules": ruleset}
