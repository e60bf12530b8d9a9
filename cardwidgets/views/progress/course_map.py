"""Every notebook of the course, by track, with what the learner has done."""

from collections.abc import Callable, Mapping
from itertools import groupby

from htpy import Node, b, div, li, p, section, span, ul

from cardwidgets.drawing.controls import bar, link_button
from cardwidgets.language import _, pgettext
from cardwidgets.progress import journal
from cardwidgets.views.panel import on_return
from cardwidgets.views.progress.course import Lesson, next_lesson, read_course, track_titles
from cardwidgets.views.progress.page import LearnerPanel, link
from cardwidgets.views.progress.papers import latest_paper


class CourseMap(LearnerPanel):
    def __init__(self) -> None:
        self._course = read_course()
        super().__init__()

    def describe(self) -> str:
        return _("Course map")

    def picture(self) -> Node:
        return self._tracks(lambda lesson: None)

    def draw(self) -> Node:
        solved = journal().solved_exercises()
        return [
            on_return("update"),
            bar(self._way_on(solved)),
            self._tracks(lambda lesson: _standing(lesson, solved)),
        ]

    def _way_on(self, solved: Mapping[str, bool]) -> Node:
        if not (lesson := next_lesson(self._course, solved)):
            return bool(self._course) and p[_("You have solved every exercise in the course.")]
        if any(each.solved(solved) for each in self._course):
            text = _("Continue: {lesson}", lesson=lesson.title)
        else:
            text = _("Begin: {lesson}", lesson=lesson.title)
        return link_button(text, lesson.file, primary=True)

    def _tracks(self, standing: Callable[[Lesson], Node]) -> Node:
        return div(".cs-tracks")[
            [
                section[
                    p(role="heading", aria_level=3)[b[track_titles()[track]]],
                    ul[[li[link(lesson), standing(lesson)] for lesson in lessons]],
                ]
                for track, lessons in groupby(self._course, lambda lesson: lesson.track)
            ]
        ]


def _standing(lesson: Lesson, solved: Mapping[str, bool]) -> Node:
    if lesson.test and (paper := latest_paper(lesson.test)) and paper.finished:
        result = _("scored {score} of {total}", score=paper.score, total=paper.length)
        return span(".cs-standing.cs-done")[result]
    done, total = lesson.solved(solved), len(lesson.exercises)
    if done < total or not done:
        return done > 0 and span(".cs-standing")[_("{done} of {total}", done=done, total=total)]
    return span(".cs-standing.cs-done")["✓ ", pgettext("a lesson", "done")]
