"""How well each rule is known, and when it should come back.

All of a day's answers on a rule make one FSRS review, so only coming back on later days builds
memory. The latest days' schedules are cached in `days`; an attempt clears them from its day on.
FSRS counts whole 24-hour periods, so it is told the day and never the hour.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cache
from sqlite3 import Connection
from typing import TYPE_CHECKING, NamedTuple

from cardwidgets.progress import summaries
from cardwidgets.progress.days import day_of, start_of
from cardwidgets.progress.summaries import OutcomeCounts, amounts

if TYPE_CHECKING:
    import fsrs

GOOD_DAY = 0.8  # The share of clean first tries that FSRS is told is "good",
HARD_DAY = 0.5  # or "hard". Less is "again".
PAST_WEIGHT = 3  # In a rule's accuracy, all earlier days weigh as much as this many answers.
LASTING = 21  # Days of FSRS stability at which a memory counts in full.
REST = 6 * 3600  # Work begun sooner than this after the day before's is the same sitting.

_DAY_0 = datetime(1970, 1, 1, tzinfo=UTC)


@dataclass(frozen=True, kw_only=True)
class Mastery(OutcomeCounts):
    level: float  # From 0 to 1. One day's work, however good, stays under 0.6.
    due: float  # UTC epoch seconds.


class _Memory(NamedTuple):
    day: int
    began: float
    stability: float
    difficulty: float
    accuracy: float
    due: int  # A day.


class _Day(NamedTuple):
    day: int
    began: float
    rounds: int
    clean: int


class Schedule:
    """A learner's rules as of one read. Days after today come from a wrong clock, and wait."""

    def __init__(self, db: Connection, learner: str, now: float) -> None:
        self.learner, self.today, self.logged = learner, day_of(now), summaries.logged(db, learner)
        self.counts = summaries.counts_by_rule(db, learner)
        self.memories: dict[str, _Memory] = {}
        self.uncached: list[tuple[str, _Memory]] = []
        for rule in self.counts:
            memory, days = _last_cached(db, learner, rule, self.today)
            # Today's answers clear today's memory, and build on the one before.
            for part in filter(None, (days[:-1], days[-1:])):
                memory = _review(memory, part)
                self.uncached.append((rule, memory))
            if memory := memory or _undated(db, learner, rule, self.today):
                self.memories[rule] = memory

    def mastery(self) -> dict[str, Mastery]:
        found = {}
        for rule, memory in self.memories.items():
            level, due = _level(memory, self.today), start_of(memory.due)
            found[rule] = Mastery(**vars(self.counts[rule]), level=level, due=due)
        return found

    def due_rules(self) -> list[str]:
        dates = sorted((memory.due, rule) for rule, memory in self.memories.items())
        return [rule for due, rule in dates if due <= self.today]

    def store(self, db: Connection) -> None:
        if summaries.logged(db, self.learner) == self.logged:
            db.executemany(
                "UPDATE days SET stability = ?, difficulty = ?, accuracy = ?, due = ?"
                " WHERE learner = ? AND rule = ? AND day = ?",
                [(*memory[2:], self.learner, rule, memory.day) for rule, memory in self.uncached],
            )


def due_day(tries: Iterable[tuple[float, bool]]) -> int:
    """For what comes back as a rule does: the time of each try, and if it was right."""
    return _review(None, (_Day(day_of(at), at, 1, right) for at, right in sorted(tries))).due


def _last_cached(
    db: Connection, learner: str, rule: str, today: int
) -> tuple[_Memory | None, list[_Day]]:
    """The newest cached memory of a rule, and the days since, oldest first."""
    later: list[_Day] = []
    for day, began, rounds, clean, *cached in db.execute(
        "SELECT day, began, rounds, clean, stability, difficulty, accuracy, due FROM days"
        " WHERE learner = ? AND rule = ? AND day <= ? AND rounds > 0 ORDER BY day DESC",
        (learner, rule, today),
    ):
        if cached[-1] is not None:
            return _Memory(*amounts([day, began, *cached])), later[::-1]
        later.append(_Day(*amounts([day, began, rounds, clean])))
    return None, later[::-1]


def _undated(db: Connection, learner: str, rule: str, today: int) -> _Memory | None:
    """A rule with nothing but days to come has one day's work to its credit, and is due."""
    row = db.execute(
        "SELECT began, rounds, clean FROM days WHERE learner = ? AND rule = ? AND rounds > 0"
        " ORDER BY day LIMIT 1",
        (learner, rule),
    ).fetchone()
    return _review(None, [_Day(today, *amounts(row))])._replace(due=today) if row else None


def _review(before: _Memory | None, days: Iterable[_Day]) -> _Memory:
    from fsrs import Card, Rating

    card = _card(before) if before else Card(card_id=0)
    day, began, accuracy = (before.day, before.began, before.accuracy) if before else (0, -REST, 0)
    review = _scheduler().review_card
    for work in days:
        share, date = work.clean / work.rounds, _date(work.day)
        rating = (
            Rating.Good if share >= GOOD_DAY else Rating.Hard if share >= HARD_DAY else Rating.Again
        )
        if work.began - began < REST:
            card.last_review = date
        card, _entry = review(card, rating, date)
        accuracy = (PAST_WEIGHT * accuracy + work.clean) / (PAST_WEIGHT + work.rounds)
        day, began = work.day, work.began
    assert card.stability is not None and card.difficulty is not None
    return _Memory(day, began, card.stability, card.difficulty, accuracy, (card.due - _DAY_0).days)


def _level(memory: _Memory, today: int) -> float:
    recall = _scheduler().get_card_retrievability(_card(memory), _date(today))
    return memory.accuracy * recall * (1 + min(1, memory.stability / LASTING)) / 2


def _card(memory: _Memory) -> "fsrs.Card":
    from fsrs import Card, State

    return Card(
        card_id=0,
        state=State.Review,
        stability=memory.stability,
        difficulty=memory.difficulty,
        due=_date(memory.due),
        last_review=_date(memory.day),
    )


@cache
def _scheduler() -> "fsrs.Scheduler":
    from fsrs import Scheduler

    # Retries within minutes are the practice page's job, and fuzzing would differ by machine.
    return Scheduler(
        learning_steps=(), relearning_steps=(), maximum_interval=365, enable_fuzzing=False
    )


@cache
def _date(day: int) -> datetime:
    return _DAY_0 + timedelta(day)
