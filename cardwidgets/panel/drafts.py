"""What a page keeps only so that a reload brings it back. It is no part of an export."""

import json
from typing import Any

from cardwidgets.progress import Journal
from cardwidgets.progress.learner import MAX_VALUE
from cardwidgets.progress.roster import DRAFT
from cardwidgets.progress.schema import MAX_ID
from cardwidgets.progress.versioned import write_versioned

VERSION = 1

Draft = dict[str, Any]
"""JSON values."""


def draft_key(panel: str, part: str = "draft") -> str:
    return f"{DRAFT}{part}.{panel}"[:MAX_ID]


def read_draft(text: str | None) -> Draft:
    """Empty if there is none, or only a later release's."""
    match json.loads(text or "{}"):
        case {"version": version, "draft": dict(draft)} if version == VERSION:
            return draft
    return {}


def keep_draft(progress: Journal, key: str, draft: Draft) -> None:
    text = write_versioned(VERSION, draft=draft) if draft else None
    if text == progress.recall(key):
        return
    if text is None or len(text) > MAX_VALUE:
        progress.forget(key)
    else:
        progress.remember(key, text)
