"""What a teacher keeps between pages, as text files in the data folder.

It belongs to no learner: it must outlast a change of learner, and stay out of pupils' exports.
"""

from contextlib import suppress

from cardwidgets.errors import UserError
from cardwidgets.home import data_home
from cardwidgets.language import _
from cardwidgets.progress import new_id
from cardwidgets.wording.system import os_reason
from rules.text import decode

CLASS_LIST = "class-list.txt"
CODES = "codes.txt"
OWN_EXERCISES = "own-exercises.txt"


def kept(name: str) -> str:
    try:
        return decode((data_home() / "classroom" / name).read_bytes())
    except OSError:
        return ""


def keep(name: str, text: str) -> None:
    path = data_home() / "classroom" / name
    draft = path.with_name(f".{new_id()}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(text, encoding="utf-8")
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise UserError(
            _("This will last only until you close the page: {reason}.", reason=os_reason(error))
        ) from None
