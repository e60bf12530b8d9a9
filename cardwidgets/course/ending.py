"""The last step of a lesson."""

import json
import re
from pathlib import Path

import htpy as h
from htpy import Node

from cardwidgets.course.catalogue import PRACTICE_PAGE, lesson_after, read_lesson
from cardwidgets.course.last_steps import PLACES, LessonPlace, keep_place, last_place
from cardwidgets.course.standing import MOST_STARS, Standing, mark_as_read
from cardwidgets.course.step_bar import draw_stars
from cardwidgets.drawing.controls import bar, button, link_button
from cardwidgets.errors import UserError
from cardwidgets.exercises.exercise_panel import Exercise
from cardwidgets.language import _, ngettext
from cardwidgets.panel.panel import Event, Panel, Work
from cardwidgets.wording.rulebook import game_name, rulebook

HERE = Path(__file__).parent
MOST_STEPS = 999


class Ending(Panel):
    """Stars, what was learnt and the way on, for the notebook with this name.

    It is there from the start, in sight or not, so it also keeps the lesson's count and step.
    """

    styles = (HERE / "steps.css",)
    scripts = (HERE / "steps.js",)
    mirrors = True

    def __init__(self, lesson: str) -> None:
        found = read_lesson(self.host.lessons / f"{lesson}.ipynb")
        if not found:
            raise UserError(_("There is no lesson called {name} in this folder.", name=lesson))
        self._lesson, self._next = found, lesson_after(found, self.host.lessons)
        self._place = last_place(self.progress, found.name)
        self._look_again()
        super().__init__()

    def _look_again(self) -> None:
        self._standing = Standing([self._lesson], self.progress)

    def describe(self) -> str:
        return _("The end of the lesson: your stars, and what comes next.")

    def overhear(self) -> None:
        before = self._marks()
        self._look_again()
        if self._marks() != before:
            self.refresh()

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
        mark_as_read(self.progress, self._lesson)
        self._look_again()

    def on_retry(self, event: Event) -> Work[None]:
        """Fresh cards, so that a first try is a first try. The page goes to them by itself."""
        missed = self._standing.missed(self._lesson)
        for panel in list(self.host.panels):
            if isinstance(panel, Exercise) and panel.counts_as in missed and panel.tried:
                # As a timer's event, it is passed over in silence by a cell's earlier output.
                another = {"action": "another", "auto": True, "frame": panel.frame}
                yield from self.host.answer(panel, another, ())

    def _marks(self) -> dict[str, str]:
        missed, done = self._standing.missed(self._lesson), self._standing.outcomes
        return {
            each: "open" if each not in done else "missed" if each in missed else "right"
            for each in self._lesson.exercises
        }

    def draw(self) -> Node:
        lesson, standing, marks = self._lesson, self._standing, self._marks()
        done, total = standing.done(lesson), len(lesson.exercises)
        count = _("Exercises: {done} of {total}", done=done, total=total) if total else ""
        news = {
            "learner": self.progress.id,
            "step": self._place.step if self._place else 1,
            "marks": marks,
            "count": count,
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
            h.h3[_("What you have learnt") if complete else _("What this lesson teaches")],
            h.ul[[h.li[each] for each in lesson.learnt]] if lesson.learnt else None,
            [
                h.details[h.summary[rule.title], h.p[rule.statement]]
                for rule in filter(None, map(rulebook().get, lesson.rules))
            ],
        ]

    def _verdict(self) -> str:
        lesson, standing = self._lesson, self._standing
        if skipped := len(lesson.exercises) - standing.done(lesson):
            return ngettext(
                "{n} exercise is still to do.", "{n} exercises are still to do.", skipped
            )
        if missed := len(standing.missed(lesson)):
            return ngettext(
                "{n} exercise took a second try or some help. Get it right for {most} stars.",
                "{n} exercises took a second try or some help. Get them right for {most} stars.",
                missed,
                most=MOST_STARS,
            )
        return _("You got every exercise right.") if lesson.exercises else ""

    def _draw_ways(self) -> Node:
        missed = len(self._standing.missed(self._lesson))
        retry = missed > 0 and button(_("Retry what you missed ({n})", n=missed), "retry")
        if not (after := self._next):
            return bar(link_button(_("Next: practice"), PRACTICE_PAGE, primary=True), retry)
        game = game_name(after.game) if after.game else _("both games")
        text = _("Next in {game}: {lesson}", game=game, lesson=after.title)
        return bar(link_button(text, after.file, primary=True), retry)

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
