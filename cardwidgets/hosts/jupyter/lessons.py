"""The learner's working copy of the lessons: corrections arrive, and edits are never lost.

A manifest in the copy records what was put there. Every file is written whole or not at all, and
edits are set aside before anything is replaced, so an update can be cut short and run again.
"""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from enum import Enum, auto
from itertools import count
from pathlib import Path

from filelock import FileLock

from cardwidgets.errors import UserError
from cardwidgets.files import write_whole
from cardwidgets.formats import LESSONS_MANIFEST, TooNew
from cardwidgets.hosts.jupyter.notebooks import is_for_writing_in, written_cells
from cardwidgets.language import _

MANIFEST = ".cardschool-lessons.json"


class WhyKept(Enum):
    CORRECTED = auto()
    DAMAGED = auto()
    WITHDRAWN = auto()
    WRITTEN_IN = auto()
    """A notebook for writing code in stays in place, and `copy` is the new edition."""


@dataclass(frozen=True)
class KeptCopy:
    """The learner's version of `lesson` is now at `copy`. Both are relative to the folder."""

    reason: WhyKept
    lesson: str
    copy: str


@dataclass
class Update:
    installed: list[str] = field(default_factory=list)
    kept: list[KeptCopy] = field(default_factory=list)


@dataclass(frozen=True)
class _Entry:
    """Digests of a lesson as last shipped, and of its sources in each edition, newest last."""

    file: str
    editions: list[str]


def shipped_lessons() -> Path:
    """The wheel's own lessons, or the checkout's in an editable install."""
    package = Path(__file__).parents[2]
    packed = package / "tutorials"
    return packed if packed.is_dir() else package.parent / "tutorials"


def check_folder(folder: Path, shipped: Path) -> None:
    if folder.resolve().is_relative_to(shipped.resolve()):
        raise UserError(
            _("{folder} holds the original lessons. Choose another folder.", folder=folder)
        )
    if folder.exists() and not folder.is_dir():
        raise UserError(_("{folder} is a file, not a folder.", folder=folder))


def update_lessons(folder: Path, shipped: Path) -> Update:
    """Bring `folder` up to date with the lessons in `shipped`."""
    check_folder(folder, shipped)
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / ".cardschool-lessons.lock"):
        return _update(folder, dict(_files(shipped)))


def edited_files(folder: Path) -> list[str]:
    """The notebooks and programs there that a person has written or changed."""
    known = _read_manifest(folder)
    paths = (path for path in sorted(folder.glob("*/*")) if path.suffix in (".ipynb", ".py"))
    files = {path.relative_to(folder).as_posix(): path for path in paths if path.is_file()}
    return [
        name
        for name, path in files.items()
        if name not in known or _sources(name, path.read_bytes()) not in known[name].editions
    ]


def _update(folder: Path, lessons: dict[str, bytes]) -> Update:
    known = _read_manifest(folder)
    entries = {name: _entry(name, content, known.get(name)) for name, content in lessons.items()}
    update = Update()
    for name, entry in entries.items():
        replace, reason = _judge(folder / name, known.get(name), entry)
        if reason is WhyKept.CORRECTED and _is_for_writing_in(name, lessons[name]):
            beside = (folder / name).with_stem(f"{Path(name).stem}-new")
            copy = write_beside(beside, lessons[name]).relative_to(folder).as_posix()
            update.kept.append(KeptCopy(WhyKept.WRITTEN_IN, name, copy))
            continue
        if reason:
            copy = _set_aside(folder / name).relative_to(folder).as_posix()
            update.kept.append(KeptCopy(reason, name, copy))
        if replace:
            update.installed.append(name)
    for name in update.installed:
        write_whole(folder / name, lessons[name])
    for name in sorted(known.keys() - lessons.keys()):
        if not (folder / name).is_file():
            continue
        if _sources(name, (folder / name).read_bytes()) in known[name].editions:
            (folder / name).unlink()
        else:
            update.kept.append(KeptCopy(WhyKept.WITHDRAWN, name, name))
    if entries != known:
        files = {name: asdict(entry) for name, entry in entries.items()}
        write_whole(folder / MANIFEST, LESSONS_MANIFEST.write(files=files).encode())
    return update


def _judge(path: Path, old: _Entry | None, new: _Entry) -> tuple[bool, WhyKept | None]:
    """Whether to replace the learner's file, and why it must be set aside first, if it must."""
    if not path.exists():
        return True, None
    sources = _sources(path.name, path.read_bytes())
    if sources is None:
        return True, WhyKept.DAMAGED
    if sources == new.editions[-1]:
        return old is None or old.file != new.file, None
    if sources in new.editions:
        return True, None
    if old and old.editions[-1] == new.editions[-1]:
        return False, None
    return True, WhyKept.CORRECTED


def _is_for_writing_in(name: str, content: bytes) -> bool:
    return name.endswith(".ipynb") and is_for_writing_in(json.loads(content))


def _files(shipped: Path) -> Iterator[tuple[str, bytes]]:
    for path in sorted(shipped.rglob("*")):
        name = path.relative_to(shipped)
        if path.is_file() and not any(part.startswith((".", "__")) for part in name.parts):
            yield name.as_posix(), path.read_bytes()


def _entry(name: str, content: bytes, old: _Entry | None) -> _Entry:
    sources = _sources(name, content)
    if sources is None:
        raise UserError(_("The lesson {name} is damaged. Install cardschool again.", name=name))
    earlier = [edition for edition in old.editions if edition != sources] if old else []
    return _Entry(_digest(content), [*earlier, sources])


def _sources(name: str, content: bytes) -> str | None:
    """A digest of what a person writes in the file; None for a notebook that cannot be read."""
    if not name.endswith(".ipynb"):
        return _digest(content)
    try:
        return _digest(json.dumps(written_cells(json.loads(content))).encode())
    except (ValueError, LookupError, TypeError, RecursionError):
        return None


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _read_manifest(folder: Path) -> dict[str, _Entry]:
    """With no readable manifest, every lesson that differs counts as edited: the safe side."""
    try:
        with LESSONS_MANIFEST.reading((folder / MANIFEST).read_bytes(), str(folder)) as manifest:
            return {
                name: _Entry(entry["file"], list(entry["editions"]))
                for name, entry in manifest["files"].items()
                if entry["editions"] and (folder / name).resolve().is_relative_to(folder.resolve())
            }
    except TooNew:
        raise
    except (FileNotFoundError, UserError):
        return {}


def _set_aside(path: Path) -> Path:
    return write_beside(path.with_stem(f"{path.stem}-mine"), path.read_bytes())


def write_beside(path: Path, content: bytes) -> Path:
    """Write to `path`, or to a numbered name beside it if something else has that one."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    target = path
    while target.exists() and not (target.is_file() and target.read_bytes() == content):
        target = next(numbered)
    write_whole(target, content)
    return target
