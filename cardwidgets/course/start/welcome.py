"""The strip at the top of the start page, which welcomes a learner or welcomes them back."""

import json
from datetime import datetime

from htpy import Node, a, b, div, p, span

from cardwidgets.course.catalogue import FIRST_CARD, TODAY_PAGE, read_course
from cardwidgets.course.standing import Standing
from cardwidgets.course.start.learner_panel import LearnerPanel
from cardwidgets.drawing import bar, button, link_button
from cardwidgets.game import games
from cardwidgets.language import LANGUAGES, Message, _, ngettext, own_name
from cardwidgets.panel import START_PAGE, Event, Panel, timer
from cardwidgets.progress import Export, Work, browser_copy
from cardwidgets.progress.people import LAST_LANGUAGE
from cardwidgets.wording.rulebook import GRADED

# Inline, since the stored picture must look the same in a notebook that has not been run.
_ROUTE = (
    "flex:1 1 0;padding:10px 14px;border-radius:12px;background-color:#1a7a4a;"
    "color:#fff;line-height:1.25;text-decoration:none"
)


class Welcome(LearnerPanel):
    """The ten-minute routes or the way back, the languages, and any warning about saving."""

    works_as_picture = True
    describe = Message("Languages, and where you left off")

    def __init__(self) -> None:
        self._earlier = [EarlierAnswers(self)] if self.host.ephemeral else []
        if self.host.language != (self.progress.recall(LAST_LANGUAGE) or LANGUAGES[0]):
            self.progress.remember(LAST_LANGUAGE, self.host.language)
        self.catch_up()

    def catch_up(self) -> None:
        self._standing = Standing(read_course(self.host.lessons), self.progress)
        self._plays = len(self.progress.recent(3, GRADED)) == 3
        """Whoever has a few whole deals behind them has come back for the day's."""
        self._has_learnt = self.progress.count() > len(self.progress.attempts(FIRST_CARD))

    def parts(self) -> list["EarlierAnswers"]:
        return self._earlier

    def picture(self) -> Node:
        return [_draw_routes(), p(style="margin:6px 0 0")[self._other_languages()]]

    def draw(self) -> Node:
        forgetful = self.host.ephemeral and _(
            "This site forgets everything after a few idle minutes. This browser keeps a copy of "
            "your answers, without your name, quizzes or code. To be sure, download your progress "
            "at the foot of this page."
        )
        text = _("Today: what is due, and five deals")
        there = any(each.file == TODAY_PAGE for each in self._standing.course)
        ways = [
            self._continue() or _draw_routes(),
            there and self._has_learnt and link_button(text, TODAY_PAGE, primary=self._plays),
        ]
        name, notice = self.owner.name, self.progress.notice
        return div(".cs-welcome")[
            [each.draw() for each in self._earlier],
            ways[::-1] if self._plays else ways,
            div(".cs-strip")[
                name and div[_("Learning now: {name}", name=name)],
                self._other_languages(),
            ],
            [p(".cs-note", role="alert")[each] for each in (forgetful, notice) if each],
        ]

    def _continue(self) -> Node:
        standing = self._standing
        if not standing.begun or not (lesson := standing.next_lesson):
            return None
        text = _("Continue: {lesson}", lesson=lesson.title)
        return link_button(text, lesson.file, primary=not self._plays)

    def _other_languages(self) -> Node:
        return [
            [a(href=page, lang=code, hreflang=code)[own_name(code)], " "]
            for code in LANGUAGES
            if code != self.host.language
            and (self.host.lessons / (page := f"../{code}/{START_PAGE}")).exists()
        ]


def _draw_routes() -> Node:
    routes = [
        a(".cs-route", href=game.first_page, style=_ROUTE)[
            b(style="display:block;font-size:1.25em")[game.name(), " →"],
            " ",
            span(style="font-size:0.9em")[game.invitation()],
        ]
        for game in games().values()
        if game.first_page
    ]
    return div(style="display:flex;gap:8px;max-width:800px")[routes]


class EarlierAnswers:
    """The offer to bring back the answers that the browser has kept from an earlier launch."""

    def __init__(self, panel: Panel) -> None:
        self._panel = panel
        self._found: dict[str, Work] | None = None

    def draw(self) -> Node:
        if self._found is None:
            return timer("copies", 0)  # Jupyter's carrier.js sends them with this event.
        latest_first = sorted(self._found.items(), key=lambda each: -each[1].attempts[-1].time)
        return [_draw_offer(key, work) for key, work in latest_first]

    def on_copies(self, event: Event) -> None:
        self._found = browser_copy.earlier(self._panel.progress, json.loads(event.value or "{}"))

    def on_bring(self, event: Event) -> None:
        progress = self._panel.progress
        if work := (self._found or {}).get(event.value):
            # Unless it is another's here, the id is kept, so that their own file still fits.
            if progress.find(work.learner.id):
                work = work._replace(learner=progress.learner)
            progress.import_export(Export((work,)), into=progress.id)
            self.on_discard(event)
            self._panel.say(_("Your answers are back."), "right")
            self._panel.catch_up()
            self._panel.holder.reopen_neighbours()

    def on_discard(self, event: Event) -> None:
        if (self._found or {}).pop(event.value, None):
            browser_copy.discard(self._panel.progress, [event.value])


def _draw_offer(key: str, work: Work) -> Node:
    text = ngettext(
        "This browser has kept {n} answer from a visit on {day}.",
        "This browser has kept {n} answers from a visit on {day}.",
        sum(each.rule != GRADED for each in work.attempts),
        day=f"{datetime.fromtimestamp(work.attempts[-1].time):%Y-%m-%d}",
    )
    return div(".cs-note", data_key=key, style="margin-bottom:12px;padding-bottom:8px")[
        p[text],
        bar(
            button(_("They are mine: bring them back"), "bring", key, primary=True),
            button(_("Delete them from this browser"), "discard", key),
        ),
    ]
