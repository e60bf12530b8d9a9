"""The journal as a visitor has it: to their panels, nobody else is in it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NoReturn, TypeVar

from cardwidgets.language import _, user_error
from cardwidgets.progress import Attempt, Imported, Journal, Learner, people
from cardwidgets.progress.export import Export, reading
from cardwidgets.progress.learner import Work, name_key
from cardwidgets.progress.learner_journal import LearnerJournal
from rules.steps import Progress, Steps

T = TypeVar("T")

NOT_BROUGHT = (people.DRAFT, "classroom.")
ROWS_A_STEP = 200


class VisitorJournal(LearnerJournal):
    def __init__(
        self,
        journal: Journal,
        learner: str,
        recorded: Callable[[str, Attempt], None],
    ) -> None:
        super().__init__(journal, learner)
        self._recorded = recorded

    @property
    def notice(self) -> str | None:
        """The journal's own may name files on the host."""
        return None if self.saving else _("The room cannot save your work. Tell the teacher.")

    def learners(self) -> list[Learner]:
        return [me] if (me := self.find(self.id)) else []

    def find(self, learner: str) -> Learner | None:
        return super().find(learner) if learner == self.id else None

    def record(self, attempt: Attempt, *, learner: str | None = None) -> bool:
        saved = super().record(attempt, learner=learner)
        self._recorded(self.id, attempt)
        return saved

    def _refuse(self, *_args: object, **_options: object) -> NoReturn:
        raise user_error("In a room, only the teacher changes who is who.")

    add_learner = rename = combine = remove = export_all = _refuse

    def _whose(self, learner: str | None) -> str:
        return self.id if learner in (None, self.id) else self._refuse()

    def import_steps(self, data: bytes | Export, *, into: str | None = None) -> Steps[Imported]:
        """The file's work becomes this learner's, whatever ids it names. Quiz answers stay out:
        a file could be written to give full marks."""
        export = data if isinstance(data, Export) else (yield from reading(data))
        me = self._known(into)
        if len(works := export.learners) != 1:
            works = tuple(w for w in works if name_key(w.learner.name) == name_key(me.name))
        if len(works) != 1:
            raise user_error("Only a file with one learner's work can be given to a learner.")
        attempts = [each for each in works[0].attempts if not each.exercise.startswith("quiz-")]
        values = [each for each in works[0].values if not each.key.startswith(NOT_BROUGHT)]
        parts = [Work(me, attempts=part) for part in _parts(attempts)]
        parts += [Work(me, values=part) for part in _parts(values)]
        added = 0
        for done, part in enumerate(parts):
            yield Progress(done, len(parts))
            added += self._database.write_or_refuse(partial(people.merge, works=[part])).attempts
        return Imported((me,), added, me)


def _parts(items: Sequence[T]) -> list[tuple[T, ...]]:
    return [tuple(items[at : at + ROWS_A_STEP]) for at in range(0, len(items), ROWS_A_STEP)]
