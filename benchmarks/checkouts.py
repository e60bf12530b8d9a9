"""The coach of any checkout, such as a released one, in a process of its own."""

import pickle
import subprocess
import sys
from pathlib import Path
from random import Random
from typing import Any

from rules.avinas import Match, View
from rules.avinas.coach import Decision, Idea

HERE = Path(__file__).parents[1]

# This uses only what every version has.
QUESTIONS = """
import pickle, sys
from random import Random
from time import process_time
from rules.avinas import Match, coach

def decide(method, view, match, seed, for_points):
    decision = getattr(coach.Expert(for_points=for_points), method)(view, match, Random(seed))
    return decision and decision.action

def faults(deal, seat):
    found = (each for each in coach.review(deal, seat).judgements if each.is_fault)
    return [
        (j.deal, j.chosen, j.best.choice, j.verdict.name, j.points_loss.mean, j.penalty_loss.mean)
        for j in found
    ]

def timed_hint(view):
    start = process_time()
    hint = coach.finish(coach.expert.advise(view, Match(view.ruleset)))
    return process_time() - start, repr(hint)

def timed_review(deal, seat):
    start = process_time()
    review = coach.review(deal, seat)
    return process_time() - start, repr([(j.verdict, j.best) for j in review.judgements])
"""
_SERVE = """
while sys.stdin.buffer.peek(1):
    name, arguments = pickle.load(sys.stdin.buffer)
    pickle.dump(globals()[name](*arguments), sys.stdout.buffer)
    sys.stdout.flush()
"""


class Checkout:
    def __init__(self, folder: Path) -> None:
        if not (folder / "rules/avinas").is_dir():
            sys.exit(f"{folder} is not a checkout of the project.")
        command, pipe = [sys.executable, "-c", QUESTIONS + _SERVE], subprocess.PIPE
        self._worker = subprocess.Popen(command, cwd=folder, stdin=pipe, stdout=pipe)

    def ask(self, name: str, *arguments: object) -> Any:
        """Call one of the functions in `QUESTIONS`."""
        assert self._worker.stdin and self._worker.stdout
        pickle.dump((name, arguments), self._worker.stdin)
        self._worker.stdin.flush()
        return pickle.load(self._worker.stdout)


class ExpertOf:
    """A `Player`."""

    def __init__(self, checkout: Checkout, for_points: bool = False) -> None:
        self._checkout, self._for_points = checkout, for_points

    def decide(self, view: View, match: Match, rng: Random) -> Decision:
        return Decision(self._ask("decide", view, match, rng), Idea.BEST_ON_AVERAGE)

    def stops(self, view: View, match: Match, rng: Random) -> Decision | None:
        stop = self._ask("stops", view, match, rng)
        return Decision(stop, Idea.BEST_ON_AVERAGE) if stop else None

    def _ask(self, method: str, view: View, match: Match, rng: Random) -> Any:
        return self._checkout.ask("decide", method, view, match, rng.random(), self._for_points)
