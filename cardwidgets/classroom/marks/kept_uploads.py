"""The files that a class has handed in: a zip for each upload."""

import hashlib
import io
import zipfile
from functools import partial
from pathlib import Path

from cardwidgets.classroom.classes import SchoolClass
from cardwidgets.classroom.marks.hand_ins import HandIns
from cardwidgets.errors import UserError
from cardwidgets.formats import KEPT_UPLOAD
from cardwidgets.home import data_home
from cardwidgets.language import _, user_error
from cardwidgets.unpacking import DAMAGE, File, LeftOut, Unpacking, read_member
from cardwidgets.wording.system import os_reason
from rules.steps import Steps

FOLDER, INDEX = "hand-ins", "index.json"


def kept_uploads(school_class: SchoolClass) -> list[Path]:
    return school_class.folder.files(f"{FOLDER}/*.zip")


def keeping(school_class: SchoolClass, hand_ins: HandIns, found: list[Unpacking]) -> Steps[None]:
    """Keep the progress files as they are read, and only the names of any others."""
    names: list[str] = []
    packed, digest, known = io.BytesIO(), hashlib.sha256(), len(hand_ins.problems)
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:

        def add(name: str, data: bytes) -> None:
            archive.writestr(f"{len(names)}.json", data)
            digest.update(data)
            names.append(name)

        yield from hand_ins.reading(found, add)
        # A duplicate is kept, and so is found out afresh.
        left_out = [each for each in hand_ins.problems[known:] if each.file not in names]
        index = KEPT_UPLOAD.write(files=names, left_out=left_out)
        archive.writestr(INDEX, index)
    digest.update(index.encode())
    earlier, ending = kept_uploads(school_class), f"-{digest.hexdigest()[:16]}.zip"
    if (names or left_out) and not any(path.name.endswith(ending) for path in earlier):
        school_class.folder.write(name := f"{FOLDER}/{len(earlier):04}{ending}", packed.getvalue())
        hand_ins.kept.add(school_class.folder.path(name))


def restoring(school_class: SchoolClass, hand_ins: HandIns) -> Steps[None]:
    """Read those that have not been read yet."""
    for path in sorted({*kept_uploads(school_class)} - hand_ins.kept):
        hand_ins.kept.add(path)
        yield from hand_ins.reading([_opened(path)])


def forget_uploads(school_class: SchoolClass) -> None:
    try:
        for path in kept_uploads(school_class):
            path.unlink(missing_ok=True)
    except OSError as error:
        reason = os_reason(error)
        raise user_error("The kept files cannot be removed: {reason}.", reason=reason) from None


def _opened(path: Path) -> Unpacking:
    found = Unpacking(path.name)
    try:
        archive = zipfile.ZipFile(io.BytesIO(path.read_bytes()))
        index = KEPT_UPLOAD.read(archive.read(INDEX))
        for number, name in enumerate(index["files"]):
            member = archive.getinfo(f"{number}.json")
            read = partial(read_member, archive, member)
            found.files.append(File(str(name), member.file_size, read))
        found.problems += [LeftOut(str(file), str(why)) for file, why in index["left_out"]]
    except (*DAMAGE, UserError, LookupError, TypeError):
        why = _("This kept upload is damaged, or from a newer cardschool. Upload its files again.")
        found.problems.append(LeftOut(path.relative_to(data_home()).as_posix(), why))
    return found
