"""The day's work on one page: rules that are due, past mistakes, and then the five deals."""

from contextlib import suppress
from datetime import date, timedelta
from functools import cached_property
from time import time

from htpy import Node, p

from cardwidgets.avinas.drills.daily import DailyDeals
from cardwidgets.avinas.drills.mistakes import Mistakes, due_mistakes
from cardwidgets.avinas.rating.habits import DRILLS_PAGE
from cardwidgets.course.practice import Practice
from cardwidgets.drawing.controls import bar, button, link_button
from cardwidgets.exercises import Task
from cardwidgets.exercises.tutor import syllabus
from cardwidgets.game import RULESETS, game_of, rule_ids
from cardwidgets.language import Message, _
from cardwidgets.panel.drafts import draft_key
from cardwidgets.panel.host import current_host
from cardwidgets.panel.owner import chosen_rules
from cardwidgets.panel.panel import Event, Panel
from cardwidgets.progress import Journal
from cardwidgets.progress.days import day_of

COUNTING_PAGE = "55-avinas-counting.ipynb"
_CHOSEN = draft_key("Today", "part")
"""Those of every step, since a page takes them from the step that it opens on."""
_ABOUT = Message("What is due today, and then the day's five deals.")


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


class _Steps:
    """A part of each of the day's panels: the way to the others."""

    def __init__(self, panel: Panel, step: int) -> None:
        self._panel, self.step, self._opened = panel, step, today()
        self._counted = -1, 0, 0

    def on_part(self, event: Event) -> None:
        self._panel.progress.remember(_CHOSEN, f"{today()} {event.value}")
        self._panel.holder.reopen()

    def on_return(self, event: Event) -> None:
        """A page that was left open overnight moves on to the new day."""
        if self._opened != today():
            self._panel.holder.reopen()

    def draw(self) -> Node:
        progress = self._panel.progress
        if self._counted[0] != progress.count():
            self._counted = progress.count(), len(due_rules(progress)), len(due_mistakes(progress))
        _count, rules, mistakes = self._counted
        names = {
            0: rules and _("Rules: {n}", n=rules),
            1: mistakes and _("Your mistakes: {n}", n=mistakes),
            2: (rules or mistakes) and _("Five deals"),
        }
        steps = [button(it, "part", at, pressed=at == self.step) for at, it in names.items() if it]
        return steps and bar(steps)


class _Rules(Practice):
    describe = _ABOUT
    steps = cached_property(lambda self: _Steps(self, 0))

    def parts(self) -> list[object]:
        return [self.steps]

    def _next_task(self) -> Task:
        for rule in due_rules(self.progress)[:1]:
            game = game_of(rule).id
            rules = next(it for it in (self.owner.rules, *RULESETS) if rule in syllabus(game, it))
            self._set(game, rules, rule)
        return super()._next_task()

    def on_next(self, event: Event) -> None:
        return super().on_next(event) if due_rules(self.progress) else self.holder.reopen()

    def draw_settings(self) -> Node:
        steps: Node = self.steps.draw()
        return steps

    def _due_elsewhere(self) -> Node:
        return None


class _Mistakes(Mistakes):
    describe = _ABOUT
    steps = cached_property(lambda self: _Steps(self, 1))

    def parts(self) -> list[object]:
        return [self.steps, *super().parts()]

    def draw(self) -> Node:
        return [self.steps.draw(), super().draw()]


class _Deals(DailyDeals):
    describe = _ABOUT
    steps = cached_property(lambda self: _Steps(self, 2))

    def parts(self) -> list[object]:
        return [self.steps, *super().parts()]

    def draw(self) -> Node:
        return [self.steps.draw(), super().draw()]

    def draw_footer(self) -> Node:
        more = bar(
            link_button(_("Drills"), DRILLS_PAGE), link_button(_("Counting rush"), COUNTING_PAGE)
        )
        return super().draw_footer() or [p[_("Tomorrow has five new deals. Until then:")], more]
