"""The files that a command is told to write. None replaces a file that no command wrote."""

import hashlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from cardwidgets.files import write_together
from cardwidgets.home import data_home
from cardwidgets.language import user_error


def write_output(files: Mapping[Path, bytes]) -> None:
    """All of them or none. A link stays a link."""
    refuse_to_replace(files.items())
    write_together({path.resolve() if path.is_symlink() else path: files[path] for path in files})
    for data in files.values():
        with suppress(OSError):  # Without its note, the file is only safer.
            note = _note(hashlib.sha256(data).hexdigest())
            note.parent.mkdir(exist_ok=True)
            note.touch()


def refuse_to_replace(files: Iterable[tuple[Path, bytes]]) -> None:
    """Unless what is there is empty, the same, or exactly as a command left it."""
    for path, data in files:
        if not path.exists():
            continue
        if path.is_file():
            with path.open("rb") as file:
                found = hashlib.file_digest(file, "sha256").hexdigest()
            if found in (hashlib.sha256(x).hexdigest() for x in (b"", data)):
                continue
            if _note(found).exists():
                continue
        raise user_error(
            "{file} exists, and is not as a cardschool command left it. "
            "Move it away, or choose another name.",
            file=str(path),
        )


def _note(digest: str) -> Path:
    """An empty file, which says that a command has written this content."""
    return data_home() / "written" / digest
