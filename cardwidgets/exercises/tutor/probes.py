"""Tasks on which the right rule and a misconception give different answers."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from math import log
from random import Random

from cardwidgets.exercises.generators import generate
from cardwidgets.exercises.task import Answer, Task
from cardwidgets.exercises.tutor.diagnosis import mistakes
from cardwidgets.exercises.tutor.misconception import Misconception
from rules.cards import one_of

DRAWS = 100


def probe(
    belief: Misconception,
    rules: Collection[str],
    ruleset: str,
    rng: Random,
    seen: Collection[Task] = (),
) -> Task | None:
    """A task on one of `rules` that a believer gets wrong, if a new one turns up."""
    touched = [rule for rule in belief.rules_touched if rule in rules]
    if not touched or ruleset not in belief.rulesets:
        return None
    for draw in range(DRAWS):
        # Mostly on the rule that it gets wrong, where it shows soonest and is easiest to mend.
        task = generate(touched[0] if draw % 4 else one_of(rng, touched), rng, ruleset)
        if task not in seen and mistakes(belief, task):
            return task
    return None


def most_telling(
    odds: Mapping[Misconception, float],
    rules: Collection[str],
    ruleset: str,
    rng: Random,
    seen: Collection[Task],
) -> Task | None:
    """Of a few probes, the one whose answer says most about which of these beliefs is held."""
    number = sum(belief.probes for belief in odds)
    targets = rng.choices(list(odds), list(odds.values()), k=number)
    probes = [task for belief in targets if (task := probe(belief, rules, ruleset, rng, seen))]
    return max(probes, key=lambda task: _information(task, odds), default=None)


def _information(task: Task, odds: Mapping[Misconception, float]) -> float:
    """The entropy of the answer. Holding no misconception has odds of 1."""
    camps: dict[tuple[Answer, ...], float] = defaultdict(float, {(): 1.0})
    for belief, weight in odds.items():
        camps[mistakes(belief, task)] += weight
    total = sum(camps.values())
    return -sum(weight / total * log(weight / total) for weight in camps.values())
