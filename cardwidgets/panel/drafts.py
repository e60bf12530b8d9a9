"""What a page keeps only so that a reload brings it back. It is no part of an export."""

from contextlib import suppress
from typing import Any

from cardwidgets import formats
from cardwidgets.errors import UserError
from cardwidgets.progress import Journal
from cardwidgets.progress.learner import MAX_VALUE
from cardwidgets.progress.people import DRAFT
from cardwidgets.progress.schema import MAX_ID

Draft = dict[str, Any]
"""JSON values."""


def draft_key(panel: str, part: str = "draft") -> str:
    return f"{DRAFT}{part}.{panel}"[:MAX_ID]


def read_draft(text: str | None) -> Draft:
    """Empty if there is none that can be read: a page can do without."""
    with suppress(UserError):
        return dict(formats.DRAFT.read(text).get("draft", {}))
    return {}


def keep_draft(progress: Journal, key: str, draft: Draft) -> None:
    text = formats.DRAFT.write(draft=draft) if draft else None
    if text == progress.recall(key):
        return
    if text is None or len(text) > MAX_VALUE:
        progress.forget(key)
    else:
        progress.remember(key, text)


def forget_typing(progress: Journal, panel: str) -> None:
    """So that a reload does not fill in the form again."""
    keep_draft(progress, draft_key(panel, "typed"), {})
