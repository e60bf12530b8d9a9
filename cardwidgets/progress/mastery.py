"""How well each rule is known, and when it should come back.

All of a day's answers on a rule make one FSRS review, so only coming back on later days builds
memory. The schedule after each day is cached in `days`; a new attempt clears it from its day on.
"""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cache
from sqlite3 import Connection
from typing import TYPE_CHECKING, NamedTuple

from cardwidgets.progress import log
from cardwidgets.progress.log import Tally

if TYPE_CHECKING:
    import fsrs

GOOD_DAY = 0.8  # The share of clean first tries that FSRS is told is "good",
HARD_DAY = 0.5  # or "hard". Less is "again".
PAST_WEIGHT = 3  # In a rule's accuracy, all earlier days weigh as much as this many answers.
LASTING = 21  # Days of FSRS stability at which a memory counts in full.


@dataclass(frozen=True, kw_only=True)
class Mastery(Tally):
    level: float  # From 0 to 1. One day's work, however good, stays under 0.6.
    due: float  # UTC epoch seconds.


class _Memory(NamedTuple):
    began: float
    stability: float
    difficulty: float
    accuracy: float
    due: float


@dataclass
class Schedule:
    """A learner's rules as of one read, with the days that were not yet in the cache."""

    learner: str
    tallies: dict[str, Tally]
    memories: dict[str, _Memory] = field(default_factory=dict)
    uncached: list[tuple[str, int, int, _Memory]] = field(default_factory=list)

    def mastery(self, now: float) -> dict[str, Mastery]:
        return {
            rule: Mastery(**vars(self.tallies[rule]), level=_level(memory, now), due=memory.due)
            for rule, memory in self.memories.items()
        }

    def due_rules(self, now: float) -> list[str]:
        dates = sorted((memory.due, rule) for rule, memory in self.memories.items())
        return [rule for due, rule in dates if due <= now]

    def store(self, db: Connection) -> None:
        db.executemany(
            "UPDATE days SET stability = ?5, difficulty = ?6, accuracy = ?7, due = ?8"
            " WHERE learner = ?1 AND rule = ?2 AND day = ?4"
            " AND ?3 = (SELECT revision FROM tallies WHERE learner = ?1 AND rule = ?2)",
            [(self.learner, *key, *memory[1:]) for *key, memory in self.uncached],
        )


def schedule(db: Connection, learner: str) -> Schedule:
    result = Schedule(learner, log.tallies(db, learner))
    revisions = dict(db.execute("SELECT rule, revision FROM tallies WHERE learner = ?", (learner,)))
    for rule in result.tallies:
        memory, days = _last_cached(db, learner, rule)
        for day, began, rounds, clean in days:
            memory = _review(memory, began, rounds, clean)
            result.uncached.append((rule, revisions[rule], day, memory))
        if memory is not None:
            result.memories[rule] = memory
    return result


def _last_cached(
    db: Connection, learner: str, rule: str
) -> tuple[_Memory | None, list[tuple[int, float, int, int]]]:
    """The newest cached memory of a rule, and the days since, oldest first."""
    later: list[tuple[int, float, int, int]] = []
    for day, rounds, clean, began, *cached in db.execute(
        "SELECT day, rounds, clean, began, stability, difficulty, accuracy, due FROM days"
        " WHERE learner = ? AND rule = ? AND rounds > 0 ORDER BY day DESC",
        (learner, rule),
    ):
        if cached[-1] is not None:
            return _Memory(*log.amounts([began, *cached])), later[::-1]
        later.append(tuple(log.amounts([day, began, rounds, clean])))
    return None, later[::-1]


def _review(before: _Memory | None, began: float, rounds: int, clean: int) -> _Memory:
    from fsrs import Card, Rating

    share = clean / rounds
    rating = (
        Rating.Good if share >= GOOD_DAY else Rating.Hard if share >= HARD_DAY else Rating.Again
    )
    card = _card(before) if before else Card(card_id=0)
    card, _entry = _scheduler().review_card(card, rating, _date(began))
    assert card.stability is not None and card.difficulty is not None
    accuracy = (PAST_WEIGHT * (before.accuracy if before else 0) + clean) / (PAST_WEIGHT + rounds)
    return _Memory(began, card.stability, card.difficulty, accuracy, card.due.timestamp())


def _level(memory: _Memory, now: float) -> float:
    recall = _scheduler().get_card_retrievability(_card(memory), _date(now))
    return memory.accuracy * recall * (1 + min(1, memory.stability / LASTING)) / 2


def _card(memory: _Memory) -> "fsrs.Card":
    from fsrs import Card, State

    return Card(
        card_id=0,
        state=State.Review,
        stability=memory.stability,
        difficulty=memory.difficulty,
        due=_date(memory.due),
        last_review=_date(memory.began),
    )


@cache
def _scheduler() -> "fsrs.Scheduler":
    from fsrs import Scheduler

    # Retries within minutes are the practice page's job, and fuzzing would differ by machine.
    return Scheduler(
        learning_steps=(), relearning_steps=(), maximum_interval=365, enable_fuzzing=False
    )


def _date(time: float) -> datetime:
    return datetime.fromtimestamp(time, UTC)
