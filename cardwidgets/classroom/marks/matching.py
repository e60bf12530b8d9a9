"""The listed pupils that one hand-in may belong to, by its name and by its file's path."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from cardwidgets.classroom.lists.known_pupils import Known, recognised
from cardwidgets.classroom.lists.pupils import (
    IDENTIFYING,
    loose_key,
    may_be_one,
    pupil_key,
    spelling,
)
from cardwidgets.classroom.marks.hand_ins import HandIn

# Moodle's number for a pupil in one assignment. It is not their ID number.
_SUBMISSION = re.compile(r"_(\d+)_assignsubmission_.*")
# Canvas's number for the pupil, and then its number for the file.
_CANVAS_FILE = re.compile(r"(?:^|/)[^_/]*(?:_late)?_(\d+)_\d+_", re.IGNORECASE)
_CODE = re.compile(r"[^\s_/()]*[\d@][^\s_/()]*")


class Fit(IntEnum):
    """The best first."""

    CONFIRMED = auto()
    """An id, or the platform's folder, picks one of those that the name fits."""
    EXACT = auto()
    EARLIER = auto()
    """An earlier list had the pupil under this name."""
    PARTLY = auto()
    """One of the two names has more words, such as a patronymic, or an initial for a word."""
    PATH = auto()
    """The name fits nobody, but the file's path does."""


class Claim(NamedTuple):
    fit: Fit
    pupils: tuple[str, ...]
    """Their labels."""
    others: tuple[str, ...] = ()
    """Whom an exact match may be a slip for: the same words in another order, or by the path."""


class ClassListIndex:
    """A class list, indexed by all that a hand-in can be matched on."""

    def __init__(self, names: Sequence[str], known: Known) -> None:
        self.names, self.known = names, known
        self.pupils = recognised(names, known)
        """By our id."""
        self._now = {pupil.label: pupil.traits for pupil in self.pupils.values()}
        self._before = {pupil.label: known.get(key, {}) for key, pupil in self.pupils.items()}
        self._keys = {pupil.label: loose_key(pupil) for pupil in self.pupils.values()}
        self._exact = {
            spelt: _index(self._now, "name", spelt=spelt)
            for spelt in (spelling, pupil_key, loose_key)
        }
        self._loose = self._exact[loose_key]
        self._words = _index({x: {"word": key.split()} for x, key in self._keys.items()}, "word")
        self._ids = self._ever(*IDENTIFYING)
        self._canvas_ids = self._ever("canvas") or self._ids
        self._earlier_names = self._ever("name", spelt=loose_key)
        self._participants = self._ever("participant")
        self._tags = {p.label: p.tag.casefold() for p in self.pupils.values() if p.tag}
        self._claims: dict[tuple[str, ...], Claim] = {}

    def _ever(self, *kinds: str, spelt: Callable[[str], str] = str) -> dict[str, list[str]]:
        """What earlier lists said holds too, unless this one says it of someone."""
        return _index(self._before, *kinds, spelt=spelt) | _index(self._now, *kinds, spelt=spelt)

    def claim(self, hand_in: HandIn) -> Claim:
        if (key := (hand_in.typed, *hand_in.own_files)) not in self._claims:
            self._claims[key] = self._claim(hand_in)
        return self._claims[key]

    def _claim(self, hand_in: HandIn) -> Claim:
        if hand_in.typed in self._tags:  # As a namesake picks it from the list, in a room.
            return Claim(Fit.CONFIRMED, (hand_in.typed,))
        codes = _CODE.findall(hand_in.typed.casefold())
        name = hand_in.typed
        if loose_key(name) not in self._loose:
            name = _CODE.sub("", re.sub("[()]", " ", name))
        key = loose_key(name)
        near = _look_up(self._words, key.split())
        fitting = {label for label in near if may_be_one(key, self._keys[label])}
        by_code = _look_up(self._ids, codes) | {x for x in fitting if self._tags.get(x) in codes}
        by_id, by_folder = self._by_path(hand_in)
        for evidence in (by_id, by_code, by_folder):
            if len(evidence & fitting) == 1:
                return Claim(Fit.CONFIRMED, tuple(evidence & fitting))
        by_path = by_id or by_code or by_folder
        for spelt, index in self._exact.items():
            if exact := index.get(spelt(name)):
                others = (set(self._loose[key]) | by_path) - set(exact)
                return Claim(Fit.EXACT, tuple(exact), tuple(sorted(others)))
        if earlier := self._earlier_names.get(key):
            return Claim(Fit.EARLIER, tuple(sorted(by_path & set(earlier) or earlier)))
        if by_path and not by_path & fitting:
            return Claim(Fit.PATH, tuple(sorted(by_path)))
        return Claim(Fit.PARTLY, tuple(sorted(by_path & fitting or fitting)))

    def _by_path(self, hand_in: HandIn) -> tuple[set[str], set[str]]:
        parts = [
            _SUBMISSION.sub("", part) for file in hand_in.own_files for part in file.split("/")
        ]
        codes = [code for part in parts for code in _CODE.findall(part.casefold()) if code[2:]]
        numbers = (number for each in submissions(hand_in).values() for number in each)
        by_id = _look_up(self._participants, numbers) or _look_up(self._ids, codes)
        if canvas := [found[1] for x in hand_in.own_files if (found := _CANVAS_FILE.search(x))]:
            by_id = _look_up(self._canvas_ids, canvas) or by_id
        return by_id, _look_up(self._loose, (loose_key(part.replace("_", " ")) for part in parts))


def submissions(hand_in: HandIn) -> dict[str, set[str]]:
    """Moodle's numbers by the zip or folder that they are in: each assignment has its own."""
    numbers = defaultdict(set)
    for file in hand_in.own_files:
        if found := _SUBMISSION.search(file):
            numbers[file[: found.start()].rpartition("/")[0]].add(found[1])
    return numbers


def _index(pupils: Known, *kinds: str, spelt: Callable[[str], str] = str) -> dict[str, list[str]]:
    """From each of their traits of these kinds, to the labels of those who have it."""
    index = defaultdict(list)
    for label, traits in pupils.items():
        for key in {spelt(each) for kind in kinds for each in traits.get(kind, ())} - {""}:
            index[key].append(label)
    return dict(index)


def _look_up(index: dict[str, list[str]], keys: Iterable[str]) -> set[str]:
    return {label for key in keys for label in index.get(key, ())}
