"""The Ging trainer: find your combination."""

from random import Random

from htpy import Node, b, div, span

from cardwidgets.drawing import bar, button, checkbox, select
from cardwidgets.exercises import Task
from cardwidgets.exercises.picker import Picker
from cardwidgets.ging.trainer.chart import ONE_HAND, SHOWDOWN, update_charts
from cardwidgets.ging.trainer.deals import Level, deals
from cardwidgets.language import Message, _
from cardwidgets.panel import Draft, Event, draft_key, keep_draft, read_draft
from cardwidgets.play.rush import draw_clock, recall_best
from cardwidgets.progress import Attempt
from cardwidgets.wording import sentences

LEVEL_SETTING, BEST_STREAK = "trainer-level", "trainer-best-streak"
CLOCK_KEY = draft_key("Trainer", "clock")
STREAK_TO_MOVE_UP = 7
SECONDS_TO_ANSWER, SECONDS_A_HAND = 10, 10
_TITLES = {
    Level.PLAIN: Message("One hand"),
    Level.TRICKY: Message("Near misses and doubles"),
    Level.TWO: Message("Two hands: who sweeps?"),
    Level.THREE: Message("Three hands"),
    Level.FOUR: Message("Four-hand showdown"),
}


class Trainer(Picker):
    describe = Message("Endless Ging hands: name the combination, and pick the cards that make it.")

    def __init__(self, rng: Random | None = None) -> None:
        self._rng = rng or Random()
        self.clock = False
        self.best = recall_best(self.progress, BEST_STREAK)
        self._set_level(self.progress.recall(LEVEL_SETTING))
        super().__init__(self.exercise_id, next(self._deals))

    def draft(self) -> Draft:
        level = self.level.value
        return {**super().draft(), "level": level, "streak": self.streak, "clock": self.clock}

    def resume(self) -> None:
        kept, left = self.recall_draft(), self.recall_round()
        if left and kept["level"] == self.level:
            self.streak, self.clock = kept["streak"], kept["clock"]
            self.take_up(left)
            self._timed_before = float(read_draft(self.progress.recall(CLOCK_KEY)).get(left.id, 0))

    def begin(self, task: Task) -> None:
        super().begin(task)
        self._timed_before = self._clock_started = 0.0

    @property
    def _time_used(self) -> float:
        """The clock stands still while it is switched off, or the page is closed."""
        return self._timed_before + (self.round.seconds - self._clock_started) * self.clock

    def _set_level(self, name: str | None) -> None:
        self.level = next((level for level in Level if level == name), Level.PLAIN)
        self.exercise_id = ONE_HAND if self.level.hands == 1 else SHOWDOWN
        self._deals, self.streak = deals(self.level, self._rng), 0

    @property
    def _time_allowed(self) -> int:
        return SECONDS_TO_ANSWER + SECONDS_A_HAND * self.level.hands

    def answered(self, attempt: Attempt) -> None:
        update_charts(self, attempt.exercise)
        self.streak = self.streak + 1 if attempt.clean and attempt.correct else 0
        if self.streak > self.best:
            self.best = self.streak
            self.progress.remember(BEST_STREAK, str(self.best))

    def on_next(self, event: Event) -> None:
        if self.round.solved:
            self.begin(next(self._deals))

    def on_level(self, event: Event) -> None:
        self._set_level(event.value)
        self.progress.remember(LEVEL_SETTING, self.level.value)
        self.begin(next(self._deals))
        self.arriving = False  # The focus stays on the list, which arrow keys are stepping through.

    def on_up(self, event: Event) -> None:
        self.on_level(event)
        self.arriving = True

    def on_clock(self, event: Event) -> None:
        self._timed_before, self._clock_started = self._time_used, self.round.seconds
        self.clock = event.value == "on"

    def on_tick(self, event: Event) -> None:
        # Apart from the draft, or a second tab would be overtaken every second.
        keep_draft(self.progress, CLOCK_KEY, {self.round.id: self._time_used})
        if self._running and self._time_used >= self._time_allowed:
            self.on_reveal(event)
            self.say(sentences(_("Time is up."), self.status))

    @property
    def _running(self) -> bool:
        """The clock is for the first answer: after a miss there is time to think."""
        return self.clock and not self.round.solved and not self.round.tries

    def label(self) -> str:
        return _("Level {number}", number=list(Level).index(self.level) + 1)

    def next_controls(self) -> Node:
        higher = list(Level)[list(Level).index(self.level) + 1 :]
        ready = higher and self.streak >= STREAK_TO_MOVE_UP
        return [
            button(_("Next"), "next", primary=True, focus="heir"),
            button(_("Try the next level"), "up", higher[0]) if ready else None,
        ]

    def draw(self) -> Node:
        levels = {
            level.value: f"{number}. {title()}"
            for number, (level, title) in enumerate(_TITLES.items(), 1)
        }
        return [
            bar(
                select(_("Level"), "level", levels, self.level.value, "level"),
                checkbox(_("Against the clock"), "clock", self.clock, "clock"),
            ),
            div(".cs-meters", data_key="meters")[
                b[_("Streak: {number}", number=self.streak)],
                span[_("Best: {number}", number=self.best)],
                self._running
                and draw_clock(self._time_allowed - self._time_used, self._time_allowed),
            ],
            super().draw(),
        ]
