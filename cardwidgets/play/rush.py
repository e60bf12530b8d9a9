"""What the games against the clock share."""

import math
from time import time

from htpy import Node, b, progress, span

from cardwidgets.exercises.deal_numbers import random_deal_number
from cardwidgets.language import _, ngettext
from cardwidgets.panel import Draft, timer
from cardwidgets.progress import Journal

MISSES = 3


class RushRun:
    """Its time is by the wall clock, so it runs on through a reload or a closed page."""

    def __init__(self, progress: Journal, best_key: str, seconds: int, draft: Draft) -> None:
        self._progress, self._best_key, self._seconds = progress, best_key, seconds
        self.best = recall_best(progress, best_key)
        self.draft: Draft = {"seed": 0, "ends": 0, "score": 0, "misses": 0, "to_beat": 0, **draft}

    @property
    def running(self) -> bool:
        """A clock that has been put back gives no extra time."""
        left = self.draft["ends"] - time()
        return bool(0 < left <= self._seconds and self.draft["misses"] < MISSES)

    def start(self) -> None:
        seed, ends = random_deal_number(), time() + self._seconds
        self.draft = {"seed": seed, "ends": ends, "score": 0, "misses": 0, "to_beat": self.best}

    def mark(self, right: bool) -> None:
        self.draft["score" if right else "misses"] += 1
        if self.draft["score"] > self.best:
            self.best = self.draft["score"]
            self._progress.remember(self._best_key, str(self.best))

    def result(self) -> str:
        score, to_beat = self.draft["score"], self.draft["to_beat"]
        if score > to_beat:
            return _("You scored {score}: a new personal best!", score=score)
        return _("You scored {score}. Your best is {best}.", score=score, best=to_beat)

    def meters(self, playing: bool, ticking: bool) -> Node:
        return [
            bool(self.draft["seed"]) and b[_("Score: {number}", number=self.draft["score"])],
            span[_("Best: {number}", number=self.best)],
            playing and span[_("Misses: {n} of {most}", n=self.draft["misses"], most=MISSES)],
            ticking and draw_clock(self.draft["ends"] - time(), self._seconds),
        ]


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
