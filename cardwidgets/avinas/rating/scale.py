"""A rating in words and figures, beside the computer levels."""

from collections.abc import Iterable, Sequence

from cardwidgets.avinas.rating.grades import Grade, read_grades
from cardwidgets.avinas.table.levels import LEVELS
from cardwidgets.language import _
from cardwidgets.progress import Attempt
from rules.avinas.coach.arena import Estimate
from rules.avinas.coach.ratings import MARKS, rating_of


def rated(grades: Iterable[Grade]) -> Estimate:
    return rating_of(grade.losses for grade in grades)


def figure(rating: Estimate) -> str:
    return f"{rating.mean:.0f}\u00a0±\u00a0{rating.error:.0f}".replace("-", "−")


def tell_level(rating: Estimate) -> str:
    nearest = min(MARKS, key=lambda level: abs(MARKS[level] - rating.mean))
    name, mark = LEVELS[nearest].name(), MARKS[nearest]
    return _("The nearest computer level is “{level}”, at {mark}.", level=name, mark=mark)


def for_teacher(attempts: Sequence[Attempt]) -> tuple[int, int, int] | None:
    if not (grades := read_grades(attempts)):
        return None
    mean, error = rated(grades)
    return round(mean), round(error), len(grades)
