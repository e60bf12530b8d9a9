"""The misconceptions that a class's first answers point to."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardwidgets.classroom.marks.marking import SKIPPED, Marked
from cardwidgets.exercises.tutor import Misconception


class Mistake(NamedTuple):
    belief: Misconception
    pupils: tuple[str, ...]


def telling(marked: Iterable[Marked]) -> list[Marked]:
    """The answers that say what a pupil believes."""
    return [each for each in marked if each.attempt.clean and each.answer != SKIPPED]


def common_mistakes(held: Iterable[tuple[str, Sequence[Misconception]]]) -> tuple[Mistake, ...]:
    """The commonest first."""
    believers = defaultdict(list)
    for name, beliefs in held:
        for belief in beliefs:
            believers[belief].append(name)
    mistakes = (Mistake(belief, tuple(names)) for belief, names in believers.items())
    return tuple(sorted(mistakes, key=lambda each: (-len(each.pupils), each.belief.id)))
