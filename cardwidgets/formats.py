"""The one way to read and write a stored format, and the formats that belong to no one game.

An older version is read. A newer one is refused, so that nothing is written over it.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from cardwidgets.errors import UserError
from cardwidgets.language import _


class TooNew(UserError):
    """What a later release has stored."""


class Format(NamedTuple):
    sample: str
    """Its samples are `tests/samples/SAMPLE-vN.*`, one for each version."""
    version: int

    def check(self, found: int, file: str = "") -> None:
        if found > self.version:
            raise TooNew(
                _("{file} is from a newer cardschool. Upgrade cardschool to use it.", file=file)
                if file
                else _("This is from a newer cardschool. Upgrade cardschool to use it.")
            )

    def write(self, **values: object) -> str:
        return json.dumps({"version": self.version, **values}, ensure_ascii=False)

    def read(self, text: str | bytes | None, file: str = "") -> dict[str, Any]:
        """What `write` was given, and its `version`. Empty if nothing was stored."""
        if not text:
            return {}
        with self.reading(text, file) as values:
            return values

    @contextmanager
    def reading(self, text: str | bytes, file: str = "") -> Iterator[dict[str, Any]]:
        """Like `read`. A value that the block finds missing or unfit is reported as damage."""
        try:
            values = json.loads(text)
            self.check(values["version"], file)
            yield values
        except TooNew:
            raise
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
            raise UserError(
                _("{file} in the data folder is damaged. Mend or remove it.", file=file)
                if file
                else _("What was stored is damaged.")
            ) from error


# A learner's.
DATABASE = Format("progress-database", 2)
EXPORT = Format("progress", 1)
DRAFT = Format("page-draft", 1)
CODE = Format("cell-code", 1)
LAST_STEP = Format("page-step", 1)
KEPT_GAMES = Format("kept-games", 1)
SCORE = Format("entered-scores", 2)
LESSONS_MANIFEST = Format("lessons-manifest", 1)
FOLDER_OWNER = Format("folder-owner", 1)

# A teacher's.
BACKUP = Format("backup", 1)
CLASS = Format("class", 1)
CLASS_LIST = Format("class-list", 1)
DECISIONS = Format("decisions", 2)
KEPT_UPLOAD = Format("kept-upload", 1)
QUIZ_FILE = Format("quiz", 3)
QUIZ_LINK = Format("quiz-link", 1)
SAVED_QUIZ = Format("named-quiz", 2)
SITE_CONTENTS = Format("site-contents", 1)

# A room's.
CHOSEN_NETWORKS = Format("chosen-networks", 1)
DOOR = Format("room-door", 1)
ROOM_VALUE = Format("room-values", 1)
LIVE_CLASS = Format("live-class", 1)
SHARED_TABLE = Format("shared-tables", 2)
