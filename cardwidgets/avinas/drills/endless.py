"""Endless decisions with hidden cards, by theme and at the learner's level."""

from itertools import takewhile
from random import Random

from htpy import Node, b, div, p, span

from cardwidgets.avinas.drills.search import LEVELS, find_drill
from cardwidgets.avinas.drills.series import Series
from cardwidgets.avinas.rating.grader import for_a_while
from cardwidgets.avinas.rating.grades import costly_habits, grades
from cardwidgets.avinas.rating.habits import DRILLED, HABITS
from cardwidgets.avinas.table.move_text import position_text
from cardwidgets.drawing import bar, link_button, select
from cardwidgets.language import Message, _
from cardwidgets.panel import Draft, Event, Work, timer
from cardwidgets.wording.rulebook import ruleset_name
from rules.avinas import Match, record
from rules.avinas.coach.ratings import MARKS, rating_of
from rules.avinas.ruleset import RULESETS
from rules.steps import Steps

RIGHT_TO_RISE, WRONG_TO_FALL = 3, 2
THEME_RULES = {"calls": "traditional", "face-down": "basic"}
"""Under the other rules there are no calls, and the way up of a lead all but never matters."""


class Drills(Series):
    """The next position is looked for, a little at a time, while the learner thinks."""

    describe = Message("Endless decisions with hidden cards, by theme and at your level.")
    exercise = "practice-play"

    def __init__(self) -> None:
        super().__init__()
        kept, graded = self.recall_draft(watch=False), grades(self.progress)
        rating = rating_of(each.losses for each in graded).mean if graded else 0
        self._first_level = sum(rating >= MARKS[each] for each in ("forgetful", "thumb"))
        self._costliest = next(iter(costly_habits(graded)), "")
        # A theme that was picked by hand stands until another habit becomes the costliest.
        usual = kept["theme"] if kept.get("costliest") == self._costliest else self._costliest
        self._set_theme(self.progress.recall(DRILLED) or self.host.parameters.get("theme", usual))
        self.progress.forget(DRILLED)
        if (kept.get("theme"), kept.get("rules")) == (self.theme, self._rules):
            self._ahead: list[str] = kept["ahead"]
        self._take_next()

    def _set_theme(self, theme: str) -> None:
        self.theme, self.board = theme if theme in HABITS else "", None
        self._rules = THEME_RULES.get(theme, self.owner.rules)
        self._ahead = []
        self._search: Steps[None] | None = None

    def _standing(self) -> tuple[int, int]:
        """The level, and the streak of right answers."""
        latest = self.progress.recent(99, exercise=self.exercise)
        level = latest[0].context.get("level") if latest else self._first_level
        run = [it.correct for it in takewhile(lambda it: it.context.get("level") == level, latest)]
        rises = run[:RIGHT_TO_RISE] == [True] * RIGHT_TO_RISE
        falls = run[:WRONG_TO_FALL] == [False] * WRONG_TO_FALL
        now = level + rises - falls if isinstance(level, int) else self._first_level
        return max(0, min(now, LEVELS[-1])), len(list(takewhile(lambda x: x.correct, latest)))

    def _take_next(self) -> None:
        self.board, self.level = None, self._standing()[0]
        if self._ahead:
            (deal,) = record.loads(self._ahead.pop(0)).deals
            self.set_out(deal, Match(deal.ruleset), False, level=self.level)

    def draft(self) -> Draft:
        shown = [self.uncounted] if self.board and self.uncounted else []
        about = {"theme": self.theme, "rules": self._rules, "costliest": self._costliest}
        return {**about, "ahead": [*shown, *self._ahead]}

    def _searching(self) -> Steps[None]:
        deal = yield from find_drill(RULESETS[self._rules], self.theme, self.level, Random())
        self._ahead.append(position_text(deal))

    def on_search(self, event: Event) -> Work[None]:
        self._search = self._search or self._searching()
        if (yield from for_a_while(self._search, 1 if self.board else 4)):
            self._search = None
            if not self.board:
                self._take_next()

    def on_next(self, event: Event) -> None:
        self._take_next()
        self.arriving = True
        self.say("")

    def on_return(self, event: Event) -> None:
        if self.progress.recall(DRILLED):
            self.holder.reopen()

    def on_theme(self, event: Event) -> None:
        self._set_theme(event.value)
        self.say("")

    def draw(self) -> Node:
        meters = div(".cs-meters", data_key="meters")[
            b[_("Streak: {number}", number=self._standing()[1])],
            span[_("Level {number}", number=self.level + 1)],
        ]
        themes = {"": _("Every theme")} | {id: habit.name() for id, habit in HABITS.items()}
        theme = bar(select(_("A habit to cure"), "theme", themes, self.theme, "theme"))
        rules = ruleset_name(self._rules)
        other = (
            self._rules != self.owner.rules
            and p[_("This habit is drilled under other rules than yours: {rules}.", rules=rules)]
        )
        return [theme, other, meters, super().draw(), not self._ahead and timer("search", 1)]

    def draw_footer(self) -> Node:
        lesson = self.theme and bar(link_button(_("Read the lesson"), HABITS[self.theme].lesson))
        return [super().draw_footer(), lesson]
