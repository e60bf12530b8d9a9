"""Carrying work that was never stored over to a database that another tab has stored meanwhile."""

from collections.abc import Callable
from sqlite3 import Connection

from cardwidgets.progress import roster
from cardwidgets.progress.store import Journal


def take_work(journal: Journal) -> Callable[[], object]:
    """Read all the work and let go of the file. What it returns adds that to the file's heir."""
    database = journal._database
    works = database.read(lambda db: [roster.work_of(db, each) for each in roster.everyone(db)])
    journal.close()

    def add(db: Connection) -> None:
        kept = [work for work in works if roster.resolve(db, work.learner.id) != roster.NOBODY]
        there, *others = roster.everyone(db)
        # Two tabs that each found the storage empty have each made a first learner.
        if len(works) == len(kept) == 1 and not others and kept[0].learner.name in ("", there.name):
            roster.combine(db, kept[0].learner.id, there.id)
        roster.merge(db, kept)

    return lambda: database.write(add)
