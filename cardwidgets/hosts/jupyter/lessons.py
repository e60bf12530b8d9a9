"""The learner's working copy of the lessons: corrections arrive, and edits are never lost.

A manifest in the copy records what was put there. Every file is written whole or not at all, and
edits are set aside before anything is replaced, so an update can be cut short and run again.
"""

import hashlib
import json
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from cardwidgets.errors import UserError
from cardwidgets.files import write_whole
from cardwidgets.formats import LESSONS_MANIFEST, TooNew
from cardwidgets.hosts.jupyter.notebooks import is_for_writing_in, written_cells
from cardwidgets.language import Message, user_error

MANIFEST = ".cardschool-lessons.json"
CORRECTED = Message("{lesson} has a new version. Yours, with your edits, is kept as {copy}.")
WRITTEN_IN = Message("{lesson} stays as you left it, with your code. Its new version is {copy}.")
WITHDRAWN = Message("{lesson} is no longer part of the course. It stays because you edited it.")
DAMAGED = Message(
    "{lesson} could not be read and has been restored. The damaged file is kept as {copy}."
)


class KeptCopy(NamedTuple):
    """What the learner is told of a lesson and its copy, which are relative to the folder."""

    words: Message
    lesson: str
    copy: str


class _Entry(NamedTuple):
    """Digests of a lesson as last shipped, and of its sources in each edition, newest last."""

    file: str
    editions: list[str]


def shipped_lessons() -> Path:
    """The wheel's own lessons, or the checkout's in an editable install."""
    package = Path(__file__).parents[2]
    packed = package / "tutorials"
    return packed if packed.is_dir() else package.parent / "tutorials"


def update_lessons(folder: Path, shipped: Path) -> list[KeptCopy]:
    """Bring `folder` up to date with the lessons in `shipped`."""
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / ".cardschool-lessons.lock"):
        return list(_update(folder, dict(_files(shipped))))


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


def _update(folder: Path, lessons: dict[str, bytes]) -> Iterator[KeptCopy]:
    known = _read_manifest(folder)
    entries = {name: _entry(name, content, known.get(name)) for name, content in lessons.items()}
    replaced = []
    for name, entry in entries.items():
        replace, why = _judge(path := folder / name, known.get(name), entry)
        if why is CORRECTED and _is_for_writing_in(name, lessons[name]):
            new = write_beside(path.with_stem(f"{path.stem}-new"), lessons[name])
            yield KeptCopy(WRITTEN_IN, name, new.relative_to(folder).as_posix())
            continue
        if why:
            own = write_beside(path.with_stem(f"{path.stem}-mine"), path.read_bytes())
            yield KeptCopy(why, name, own.relative_to(folder).as_posix())
        if replace:
            replaced.append(name)
    for name in replaced:
        write_whole(folder / name, lessons[name])
    for name in sorted(known.keys() - lessons.keys()):
        if not (folder / name).is_file():
            continue
        if _sources(name, (folder / name).read_bytes()) in known[name].editions:
            (folder / name).unlink()
        else:
            yield KeptCopy(WITHDRAWN, name, name)
    if entries != known:
        files = {name: entry._asdict() for name, entry in entries.items()}
        write_whole(folder / MANIFEST, LESSONS_MANIFEST.write(files=files).encode())


def _judge(path: Path, old: _Entry | None, new: _Entry) -> tuple[bool, Message | None]:
    """Whether to replace the learner's file, and why it must be set aside first, if it must."""
    if not path.exists():
        return True, None
    sources = _sources(path.name, path.read_bytes())
    if sources is None:
        return True, DAMAGED
    if sources == new.editions[-1]:
        return old is None or old.file != new.file, None
    if sources in new.editions:
        return True, None
    if old and old.editions[-1] == new.editions[-1]:
        return False, None
    return True, CORRECTED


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
        raise user_error("The lesson {name} is damaged. Install cardschool again.", name=name)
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


def write_beside(path: Path, content: bytes) -> Path:
    """Write to `path`, or to a numbered name beside it if something else has that one."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    target = path
    while target.exists() and not (target.is_file() and target.read_bytes() == content):
        target = next(numbered)
    write_whole(target, content)
    return target
