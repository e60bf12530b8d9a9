"""One learner at one task: the answer being put together, the hints, the tries."""

import time
from dataclasses import dataclass, field, replace
from typing import Any

from cardwidgets.exercises.position import format_answer, format_task, parse_answer, parse_task
from cardwidgets.exercises.task import Answer, Feedback, Pick, Task, selection
from cardwidgets.progress import new_id
from rules import Card

_AS_THEY_ARE = ("id", "hints", "tries", "revealed")


@dataclass
class Round:
    task: Task
    id: str = field(default_factory=new_id)
    draft: Answer = field(default_factory=Answer)
    hints: int = 0
    tries: int = 0
    """Wrong answers so far."""
    solved: bool = False
    revealed: bool = False
    rejected: Answer | None = None
    """The last answer, while it stands as wrong."""
    feedback: Feedback | None = None
    started: float = field(default_factory=time.monotonic)

    def __post_init__(self) -> None:
        form = self.task.form()
        self.draft = Answer(form.preset, numbers=(0, 0, 0, 0) if form.chips else ())

    def written(self) -> dict[str, Any]:
        """As JSON values, which `read` takes."""
        plain = {name: getattr(self, name) for name in (*_AS_THEY_ARE, "solved")}
        texts = {"task": format_task(self.task), "draft": format_answer(self.draft)}
        return {**plain, **texts, "rejected": self.rejected is not None}

    @classmethod
    def read(cls, written: dict[str, Any]) -> "Round":
        task, draft = parse_task(written["task"]), parse_answer(written["draft"])
        found = cls(task, **{name: written[name] for name in _AS_THEY_ARE})
        found.draft = draft
        if written["solved"]:
            found.finish(draft)
        elif written["rejected"]:
            found.rejected, found.feedback = draft, task.object_to(draft)
        elif found.hints:
            found.feedback = task.hints()[: found.hints][-1]
        return found

    @property
    def seconds(self) -> float:
        return round(time.monotonic() - self.started, 2)

    def choose(self, option: str) -> None:
        kept = () if self.task.form().pick is Pick.ONE else self.draft.cards
        self.edit(replace(self.draft, option=option, cards=kept))

    def pick(self, card: Card) -> None:
        form, cards = self.task.form(), self.draft.cards
        if form.pick is Pick.ONE:
            self.edit(Answer(self.draft.option if form.preset else "", (card,)))
            return
        cards = tuple(each for each in cards if each != card) if card in cards else (*cards, card)
        ordered = form.pick is Pick.ORDER
        self.edit(replace(self.draft, cards=cards if ordered else selection(cards).cards))

    def judge(self) -> bool:
        """Mark the draft, which must be a whole answer."""
        if self.task.is_right(self.draft):
            self.finish(self.draft)
        else:
            self.tries += 1
            self.rejected, self.feedback = self.draft, self.task.object_to(self.draft)
        return self.solved

    def hint(self) -> Feedback:
        hints = self.task.hints()
        self.hints = min(self.hints + 1, len(hints))
        self.rejected, self.feedback = None, hints[self.hints - 1]
        return self.feedback

    def finish(self, answer: Answer) -> None:
        self.edit(answer)
        self.solved, self.feedback = True, Feedback(self.task.explain(answer))

    def edit(self, draft: Answer) -> None:
        self.draft, self.rejected = draft, None
