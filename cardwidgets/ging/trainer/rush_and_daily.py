"""The trainer as a game: a rush against the clock, and a set for each day. A click is an answer."""

from datetime import date
from itertools import islice

from htpy import Node, b, div, p, span

from cardwidgets.drawing import SIGNS, Mark, bar, button, mark_name
from cardwidgets.exercises import Task
from cardwidgets.exercises.picker import Picker
from cardwidgets.ging.trainer.chart import DAILY, RUSH, update_charts
from cardwidgets.ging.trainer.deals import daily_set, rush
from cardwidgets.language import Message, _
from cardwidgets.panel import Draft, Event
from cardwidgets.play.rush import RushRun
from cardwidgets.wording import sentences

RUSH_SECONDS = 60
BEST_RUSH = "trainer-best-rush"
LOOK_BACK = 300
"""A month of daily sets, in case the calendar was ahead."""


class _OneGo(Picker):
    """A run of tasks with one try at each, and no hints. It shows no table until it is started."""

    opens_alike = True
    helps = False

    run: str
    marks: list[bool]
    playing = False

    def begin(self, task: Task) -> None:
        super().begin(task)
        self.round.id = f"{self.run}/{len(self.marks)}"

    def submit(self) -> None:
        round_ = self.round
        given, model = round_.draft, self.model_answer()
        right = round_.task.is_right(given)
        self.record(model if right else given, right, 0)
        update_charts(self, self.exercise_id)
        self.marks.append(right)
        round_.finish(model)
        verdict = _("Right.") if right else sentences(_("Not quite."), self._tell_answer())
        self.say(sentences(verdict, round_.task.explain(model)), "right" if right else "wrong")

    def _tell_answer(self) -> str:
        name = self.round.task.form().options[self.model_answer().option]
        return _("Answer: {answer}.", answer=name)

    def meters(self) -> Node:
        raise NotImplementedError

    def draw(self) -> Node:
        return [
            not self.playing and [div(".cs-game-title")[self.label()], p[self.describe()]],
            div(".cs-meters", data_key="meters")[self.meters()],
            self.playing and super().draw(),
        ]

    def draw_footer(self) -> Node:
        return (self.round.solved or not self.playing) and bar(self.next_controls())


class Rush(_OneGo):
    describe = Message(
        "Name as many Ging combinations as you can in a minute. A third miss ends it."
    )
    label = Message("One-minute rush")

    def __init__(self) -> None:
        kept = self.recall_draft()
        marks = kept.get("marks", [])
        counts = {"score": sum(marks), "misses": marks.count(False)}
        self._rush = RushRun(self.progress, BEST_RUSH, RUSH_SECONDS, kept | counts)
        self._set_out(marks)
        super().__init__(RUSH, next(self._hands))

    def _set_out(self, marks: list[bool]) -> None:
        seed = self._rush.draft["seed"]
        self.marks, self.run, self.playing = marks, f"rush-{seed}", self._rush.running
        self._hands = islice(rush(seed), len(marks), None)

    def state(self) -> object:
        return self.run, len(self.marks)

    def draft(self) -> Draft:
        return self._rush.draft | {"marks": [*self.marks]}

    def on_start(self, event: Event) -> None:
        if not self._rush.running:
            self._rush.start()
            self._set_out([])
            self.begin(next(self._hands))

    def on_tick(self, event: Event) -> None:
        if self.playing and not self._rush.running and not self.round.solved:
            self.round.finish(self.model_answer())
            self.say(sentences(_("Time is up."), self._rush.result()))

    def submit(self) -> None:
        if not self._rush.running:
            self.on_tick(Event())
            return
        super().submit()
        self._rush.mark(self.marks[-1])
        if not self._rush.running:
            self.say(sentences(self.status, self._rush.result()), self.tone)
            return
        # The next hand is on show by the time that this is read, so a miss names its own.
        cards = [card for row in self.round.task.scene().rows for card in row.cards]
        missed = sentences(
            _("You missed the last hand: {cards}.", cards=cards), self._tell_answer()
        )
        self.begin(next(self._hands))
        self.say(_("Right.") if self.marks[-1] else missed, "right" if self.marks[-1] else "wrong")

    def meters(self) -> Node:
        return self._rush.meters(self.playing, ticking=self.playing and not self.round.solved)

    def next_controls(self) -> Node:
        return button(_("Start a rush"), "start", primary=True, focus="heir")


class DailySet(_OneGo):
    """Its score is read from the stored answers, so nothing gives a task a second first go."""

    describe = Message(
        "Ten Ging questions, the same for everyone on each date. You get one try at each."
    )
    label = Message("Daily set")

    def __init__(self) -> None:
        self.day = date.today()
        self.run, self._tasks = f"daily-{self.day}", daily_set(self.day)
        answers = self.progress.recent(LOOK_BACK, exercise=DAILY)
        # They come newest first, so of two answers from two computers the earlier stands.
        firsts = {each.round: each.correct for each in answers}
        rounds = (f"{self.run}/{number}" for number in range(len(self._tasks)))
        self.marks = [firsts[each] for each in rounds if each in firsts]
        begun = self.recall_draft().get("run") == self.run
        self.playing = (begun or bool(self.marks)) and not self._finished
        super().__init__(DAILY, self._tasks[0 if self._finished else len(self.marks)])

    def on_return(self, event: Event) -> None:
        self.holder.reopen()

    def draft(self) -> Draft:
        return {"run": self.run, "answered": len(self.marks)} if self.playing else {}

    @property
    def _finished(self) -> bool:
        return len(self.marks) == len(self._tasks)

    def submit(self) -> None:
        super().submit()
        self.say(sentences(self.status, self._result() if self._finished else None), self.tone)

    def on_next(self, event: Event) -> None:
        if not self._finished and (self.round.solved or not self.playing):
            self.playing = True
            self.begin(self._tasks[len(self.marks)])

    def _result(self) -> str:
        score, total = sum(self.marks), len(self._tasks)
        return _("You scored {score} of {total}. Tomorrow has a new set.", score=score, total=total)

    def meters(self) -> Node:
        marks: list[Mark] = ["right" if each else "wrong" for each in self.marks]
        boxes = [
            span(class_=f"cs-got-{mark}", role="img", aria_label=mark_name(mark))[SIGNS[mark]]
            for mark in marks
        ]
        blanks = [span] * (len(self._tasks) - len(marks))
        return [
            span[str(self.day)],
            span(".cs-day")[boxes, blanks],
            self._finished and not self.playing and b[self._result()],
        ]

    def next_controls(self) -> Node:
        text = _("Next") if self.playing else _("Play today's set")
        return not self._finished and button(text, "next", primary=True, focus="heir")
