"""On the progress page: the rating, its trend, and the habits that cost most."""

from collections.abc import Sequence

from htpy import Node, a, b, div, h2, h3, li, ol, p

from cardwidgets.avinas.rating.grader import Grader
from cardwidgets.avinas.rating.grades import Grade, costly_habits, grades, rated, tell_level
from cardwidgets.avinas.rating.habits import DRILLED, DRILLS_PAGE, HABITS
from cardwidgets.avinas.table.levels import LEVELS
from cardwidgets.course.start.learner_panel import LearnerPanel
from cardwidgets.drawing import bar, button, fold, link_button
from cardwidgets.drawing.charts import Interval, interval_chart, line_chart
from cardwidgets.game import game_of
from cardwidgets.language import Message, _, ngettext
from cardwidgets.panel import Event
from cardwidgets.progress.graded_deals import RATED
from rules.avinas.coach.ratings import FLAWLESS, MARKS, regained

CHARTED, HABITS_NAMED = 150, 3


class Rating(LearnerPanel):
    describe = Message("Your rating at Avinas, and the habits that cost you most.")

    def __init__(self) -> None:
        self._grader, self._leaving = Grader(self), False

    def parts(self) -> list[object]:
        return [self._grader]

    def on_drill(self, event: Event) -> None:
        """It is stored, since a link carries nothing to a page in Jupyter."""
        self.progress.remember(DRILLED, event.value)
        self._leaving = True

    def draw(self) -> Node:
        if self._grader.busy:
            return [p[_("The coach is going through the deal.")], self._grader.draw_timer()]
        play = bar(link_button(_("Play a deal"), game_of("avinas").table_page))
        if not (latest := grades(self.progress)):
            return [p[_("Play Avinas at a table, and your rating will appear here.")], play]
        rating = rated(latest)
        rows = [Interval(LEVELS[id].name(), mark, 0, str(mark)) for id, mark in MARKS.items()]
        rows.append(Interval(b[_("You")], rating.mean, rating.error, str(rating)))
        rows.sort(key=lambda row: -row.value)
        basis = ngettext("It rests on {n} deal.", "It rests on your last {n} deals.", len(latest))
        method = _(
            "The coach weighs each of your decisions by what you could know, so good cards do not "
            "raise the rating. Flawless play rates {flawless}. Two times in three, your true level "
            "is within the ± figure. A decision after a hint does not count, nor does the rest of "
            "a deal after an undo, nor do cards that you have played before. At a shared device, "
            "the seat with your name is graded.",
            flawless=FLAWLESS,
        )
        return [
            h2[_("Your rating at Avinas: {rating}", rating=str(rating))],
            p[basis, " ", tell_level(rating)],
            _draw_trend(grades(self.progress, CHARTED + RATED)),
            h3[_("The habits that cost you most")],
            _draw_habits(latest) or p[_("No kind of mistake has come up twice.")],
            interval_chart(_("Beside the computer levels"), rows, rating.mean),
            fold(_("How the rating is made"), "method", p[method]),
            play,
            self._leaving and a(href=DRILLS_PAGE, data_follow=True, hidden=True),
        ]


def _draw_trend(graded: Sequence[Grade]) -> Node:
    ends = range(1, len(graded) + 1)[-CHARTED:]
    if len(trend := [rated(graded[:end][-RATED:]) for end in ends]) < 2:
        return None
    line = [(at, each.mean) for at, each in enumerate(trend)]
    low = [(at, max(0, each.mean - each.error)) for at, each in enumerate(trend)]
    high = [(at, min(FLAWLESS, each.mean + each.error)) for at, each in enumerate(trend)]
    bottom, last = int(min(value for _at, value in low) // 500 * 500), len(trend) - 1
    return line_chart(
        _("Your rating after each deal"),
        _("From {first} to {last}.", first=str(trend[0]), last=str(trend[-1])),
        line,
        across=(0, last),
        up=(bottom, FLAWLESS),
        x_labels={at: str(last - at) for at in (0, last // 2, last)},
        x_title=_("Deals ago"),
        y_labels={at: str(at) for at in range(bottom, FLAWLESS + 1, 500)},
        band=[*low, *high[::-1]],
    )


def _draw_habits(latest: Sequence[Grade]) -> Node:
    losses, items = [grade.losses for grade in latest], list[Node]()
    for id, faults in list(costly_habits(latest).items())[:HABITS_NAMED]:
        cost = ngettext(
            "{n} time, for about {cost} of your rating.",
            "{n} times, for about {cost} of your rating.",
            len(faults),
            cost=round(regained(losses, sum(fault.cost for fault in faults))),
        )
        lesson = link_button(_("Read the lesson"), HABITS[id].lesson)
        drill = button(_("Drill it"), "drill", id, primary=not items)
        told = b[HABITS[id].name()], div(".cs-quiet")[cost]
        items.append(li(style="margin-bottom:1em")[told, bar(drill, lesson)])
    return items and ol[items]
