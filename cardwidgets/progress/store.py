"""Everything that learners keep on this computer."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar, TypeVarTuple

from cardwidgets.language import _, user_error
from cardwidgets.progress import disk, log, people, summaries
from cardwidgets.progress.attempt import Attempt, Outcome, new_id, plain, storable
from cardwidgets.progress.database import PATIENCE, Database
from cardwidgets.progress.days import DAY
from cardwidgets.progress.export import Export, in_bulk, reading, write_export
from cardwidgets.progress.learner import Learner, Value, Work, name_key, tidy_name
from cardwidgets.progress.mastery import Mastery, Schedule
from cardwidgets.progress.people import Imported
from cardwidgets.progress.schema import is_id
from rules.pauses import with_pauses
from rules.steps import Progress, Steps, finish, rescaled

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


class Journal:
    """The progress in one folder. A failing disk never raises: see `notice`.

    Wherever a method takes `learner`, it is a learner's id, and None means the default learner.
    """

    def __init__(self, folder: Path) -> None:
        self._database = Database(folder.absolute() / "progress.sqlite3")

    @property
    def saving(self) -> bool:
        return self._database.fault is None

    @property
    def cause(self) -> str:
        """Why it is not saving, if it is not."""
        return fault.value() if (fault := self._database.fault) else ""

    @property
    def readable(self) -> bool:
        """False if there is a database whose contents the journal has had to do without."""
        return self.saving or not self._database.unread

    @property
    def notice(self) -> str | None:
        """A line for the learner, if progress is not being saved or was found damaged."""
        if cause := self.cause:
            return _(
                "Your progress is not being saved. {cause} You can go on with the lesson.",
                cause=cause,
            )
        return notice() if (notice := self._database.recovery_notice) else None

    def flush(self, patience: float = PATIENCE) -> bool:
        """Try again to save what is waiting, and say whether all is saved."""
        return self._database.flush(patience)

    def close(self) -> None:
        """Save what is waiting, make a spare copy and let go of the file, until its next use."""
        self._database.close()

    # Learners

    @property
    def learner(self) -> Learner:
        """The default one: whose a page is if neither its address nor its folder says."""
        return self._database.read(people.current)

    def learners(self) -> list[Learner]:
        return self._database.read(people.everyone)

    def find(self, learner: str) -> Learner | None:
        """Who an id stands for, if for anybody: its learner may have been combined or removed."""
        return self._database.read(lambda db: people.find(db, learner))

    def named(self, name: str) -> Learner | None:
        """The learner with this name or, failing that, with this label."""
        everyone, key = self.learners(), name_key(name)
        matches = [one for one in everyone if name_key(one.name) == key and not one.number]
        matches += [one for one in everyone if name_key(one.label) == key]
        return next(iter(matches), None)

    def add_learner(self, name: str) -> Learner:
        return self._name(new_id(), name)

    def rename(self, name: str, *, learner: str | None = None) -> Learner:
        return self._name(self._known(learner).id, name)

    def combine(self, source: str, *, into: str) -> Learner:
        """Give all of one learner's work to another, when the two are one person."""
        old, new = self._known(source), self._known(into)
        self._database.write_or_refuse(lambda db: people.combine(db, old.id, new.id))
        self._database.keep_spare()
        return self._known(into)

    def remove(self, learner: str) -> Learner:
        """Delete a learner with all their work, and return the default learner."""
        known, database = self._known(learner).id, self._database
        large = disk.is_large(database.path)
        if large and len(self.learners()) > 1:  # In parts, so that a room does not wait.
            part = partial(log.delete_some, learner=known)
            for _part in with_pauses(iter(lambda: database.write_or_refuse(part), False)):
                database.mend_spare(part)
        whole = partial(people.remove, learner=known)
        if not database.write_or_refuse(whole):
            raise user_error("The only learner on this computer cannot be removed.")
        if large:  # From the spare copy too, or a recovery could bring them back.
            database.mend_spare(whole)
        else:
            database.keep_spare()
        return database.read(people.current)

    def _name(self, learner: str, typed: str) -> Learner:
        name = tidy_name(typed)
        if (other := self.named(name)) and other.id != learner:
            raise user_error("There is already a learner called {name}.", name=other.name)
        self._database.write(lambda db: people.rename(db, learner, name))
        return self._known(learner)

    def _known(self, learner: str | None) -> Learner:
        if (known := self._read(learner, people.find)) is None:
            raise user_error("There is no such learner on this computer.")
        return known

    # Attempts

    def record(self, attempt: Attempt, *, learner: str | None = None) -> bool:
        """Store an attempt. False means that it is not on the disk: `notice` or `find` says why."""
        sound, now = storable(attempt), time.time()
        owner, dated = self._read(
            learner, lambda db, who: (who, log.in_sequence(db, who, sound, now))
        )
        return self._write(owner, lambda db, who: log.add(db, who, [dated]), dated)

    @property
    def unsaved_count(self) -> int:
        return len(self._database.unsaved)

    def unsaved(self) -> list[Work]:
        """The answers that are waiting for the disk, by learner."""
        answers = defaultdict(list)
        for learner, attempt in self._database.unsaved.values():
            answers[learner].append(attempt)
        return [Work(self._known(learner), tuple(own)) for learner, own in answers.items()]

    def solved(self, exercise: str, *, learner: str | None = None) -> Attempt | None:
        """The attempt that first solved an exercise, by a right answer or by "show me"."""
        return self._read(learner, log.solution, exercise)

    def solved_exercises(self, *, learner: str | None = None) -> dict[str, bool]:
        """Each solved exercise's id, with True if its first solution was clean."""
        return {name: how == "clean" for name, how in self.outcomes(learner=learner).items()}

    def outcomes(self, *, learner: str | None = None) -> dict[str, Outcome]:
        """How each solved exercise went. "shown" lasts until the learner solves a task of it."""
        return self._read(learner, summaries.outcomes)

    def ever_clean(self, exercise: str, *, learner: str | None = None) -> bool:
        """Whether any task of an exercise has been got right first time, with no help."""
        where = {"exercise = ?": exercise, "outcome = ?": "clean"}
        return bool(self._read(learner, log.select, where, 1))

    def count(self, *, learner: str | None = None) -> int:
        """How many attempts are stored."""
        return self._read(learner, summaries.logged)

    def has_work(self) -> bool:
        """An answer, or something saved that is more than a setting or a draft."""
        return self._read(None, people.has_work)

    def counts(self) -> dict[str, int]:
        """Everyone's `count`, by id."""
        return self._database.read(summaries.logged_by_all)

    def recent(
        self,
        limit: int,
        rule: str | None = None,
        exercise: str | None = None,
        *,
        learner: str | None = None,
    ) -> list[Attempt]:
        """The latest attempts, newest first. One dated after tomorrow counts as the oldest."""
        where = {"rule = ?": rule, "exercise = ?": exercise}
        return self._read(learner, log.latest, where, limit, time.time() + DAY)

    def attempts(self, exercise: str | None = None, *, learner: str | None = None) -> list[Attempt]:
        """Every attempt, oldest first."""
        return self._read(learner, log.select, {"exercise = ?": exercise})

    def following(self, last: Attempt | None, limit: int, *, learner: str) -> list[Attempt]:
        """To go through a long log a few at a time, oldest first."""
        where = {"(time, tries, id) > (?, ?, ?)": last and last.order}
        return self._read(learner, log.select, where, limit)

    def stream(self, learner: str) -> Iterator[Attempt]:
        """Like `attempts`, without holding a room up."""
        some: list[Attempt] = []
        while some := self.following(some[-1] if some else None, 100, learner=learner):
            yield from with_pauses(some)

    def mastery(
        self, now: float | None = None, *, learner: str | None = None
    ) -> dict[str, Mastery]:
        """How well each rule that has been tried is known."""
        return self._schedule(learner, now).mastery()

    def due_rules(self, now: float | None = None, *, learner: str | None = None) -> list[str]:
        """The rules that are due for review, the longest overdue first."""
        return self._schedule(learner, now).due_rules()

    def _schedule(self, learner: str | None, now: float | None = None) -> Schedule:
        found = self._read(learner, Schedule, time.time() if now is None else now)
        if found.uncached:
            self._database.write_if_free(found.store)
        return found

    def since(self, moment: float, *, learner: str | None = None) -> list[Attempt]:
        """The attempts after a moment, oldest first, without any dated after tomorrow."""
        return self._read(learner, log.select, {"time > ?": moment, "time <= ?": time.time() + DAY})

    # Settings and saved games

    def remember(self, key: str, text: str, *, learner: str | None = None) -> bool:
        return self._set(Value(key, time.time(), plain(text)), learner)

    def forget(self, key: str, *, learner: str | None = None) -> bool:
        return self._set(Value(key, time.time(), None), learner)

    def recall(self, key: str, *, learner: str | None = None) -> str | None:
        newest = self._read(learner, people.versions, key, 1)
        return newest[0].text if newest else None

    def recall_under(self, prefix: str, *, learner: str | None = None) -> dict[str, str]:
        """The text of each key that begins so, by the rest of the key."""
        newest = self._read(learner, people.newest_under, prefix)
        return {it.key.removeprefix(prefix): it.text for it in newest if it.text is not None}

    def displaced(self, key: str, *, learner: str | None = None) -> list[str]:
        """Other texts for a key, newest first, that lost to a newer one in an import."""
        texts = dict.fromkeys(value.text for value in self._read(learner, people.versions, key, -1))
        return [text for text in list(texts)[1:] if text is not None]

    def _set(self, value: Value, learner: str | None) -> bool:
        if not value.sound:
            raise ValueError(f"cannot be remembered: {value.key!r}")
        # Settled now, since the write may have to wait until another learner is the default.
        if (owner := self._whose(learner)) is None:
            owner = self.learner.id
        return self._write(owner, lambda db, who: people.remember(db, who, value))

    # Moving between computers

    def export(self, *, learner: str | None = None) -> bytes:
        """One learner's work as an export file, with whatever is not yet saved."""
        return write_export([self._work_of(self._known(learner))])

    def export_all(self) -> bytes:
        first = self._database.read(people.current)
        everyone = sorted(self.learners(), key=lambda learner: learner != first)
        return write_export(list(map(self._work_of, everyone)))

    def _work_of(self, learner: Learner) -> Work:
        attempts = {each.id: each for each in self.stream(learner.id)}
        values = self._read(learner.id, partial(people.values_of, drafts=False))
        return Work(learner, tuple(attempts.values()), values)

    def import_export(self, data: bytes | Export, *, into: str | None = None) -> Imported:
        """Merge an export, all of it or none. `into` says whose a one-learner file is."""
        with in_bulk():
            return finish(self.import_steps(data, into=into))

    def import_steps(self, data: bytes | Export, *, into: str | None = None) -> Steps[Imported]:
        """`import_export` in steps. The last does all the writing, so any other may be the end."""
        if not isinstance(data, Export):  # Reading a file takes about as long as storing it.
            data = yield from rescaled(
                reading(data), lambda part: Progress(part.done, 2 * part.total)
            )
        works = data.learners
        if into is not None and len(works) != 1:
            raise user_error("Only a file with one learner's work can be given to a learner.")
        target = None if into is None else self._known(into).id

        def merge(db: Connection) -> Imported:
            if target is not None:
                people.combine(db, works[0].learner.id, target)
            return people.merge(db, works)

        yield Progress(1, 2)
        imported = self._database.write_or_refuse(merge)
        for learner in imported.learners:
            self._schedule(learner.id)  # Now, so that the next page does not wait for it.
        return imported

    def _whose(self, learner: str | None) -> str | None:
        """Whom a method's `learner` means. A journal for one learner narrows this."""
        return learner

    def _read(
        self, learner: str | None, query: Callable[[Connection, str, *Ts], T], *args: *Ts
    ) -> T:
        meant = self._whose(learner)
        return self._database.read(lambda db: query(db, people.resolve(db, meant), *args))

    def _write(
        self, owner: str, change: Callable[[Connection, str], object], answer: Attempt | None = None
    ) -> bool:
        if owner == people.NOBODY:
            return False
        if not is_id(owner):
            raise ValueError(f"not a learner's id: {owner!r}")
        found = people.NOBODY

        def unless_removed(db: Connection) -> None:
            nonlocal found
            if found := people.enrol(db, owner):
                change(db, found)

        saved = self._database.write(unless_removed, (owner, answer) if answer else None)
        return saved and found != people.NOBODY


def take_work(journal: Journal) -> Callable[[], object]:
    """Read all the work and let go of the file. What it returns adds that to another tab's file."""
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
