"""A pupil taking a quiz: who they are on this computer, and how far they have got."""

import hashlib

from cardwidgets.classroom.lists.names import pupil_key
from cardwidgets.classroom.marks.marking import QuizGo, exercise_id, quiz_context, quiz_goes
from cardwidgets.classroom.quiz.quiz_files import kept_quiz, write_quiz
from cardwidgets.classroom.quiz.quizzes import Quiz
from cardwidgets.progress import Journal, Learner, new_id

OPEN_QUIZ_KEY = "classroom.quiz-under-way"


def learner_called(journal: Journal, name: str) -> Learner | None:
    same = [each for each in journal.learners() if pupil_key(each.name) == pupil_key(name)]
    return journal.named(name) or next(iter(same), None)


def enrol(journal: Journal, name: str, claims_unnamed_work: bool) -> Learner:
    """Pupils share computers, so the name picks the learner, or makes one."""
    here, known = journal.learner, learner_called(journal, name)
    if not here.name and (claims_unnamed_work or not journal.recent(1)):
        if known is None:
            return journal.rename(name)
        if claims_unnamed_work:
            journal.combine(here.id, into=known.id)
    return known or journal.add_learner(name)


def open_quiz(journal: Journal, learner: Learner) -> Quiz | None:
    """The quiz that a learner has started and not left, finished or not."""
    return kept_quiz(journal.recall(OPEN_QUIZ_KEY, learner=learner.id))


class QuizInProgress:
    """A learner's latest go at a quiz. The answers are in the journal, so all tabs agree."""

    def __init__(self, journal: Journal, learner: Learner, quiz: Quiz, secret: str = "") -> None:
        """With a room's `secret`, nobody else can deal the same cards."""
        self._journal, self.learner, self.quiz, self._secret = journal, learner, quiz, secret
        self.goes: list[QuizGo] = []
        self.take = 0
        self.catch_up()
        # A go's cards were dealt from the name as it was then.
        self.name = self.goes[-1].name if self.goes else learner.name
        self._sit(self.goes[-1].take if self.goes else 0)

    @property
    def go(self) -> QuizGo | None:
        """None until its first answer."""
        return next((go for go in self.goes if go.take == self.take), None)

    @property
    def left(self) -> list[int]:
        """The numbers of the questions still to answer, from 0."""
        done = {each.context["number"] for each in self.go.attempts} if self.go else set()
        return [number for number in range(self.quiz.length) if number not in done]

    def context(self, number: int) -> dict[str, str | int]:
        sitting = self.go.id if self.go else self._sitting
        context = {**quiz_context(self.quiz, self.name, sitting, self.take), "number": number}
        return context | {"seed": self.seed} if self.seed else context

    def catch_up(self) -> None:
        attempts = self._journal.attempts(exercise_id(self.quiz), learner=self.learner.id)
        self.goes = quiz_goes(attempts)

    def retake(self) -> None:
        """Or join the retake that another tab has begun."""
        self.catch_up()
        last = self.goes[-1]
        self._sit(last.take + last.finished)

    def enter(self) -> None:
        self._journal.remember(OPEN_QUIZ_KEY, write_quiz(self.quiz), learner=self.learner.id)

    def leave(self) -> None:
        self._journal.forget(OPEN_QUIZ_KEY, learner=self.learner.id)

    def _sit(self, take: int) -> None:
        self._sitting, self.take = new_id(), take
        parts = f"{self._secret} {self.learner.id} {self.quiz.id} {take}"
        fresh = self._secret and hashlib.sha256(parts.encode()).hexdigest()[:16]
        self.seed = self.go.seed if self.go else fresh
        self.tasks = self.quiz.tasks(self.name, take, self.seed)
