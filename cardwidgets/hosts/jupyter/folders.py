"""A copy of the lessons for each learner.

The first learner's is the served folder itself, and the others' are in `learners/` inside it. So
nothing moves, under an open notebook, when a second learner comes.
"""

from itertools import count
from pathlib import Path

from cardwidgets.files import file_name
from cardwidgets.hosts.jupyter.lessons import shipped_lessons, update_lessons
from cardwidgets.hosts.jupyter.notices import first_page
from cardwidgets.progress import Journal, Learner
from cardwidgets.progress.folders import give_folder, owned_folder, owner_of
from cardwidgets.progress.people import NOBODY

OTHERS = "learners"
VIEWS = {"lab": "lab/tree", "live": "voila/render"}


def who_path(view: str, language: str) -> str:
    """Where the server asks who is learning."""
    return f"cardschool/{view}/{language}"


def served_folder(own: Path) -> Path:
    """From any learner's folder."""
    outer = own.parent.parent
    return outer if own.parent.name == OTHERS and owned_folder(outer) == outer else own


def learner_in(folder: Path, journal: Journal) -> Learner | None:
    return journal.find(owner_of(folder) or NOBODY)


def people(journal: Journal) -> list[Learner]:
    """Leaves out the blank one who remains when someone alone adds themselves as a learner."""
    return [each for each in journal.learners() if each.name or journal.count(learner=each.id)]


def needs_choice(root: Path, journal: Journal) -> bool:
    """Whether the course must ask who is learning."""
    if not (owner := learner_in(root, journal)):
        return journal.readable
    return any(each != owner for each in people(journal))


def settle_owner(root: Path, journal: Journal) -> None:
    """Say whose the served folder is, if that is not known."""
    owner = owner_of(root)
    if owner == NOBODY or learner_in(root, journal) or not journal.readable:
        return
    first, *others = people(journal) or journal.learners()
    if not (others or (root / OTHERS).exists()):
        give_folder(root, first.id)
    elif owner is None:
        # Nothing says who wrote what, and a guess could give one learner stars for another's code.
        give_folder(root, NOBODY)


def open_lessons(root: Path, journal: Journal, learner: Learner, page: str) -> Path:
    """Bring a learner's lessons up to date. Returns their `page`, or news that leads on to it."""
    folder = folder_of(root, journal, learner)
    return folder / first_page(folder, update_lessons(folder, shipped_lessons()), page)


def folder_of(root: Path, journal: Journal, learner: Learner) -> Path:
    """It is made if they have none."""
    for folder in (root, *sorted((root / OTHERS).glob("*"))):
        if learner_in(folder, journal) == learner:
            return folder
    # Always with a number, since Windows reserves such names as "Con".
    names = (
        root / OTHERS / file_name(learner.name[:40] or "unnamed", suffix=f"-{n}") for n in count(1)
    )
    folder = next(name for name in names if not name.exists())
    folder.mkdir(parents=True)
    give_folder(folder, learner.id)
    return folder
