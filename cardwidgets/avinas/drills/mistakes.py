"""The learner's own mistakes, which come back by the rules' schedule, in other suits."""

from collections import defaultdict
from time import time

from htpy import Node, p

from cardwidgets.avinas.drills.disguise import DISGUISES, UNCHANGED, disguised, in_suits
from cardwidgets.avinas.drills.series import Series
from cardwidgets.avinas.rating.grades import Fault, grades
from cardwidgets.language import _
from cardwidgets.panel.panel import Event, Work, timer
from cardwidgets.progress import Journal
from cardwidgets.progress.days import day_of
from cardwidgets.progress.mastery import due_day
from rules.avinas import Match, Stop, coach
from rules.cards import side_of

EXERCISE, MOST_A_DAY = "practice-mistakes", 6
DEALS, ANSWERS = 300, 3000
"""How far back it looks."""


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
