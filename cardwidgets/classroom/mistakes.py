"""The misconceptions that a class's first answers point to."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardwidgets.classroom.marking import SKIPPED, Marked
from cardwidgets.exercises.tutor import Misconception, suspected


class Mistake(NamedTuple):
    belief: Misconception
    pupils: tuple[str, ...]


def common_mistakes(answers: Iterable[tuple[str, Sequence[Marked]]]) -> tuple[Mistake, ...]:
    """The commonest first. One that a pupil's later answers refute no longer counts for them."""
    believers = defaultdict(list)
    for name, marked in answers:
        unaided = (each for each in marked if each.attempt.clean and each.answer != SKIPPED)
        for belief in suspected((each.task, each.answer) for each in unaided):
            believers[belief].append(name)
    mistakes = (Mistake(belief, tuple(names)) for belief, names in believers.items())
    return tuple(sorted(mistakes, key=lambda each: (-len(each.pupils), each.belief.id)))
