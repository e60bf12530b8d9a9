"""Carrying work that was never stored over to a database that another tab has stored meanwhile."""

from collections.abc import Callable
from sqlite3 import Connection

from cardwidgets.progress import people
from cardwidgets.progress.store import Journal


def take_work(journal: Journal) -> Callable[[], object]:
    """Read all the work and let go of the file. What it returns adds that to the file's heir."""
    database = journal._database
    works = database.read(lambda db: [people.work_of(db, each) for each in people.everyone(db)])
    journal.close()

    def add(db: Connection) -> None:
        kept = [work for work in works if people.resolve(db, work.learner.id) != people.NOBODY]
        there, *others = people.everyone(db)
        # Two tabs that each found the storage empty have each made a first learner.
        if len(works) == len(kept) == 1 and not others and kept[0].learner.name in ("", there.name):
            people.combine(db, kept[0].learner.id, there.id)
        people.merge(db, kept)

    return lambda: database.write(add)
