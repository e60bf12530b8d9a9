"""The files that pupils hand in, merged into one record for each pupil."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from cardwidgets.classroom.names import pupil_key
from cardwidgets.errors import UserError
from cardwidgets.language import _
from cardwidgets.progress import Attempt, Export, Learner, Work, check_export_size, read_export
from cardwidgets.progress import read_export_file as read_file
from cardwidgets.progress.attempt import plain
from cardwidgets.wording.system import os_reason

MAX_FILES = 5000


class Problem(NamedTuple):
    file: str
    reason: str


@dataclass
class Record:
    name: str
    named: bool
    attempts: dict[str, Attempt] = field(default_factory=dict)
    file: str = ""
    """The last that brought something new."""


class HandIns:
    """A file that cannot be used goes into `problems`, and the rest still merge."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.files = 0
        self._by_learner: dict[str, list[Record]] = {}

    def add(self, name: str, data: bytes | None, size: int = 0) -> None:
        """`data` is None for an upload of `size` bytes that was too large to send."""
        try:
            check_export_size(size)
            self._merge(plain(name), read_export(data or b""))
        except UserError as error:
            self.problems.append(Problem(plain(name), str(error)))

    def add_folder(self, folder: Path, skip: tuple[Path, ...] = ()) -> None:
        """Every file in a folder and in the folders directly inside it, but for hidden ones."""
        if not os.path.isdir(folder):  # noqa: PTH112 (Path.is_dir raises for too long a name)
            raise UserError(_("There is no folder {folder}.", folder=str(folder)))
        skipped = {path.resolve() for path in skip}
        paths = list(self._files_in(folder, folder))
        if len(paths) > MAX_FILES:
            raise UserError(_("{folder} holds too many files to be one class.", folder=str(folder)))
        for path in paths:
            if path.resolve() not in skipped:
                name = plain(path.relative_to(folder).as_posix())
                try:
                    self._merge(name, read_file(path))
                except UserError as error:
                    self.problems.append(Problem(name, str(error)))

    def records(self) -> dict[str, Record]:
        """By `pupil_key`. A pupil who worked on two computers is two learners with one name."""
        merged: dict[str, Record] = {}
        for learner, records in self._by_learner.items():
            for record in records:
                key = pupil_key(record.name) if record.named else f"?{learner}"
                whole = merged.setdefault(key, Record(record.name, record.named))
                whole.attempts.update(record.attempts)
        return merged

    def _files_in(self, folder: Path, top: Path) -> Iterator[Path]:
        try:
            entries = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
            files = [path for path in entries if path.is_file()]
            inner = [path for path in entries if folder == top and path.is_dir()]
        except OSError as error:
            reason = _("This folder cannot be read: {reason}.", reason=os_reason(error))
            self.problems.append(Problem(plain(folder.name), reason))
            return
        yield from files
        for each in inner:
            yield from self._files_in(each, top)

    def _merge(self, file: str, export: Export) -> None:
        works = [work for work in export.learners if work.attempts or work.learner.name]
        if not works:
            raise UserError(_("This file holds no name and no answers."))
        if not sum(self._absorb(file, work) for work in works):
            earlier = self._record_of(file, works[0].learner).file
            raise UserError(_("This is a duplicate: all of it is in {file}.", file=earlier))
        self.files += 1

    def _absorb(self, file: str, work: Work) -> bool:
        """Whether the work brings anything new."""
        record = self._record_of(file, work.learner)
        new = {each.id: each for each in work.attempts if each.id not in record.attempts}
        naming = bool(work.learner.name) and not record.named
        if naming:
            record.name, record.named = work.learner.name, True
        if not (new or naming or not record.file):
            return False
        record.attempts.update(new)
        record.file = file
        return True

    def _record_of(self, file: str, learner: Learner) -> Record:
        """A learner renamed on a shared computer is two pupils, and neither may vanish."""
        known = self._by_learner.setdefault(learner.id, [])
        for record in known:
            if not (record.named and learner.name) or pupil_key(record.name) == pupil_key(
                learner.name
            ):
                return record
        known.append(Record(_("No name ({file})", file=file), named=False))
        return known[-1]
