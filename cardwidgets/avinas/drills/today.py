"""The day's work on one page: rules that are due, past mistakes, and then the five deals."""

from contextlib import suppress
from datetime import date, timedelta
from time import time

from htpy import Node, p

from cardwidgets.avinas.drills.daily import DailyDeals
from cardwidgets.avinas.drills.mistakes import Mistakes, due_mistakes
from cardwidgets.avinas.drills.series import Series
from cardwidgets.avinas.rating.habits import DRILLS_PAGE
from cardwidgets.course.practice import Practice
from cardwidgets.drawing.controls import bar, button, link_button
from cardwidgets.exercises import Task
from cardwidgets.exercises.tutor import syllabus
from cardwidgets.game import RULESETS, game_of, rule_ids
from cardwidgets.language import Message, _
from cardwidgets.panel.assets import styles_of
from cardwidgets.panel.drafts import draft_key
from cardwidgets.panel.host import current_host
from cardwidgets.panel.owner import chosen_rules
from cardwidgets.panel.panel import Event, Panel
from cardwidgets.progress import Journal
from cardwidgets.progress.days import day_of

COUNTING_PAGE = "55-avinas-counting.ipynb"
_CHOSEN = draft_key("Today", "part")


def today() -> date:
    return date(1970, 1, 1) + timedelta(day_of(time()))


def due_rules(progress: Journal) -> list[str]:
    return [rule for rule in progress.due_rules() if rule in rule_ids()]


def open_today() -> Panel:
    """The first part that has work in it, unless the learner has picked a later one today."""
    host = current_host()
    progress, linked, day = host.learner_journal(), host.parameters, today()
    chosen, rules = progress.recall(_CHOSEN), linked.get("rules", "")
    with suppress(ValueError):  # A friend's day may have begun before ours.
        day = min(date.fromisoformat(linked.get("day", "")), day + timedelta(1))
    skipped = ([f"{today()} {part}" for part in range(3)] + [chosen]).index(chosen)
    skipped = skipped if skipped < 3 else 2 * ("day" in linked)
    if skipped < 1 and due_rules(progress):
        return _Rules()
    if skipped < 2 and due_mistakes(progress):
        return _Mistakes()
    return _Deals(day, rules if rules in RULESETS else chosen_rules(progress))


class _Part(Panel):
    """It stands before a panel among a class's bases, and draws the way to the other parts."""

    # A page takes its styles from the part that it opens on.
    styles = (*styles_of(Practice), *Series.styles)
    describe = Message("What is due today, and then the day's five deals.")
    part: int
    _drawn_on: date | None = None
    _counted: tuple[int, int, int] | None = None

    def picture(self) -> Node:
        return p[self.describe()]

    def on_part(self, event: Event) -> None:
        self.progress.remember(_CHOSEN, f"{today()} {event.value}")
        self.holder.reopen()

    def on_return(self, event: Event) -> None:
        """A page that was left open overnight moves on to the new day."""
        if self._drawn_on != today():
            self.holder.reopen()

    def draw(self) -> Node:
        progress, self._drawn_on = self.progress, self._drawn_on or today()
        if not self._counted or self._counted[0] != progress.count():
            self._counted = progress.count(), len(due_rules(progress)), len(due_mistakes(progress))
        _count, rules, mistakes = self._counted
        parts = {
            0: rules and _("Rules: {n}", n=rules),
            1: mistakes and _("Your mistakes: {n}", n=mistakes),
            2: (rules or mistakes) and _("Five deals"),
        }
        steps = [button(it, "part", at, pressed=at == self.part) for at, it in parts.items() if it]
        return [bar(steps), super().draw()]


class _Rules(_Part, Practice):
    part = 0

    def _next_task(self) -> Task:
        for rule in due_rules(self.progress)[:1]:
            game = game_of(rule).id
            rules = next(it for it in (self.owner.rules, *RULESETS) if rule in syllabus(game, it))
            self._set(game, rules, rule)
        return super()._next_task()

    def on_next(self, event: Event) -> None:
        return super().on_next(event) if due_rules(self.progress) else self.holder.reopen()

    def draw_settings(self) -> Node:
        return None

    def _due_elsewhere(self) -> Node:
        return None


class _Mistakes(_Part, Mistakes):
    part = 1


class _Deals(_Part, DailyDeals):
    part = 2

    def draw_footer(self) -> Node:
        more = bar(
            link_button(_("Drills"), DRILLS_PAGE), link_button(_("Counting rush"), COUNTING_PAGE)
        )
        return super().draw_footer() or [p[_("Tomorrow has five new deals. Until then:")], more]
