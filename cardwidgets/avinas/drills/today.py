"""The day's work on one page: rules that are due, past mistakes, and then the five deals."""

import re
from collections import defaultdict
from contextlib import suppress
from datetime import date, timedelta
from time import time
from urllib.parse import parse_qsl

from htpy import Node, div, p

from cardwidgets.avinas.drills.daily import DailyDeals
from cardwidgets.avinas.drills.disguise import DISGUISES, UNCHANGED, disguised, in_suits
from cardwidgets.avinas.drills.series import Series
from cardwidgets.avinas.rating.grades import Fault, grades
from cardwidgets.avinas.rating.habits import DRILLS_PAGE
from cardwidgets.course.practice import Practice
from cardwidgets.drawing import bar, button, fold, link_button, text_field
from cardwidgets.exercises import Task
from cardwidgets.exercises.tutor import syllabus
from cardwidgets.game import RULESETS, game_of, rule_ids
from cardwidgets.language import Message, _, user_error
from cardwidgets.panel import Event, Panel, Work, current_host, draft_key, timer
from cardwidgets.panel.owner import chosen_rules
from cardwidgets.progress import Journal
from cardwidgets.progress.days import day_of
from cardwidgets.progress.mastery import due_day
from rules.avinas import Match, Stop, coach
from rules.cards import side_of

COUNTING_PAGE = "55-avinas-counting.ipynb"
EXERCISE, MOST_A_DAY = "practice-mistakes", 6
DEALS, ANSWERS = 300, 3000
"""How far back it looks for mistakes."""
_CHOSEN = draft_key("Today", "part")


def today() -> date:
    return date(1970, 1, 1) + timedelta(day_of(time()))


def due_rules(progress: Journal) -> list[str]:
    return [rule for rule in progress.due_rules() if rule in rule_ids()]


def open_today() -> Panel:
    """The first part that has work in it, unless the learner has picked a later one today."""
    host = current_host()
    progress, linked, day = host.learner_journal(), host.parameters, today()
    when, part, pasted = f"{progress.recall(_CHOSEN)}  ".split(" ")[:3]
    skipped = 2 * ("day" in linked)
    if when == str(day):
        skipped, linked = int(part), dict(parse_qsl(pasted)) or linked
    if skipped < 1 and due_rules(progress):
        return _Rules()
    if skipped < 2 and due_mistakes(progress):
        return _Mistakes()
    with suppress(ValueError):  # A friend's day may have begun before ours.
        day = min(date.fromisoformat(linked.get("day", "")), day + timedelta(1))
    rules = linked.get("rules", "")
    return _Deals(day, rules if rules in RULESETS else chosen_rules(progress))


class _Part(Panel):
    """What each of the day's panels has: the way to the others."""

    describe = Message("What is due today, and then the day's five deals.")
    step: int

    def __init__(self, *arguments: object) -> None:
        self._opened, self._counted = today(), (-1, 0, 0)
        super().__init__(*arguments)

    def on_part(self, event: Event) -> None:
        self.progress.remember(_CHOSEN, f"{today()} {event.value}")
        self.holder.reopen()

    def on_return(self, event: Event) -> None:
        """A page that was left open overnight moves on to the new day."""
        if self._opened != today():
            self.holder.reopen()

    def draw(self) -> Node:
        if self._counted[0] != (count := (progress := self.progress).count()):
            self._counted = count, len(due_rules(progress)), len(due_mistakes(progress))
        _count, rules, mistakes = self._counted
        names = {
            0: rules and _("Rules: {n}", n=rules),
            1: mistakes and _("Your mistakes: {n}", n=mistakes),
            2: (rules or mistakes) and _("Five deals"),
        }
        steps = [button(it, "part", at, pressed=at == self.step) for at, it in names.items() if it]
        return [steps and div(style="margin-bottom:0.6rem")[bar(steps)], super().draw()]


class _Rules(_Part, Practice):
    step = 0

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

    _due_elsewhere = draw_settings


class _Deals(_Part, DailyDeals):
    step = 2

    def on_friends(self, event: Event) -> None:
        """For where a link opens nothing, as in Jupyter."""
        if not (found := re.search(r"day=\d{4}-\d\d-\d\d&rules=\w+", event.fields["line"])):
            raise user_error("This line is damaged or cut short. Ask for the whole line.")
        self.on_part(Event(f"{self.step} {found[0]}"))
        self.holder.panel.arriving = True

    def draw_footer(self) -> Node:
        drills = link_button(_("Drills"), DRILLS_PAGE)
        rush = link_button(_("Counting rush"), COUNTING_PAGE)
        line = text_field(_("The line that they shared"), "line", wide=True, action="friends")
        back = self.day != today() and button(_("Back to today"), "part", f"0 day={today()}")
        return [
            super().draw_footer()
            or [p[_("Tomorrow has five new deals. Until then:")], bar(drills, rush)],
            fold(_("Play a friend's deals"), "friends", line, bar(button(_("Open"), "friends"))),
            back and bar(back),
        ]


def due_mistakes(progress: Journal) -> list[tuple[str, Fault, int]]:
    """What is left of today's, each with its id and how often it has come back.

    Those that are being learnt come first, and then the costliest.
    """
    answers, tries = progress.recent(ANSWERS, exercise=EXERCISE), defaultdict(list)
    for each in answers:
        tries[each.context.get("mistake")].append((each.time, each.correct))
    due, today = [], day_of(time())
    for grade in grades(progress, DEALS):
        for place, fault in enumerate(grade.faults):
            own = tries[id := f"{grade.id}/{place}"]
            if due_day([(grade.time, False), *own]) <= today:
                due.append((id, fault, len(own)))
    due.sort(key=lambda each: (not each[2], -each[1].loss))
    return due[: max(0, MOST_A_DAY - sum(day_of(each.time) == today for each in answers))]


class Mistakes(Series):
    """The learner's own, which come back by the rules' schedule, in other suits."""

    exercise = EXERCISE

    def on_set_out(self, event: Event) -> Work[None]:
        if not (due := due_mistakes(self.progress)):
            return self.holder.reopen()
        id, fault, times = due[0]
        played, stopping = fault.played, fault.chosen is None or isinstance(fault.chosen, Stop)
        us = side_of(played.seat)
        pips, rams = ((pair[us], pair[1 - us]) for pair in played.score)
        match = Match(played.deal.ruleset, pips, rams)
        first = (times + fault.step) % len(DISGUISES)
        # The coach draws other layouts for other suits, so it may pass a narrow fault in some.
        for suits in (*DISGUISES[first:], *DISGUISES[:first], UNCHANGED):
            deal = disguised(fault.position, suits, played.seat)
            judging = coach.judge_steps(deal, 0, in_suits(suits, fault.chosen), match)
            if (yield from self.work(_("The coach is thinking."), judging)).is_fault:
                break
        self.arriving = bool(self.board)
        self.set_out(deal, match, stopping, mistake=id)
        self.say("")

    on_next = on_set_out

    def draw(self) -> Node:
        about = _("You went wrong here in one of your deals. The suits may have changed places.")
        return [p(".cs-quiet")[about], super().draw(), not self.board and timer("set_out", 1)]


class _Mistakes(_Part, Mistakes):
    step = 1
