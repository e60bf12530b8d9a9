"""Each pupil's step and answers as they come, who is stuck, and the commonest mistaken rule."""

from collections import Counter
from collections.abc import Iterable, Mapping
from random import Random

import htpy as h
from htpy import Node
from markupsafe import Markup

from cardwidgets.classroom.live.live_class import PupilWork
from cardwidgets.classroom.live.teacher_panel import TeacherPanel
from cardwidgets.classroom.marks.report import outcome
from cardwidgets.classroom.marks.report_sections import trouble
from cardwidgets.classroom.marks.rule_results import common_mistakes
from cardwidgets.course.catalogue import REPORT_PAGE, read_lesson
from cardwidgets.course.last_steps import PLACES, LessonPlace, last_place
from cardwidgets.drawing import bar, button, link_button
from cardwidgets.exercises import generate
from cardwidgets.exercises.tutor.misconception import MISCONCEPTIONS
from cardwidgets.exercises.tutor.probes import probe
from cardwidgets.language import Message, _, ngettext
from cardwidgets.panel import START_PAGE, Draft, Event
from cardwidgets.progress.attempt import Outcome
from cardwidgets.visitors.room import ATTEMPTS, WHO_IS_HERE
from rules.pauses import with_pauses

LATEST = 10
SIGNS: dict[Outcome, tuple[str, Message]] = {
    "clean": ("✓", Message("right first time")),
    "assisted": ("○", Message("right after a hint or a miss")),
    "wrong": ("✗", Message("wrong")),
    "shown": ("?", Message("asked to be shown")),
}


class ClassWatch(TeacherPanel):
    describe = Message("Each pupil's step and answers as they come, and who is stuck.")

    def __init__(self) -> None:
        self._nameless = bool(self.recall_draft(watch=False).get("nameless"))
        self._rows: dict[str, tuple[object, Markup]] = {}

    def topics(self) -> Iterable[str]:
        return WHO_IS_HERE, ATTEMPTS, PLACES

    def draft(self) -> Draft:
        return {"nameless": True} if self._nameless else {}

    def on_names(self, event: Event) -> None:
        self._nameless = event.value == "hide"

    def on_clear(self, event: Event) -> None:
        self.live.clear()
        self.say(_("Answers are counted from now. The report still has them all."))

    def on_ask(self, event: Event) -> None:
        belief, rng = MISCONCEPTIONS[event.value], Random()
        rules, ruleset = belief.rules_touched, belief.rulesets[0]
        self.ask(probe(belief, rules, ruleset, rng) or generate(rules[0], rng, ruleset))

    def draw_live(self) -> Node:
        pupils = sorted(self.room.pupils(), key=lambda pupil: pupil.label.casefold())
        if not pupils:
            return [h.h2[_("The class now")], h.p[_("Pupils appear here as they join.")]]
        names = {pupil.id: pupil.label for pupil in pupils}
        works = {who: self.live.work_of(who) for who in with_pauses(names)}
        stuck = [names[who] for who, each in works.items() if each.results.stuck]
        counted = ngettext("{n} pupil", "{n} pupils", len(stuck))
        who_is_stuck = counted if stuck and self._nameless else ", ".join(stuck)
        return [
            h.h2[_("The class now")],
            bar(
                button(_("Show names"), "names", "show", focus="heir")
                if self._nameless
                else button(_("Hide names"), "names", "hide", focus="heir"),
                button(_("Count from now"), "clear"),
            ),
            h.div(".cs-findings", data_key="findings")[
                h.div[h.h3[_("Who is stuck")], h.p[who_is_stuck or _("Nobody.")]],
                h.div[h.h3[_("The commonest mistaken rule")], self._draw_mistake(names, works)],
            ],
            self._draw_quiz(list(works.values())),
            not self._nameless and self._draw_table(names, works),
        ]

    def _draw_mistake(self, names: Mapping[str, str], works: Mapping[str, PupilWork]) -> Node:
        """One slip can fit a mistaken rule, so it is said of nobody until the tutor is sure."""
        found = common_mistakes((who, each.results.beliefs) for who, each in works.items())
        if not found:
            return h.p[_("The answers point to none so far.")]
        belief, fitting = found[0]
        sure = [names[who] for who in fitting if belief in works[who].sure]
        unsure = [names[who] for who in fitting if belief not in works[who].sure]
        fits = ngettext(
            "It fits the mistakes of {n} pupil.",
            "It fits the mistakes of {n} pupils.",
            len(fitting),
        )
        return [
            h.p[h.b[_("“{belief}”", belief=belief.title())], h.br, fits],
            not self._nameless
            and h.p(".cs-quiet")[
                bool(sure) and [_("More than once: {names}.", names=sure), " "],
                bool(unsure) and _("Too soon to tell: {names}.", names=unsure),
            ],
            bar(button(_("Ask the class about it"), "ask", belief.id)),
        ]

    def _draw_quiz(self, works: list[PupilWork]) -> Node:
        if not (quiz := self.live.quiz):
            return None
        done = sum(each.goes[0].finished for each in works if each.goes)
        text = _("Finished: {done} of {total}.", done=done, total=len(works))
        report = link_button(_("Marks and gradebook files"), f"{REPORT_PAGE}#only={quiz.id}")
        return h.div(data_key="quiz")[h.h3[quiz.label], bar(h.span[text], report)]

    def _draw_table(self, names: Mapping[str, str], works: Mapping[str, PupilWork]) -> Node:
        room, pages = self.room, self.room.pages()
        for who, work in with_pauses(works.items()):
            page = pages.get(who)
            place = last_place(room.learner_journal(who), page) if page else None
            shown = names[who], page, place, work
            if who not in self._rows or self._rows[who][0] != shown:
                self._rows[who] = shown, Markup(self._draw_row(who, *shown))
        head = [_("Pupil"), _("Where"), _("Latest answers")]
        head += [_("Quiz, first go")] if self.live.quiz else []
        key = " · ".join(f"{sign} {meaning()}" for sign, meaning in SIGNS.values())
        return h.div(data_key="pupils")[
            h.div(".cs-scroll", role="region", aria_label=_("The class now"), tabindex=0)[
                h.table(".cs-watch")[
                    h.thead[h.tr[[h.th(scope="col")[each] for each in head]]],
                    h.tbody[[self._rows[who][1] for who in works]],
                ]
            ],
            h.p(".cs-quiet")[key],
        ]

    def _draw_row(
        self, who: str, name: str, page: str | None, place: LessonPlace | None, work: PupilWork
    ) -> h.Element:
        counts, stuck, rating = Counter(work.outcomes), work.results.stuck, work.results.rating
        signs = []
        for each in work.outcomes[-LATEST:]:
            sign, meaning = SIGNS[each]
            signs.append(h.span(class_=f"cs-was-{each}", role="img", aria_label=meaning())[sign])
        right, wrong = counts["clean"] + counts["assisted"], counts["wrong"]
        totals = _("{right} right, {wrong} wrong", right=right, wrong=wrong)
        step = _("Step {step} of {steps}", step=place.step, steps=place.steps) if place else ""
        return h.tr(class_=stuck and "cs-stuck", data_key=who)[
            h.th(scope="row")[name],
            h.td[self._title(page) if page else h.i[_("Not connected")], h.div(".cs-quiet")[step]],
            h.td[
                h.div(".cs-signs")[signs],
                bool(counts) and h.div(".cs-quiet")[totals],
                rating and h.div(".cs-quiet")[_("Rating: {rating}", rating=str(rating))],
                stuck and h.b[trouble(work.results)],
            ],
            bool(self.live.quiz) and h.td[outcome(work.goes[0]) if work.goes else "—"],
        ]

    def _title(self, page: str) -> str:
        lesson = read_lesson(self.host.lessons / (file := f"{page}.ipynb"))
        return _("Course map") if file == START_PAGE else lesson.title if lesson else page
