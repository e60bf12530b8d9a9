"""Finding a pupil on the class list by what they type, so that the list is shown to nobody."""

from collections.abc import Sequence

from cardwidgets.classroom.lists.names import loose_key, pupil_key, spelling
from cardwidgets.classroom.lists.pupils import ListedPupil
from cardwidgets.progress.learner import name_key


def pupils_called(typed: str, listed: Sequence[ListedPupil]) -> list[ListedPupil]:
    """Those whom it fits best. An id or an e-mail address after the name settles namesakes."""
    for pupil in listed:
        words, tags = _words(typed), map(_words, (pupil.tag, *pupil.identifiers))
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


def _words(text: str) -> list[str]:
    return name_key(text).replace("(", " ").replace(")", " ").split()
