"""Checking a function, which notebooks import as `cardwidgets.check`."""

from collections.abc import Callable
from typing import Any

from cardwidgets.coding.check_panel import Checked
from cardwidgets.coding.judging import CHALLENGES, judge
from cardwidgets.hosts.cells import for_cells


def check(challenge_id: str, function: Callable[..., object]) -> Any:
    """Try a function against the engine, and note the result in the learner's progress."""
    if not isinstance(challenge_id, str) or challenge_id not in CHALLENGES:
        raise ValueError(f"check's first argument is one of: {', '.join(CHALLENGES)}")
    challenge = CHALLENGES[challenge_id]
    checked = for_cells(Checked)(challenge, judge(challenge, function))
    checked.panel.record()  # Not in the constructor: a fresh panel is no new attempt.
    return checked
