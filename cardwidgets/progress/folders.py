"""The journal of a folder of lessons. A file in it names the learner; its own name does not."""

import atexit
from functools import cache
from pathlib import Path

from cardwidgets.errors import UserError
from cardwidgets.files import write_whole
from cardwidgets.formats import FOLDER_OWNER, TooNew
from cardwidgets.home import data_home
from cardwidgets.progress.learner_journal import LearnerJournal
from cardwidgets.progress.people import NOBODY
from cardwidgets.progress.schema import is_id
from cardwidgets.progress.store import Journal

OWNER_FILE = ".cardschool-learner.json"


def journal() -> Journal:
    """The data folder's journal. In a learner's lessons, it is theirs unless told otherwise."""
    whole, own = _journal_in(data_home()), owned_folder(Path.cwd())
    # Where progress cannot be read, a lesson goes on in memory, and says so.
    return _bound(whole, owner_of(own) or NOBODY) if own and whole.readable else whole


@cache
def _journal_in(folder: Path) -> Journal:
    opened = Journal(folder)
    atexit.register(opened.close)
    return opened


_bound = cache(LearnerJournal)


def owned_folder(inner: Path) -> Path | None:
    """The nearest folder, from this one up, that says whose it is."""
    return next((each for each in (inner, *inner.parents) if (each / OWNER_FILE).exists()), None)


def owner_of(folder: Path) -> str | None:
    """An id, or NOBODY for lessons that several once shared. None if that cannot be read."""
    try:
        owner = FOLDER_OWNER.read((folder / OWNER_FILE).read_bytes(), str(folder))["learner"]
    except TooNew:
        raise
    except (OSError, UserError, LookupError):
        return None
    return str(owner) if owner == NOBODY or is_id(owner) else None


def give_folder(folder: Path, learner: str) -> None:
    write_whole(folder / OWNER_FILE, FOLDER_OWNER.write(learner=learner).encode())
