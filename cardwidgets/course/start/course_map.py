"""The course as paths of lessons with their stars, and doors to everything else."""

from collections.abc import Sequence
from itertools import groupby
from urllib.parse import quote

import htpy as h
from htpy import Node
from markupsafe import Markup

from cardwidgets.course import catalogue as pages
from cardwidgets.course.catalogue import Lesson, read_course, road
from cardwidgets.course.standing import MOST_STARS, Standing
from cardwidgets.course.start.learner_panel import LearnerPanel, link, way_to_practice
from cardwidgets.course.step_bar import draw_stars
from cardwidgets.drawing import link_button
from cardwidgets.drawing.cache import remembered
from cardwidgets.game import games
from cardwidgets.language import Message, _, pgettext
from cardwidgets.panel import Event, timer
from cardwidgets.wording.rulebook import game_name

# As text, since the site's start waits for forty of them.
_STOP = Markup(
    '<span class="cs-stop" aria-hidden="true">{}</span>'
    '<span class="cs-stop-name">{}<small>{}</small></span>'
)


def _in_the_doorway(lesson: Lesson) -> bool:
    tables = (game.table_page for game in games().values())
    shared = (pages.PRACTICE_PAGE, pages.PUZZLE_PAGE, pages.TEACHER_PAGE, pages.QUIZ_PAGE)
    return lesson.file in (*tables, pages.FRIENDS_PAGE, *shared)


def _paths(game: str = "") -> dict[str, str]:
    return {
        **{game.id: game.name() for game in games().values()},
        pages.OWN: _("Your class's own lessons"),
        pages.TRADITIONAL: _("The traditional game"),
        pages.STRATEGY_PATH: _("Play {game} well", game=game_name(game or next(iter(games())))),
        pages.ODDS: _("The odds"),
        pages.PYTHON: _("Write it in Python"),
    }


def _doors() -> dict[tuple[str, ...], str]:
    return {
        (pages.PLAY, pages.LOOK_UP): pgettext("a track of the course", "Play"),
        (pages.PRACTISE,): pgettext("a track of the course", "Practise"),
        (pages.TEACH,): pgettext("a track of the course", "Teach"),
    }


class CourseMap(LearnerPanel):
    describe = Message("Course map")

    def __init__(self) -> None:
        self._course = read_course(self.host.lessons)
        if self.host.is_pupil:
            self._course = tuple(x for x in self._course if not x.for_teachers)
        self._standing = Standing(self._course, self.progress)
        self._due: set[str] | None = None if self._standing.outcomes else set()

    def on_due(self, event: Event) -> None:
        """Sent by a timer, so that working out the schedule does not hold up the page."""
        self._due = set(self.progress.due_rules())

    def _on(self, *paths: str) -> list[Lesson]:
        return [lesson for path in paths for lesson in self._course if lesson.path == path]

    def picture(self) -> Node:
        paths = [
            h.div(style="flex:1 1 16rem")[
                h.b[_paths()[path]], h.ol[[h.li[link(lesson)] for lesson in self._on(path)]]
            ]
            for path in games()
        ]
        doors = [[link(each), " · "] for each in self._course if _in_the_doorway(each)]
        return [
            h.div(style="display:flex;flex-wrap:wrap;gap:0 2rem")[paths],
            h.p[doors, _("Your stars show here once the page is running.")],
        ]

    def draw(self) -> Node:
        roads = [road(self._course, game, self.owner.rules) for game in games()]
        behind_doors = [path for paths in _doors() for path in paths]
        further: dict[str, list[Lesson]] = {}
        for each in self._course:
            if each.path not in (pages.OWN, *behind_doors) and not any(each in r for r in roads):
                further.setdefault(each.ruleset or each.path, []).append(each)
        own = self._on(pages.OWN)
        return h.div(".cs-map")[
            self._draw_the_end(),
            self._draw_path(pages.OWN, own, own),
            self.draw_rules_choice(),
            h.div(".cs-paths")[map(self._draw_road, roads)],
            h.div(".cs-paths")[[self._draw_path(path, it, it) for path, it in further.items()]],
            h.div(".cs-doors")[[self._draw_door(*door) for door in _doors().items()]],
            self._due is None and timer("due", 0),
        ]

    def _draw_the_end(self) -> Node:
        if self._standing.next_lesson or not self._standing.begun:
            return None
        missed = _("You have been through the course. Go back for the stars that you missed.")
        complete = _("You have finished the course, with every star.")
        return h.p[complete if self._standing.has_every_star else missed]

    def _draw_road(self, stops: Sequence[Lesson]) -> Node:
        stages = [
            [link_button(each.title, each.file, primary=True) for each in lessons]
            if path == pages.PLAY
            else self._draw_path(path, list(lessons), stops)
            for path, lessons in groupby(stops, lambda each: each.path)
        ]
        return h.div(".cs-road")[stages] if stages else None

    def _draw_path(self, path: str, lessons: Sequence[Lesson], whole: Sequence[Lesson]) -> Node:
        """`lessons` are a stretch of the `whole`, in which they are numbered."""
        if not lessons:
            return None
        standing, won = self._standing, sum(map(self._standing.stars, lessons))
        most = MOST_STARS * len(lessons)
        stars = _("Stars: {won} of {most}", won=won, most=most)
        head = [
            h.span(role="heading", aria_level=3)[_paths(lessons[0].game).get(path, path)],
            h.span(".cs-tally", role="img", aria_label=stars)[h.b["★"], f" {won} / {most}"],
        ]
        following, first = standing.next_of(whole), whole.index(lessons[0]) + 1
        stops = [
            _stop(n, it, *standing.won(it), is_next=it is following, due=self._rules_due([it]) > 0)
            for n, it in enumerate(lessons, first)
        ]
        body = [h.ol[stops], way_to_practice(due := self._rules_due(lessons))]
        if path in (pages.OWN, *games()):
            return h.section(".cs-path", data_key=path)[h.div(".cs-path-head")[head], body]
        is_open = (following if first > 1 else standing.next_lesson) in lessons
        return h.details(".cs-path", data_key=path, open=is_open)[
            h.summary(".cs-path-head")[head, due > 0 and _due_badge()], body
        ]

    def _rules_due(self, lessons: Sequence[Lesson]) -> int:
        return len({rule for lesson in lessons for rule in lesson.rules} & (self._due or set()))

    def _draw_door(self, paths: tuple[str, ...], title: str) -> Node:
        if self.host.is_pupil and paths == (pages.TEACH,):
            title = _("For pupils")
        if not (behind := self._on(*paths)):
            return None
        rest = [h.li[link(it), self._draw_score(it)] for it in behind if not _in_the_doorway(it)]
        return h.section(".cs-door", data_key=paths[0])[
            h.div(role="heading", aria_level=3)[title],
            [link_button(it.title, it.file) for it in behind if _in_the_doorway(it)],
            h.details[h.summary[_("More ({n})", n=len(rest))], h.ul[rest]] if rest else None,
        ]

    def _draw_score(self, lesson: Lesson) -> Node:
        if not (paper := self._standing.results.get(lesson.test)):
            return None
        return h.small[" ", _("scored {score} of {total}", score=paper.score, total=paper.length)]


@remembered
def _stop(
    number: int, lesson: Lesson, done: int, stars: int, finished: bool, *, is_next: bool, due: bool
) -> Node:
    total = len(lesson.exercises)
    notes = [
        is_next and h.span(".cs-standing")[pgettext("a lesson on the map", "Up next")],
        0 < done < total and h.span[_("{done} of {total}", done=done, total=total)],
        due and _due_badge(),
    ]
    name = _STOP.format(number, lesson.title, h.fragment[notes] if any(notes) else "")
    return h.li(class_=[finished and "cs-done", is_next and "cs-next"])[
        h.a(href=quote(lesson.file), aria_current=is_next and "step")[name, draw_stars(stars)]
    ]


def _due_badge() -> Node:
    return h.span(".cs-due")[pgettext("a lesson on the map", "Due for review")]
