"""The files that pupils hand in, sorted into hand-ins in which each answer stands once."""

import hashlib
import os
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from cardwidgets.classroom.lists.pupils import pupil_key
from cardwidgets.classroom.marks.marking import QuizGo, is_quiz_answer, quiz_goes
from cardwidgets.classroom.marks.room_work import StoredWork
from cardwidgets.errors import UserError
from cardwidgets.language import _, user_error
from cardwidgets.progress import Attempt, Export, Learner, check_export_size
from cardwidgets.progress.attempt import plain
from cardwidgets.progress.export import reading
from cardwidgets.progress.learner import MAX_NAME
from cardwidgets.unpacking import File, LeftOut, Unpacking
from rules.pauses import with_pauses
from rules.steps import Progress, Steps, rescaled


@dataclass(eq=False)
class HandIn:
    """What one learner on one computer did under one name."""

    id: str
    learner: str
    typed: str
    """The name; it is empty if none was given."""
    file: str
    own_files: list[str] = field(default_factory=list)
    """Those that hold this learner alone, under this name. Their paths may say whose they are."""
    attempts: dict[str, Attempt] = field(default_factory=dict)
    borrowed: bool = True
    """Whether no file bears this name, but only a quiz in one."""
    stored: StoredWork | None = None
    """For a room's pupil, in place of `attempts`."""

    @cached_property
    def size(self) -> int:
        return len(self.stored.hashes if self.stored else self.attempts)

    def goes_with_answers(self) -> list[QuizGo]:
        if not self.stored:
            return self.goes
        quizzes = dict.fromkeys(go.quiz for go in self.goes)
        return [go for quiz in with_pauses(quizzes) for go in self.stored.goes_at(quiz)]

    def whole(self) -> "HandIn":
        """With its `attempts`, for the few that must be merged or taken apart."""
        if not self.stored:
            return self
        attempts = {each.id: each for each in self.stored.attempts()}
        return replace(self, own_files=[], attempts=attempts, stored=None)

    @property
    def name(self) -> str:
        return self.typed or _("No name ({file})", file=self.file)

    @cached_property
    def goes(self) -> list[QuizGo]:
        return self.stored.goes if self.stored else quiz_goes(self.attempts.values())


class _Copy(NamedTuple):
    """A learner as one file has them."""

    file: str
    alone: bool
    learner: Learner
    attempts: tuple[Attempt, ...]


class HandIns:
    """A file that cannot be used goes into `problems`, and the rest still merge."""

    def __init__(self) -> None:
        self.problems: list[LeftOut] = []
        self.files = 0
        self.present: list[tuple[Learner, StoredWork]] = []
        """A room's pupils, who hand in nothing: it knows whose each answer is."""
        self.kept: set[Path] = set()
        """The class's kept uploads that are among the files."""
        self._copies: list[_Copy] = []
        self._first_seen: dict[str | Learner, str] = {}

    def each(self) -> list[HandIn]:
        """An answer belongs to the oldest file that has it, and a quiz to the name it was taken
        under. So a rename, or a second export of the same work, moves nothing and adds nothing."""
        copies = sorted(self._copies, key=lambda copy: (not copy.alone, len(copy.attempts)))
        names = {copy.learner.id: copy.learner.name for copy in copies[::-1] if copy.learner.name}
        hand_ins: dict[tuple[str, str], HandIn] = {}
        holders: dict[str, str] = {}

        def under(learner: str, name: str, file: str) -> HandIn:
            if (key := (learner, pupil_key(name))) not in hand_ins:
                hand_ins[key] = HandIn(short_id(*key), learner, name, file)
            return hand_ins[key]

        here, filed = _("in the room"), {hash(key) for key in self._first_seen}
        in_files = {copy.learner.id for copy in copies}
        for pupil, work in with_pauses(self.present):
            own = under(pupil.id, pupil.name, here)
            own.borrowed, own.stored, names[pupil.id] = False, work, pupil.name
            if copies and (pupil.id in in_files or not filed.isdisjoint(work.hashes)):
                own.attempts, own.stored = own.whole().attempts, None
                holders |= dict.fromkeys(own.attempts, pupil.id)
        for file, alone, learner, attempts in with_pauses(copies):
            name = learner.name or names.get(learner.id, "")
            # Imported on another computer, the same work is another learner's.
            known = next((holders[a.id] for a in attempts if a.id in holders), learner.id)
            if alone and name and names.get(known) and (known, pupil_key(name)) not in hand_ins:
                known = learner.id  # A friend's work, under one's own name.
            own = under(known, name, file)
            own.own_files += [file] * alone
            own.borrowed = False
            for attempt in attempts:
                if attempt.id not in holders:
                    holders[attempt.id], holder = known, own
                    if is_quiz_answer(attempt) and attempt.context["name"] != own.typed:
                        holder = under(known, str(attempt.context["name"])[:MAX_NAME], file)
                    holder.attempts[attempt.id] = attempt
        return [each for each in hand_ins.values() if each.size or each.typed]

    def reading(
        self, found: list[Unpacking], keep: Callable[[str, bytes], None] | None = None
    ) -> Steps[None]:
        files = [file for unpacking in found for file in unpacking.files]
        for problem in (problem for unpacking in found for problem in unpacking.problems):
            self._leave_out(problem)
        for done, file in enumerate(files):
            yield (place := Progress(done, len(files)))
            try:
                check_export_size(file.size)
                export = yield from _within(place, reading(data := file.read()))
                if keep:
                    keep(file.name, data)
                self._take(file.name, export)
            except UserError as error:
                self._leave_out(LeftOut(file.name, str(error)))

    def _take(self, file: str, export: Export) -> None:
        works = [work for work in export.learners if work.attempts or work.learner.name]
        if not works:
            raise user_error("This file holds no name and no answers.")
        before = len(self._first_seen)
        for work in works:
            self._copies.append(_Copy(file, len(works) == 1, work.learner, work.attempts))
            self._first_seen.setdefault(work.learner, file)
            for attempt in work.attempts:
                self._first_seen.setdefault(attempt.id, file)
        if len(self._first_seen) > before:
            self.files += 1
        elif (earlier := self._first_seen[works[0].learner]) != file:
            raise user_error("This is a duplicate: all of it is in {file}.", file=earlier)

    def _leave_out(self, problem: LeftOut) -> None:
        if problem not in self.problems:
            self.problems.append(problem)


def uploaded(name: str, data: bytes | None, size: int = 0) -> Unpacking:
    """A pupil's file or a zip. `data` is None if its `size` was too large to send."""
    found = Unpacking(name := plain(name))
    try:
        check_export_size(size)
        found.add(File(name, len(data or b""), (data or b"").__bytes__))
    except UserError as error:
        found.files, found.problems = [], [LeftOut(name, str(error))]
    return found


def in_folder(folder: Path, skip: tuple[Path, ...] = ()) -> Unpacking:
    """Every file in a folder or a zip, at any depth, but for hidden ones."""
    found = Unpacking(str(folder))
    if os.path.isdir(folder):  # noqa: PTH112 (Path.is_dir raises for too long a name)
        found.add_folder(folder, skip)
    elif os.path.isfile(folder):  # noqa: PTH113
        found.add_path(folder, folder.name)
    else:
        raise user_error("There is no folder or zip {folder}.", folder=str(folder))
    return found


def _within(place: Progress, steps: Steps[Export]) -> Steps[Export]:
    """One file may hold a whole school, and so must move the bar too."""
    return rescaled(steps, lambda part: part if place.total == 1 else place)


@lru_cache(maxsize=2**14)
def short_id(*parts: str) -> str:
    """Short enough to type after `--assign`."""
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:8]
