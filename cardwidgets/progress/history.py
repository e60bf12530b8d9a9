"""Stored attempts, read back as tasks and answers, and what the tutor makes of them."""

import json
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from random import Random

from cardwidgets.exercises import Answer, Task, format_task, parse_answer, parse_task
from cardwidgets.exercises.tutor import MISCONCEPTIONS, Diagnosis, Tutor
from cardwidgets.exercises.tutor.diagnosis import Evidence
from cardwidgets.progress.attempt import Attempt
from cardwidgets.progress.days import DAY
from cardwidgets.progress.people import DRAFT
from cardwidgets.progress.schema import MAX_VALUE
from cardwidgets.progress.store import Journal
from cardwidgets.wording.errors import EXPECTED

RECENT = 100
DIGEST = f"{DRAFT}tutor"  # Like a draft, it is not exported, and may be missing or stale.
DIGEST_VERSION = 1  # Raise it when the same answers would give other evidence.


def tutor_of(
    journal: Journal, learner: str | None, rules: Sequence[str], ruleset: str, rng: Random
) -> Tutor:
    """A tutor that takes up where the learner left off."""
    now = time.time()
    levels = {rule: each.level for rule, each in journal.mastery(now, learner=learner).items()}
    due = journal.due_rules(now, learner=learner)
    tutor = Tutor(rules, ruleset, rng, due, levels, diagnosis_of(journal, learner))
    for task, answer, attempt in _first_tries(reversed(journal.recent(RECENT, learner=learner))):
        tutor.pace(task, answer, attempt.time if attempt.time <= now else 0)  # A fast clock.
    return tutor


def diagnosis_of(journal: Journal, learner: str | None) -> Diagnosis:
    """What a learner believes. Only answers that bear on a belief change it, however old it is."""
    count = journal.count(learner=learner)
    diagnosis, digested, until = _load(journal.recall(DIGEST, learner=learner))
    if digested == count:
        return diagnosis
    new = journal.since(until, learner=learner) if digested else []
    if digested + len(new) != count:  # Earlier answers have arrived, or there is no digest.
        diagnosis, until, new = Diagnosis(), 0, _bearing_on_beliefs(journal, learner)
    for task, answer, _attempt in _first_tries(each for each in new if each.clean):
        if answer is not None:
            diagnosis.observe(task, answer)
    latest = journal.recent(1, learner=learner)
    until = min(latest[0].time, time.time() + DAY) if latest else until
    journal.remember(DIGEST, _dump(diagnosis, count, until)[:MAX_VALUE], learner=learner)
    return diagnosis


def _bearing_on_beliefs(journal: Journal, learner: str | None) -> list[Attempt]:
    """The latest attempts on each rule, so that work on one rule does not push out another's."""
    rules = {rule for belief in MISCONCEPTIONS.values() for rule in belief.rules_touched}
    found = [each for rule in rules for each in journal.recent(RECENT, rule, learner=learner)]
    horizon = time.time() + DAY
    return sorted(found, key=lambda attempt: (attempt.time <= horizon, attempt.order))


def _first_tries(attempts: Iterable[Attempt]) -> Iterator[tuple[Task, Answer | None, Attempt]]:
    """There is no answer where a hint or "show me" came first."""
    for attempt in attempts:
        if attempt.tries:
            continue
        try:
            task, answer = parse_task(attempt.task), parse_answer(attempt.answer)
        except EXPECTED:
            continue  # A puzzle, or a kind of task from another release.
        yield task, answer if attempt.clean else None, attempt


def _dump(diagnosis: Diagnosis, count: int, until: float) -> str:
    evidence = {
        belief.id: (each.odds, each.tests, sorted(map(format_task, each.witnesses)))
        for belief, each in diagnosis.evidence.items()
    }
    return json.dumps([DIGEST_VERSION, count, until, evidence])


def _load(digest: str | None) -> tuple[Diagnosis, int, float]:
    """A diagnosis, how many attempts went into it, and the time of the last."""
    with suppress(KeyError, TypeError, ValueError, *EXPECTED):
        version, count, until, evidence = json.loads(digest or "")
        diagnosis = Diagnosis()
        for belief in diagnosis.evidence:
            odds, tests, witnesses = evidence[belief.id]
            diagnosis.evidence[belief] = Evidence(odds, tests, set(map(parse_task, witnesses)))
        if version == DIGEST_VERSION:
            return diagnosis, count, until
    return Diagnosis(), 0, 0
