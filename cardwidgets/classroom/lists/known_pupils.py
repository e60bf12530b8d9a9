"""A pupil has an id of ours, and is found again in each new list of their class."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence

from cardwidgets.classroom.lists.pupils import (
    ListedPupil,
    Traits,
    enrolled,
    loose_key,
    may_be_one,
    spelling,
)

Known = Mapping[str, Traits]
"""By our id, all that a class's lists have said of each pupil."""

SHORT_ID = 3  # An id of up to this many characters may be only the row's number.


def _words(traits: Traits) -> set[str]:
    return {word for name in traits["name"] for word in loose_key(name).split()}


def _names_fit(new: Traits, old: Traits) -> bool:
    return any(may_be_one(loose_key(new["name"][0]), loose_key(name)) for name in old["name"])


def _ids_agree(new: Traits, old: Traits) -> bool:
    ours, theirs = ({x for x in each.get("id", ()) if x[SHORT_ID:]} for each in (new, old))
    return not (ours and theirs and ours.isdisjoint(theirs))


_WAYS: list[tuple[Callable[[Traits], Iterable[str]], Callable[[Traits, Traits], bool]]] = [
    (lambda t: (x for x in t.get("id", ()) if x[SHORT_ID:]), lambda new, old: True),
    (lambda t: t.get("canvas", ()), lambda new, old: True),
    # Brothers and sisters may be listed under one address.
    (lambda t: t.get("email", ()), lambda new, old: _ids_agree(new, old) or _names_fit(new, old)),
    (lambda t: t.get("username", ()), _ids_agree),
    (lambda t: t.get("id", ()), _names_fit),
    (lambda t: map(spelling, t["label"]), _ids_agree),
    (lambda t: map(loose_key, t["label"]), _ids_agree),
    (
        lambda t: _words(t) if t["label"] == t["name"] else (),
        lambda new, old: _ids_agree(new, old) and _names_fit(new, old),
    ),
]
"""The surest first: what two rows must share, and what else must hold, to be one pupil's."""


def recognised(names: Sequence[str], known: Known) -> dict[str, ListedPupil]:
    """A list's pupils by our id, in its order. A new pupil's id is the same until it is kept."""
    pupils = enrolled(names)
    # The first format of the decisions knew pupils by label, and those labels are their ids.
    keys = [each.label if each.label in known else _new_id(each) for each in pupils]
    for shared, fits in _WAYS:
        holders = defaultdict(list)
        for key in known.keys() - keys:
            for value in set(shared(known[key])):
                holders[value].append(key)
        fitting = {
            n: {key for x in shared(new) for key in holders.get(x, ()) if fits(new, known[key])}
            for n, pupil in enumerate(pupils)
            if holders and keys[n] not in known and (new := pupil.traits)
        }
        wanted = Counter(key for found in fitting.values() for key in found)
        for n, found in fitting.items():
            if len(found) == 1 and wanted[key := found.pop()] == 1:
                keys[n] = key
    return dict(zip(keys, pupils, strict=True))


def with_list(known: Known, names: Sequence[str]) -> dict[str, Traits]:
    """With what one more list says."""
    merged = {key: dict(traits) for key, traits in known.items()}
    for key, pupil in recognised(names, known).items():
        traits = merged.setdefault(key, {})
        for kind, values in pupil.traits.items():
            traits[kind] = list(dict.fromkeys((*traits.get(kind, ()), *values)))
    return merged


def same_class(old: Sequence[str], new: Sequence[str], known: Known) -> bool:
    """Whether most of the shorter list is on the other too. Two schools' ids can coincide."""
    known = with_list(known, old)
    before, after = recognised(old, known), recognised(new, known)
    common = [key for key in after if key in before]
    alike = sum(bool(_words(before[key].traits) & _words(after[key].traits)) for key in common)
    return 2 * alike > min(len(before), len(after))


def _new_id(pupil: ListedPupil) -> str:
    return "p" + hashlib.sha256(ascii([pupil.label, *pupil.identifiers]).encode()).hexdigest()[:11]
