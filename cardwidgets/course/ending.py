"""The last step of a lesson."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import quote

import htpy as h
from htpy import Node

from cardwidgets.course.catalogue import (
    OWN,
    PRACTICE_PAGE,
    Lesson,
    neighbours,
    read_course,
    read_lesson,
)
from cardwidgets.course.last_steps import PLACES, LessonPlace, keep_place, last_place
from cardwidgets.course.standing import MOST_STARS, Standing, is_long, next_chance
from cardwidgets.course.start.learner_panel import LearnerPanel
from cardwidgets.course.step_bar import draw_stars
from cardwidgets.drawing import bar, button, link_button
from cardwidgets.game import games
from cardwidgets.language import Message, _, ngettext, user_error
from cardwidgets.panel import ANSWERED, START_PAGE, Event, Work
from cardwidgets.wording import sentences
from cardwidgets.wording.rulebook import game_name, rulebook

MOST_STEPS = 999


class Ending(LearnerPanel):
    """Stars, what was learnt and the way on, for the notebook that it is in, or one that is named.

    It is there from the start, in sight or not, so it also keeps the lesson's count and step.
    """

    scripts = (Path(__file__).with_name("steps.js"),)
    shows_owner = True
    describe = Message("The end of the lesson: your stars, and what comes next.")

    def __init__(self, lesson: str = "") -> None:
        folder, language = self.host.lessons, self.host.language
        self._lesson = found = self._find(lesson)
        # A teacher's lesson may lie beside the languages' folders.
        self._course = f"{language}/" if (folder / language / START_PAGE).exists() else ""
        self._before, self._next = neighbours(found, folder, self.owner.rules)
        self._place = last_place(self.progress, found.name)
        self.catch_up()

    def _find(self, name: str) -> Lesson:
        folder, here = self.host.lessons, self.host.page
        if found := read_lesson(folder / f"{name or here}.ipynb", any_notebook=True):
            course = () if name or found.path == OWN else read_course(folder)
            return next((it for it in course if here.startswith(f"{it.name}-")), found)  # A copy's.
        if name:
            raise user_error("There is no lesson called {name} in this folder.", name=name)
        # Some editors do not tell a kernel its notebook's name, and none tells it of a new name.
        ids = {holder.panel.counts_as for holder in self.host.holders} - {""}
        alike = (it for it in read_course(folder) if ids.intersection(it.exercises))
        return next(alike, Lesson("", "", exercises=tuple(sorted(ids)), path=OWN))

    def catch_up(self) -> None:
        self._standing = Standing([self._lesson], self.progress)
        self._chances = {
            each: next_chance(self.progress, last)
            for each in self._standing.missed(self._lesson)
            for last in self.progress.recent(1, exercise=each)
        }

    def _tried(self, chance: str = "now") -> list[str]:
        """The exercises that have been tried, and have that next chance to earn their share."""
        return [each for each, when in self._chances.items() if when == chance]

    def _skipped(self) -> list[str]:
        return [each for each in self._standing.missed(self._lesson) if each not in self._chances]

    def topics(self) -> Iterable[str]:
        return (ANSWERED,)

    def on_place(self, event: Event) -> None:
        step, steps = (
            int(text) if re.fullmatch("[0-9]{1,3}", text) else 0
            for text in (event.value, event.fields.get("steps", ""))
        )
        if 0 < step <= steps:
            self._place = LessonPlace(self._lesson.name, step, steps)
            keep_place(self.progress, self._place)
            if self.host.room:
                self.host.room.wake(PLACES)

    def on_seen(self, event: Event) -> None:
        """This is how a lesson with no exercise is finished."""
        self.progress.remember(f"read.{self._lesson.name}", "yes")
        self.catch_up()

    def on_retry(self, event: Event) -> Work[None]:
        """Each panel sets its question afresh. The page goes to them by itself."""
        missed = self._tried()
        for holder in list(self.host.holders):
            if holder.panel.counts_as in missed:
                # As a timer's event, it is passed over in silence by a cell's earlier output.
                afresh = {"action": "afresh", "auto": True, "frame": holder.frame}
                yield from self.host.answer(holder, afresh, ())

    def draw(self) -> Node:
        lesson, standing = self._lesson, self._standing
        missed, outcomes = standing.missed(lesson), standing.outcomes
        marks = {
            each: "open" if each not in outcomes else "missed" if each in missed else "right"
            for each in lesson.exercises
        }
        done, total = standing.done(lesson), len(lesson.exercises)
        count = _("Exercises: {done} of {total}", done=done, total=total) if total else ""
        news = {
            "learner": self.progress.id,
            "step": self._place.step if self._place else 1,
            "marks": marks,
            "count": count,
            "routes": {"retry": self._tried(), "skipped": self._skipped()},
        }
        complete = done == total
        return h.cs_ending(data_news=json.dumps(news))[
            self._draw_controls(),
            total > 0 and _draw_count(count, done, marks),
            h.div(".cs-prize")[
                draw_stars(standing.stars(lesson)),
                h.h2[_("Lesson complete") if complete else _("The end of the lesson")],
                h.p[self._verdict()],
            ],
            self._draw_ways(),
            bool(lesson.learnt or lesson.rules)
            and h.h3[_("What you have learnt") if complete else _("What this lesson teaches")],
            h.ul[[h.li[each] for each in lesson.learnt]] if lesson.learnt else None,
            [
                h.details[h.summary[rule.title], h.p[rule.statement]]
                for rule in filter(None, map(rulebook().get, lesson.rules))
            ],
        ]

    def _verdict(self) -> str:
        lesson, standing = self._lesson, self._standing
        if left := len(lesson.exercises) - standing.done(lesson):
            return ngettext("{n} exercise is still to do.", "{n} exercises are still to do.", left)
        if not standing.missed(lesson):
            return _("You got every exercise right.") if lesson.exercises else ""
        now, later, never = map(self._tried, ("now", "another day", "never"))
        if now and all(map(is_long, now)):
            return _(
                "Some questions took a second try or some help. "
                "Play it through again without either for {most} stars.",
                most=MOST_STARS,
            )
        helped = ngettext(
            "{n} exercise took a second try or some help.",
            "{n} exercises took a second try or some help.",
            len(now + later + never),
        )
        if never:
            return sentences(helped, _("A function whose solution you saw earns no stars."))
        return sentences(
            helped,
            _("A retry that is right first time, with no help, wins the stars back."),
            _("The same position counts again only on another day.") if later else None,
        )

    def _draw_ways(self) -> Node:
        missed, skipped = len(self._tried()), len(self._skipped())
        retry = [
            missed > 0 and button(_("Retry what you missed ({n})", n=missed), "retry"),
            skipped > 0 and button(_("Go to what is still to do ({n})", n=skipped), "skipped"),
        ]
        before, after = self._before, self._next
        if self._lesson.path == OWN:
            ways = [(f"← {before.title}", quote(before.file))] if before else []
            ways += [(_("Course map"), self._course + START_PAGE)]
            ways += [(_("Next: {lesson}", lesson=after.title), quote(after.file))] if after else []
            return bar([link_button(*way, primary=way is ways[-1]) for way in ways], retry)
        if not after:
            return bar(link_button(_("Next: practice"), PRACTICE_PAGE, primary=True), retry)
        game = game_name(after.game) if after.game else _("both games")
        text = _("Next in {game}: {lesson}", game=game, lesson=after.title)
        # Where a game's basic rules end, the way on depends on the rules.
        parting = self._lesson.path in games() and after.path != self._lesson.path
        onward = bar(link_button(text, after.file, primary=True), retry)
        return [parting and self.draw_rules_choice(), onward]

    def _draw_controls(self) -> Node:
        """For the script to report through."""
        unread = not self._lesson.exercises and not self._standing.finished(self._lesson)
        return h.div(hidden=True)[
            [
                h.input(type="range", name=name, min=1, max=MOST_STEPS, data_action="place")
                for name in ("step", "steps")
            ],
            unread and h.input(type="checkbox", name="seen", data_action="seen"),
        ]


def _draw_count(count: str, done: int, marks: dict[str, str]) -> Node:
    """In JupyterLab, which has no bar of steps, it stays in the corner of the notebook."""
    return h.div(".cs-count")[
        count,
        h.div(
            ".cs-segments",
            role="progressbar",
            aria_label=_("Progress in this lesson"),
            aria_valuenow=done,
            aria_valuemax=len(marks),
        )[[h.i(data_mark=mark) for mark in marks.values()]],
    ]
