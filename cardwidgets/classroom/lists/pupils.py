"""A pupil's name, which is typed differently every time, and what tells it from a namesake's."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple, Self, TypeVar

from cardwidgets.progress.learner import name_key

T = TypeVar("T")
Use = Literal["name", "id", "email", "username", "other"]
"""What a column of a class list holds. "other" is kept too, such as a group."""
IDENTIFYING = ("id", "email", "username", "canvas")

Traits = dict[str, list[str]]
"""What a pupil can be known by: their names, labels and ids, by kind."""

# What a spreadsheet makes of a long id, of one like a date, or of a look-up that failed.
_SPOILT = re.compile(
    r"\d([.,]\d+)?E\+\d+|\d+[.,]0{1,2}|\d{1,3}(([ ,]\d{3})+|\.\d{3})|.* 00:00:00"
    r"|[0\W]*|#(?!\d+$).*|[^\W\d]+: ?5\d\d|n/a|н/д|NULL|(?-i:NaN|None|inf)",
    re.IGNORECASE,
)
_IGNORED = str.maketrans("ё", "е", "'’ʼ`\u00ad\u200b\u200c\u200d\u200e\u200f\ufeff")
_STROKED = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})
_PARTICIPANT = re.compile(r"(?:participant|участник|dalyvis) ?(\d+)", re.IGNORECASE)


class Detail(NamedTuple):
    use: Use | Literal["canvas"]
    """The last is Canvas's own number for a pupil, which is not the school's id."""
    heading: str
    value: str

    @property
    def sound(self) -> str:
        """The value, unless it cannot be what the school meant."""
        return "" if _SPOILT.fullmatch(self.value) else self.value


class ListedPupil(str):
    """It is the name, so it goes wherever a name is taken. Namesakes differ in `label`."""

    details: tuple[Detail, ...]
    tag = ""
    """An id, an e-mail or a number, for a pupil who has a namesake; otherwise empty."""

    def __new__(cls, name: str, details: Iterable[Detail] = ()) -> Self:
        pupil = super().__new__(cls, name)
        pupil.details = tuple(details)
        return pupil

    @property
    def label(self) -> str:
        return f"{self} ({self.tag})" if self.tag else str(self)

    @property
    def identifiers(self) -> list[str]:
        return [each.value for each in self.details if each.use in IDENTIFYING and each.sound]

    @property
    def traits(self) -> Traits:
        found = {"name": [str(self)], "label": [self.label]}
        for each in self.details:
            if each.use in IDENTIFYING and each.sound:
                kind = "email" if "@" in each.value else each.use
                found.setdefault(kind, []).append(each.value.casefold())
            elif number := _PARTICIPANT.fullmatch(each.value):  # In Moodle's grading worksheet.
                found["participant"] = [number[1]]
        return found


def enrolled(names: Iterable[str]) -> tuple[ListedPupil, ...]:
    """The same pupils in the same order, with a tag for each namesake."""
    pupils = [
        ListedPupil(name, name.details if isinstance(name, ListedPupil) else ()) for name in names
    ]
    for group in (each for each in grouped(pupils, spelling).values() if each[1:]):
        for pupil, tag in zip(group, _tags(group), strict=True):
            pupil.tag = tag
    return tuple(pupils)


def _tags(namesakes: Sequence[ListedPupil]) -> list[str]:
    columns = zip(*(pupil.details for pupil in namesakes), strict=False)
    for column in sorted(columns, key=lambda column: column[0].use not in IDENTIFYING):
        values = [each.sound for each in column]
        if all(values) and len(set(values)) == len(values):
            return values
    return [str(number) for number, _pupil in enumerate(namesakes, 1)]


def pupils_called(typed: str, listed: Sequence[ListedPupil]) -> list[ListedPupil]:
    """Those whom it fits best. An id or an e-mail address after the name settles namesakes."""
    for pupil in listed:
        words, tags = _typed_words(typed), map(_typed_words, (pupil.tag, *pupil.identifiers))
        for tag in (each for each in tags if each and words[-len(each) :] == each):
            if _fitting(" ".join(words[: -len(tag)]), [pupil]):
                return [pupil]
    return _fitting(name_key(typed), listed)


def _fitting(name: str, listed: Sequence[ListedPupil]) -> list[ListedPupil]:
    for key in (spelling, pupil_key, loose_key):
        if found := [pupil for pupil in listed if key(name_key(pupil)) == key(name)]:
            return found
    # A middle name may be left out. One word alone would let anybody guess at the list.
    words = set(loose_key(name).split())
    return [x for x in listed if len(words) > 1 and words < set(loose_key(name_key(x)).split())]


def _typed_words(text: str) -> list[str]:
    return name_key(text).replace("(", " ").replace(")", " ").split()


def grouped(items: Iterable[T], key: Callable[[T], str]) -> dict[str, list[T]]:
    groups: dict[str, list[T]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups


def spelling(name: str) -> str:
    """The name without case, spacing and ё."""
    return " ".join(_words(name))


def pupil_key(name: str) -> str:
    """Its spelling without word order. Class codes deal from it: keep it as is."""
    return " ".join(sorted(_words(name)))


def loose_key(name: str) -> str:
    """Without accents too."""
    return " ".join(sorted(map(unaccented, _words(name))))


def unaccented(text: str) -> str:
    letters = unicodedata.normalize("NFD", text.translate(_STROKED))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _words(name: str) -> list[str]:
    text = unicodedata.normalize("NFKC", name).casefold().translate(_IGNORED)
    return list(filter(None, re.split(r"[\s.,;‐–—-]+", text))) or [text.strip()]


def may_be_one(key: str, other: str) -> bool:
    return _within(key, other) or _within(other, key)


def _within(short: str, long: str) -> bool:
    spare = long.split()
    for word in sorted(short.split(), key=len, reverse=True):
        fits = [each for each in spare if word in (each, each[0]) or each == word[0]]
        if not fits:
            return False
        spare.remove(word if word in fits else fits[0])
    return True
