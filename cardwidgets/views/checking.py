"""Checking a function, which notebooks import as `cardwidgets.check`."""

from collections.abc import Callable, Iterable
from typing import Any

from cardwidgets.coding.check_panel import Checked
from cardwidgets.coding.judging import CHALLENGES, judge
from cardwidgets.coding.own_challenge import own_challenge
from cardwidgets.hosts.cells import for_cells
from cardwidgets.progress.schema import is_id


def check(
    challenge_id: str,
    function: Callable[..., object],
    *,
    against: Callable[..., object] | None = None,
    cases: Iterable[object] = (),
    hint: str = "",
) -> Any:
    """Try a function against the engine, or `against` a teacher's, and note the result."""
    if is_id(challenge_id) and against is not None:
        challenge = own_challenge(challenge_id, function, against, cases, hint)
    elif isinstance(challenge_id, str) and challenge_id in CHALLENGES:
        challenge = CHALLENGES[challenge_id]
    else:
        raise ValueError(
            f"without `against`, check's first argument is one of: {', '.join(CHALLENGES)}"
        )
    checked = for_cells(Checked)(challenge, judge(challenge, function))
    checked.panel.record()  # Not in the constructor: a fresh panel is no new attempt.
    return checked
