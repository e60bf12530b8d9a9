"""A room's class while it works. An answer costs a new look at its own pupil, and at no other."""

import secrets
from dataclasses import dataclass, replace
from time import time

from cardwidgets.classroom.live.poll import Poll
from cardwidgets.classroom.marks.marking import QuizGo, exercise_id, quiz_goes
from cardwidgets.classroom.marks.rule_results import Assessment, Results
from cardwidgets.classroom.quiz.quiz_files import kept_quiz, write_quiz
from cardwidgets.classroom.quiz.quizzes import Quiz
from cardwidgets.course.catalogue import QUIZ_PAGE
from cardwidgets.exercises.tutor import Misconception
from cardwidgets.formats import LIVE_CLASS
from cardwidgets.language import user_error
from cardwidgets.progress import Attempt
from cardwidgets.progress.attempt import Outcome
from cardwidgets.progress.days import DAY, day_of, start_of
from cardwidgets.progress.graded_deals import graded_deals, rating_from
from cardwidgets.visitors.room import ATTEMPTS, Room
from cardwidgets.wording.rulebook import GRADED
from rules.pauses import pausing

_KEY = "classroom.live"
_QUIZ_PAGE = QUIZ_PAGE.removesuffix(".ipynb")


@dataclass(frozen=True, eq=False)
class PupilWork:
    """One pupil's work in this lesson. It is the same object until they answer again."""

    outcomes: list[Outcome]
    results: Results
    sure: tuple[Misconception, ...]
    """Those of their beliefs that the tutor is sure of."""
    goes: list[QuizGo]
    """At the quiz that has been set, whenever they were taken."""


class LiveClass:
    def __init__(self, room: Room) -> None:
        self._room = room
        kept = LIVE_CLASS.read(room.values.recall(_KEY))
        self._since: float = kept.get("cleared", 0.0)
        """Answers are counted from then: from the morning, or from a later `clear`."""
        self._backdated: dict[str, float] = kept.get("backdated", {})
        """The answers given since, but dated earlier by a clock that was set back."""
        self._secret: str = kept.get("secret") or secrets.token_hex(16)
        self.quiz = kept_quiz(kept.get("quiz"))
        """The one set last."""
        self._dealt: list[str] = kept.get("dealt", [])
        """Who has opened that quiz."""
        self._works: dict[str, PupilWork] = {}
        self._assessments: dict[str, tuple[Assessment, set[str]]] = {}
        room.listeners.append(self._heard)
        if "secret" not in kept:
            self._keep()

    def send(self, page: str) -> None:
        self._room.shared(Poll).close()
        self._room.pause(False)
        self._room.send(page)

    def set_quiz(self, quiz: Quiz) -> None:
        if not self.quiz or self.quiz.id != quiz.id:
            self._dealt = []
        self.quiz = quiz
        self._recount(self._since, self._backdated)
        self.send(f"{_QUIZ_PAGE}#set={quiz.id}")
        self._room.close_door_for_lesson()

    def deal(self, quiz: Quiz, pupil: str) -> str:
        """The secret that the room's cards are dealt from. It must reach no page."""
        if self.quiz and quiz.id == self.quiz.id and pupil not in self._dealt:
            self._dealt.append(pupil)
            self._keep()
        return self._secret

    def owed_by(self, pupil: str) -> Quiz | None:
        """The quiz that has been set, until this pupil has finished their first go at it."""
        is_on = pupil in self._dealt or self._room.landing.startswith(_QUIZ_PAGE + "#")
        if not (self.quiz and is_on) or pupil == self._room.teacher:
            return None
        return None if any(go.finished for go in self._goes(pupil)) else self.quiz

    def check_finished(self, pupil: str) -> None:
        if quiz := self.owed_by(pupil):
            raise user_error(
                "First finish the quiz that the teacher has set: {quiz}.", quiz=quiz.label
            )

    def clear(self) -> None:
        """Count from this moment, and not from the morning."""
        self._recount(time(), {})

    def work_of(self, pupil: str) -> PupilWork:
        self._notice_new_day()
        if pupil not in self._works:
            self._works[pupil] = self._look_at(pupil)
        return self._works[pupil]

    def _notice_new_day(self) -> None:
        today, last = day_of(time()), max(self._backdated.values(), default=self._since)
        if today > day_of(last) and today != day_of(self._since):
            self._recount(start_of(today), {})

    def _recount(self, since: float, backdated: dict[str, float]) -> None:
        self._since, self._backdated, self._works, self._assessments = since, backdated, {}, {}
        self._keep()
        self._room.wake(ATTEMPTS)

    def _counted(self, pupil: str) -> list[Attempt]:
        journal, backdated = self._room.journal, self._backdated
        if time() >= self._since and not backdated:
            return journal.since(self._since, learner=pupil)
        counted = (
            each
            for each in journal.attempts(learner=pupil)
            if each.id in backdated or self._since < each.time < self._since + DAY
        )
        return sorted(counted, key=lambda each: each.id in backdated)

    def _goes(self, pupil: str) -> list[QuizGo]:
        attempts = self._room.journal.attempts
        return quiz_goes(attempts(exercise_id(self.quiz), learner=pupil)) if self.quiz else []

    def _look_at(self, pupil: str) -> PupilWork:
        attempts = [each for each in self._counted(pupil) if each.rule != GRADED]
        rating = rating_from(graded_deals(self._room.learner_journal(pupil)))
        found, added = self._assessments.setdefault(pupil, (Assessment(), set()))
        with pausing(None):
            found.add([each for each in attempts if each.id not in added], quiz_goes(attempts))
        added.update(each.id for each in attempts)
        return PupilWork(
            [each.outcome for each in attempts],
            replace(found.results(), rating=rating),
            found.diagnosis.named(),
            self._goes(pupil),
        )

    def _heard(self, pupil: str, attempt: Attempt) -> None:
        self._notice_new_day()
        self._works.pop(pupil, None)
        if attempt.time <= self._since:
            self._backdated[attempt.id] = attempt.time
            self._keep()

    def _keep(self) -> None:
        quiz = {"quiz": write_quiz(self.quiz) if self.quiz else "", "dealt": self._dealt}
        counted = {"cleared": self._since, "backdated": self._backdated}
        self._room.values.remember(_KEY, LIVE_CLASS.write(**quiz, **counted, secret=self._secret))
