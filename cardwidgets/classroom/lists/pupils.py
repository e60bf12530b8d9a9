"""A pupil on a class list: a name, and what tells its bearer from a namesake."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, Self

from cardwidgets.classroom.lists.names import spelling

Use = Literal["name", "id", "email", "username", "other"]
"""What a column of a class list holds. "other" is kept too, such as a group."""
IDENTIFYING: tuple[Use, ...] = ("id", "email", "username")


class Detail(NamedTuple):
    use: Use
    heading: str
    value: str


class Listed(str):
    """It is the name, so it goes wherever a name is taken. Namesakes differ in `label`."""

    details: tuple[Detail, ...]
    tag: str
    """An id, an e-mail or a number, for a pupil who has a namesake; otherwise empty."""

    def __new__(cls, name: str, details: Iterable[Detail] = (), tag: str = "") -> Self:
        pupil = super().__new__(cls, name)
        pupil.details, pupil.tag = tuple(details), tag
        return pupil

    @property
    def label(self) -> str:
        return f"{self} ({self.tag})" if self.tag else str(self)

    @property
    def identifiers(self) -> list[str]:
        return [each.value for each in self.details if each.use in IDENTIFYING and each.value]


def enrolled(names: Iterable[str]) -> tuple[Listed, ...]:
    """The same pupils in the same order, with a tag for each namesake."""
    pupils = [Listed(name, name.details if isinstance(name, Listed) else ()) for name in names]
    namesakes = defaultdict(list)
    for pupil in pupils:
        namesakes[spelling(pupil)].append(pupil)
    for group in namesakes.values():
        if group[1:]:
            for pupil, tag in zip(group, _tags(group), strict=True):
                pupil.tag = tag
    return tuple(pupils)


def _tags(namesakes: Sequence[Listed]) -> list[str]:
    columns = zip(*(pupil.details for pupil in namesakes), strict=False)
    for column in sorted(columns, key=lambda column: column[0].use not in IDENTIFYING):
        values = [each.value for each in column]
        if all(values) and len(set(values)) == len(values):
            return values
    return [str(number) for number, _pupil in enumerate(namesakes, 1)]
