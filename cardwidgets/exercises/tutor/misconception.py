"""A small wrong variant of the rules."""

from importlib import import_module
from typing import ClassVar

from cardwidgets.exercises.task import Answer, Task
from cardwidgets.game import Gathered, load
from cardwidgets.language import Message


class Undecided(Exception):
    """The belief gives no answer to this task."""


class Misconception:
    """A game's tasks are given it in place of the true rules, so it has the methods they ask."""

    id: ClassVar[str]
    title: ClassVar[Message]
    """The belief in a few words."""
    sentence: ClassVar[Message]
    """A whole sentence for a verdict: "That would be right if…"."""
    rules_touched: ClassVar[tuple[str, ...]]
    """The rules whose tasks it can change. The first is the one that it gets wrong."""
    rulesets: ClassVar[tuple[str, ...]] = ("basic", "traditional")
    probes: ClassVar[int] = 3
    """How many tasks are dealt, for the tutor to choose the most telling."""

    @property
    def game(self) -> str:
        return self.id.partition(".")[0]

    def answers(self, task: Task) -> tuple[Answer, ...]:
        """What a believer would answer. Empty where the belief has no bearing or no answer."""
        if task.rule not in self.rules_touched or task.ruleset not in self.rulesets:
            return ()
        try:
            believed = task.answers(self)
        except Undecided:
            return ()
        options = ("", *task.form().options)
        return tuple(each for each in believed if each.option in options and not task.missing(each))

    def __repr__(self) -> str:
        return f"<misconception {self.id}>"


class OtherRules(Misconception):
    """Playing by the traditional rules in a basic game, or the other way round."""

    def rules(self, name: str) -> str:
        return "traditional" if self.rulesets == ("basic",) else "basic"


def defined_in(module: str) -> tuple[Misconception, ...]:
    """One of each of its classes that has an id, in the order written."""
    found = vars(import_module(module)).values()
    kinds = [each for each in found if isinstance(each, type) and issubclass(each, Misconception)]
    return tuple(kind() for kind in kinds if hasattr(kind, "id"))


MISCONCEPTIONS: Gathered[Misconception] = Gathered(
    lambda game: {each.id: each for each in load(game.misconceptions)}
)
"""All that the tutor can recognise, by their stable ids."""
