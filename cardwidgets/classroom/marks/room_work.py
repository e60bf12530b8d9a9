"""What a room's pupils have done, marked once: a later look marks only the answers since."""

import gc
from array import array
from collections.abc import Iterator

from cardwidgets.classroom.marks.marking import QUIZ_PREFIX, QuizGo, quiz_goes
from cardwidgets.classroom.marks.rule_results import Assessment
from cardwidgets.progress import Attempt, Journal, Learner
from cardwidgets.visitors.door import pupils_in
from cardwidgets.visitors.room import Room
from rules.pauses import pausing
from rules.steps import Progress, Steps

ANSWERS_A_STEP = 40
ANSWERS_A_FREEZE = 50_000


class StoredWork:
    """One pupil's. The answers stay in the journal."""

    def __init__(self, journal: Journal, learner: str) -> None:
        self._journal, self._learner = journal, learner
        self.assessment = Assessment()
        self.hashes = array("q")
        """Of each answer's id, to tell whether an uploaded file may hold some of them too."""
        self._results: dict[str, list[QuizGo]] = {}
        self._last: Attempt | None = None

    @property
    def goes(self) -> list[QuizGo]:
        """Without their answers."""
        return [go for goes in self._results.values() for go in goes]

    def goes_at(self, quiz: str) -> list[QuizGo]:
        return quiz_goes(self._journal.attempts(QUIZ_PREFIX + quiz, learner=self._learner))

    def attempts(self) -> Iterator[Attempt]:
        return self._journal.stream(self._learner)

    def marking(self) -> Iterator[None]:
        """Each step is whole, so that two tabs can share the work."""
        while some := self._journal.following(self._last, ANSWERS_A_STEP, learner=self._learner):
            with pausing(None):
                quizzes = dict.fromkeys(go.quiz for go in quiz_goes(some))
                goes = {quiz: self.goes_at(quiz) for quiz in quizzes}
                self.assessment.add(some, (go for each in goes.values() for go in each))
                self._results |= {key: list(map(QuizGo.result, each)) for key, each in goes.items()}
                self.hashes.extend(hash(each.id) for each in some)
                self._last = some[-1]
            yield


class RoomWork:
    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self._works: dict[str, StoredWork] = {}
        self._frozen = 0

    @classmethod
    def of(cls, room: Room) -> "RoomWork":
        """An open room shares one among all of its teacher's tabs."""
        return cls(room.journal)

    def marking(self) -> Steps[list[tuple[Learner, StoredWork]]]:
        journal, pupils = self.journal, pupils_in(self.journal)
        works, counts = self._works, journal.counts()
        for gone in works.keys() - {each.id for each in pupils}:
            del works[gone]
        present = {x.id: works.get(x.id) or StoredWork(journal, x.id) for x in pupils}
        works |= present
        behind = [who for who, work in present.items() if len(work.hashes) != counts.get(who, 0)]
        for done, who in enumerate(behind):
            yield from (Progress(done, len(behind)) for _step in present[who].marking())
            # An import, or a clock set back, puts answers among those that have been marked.
            if len(present[who].hashes) != journal.count(learner=who):
                present[who] = works[who] = StoredWork(journal, who)
                yield from (Progress(done, len(behind)) for _step in present[who].marking())
            # Marks last, and the cycle collector would hold everybody up going through them.
            marked = sum(len(work.hashes) for work in works.values())
            if marked > self._frozen + ANSWERS_A_FREEZE:
                self._frozen = marked
                gc.collect()
                gc.freeze()
        return [(each, present[each.id]) for each in pupils]
