"""Every file in a folder or a zip, at any depth. Nothing is written to the disk."""

import io
import os
import zipfile
import zlib
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from typing import NamedTuple

from cardwidgets.errors import UserError
from cardwidgets.language import _, user_error
from cardwidgets.progress.attempt import plain
from cardwidgets.wording.system import os_reason
from rules.text import decode

MAX_FILES = 5000
MAX_UNPACKED_BYTES = 500_000_000
MAX_NESTING = 3  # A platform's zip holds the zips that some pupils made.

_UTF8_NAME, _ENCRYPTED = 0x800, 0x1
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OSError, NotImplementedError)


class LeftOut(NamedTuple):
    file: str
    reason: str


class File(NamedTuple):
    name: str
    size: int
    read: Callable[[], bytes]


class TooMuch(UserError):
    """More than one class would hand in."""


class Unpacking:
    """Lists the files before any is read, so that too much is refused quickly and whole."""

    def __init__(self, name: str) -> None:
        self.files: list[File] = []
        self.problems: list[LeftOut] = []
        self._name, self._entries, self._bytes = name, 0, 0

    def add(self, file: File, nesting: int = 0) -> None:
        self._count(file.size if nesting else 0)
        if not file.name.lower().endswith(".zip"):
            self.files.append(file)
            return
        try:
            if file.size > MAX_UNPACKED_BYTES:
                raise self._too_large()
            if nesting == MAX_NESTING:
                raise user_error("This zip is inside too many others. Unpack it first.")
            for member in _members(file):
                self.add(member, nesting + 1)
        except TooMuch:
            raise
        except UserError as error:
            self.problems.append(LeftOut(file.name, str(error)))

    def add_path(self, path: Path, name: str) -> None:
        size = path.stat().st_size
        self.add(File(plain(name), size, partial(read_path, path)))

    def add_folder(self, top: Path, skip: Collection[Path]) -> None:
        seen = {path.resolve() for path in (top, *skip)}  # A link may lead back up.
        waiting = [top]
        while waiting:
            folder = waiting.pop(0)
            try:
                for path in sorted(folder.iterdir()):
                    if _is_litter(path.name) or (real := Path(os.path.realpath(path))) in seen:
                        continue
                    seen.add(real)
                    if path.is_dir():
                        self._count(0)
                        waiting.append(path)
                    elif path.is_file():
                        self.add_path(path, path.relative_to(top).as_posix())
            except OSError as error:
                reason = _("This folder cannot be read: {reason}.", reason=os_reason(error))
                self.problems.append(LeftOut(plain(folder.name), reason))

    def _count(self, unpacked: int) -> None:
        self._entries += 1
        self._bytes += unpacked
        if self._entries > 2 * MAX_FILES or len(self.files) >= MAX_FILES:
            raise TooMuch(
                _(
                    "{name} holds too many files to be one class: the limit is {most}.",
                    name=self._name,
                    most=MAX_FILES,
                )
            )
        if self._bytes > MAX_UNPACKED_BYTES:
            raise self._too_large()

    def _too_large(self) -> TooMuch:
        return TooMuch(
            _(
                "{name} is too large to be one class: the limit is {most} MB unpacked.",
                name=self._name,
                most=MAX_UNPACKED_BYTES // 10**6,
            )
        )


def _members(file: File) -> list[File]:
    data = file.read()
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except DAMAGE:
        raise damaged_zip() from None
    named = ((_member_name(each), each) for each in archive.infolist())
    return [
        File(f"{file.name}/{name}", each.file_size, partial(read_member, archive, each))
        for name, each in sorted(named, key=lambda pair: pair[0])
        if not name.endswith("/") and not any(map(_is_litter, name.split("/")))
    ]


def _member_name(member: zipfile.ZipInfo) -> str:
    """Windows and macOS do not say how a name is encoded, and zipfile then assumes cp437."""
    name = member.filename
    if not (member.flag_bits & _UTF8_NAME or name.isascii()):
        name = decode(name.encode("cp437", "replace"), ("cp866", "cp850", "cp775"))
    return plain(name).replace("\\", "/")


def read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    # zipfile bounds what it unpacks only for these two methods.
    usual = member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    if member.flag_bits & _ENCRYPTED or not usual:
        raise user_error("The zip has a password or an unusual packing. Unpack it first.")
    try:
        with archive.open(member) as file:
            return file.read(member.file_size + 1)
    except DAMAGE:
        raise damaged_zip() from None


def read_path(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise user_error(
            "{file} cannot be read: {reason}.", file=str(path), reason=os_reason(error)
        ) from None


def _is_litter(name: str) -> bool:
    hidden = name.startswith(".") and name not in (".", "..")
    return hidden or name.lower() in ("__macosx", "thumbs.db", "desktop.ini")


def damaged_zip() -> UserError:
    return user_error("The zip is damaged or cut short. Download it again.")
