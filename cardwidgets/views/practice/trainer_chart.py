"""Accuracy and speed in the Ging trainer, by combination."""

from dataclasses import dataclass, field
from statistics import median
from textwrap import fill

from htpy import Node, p

from cardwidgets.drawing.charts import BLUE, ORANGE, draw_chart, new_figure
from cardwidgets.drawing.controls import bar, button, figures
from cardwidgets.exercises.tutor.trainer_deals import TrainerTask, combination_in
from cardwidgets.language import _
from cardwidgets.views.panel import Event, Panel
from cardwidgets.views.practice.trainer import ONE_HAND, SHOWDOWN
from cardwidgets.views.progress.history import first_tries
from cardwidgets.wording.rulebook import combination_name
from rules.ging import Combination

LATEST = 500


@dataclass
class Record:
    dealt: int = 0
    times: list[float] = field(default_factory=list)
    """Seconds taken by each answer that was right first time."""

    @property
    def percent(self) -> int:
        return round(100 * len(self.times) / self.dealt)


Records = dict[Combination | None, Record]


def records(exercise: str) -> Records:
    found: Records = {each: Record() for each in (*Combination, None)}
    for task, answer, attempt in first_tries(None, LATEST, exercise):
        if isinstance(task, TrainerTask):
            record = found[combination_in(task)]
            record.dealt += 1
            if answer and attempt.correct:
                record.times.append(attempt.seconds)
    return {each: record for each, record in found.items() if record.dealt}


class TrainerChart(Panel):
    """Drawn on request, since matplotlib takes a while to load."""

    def __init__(self) -> None:
        self._exercise = ""
        super().__init__()

    def describe(self) -> str:
        return _("A chart of your accuracy and speed by combination.")

    def on_chart(self, event: Event) -> None:
        self._exercise = ""
        self.say(_("Drawing…"))
        self.refresh()
        self._exercise = event.value
        self.say("")

    def draw(self) -> Node:
        choices = {ONE_HAND: _("Chart my single hands"), SHOWDOWN: _("Chart my showdowns")}
        return bar([button(text, "chart", exercise) for exercise, text in choices.items()])

    def draw_footer(self) -> Node:
        if not self._exercise:
            return None
        if not (found := records(self._exercise)):
            return p[_("Nothing to chart yet. Play a few of these first.")]
        head = (_("Combination"), _("Right first time"), _("Seconds, median"))
        rows = [
            (
                combination_name(each),
                _("{done} of {total}", done=len(record.times), total=record.dealt),
                f"{median(record.times):.0f}" if record.times else "–",
            )
            for each, record in found.items()
        ]
        return [p[_chart(found)], figures(head, rows, self.describe())]


def _chart(found: Records) -> Node:
    figure = new_figure(6, 0.9 + 0.42 * len(found))
    accuracy, speed = figure.subplots(1, 2, sharey=True)
    names = [fill(combination_name(each), 14) for each in found]
    percents = [record.percent for record in found.values()]
    accuracy.bar_label(accuracy.barh(names, percents, color=BLUE), padding=2)
    accuracy.set(xlim=(0, 118), xticks=(0, 50, 100), title=_("Right first time, %"))
    accuracy.invert_yaxis()
    seconds = [median(record.times or [0]) for record in found.values()]
    labels = [f"{each:.0f}" if each else "" for each in seconds]
    speed.bar_label(speed.barh(names, seconds, color=ORANGE), labels, padding=2)
    speed.set(xlim=(0, 1.2 * max(1, *seconds)), title=_("Seconds, median"))
    speed.tick_params(left=False)
    return draw_chart(figure, _("Bars of accuracy and speed. The table gives the figures."))
