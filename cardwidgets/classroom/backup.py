"""One file with every learner's progress and all of a teacher's files: docs/formats/backup.md."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping
from hashlib import sha256
from io import BytesIO
from itertools import chain, count
from zipfile import ZIP_DEFLATED, ZipFile

from cardwidgets.classroom.classes import ABOUT, CLASSROOM, FIRST_CLASS, SchoolClass, all_classes
from cardwidgets.errors import UserError
from cardwidgets.formats import BACKUP
from cardwidgets.language import _, user_error
from cardwidgets.unpacking import DAMAGE, MAX_UNPACKED_BYTES, damaged_zip, read_member

LABEL, PROGRESS, QUIZZES = "cardschool-backup.json", "progress.json", "quizzes"
_PLAIN_PATH = re.compile(r"(\w[\w-]*/)*\w[\w-]*\.\w+")

Files = Mapping[str, bytes]
"""By their path within a folder."""


def teachers_files() -> Files:
    paths = {p.relative_to(CLASSROOM.path("")).as_posix(): p for p in CLASSROOM.files("**/*.*")}
    return {name: path.read_bytes() for name, path in paths.items() if _PLAIN_PATH.fullmatch(name)}


def write_backup(progress: bytes, files: Files) -> bytes:
    with ZipFile(whole := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr(LABEL, BACKUP.write())
        archive.writestr(PROGRESS, progress)
        for name, data in files.items():
            archive.writestr(f"{CLASSROOM.place}/{name}", data)
    return whole.getvalue()


def read_backup(data: bytes) -> tuple[bytes, Files]:
    """A progress file, and a teacher's files."""
    try:
        archive = ZipFile(BytesIO(data))
        # Safari unpacks a download, and packing it again puts it in a folder.
        tops = [name.removesuffix(LABEL) for name in archive.namelist() if name.endswith(LABEL)]
        if not tops:
            raise user_error("This zip is not a cardschool backup.")
        if sum(each.file_size for each in archive.infolist()) > MAX_UNPACKED_BYTES:
            most = MAX_UNPACKED_BYTES // 10**6
            raise user_error("A backup is at most {most} MB unpacked.", most=most)
        members = {
            name: read_member(archive, each)
            for each in archive.infolist()
            if _PLAIN_PATH.fullmatch(name := each.filename.removeprefix(min(tops, key=len)))
        }
        BACKUP.read(members[LABEL])
        return members[PROGRESS], _within(members, CLASSROOM.place)
    except UserError:
        raise
    except (*DAMAGE, LookupError, TypeError):
        raise damaged_zip() from None


def restore(files: Files, changed: Collection[str] | None = None) -> list[SchoolClass]:
    """Add the quizzes and classes that have a `changed` file, by default all, and replace nothing.

    Returns the classes that had to be put beside a different one.
    """
    wanted = {_owner(name) for name in (files if changed is None else changed)}
    here, classes = teachers_files(), _by_class(files)
    quizzes = set(_within(here, QUIZZES).values())
    for name, data in files.items():
        if name in wanted and data not in quizzes:
            CLASSROOM.write(f"{QUIZZES}/{_digest(data)}.json" if name in here else name, data)
    placed = [_restore_class(each, classes[each]) for each in classes if each in wanted]
    return [each for each in placed if each]


def _restore_class(source: SchoolClass, files: Files) -> SchoolClass | None:
    """Two lists, or two sets of decisions, are never mixed: a mark could go to the wrong pupil."""
    kept = _by_class(teachers_files())
    copy = SchoolClass(_digest(repr(sorted(files.items())).encode()))
    work = {name: data for name, data in files.items() if name != ABOUT}
    if any(kept[each] and work.items() <= kept[each].items() for each in (source, copy)):
        return None
    target = source if kept[source].items() <= files.items() else copy
    for name in files.keys() - kept[target].keys():
        target.folder.write(name, files[name])
    own = _("My class") if target.name == copy.id else target.name
    taken = {each.name.casefold() for each in all_classes() if each != target}
    if target == source and own.casefold() not in taken:
        return None
    numbered = (f"{own[:90]} ({number})" for number in count(2))
    target.rename(next(each for each in chain([own], numbered) if each.casefold() not in taken))
    return target


def _owner(name: str) -> SchoolClass | str:
    """A file's class. A quiz belongs to none, and stands for itself."""
    top, *rest = name.split("/")
    if top == QUIZZES:
        return name
    return SchoolClass(rest[0]) if top == "rooms" and rest[1:] else FIRST_CLASS


def _by_class(files: Files) -> dict[SchoolClass, dict[str, bytes]]:
    classes: dict[SchoolClass, dict[str, bytes]] = defaultdict(dict)
    for name, data in files.items():
        if isinstance(owner := _owner(name), SchoolClass):
            classes[owner][name.removeprefix(f"rooms/{owner.id}/")] = data
    return classes


def _within(files: Files, folder: str) -> Files:
    start = f"{folder}/"
    return {name.removeprefix(start): it for name, it in files.items() if name.startswith(start)}


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:12]
