"""What the games against the clock share."""

import math

from htpy import Node, progress, span

from cardwidgets.language import _, ngettext
from cardwidgets.panel.panel import timer
from cardwidgets.progress import Journal

MISSES = 3


def tell_rush(score: int, to_beat: int) -> str:
    if score > to_beat:
        return _("You scored {score}: a new personal best!", score=score)
    return _("You scored {score}. Your best is {best}.", score=score, best=to_beat)


def recall_best(progress: Journal, key: str) -> int:
    best = progress.recall(key) or ""
    return int(best) if best.isdecimal() and len(best) < 10 else 0


def draw_clock(left: float, allowed: int) -> Node:
    """It sends "tick" as each second ends."""
    left = max(0.0, left)
    return span(".cs-clock", role="timer")[
        progress(max=allowed, value=math.ceil(left), aria_hidden="true"),
        ngettext("{n} second left", "{n} seconds left", math.ceil(left)),
        timer("tick", round(1000 * (left % 1)) + 20),
    ]
