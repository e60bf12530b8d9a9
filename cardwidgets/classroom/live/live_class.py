"""A room's class while it works. An answer costs a new look at its own pupil, and at no other."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from time import time

from cardwidgets.classroom.live.poll import Poll
from cardwidgets.classroom.marks.marking import Go, exercise_id, sittings
from cardwidgets.classroom.marks.mistakes import telling
from cardwidgets.classroom.marks.report import Pupil
from cardwidgets.classroom.marks.rule_results import evidence, rule_shares, stuck_on
from cardwidgets.classroom.quiz.quizzes import Quiz, read_quiz, write_quiz
from cardwidgets.course.catalogue import QUIZ_PAGE
from cardwidgets.errors import UserError
from cardwidgets.exercises.tutor import Misconception
from cardwidgets.exercises.tutor.diagnosis import Diagnosis
from cardwidgets.progress import Attempt
from cardwidgets.progress.attempt import Outcome
from cardwidgets.progress.days import day_of, start_of
from cardwidgets.progress.learner import Work
from cardwidgets.progress.versioned import read_versioned, write_versioned
from cardwidgets.visitors import ATTEMPTS, Room

VERSION = 1
LATEST = 10
_KEY = "classroom.live"


@dataclass(frozen=True, eq=False)
class Glance:
    """One pupil's work in this lesson. It is the same object until they answer again."""

    latest: tuple[Outcome, ...]
    counts: Counter[Outcome]
    assessed: Pupil
    """By the report's measures."""
    suspected: tuple[Misconception, ...]
    sure: tuple[Misconception, ...]
    goes: list[Go]
    """At the quiz that has been set, whenever they were taken."""


class LiveClass:
    def __init__(self, room: Room) -> None:
        self._room = room
        kept = read_versioned(VERSION, room.values.recall(_KEY))
        self._cleared: float = kept.get("cleared", 0.0)
        self.quiz: Quiz | None = None
        """The one set last."""
        with suppress(UserError):
            self.quiz = read_quiz(kept.get("quiz", "").encode())
        self._early: list[str] | None = kept.get("early")
        """Who had joined when that quiz got its first answer."""
        self._since = 0.0
        self._glances: dict[str, Glance] = {}
        self._diagnoses: dict[str, tuple[Diagnosis, set[str]]] = {}
        room.listeners.append(self._heard)

    def send(self, page: str) -> None:
        self._room.shared(Poll).close()
        self._room.pause(False)
        self._room.send(page)

    def set_quiz(self, quiz: Quiz) -> None:
        if not self.quiz or self.quiz.id != quiz.id:
            self._early = None
        self.quiz = quiz
        self._keep()
        self.send(f"{QUIZ_PAGE.removesuffix('.ipynb')}#set={quiz.id}")

    def joined_late(self, pupil: str) -> bool:
        """Since the quiz began. So does a pupil who tries it out under a second name."""
        return self._early is not None and pupil not in self._early

    def clear(self) -> None:
        """Count from this moment, and not from the morning."""
        self._cleared = time()
        self._keep()

    def glance(self, pupil: str) -> Glance:
        if (since := max(self._cleared, start_of(day_of(time())))) != self._since:
            self._since, self._glances, self._diagnoses = since, {}, {}
        if pupil not in self._glances:
            self._glances[pupil] = self._look_at(pupil)
        return self._glances[pupil]

    def _look_at(self, pupil: str) -> Glance:
        journal = self._room.journal
        attempts = journal.since(self._since, learner=pupil)
        by_quiz = defaultdict(list)
        for go in sittings(attempts):
            by_quiz[go.quiz].append(go)
        answers = evidence(attempts, by_quiz.values())
        diagnosis, weighed = self._diagnoses.setdefault(pupil, (Diagnosis(), set()))
        for each in telling(answers):
            if each.attempt.id not in weighed:
                weighed.add(each.attempt.id)
                diagnosis.observe(each.task, each.answer)
        return Glance(
            tuple(each.outcome for each in attempts[-LATEST:]),
            Counter(each.outcome for each in attempts),
            Pupil("", pupil, "", shares=rule_shares(answers), stuck_on=stuck_on(answers)),
            diagnosis.suspected(),
            diagnosis.named(),
            sittings(journal.attempts(exercise_id(self.quiz), learner=pupil)) if self.quiz else [],
        )

    def _heard(self, pupil: str, attempt: Attempt) -> None:
        self._glances.pop(pupil, None)
        if self._early is None and self.quiz and attempt.exercise == exercise_id(self.quiz):
            self._early = [each.id for each in self._room.pupils()]
            self._keep()

    def _keep(self) -> None:
        quiz = write_quiz(self.quiz) if self.quiz else ""
        kept = write_versioned(VERSION, cleared=self._cleared, quiz=quiz, early=self._early)
        self._room.values.remember(_KEY, kept)
        self._glances.clear()
        self._room.wake(ATTEMPTS)


def work_in(room: Room) -> Iterator[Work]:
    """All that each pupil has done there, for the report."""
    for pupil in room.pupils():
        yield Work(pupil, tuple(room.journal.attempts(learner=pupil.id)))
