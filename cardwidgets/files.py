"""Naming and reading files, and writing one so that a crash leaves the old one or the new."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path


def file_name(*parts: str, suffix: str) -> str:
    """A name that every system allows."""
    return "-".join(re.findall(r"\w+", " ".join(parts)))[:80] + suffix


def joined_text(*paths: Path) -> str:
    """Of the package's own scripts or style sheets, each once."""
    return "\n".join(path.read_text(encoding="utf-8") for path in dict.fromkeys(paths))


def write_whole(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_together({path: content})


def write_together(files: Mapping[Path, bytes]) -> None:
    """None is replaced until all are on the disk, so that sheets never get another set's key."""
    partials = {path: path.with_name(f".{os.urandom(16).hex()}.partial") for path in files}
    try:
        for path, partial in partials.items():
            with partial.open("xb") as file:
                # A private file stays private, where the file system has such a thing.
                with suppress(OSError):
                    partial.chmod(path.stat().st_mode & 0o7777)
                file.write(files[path])
                file.flush()
                os.fsync(file.fileno())
        for path, partial in partials.items():
            partial.replace(path)
    except OSError as error:  # It names the partial file, or none at all.
        raise OSError(error.errno, error.strerror or str(error), str(path)) from None
    finally:
        for partial in partials.values():
            with suppress(OSError):
                partial.unlink()
