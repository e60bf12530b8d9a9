"""A rating in words and figures, beside the computer levels."""

from collections.abc import Sequence

from cardwidgets.avinas.rating.grades import Grade, read_grades
from cardwidgets.avinas.table.levels import LEVELS
from cardwidgets.language import _
from cardwidgets.progress import Attempt
from cardwidgets.progress.graded_deals import Rated
from rules.avinas.coach.ratings import MARKS, rating_of


def rated(grades: Sequence[Grade]) -> Rated:
    mean, error = rating_of(grade.losses for grade in grades)
    nearest = min(MARKS, key=lambda level: abs(MARKS[level] - mean))
    return Rated(round(mean), round(error), len(grades), LEVELS[nearest].name)


def rating_in(attempts: Sequence[Attempt]) -> Rated | None:
    return rated(grades) if (grades := read_grades(attempts)) else None


def tell_level(rating: Rated) -> str:
    return _("The nearest computer level is “{level}”.", level=rating.level())
