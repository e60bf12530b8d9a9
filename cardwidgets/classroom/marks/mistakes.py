"""The misconceptions that a class's first answers point to."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardwidgets.exercises.tutor import Misconception


class Mistake(NamedTuple):
    belief: Misconception
    pupils: tuple[str, ...]


def common_mistakes(held: Iterable[tuple[str, Sequence[Misconception]]]) -> tuple[Mistake, ...]:
    """The commonest first."""
    believers = defaultdict(list)
    for name, beliefs in held:
        for belief in beliefs:
            believers[belief].append(name)
    mistakes = (Mistake(belief, tuple(names)) for belief, names in believers.items())
    return tuple(sorted(mistakes, key=lambda each: (-len(each.pupils), each.belief.id)))
