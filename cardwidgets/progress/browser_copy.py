"""A learner's answers, kept in the browser where the server forgets everything, as Binder does.

Other people's pages at that address can read it, so it holds no name. Each launch writes under a
key of its own, and an earlier copy goes only once it has been taken in or refused.
"""

import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable, Mapping
from contextlib import suppress

from cardwidgets.progress.attempt import new_id
from cardwidgets.progress.export import MAX_EXPORT_BYTES, read_export, write_export
from cardwidgets.progress.learner import Learner, Work
from cardwidgets.progress.learner_journal import LearnerJournal

OWN_KEY, OBSOLETE = "page.copy", "page.copy.obsolete"

_sent: dict[str, object] = {}
"""By a copy's key, how far this process has brought it."""


def changes(progress: LearnerJournal) -> list[tuple[str, str | None]]:
    """Copies to store and, with None, to remove, in that order, since this was last asked."""
    if not (key := progress.recall(OWN_KEY)):
        progress.remember(OWN_KEY, key := new_id())
    count, obsolete = progress.count(), (progress.recall(OBSOLETE) or "").split()
    if _sent.get(key) == (count, obsolete):
        return []
    _sent[key] = count, obsolete
    removals: list[tuple[str, str | None]] = [(each, None) for each in obsolete]
    if not count:
        return removals
    (work,) = read_export(progress.export()).learners
    # A quiz is taken under a name, and saved games name their players.
    answers = tuple(each for each in work.attempts if "name" not in each.context)
    read = tuple(each for each in work.values if each.key.startswith("read."))
    export = write_export([Work(Learner(work.learner.id), answers, read)])
    return [(key, b64encode(zlib.compress(export)).decode()), *removals]


def earlier(progress: LearnerJournal, copies: Mapping[str, str]) -> dict[str, Work]:
    """Those of the browser's copies that hold answers which this learner lacks."""
    in_use = {progress.recall(OWN_KEY, learner=each.id) for each in progress.learners()}
    known, found = {each.id for each in progress.attempts()}, {}
    for key in copies.keys() - in_use:
        with suppress(ValueError, zlib.error):  # Another release's, or not ours: it is left alone.
            export = zlib.decompressobj().decompress(b64decode(copies[key]), MAX_EXPORT_BYTES)
            (found[key],) = read_export(export).learners
    here = [key for key, work in found.items() if known >= {each.id for each in work.attempts}]
    discard(progress, here)
    return {key: work for key, work in found.items() if key not in here}


def discard(progress: LearnerJournal, keys: Iterable[str]) -> None:
    progress.remember(OBSOLETE, " ".join([progress.recall(OBSOLETE) or "", *keys]).strip())
