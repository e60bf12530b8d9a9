"""Accuracy and speed in the Ging trainer, by combination."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from statistics import median

from htpy import Node, fragment, p
from markupsafe import Markup

from cardwidgets.drawing import bar, button, figures
from cardwidgets.drawing.charts import ORANGE, Bar, bar_chart
from cardwidgets.exercises import parse_task
from cardwidgets.ging.rulebook import combination_name
from cardwidgets.ging.trainer.deals import TrainerTask, combination_in
from cardwidgets.language import Message, _
from cardwidgets.panel import Event, Panel, timer
from cardwidgets.progress.learner_journal import LearnerJournal
from cardwidgets.wording.errors import EXPECTED
from rules.ging import Combination

ONE_HAND, SHOWDOWN = "trainer-hand", "trainer-showdown"
RUSH, DAILY = "trainer-rush", "trainer-daily"
LATEST = 500
UPDATE_MS = 300
_TITLES = {
    ONE_HAND: Message("Single hands"),
    SHOWDOWN: Message("Showdowns"),
    RUSH: Message("One-minute rush"),
    DAILY: Message("Daily set"),
}


@dataclass
class Score:
    dealt: int = 0
    times: list[float] = field(default_factory=list)
    """Seconds taken by each answer that was right first time."""


Scores = dict[Combination | None, Score]


def scores(progress: LearnerJournal, exercise: str) -> Scores:
    found: Scores = {each: Score() for each in (*Combination, None)}
    for attempt in progress.recent(LATEST, exercise=exercise):
        for combination in () if attempt.tries else _decided_by(attempt.task):
            found[combination].dealt += 1
            if attempt.clean and attempt.correct:
                found[combination].times.append(attempt.seconds)
    return {each: score for each, score in found.items() if score.dealt}


@lru_cache(maxsize=4 * LATEST)
def _decided_by(position: str) -> tuple[Combination | None, ...]:
    """Empty for a kind of task from another release."""
    with suppress(*EXPECTED):
        if isinstance(task := parse_task(position), TrainerTask):
            return (combination_in(task),)
    return ()


def update_charts(trainer: Panel, exercise: str) -> None:
    """Each asks for its update itself, a moment later, so that the answer does not wait for it."""
    for panel in [holder.panel for holder in trainer.host.holders]:
        if isinstance(panel, TrainerChart) and panel.due != exercise:
            panel.due = exercise
            panel.holder.refresh()


class TrainerChart(Panel):
    """It shows whatever was played last, until another is chosen."""

    describe = Message("A chart of your accuracy and speed by combination.")

    def __init__(self) -> None:
        latest = [last for each in _TITLES for last in self.progress.recent(1, exercise=each)]
        self._chart_of(max(latest, key=lambda last: last.order).exercise if latest else ONE_HAND)

    def on_return(self, event: Event) -> None:
        self.holder.reopen()

    def on_chart(self, event: Event) -> None:
        self._chart_of(event.value)

    def on_update(self, event: Event) -> None:
        self._chart_of(self.due or self._shown)

    def _chart_of(self, exercise: str) -> None:
        self._shown, self.due = exercise, ""
        self._chart = Markup(fragment[self._draw_chart(scores(self.progress, exercise))])

    def draw(self) -> Node:
        choices = [
            button(title(), "chart", each, pressed=each == self._shown)
            for each, title in _TITLES.items()
        ]
        return [bar(choices), self.due and timer("update", UPDATE_MS)]

    def draw_footer(self) -> Node:
        return self._chart

    def _draw_chart(self, found: Scores) -> Node:
        if not found:
            return p[_("Nothing to chart yet. Play a few of these first.")]
        head = (_("Combination"), _("Right first time"), _("Seconds, median"))
        rows, right, seconds = [], [], []
        for each, score in found.items():
            name, percent = combination_name(each), round(100 * len(score.times) / score.dealt)
            right.append(Bar(name, percent, f"{percent}%"))
            usual = f"{median(score.times):.0f}" if score.times else "–"
            if score.times:
                seconds.append(Bar(name, median(score.times), usual))
            done = _("{done} of {total}", done=len(score.times), total=score.dealt)
            rows.append((name, done, usual))
        return [
            bar_chart(_("Right first time"), right, most=100),
            bool(seconds) and bar_chart(_("Seconds, median"), seconds, colour=ORANGE),
            figures(head, rows, self.describe()),
        ]
