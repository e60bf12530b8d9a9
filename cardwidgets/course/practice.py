"""Endless tasks, chosen by the tutor."""

import time
from datetime import date
from random import Random

from htpy import Node, b, details, div, p, summary

from cardwidgets.course.catalogue import lesson_on, read_course
from cardwidgets.course.start.learner_panel import link
from cardwidgets.drawing import bar, button, select
from cardwidgets.exercises import Task
from cardwidgets.exercises.picker import Picker
from cardwidgets.exercises.tutor import Misconception, Reason, fitting, syllabus
from cardwidgets.exercises.tutor.diagnosis import SUSPECTED
from cardwidgets.game import RULESETS, games, rule_ids
from cardwidgets.language import Message, _
from cardwidgets.panel import Draft, Event
from cardwidgets.progress import Attempt
from cardwidgets.progress.history import tutor_of
from cardwidgets.wording.rulebook import full_title, rule_title, rulebook, ruleset_name

SETTINGS = ("game", "ruleset", "rule")
MOST_OFFERS = 3
TOLD = "practice-mistaken-rules"


class Practice(Picker):
    describe = Message("Endless practice on fresh cards.")

    def __init__(self, rng: Random | None = None) -> None:
        self._rng, self._course = rng or Random(), read_course(self.host.lessons)
        self._asked = self._clean = 0
        self._set(*(self.progress.recall(f"practice-{name}") for name in SETTINGS))
        super().__init__("practice", self._next_task())

    def _set(self, game: str | None, ruleset: str | None, rule: str | None) -> None:
        """Settings that do not go together give way from the right."""
        self.game = game if game in _games() and game is not None else next(iter(games()))
        self.ruleset = ruleset if ruleset in RULESETS else self.owner.rules
        rules = syllabus(self.game, self.ruleset)
        self.rule = rule if rule and rule in rules else ""
        self._due = self.progress.due_rules()
        chosen = (self.rule,) if self.rule else rules
        self.tutor = tutor_of(self.progress, self.progress.id, chosen, self.ruleset, self._rng)

    def draft(self) -> Draft:
        score = {"day": str(date.today()), "asked": self._asked, "clean": self._clean}
        return {**super().draft(), **score, "reason": self.reason.name}

    def resume(self) -> None:
        kept, left = self.recall_draft(), self.recall_round()
        today = kept.get("day") == str(date.today())
        if today:
            self._asked, self._clean = kept["asked"], kept["clean"]
        # Another day begins with what is due, unless a task was left half done.
        if left and (today or (not left.solved and (left.hints or left.tries))):
            self.reason = Reason.__members__.get(kept["reason"], Reason.FRESH)
            self.take_up(left)

    def _next_task(self) -> Task:
        task, self.reason = self.tutor.choose(time.time())
        self._habit: Misconception | None = None
        self._mended: list[Misconception] = []
        return task

    def answered(self, attempt: Attempt) -> None:
        if attempt.tries:
            return
        task, answer = self.round.task, self.round.draft if attempt.clean else None
        self.tutor.observe(task, answer, attempt.time)
        self._asked += 1
        self._clean += attempt.clean and attempt.correct
        self._due = [rule for rule in self._due if rule != task.rule]
        shown = fitting(task, answer) if answer else ()
        self._habit = next((each for each in self.tutor.diagnosis.named() if each in shown), None)
        self._note_mended(attempt)

    def _note_mended(self, attempt: Attempt) -> None:
        """Of the mistaken rules that the learner was told of, those no longer followed."""
        told = set((self.progress.recall(TOLD) or "").split())
        self._mended = [
            belief
            for belief, evidence in self.tutor.diagnosis.evidence.items()
            if belief.id in told and evidence.odds < SUSPECTED and attempt.correct
        ]
        left = told - {each.id for each in self._mended}
        if (left := left | {self._habit.id} if self._habit else left) != told:
            self.progress.remember(TOLD, " ".join(sorted(left)))

    def on_next(self, event: Event) -> None:
        if self.round.solved:
            self.begin(self._next_task())

    def on_settings(self, event: Event) -> None:
        self._change(*map(event.fields.get, SETTINGS))
        self.arriving = False  # The focus stays on the list, which arrow keys are stepping through.

    def on_review(self, event: Event) -> None:
        """Go to the game and ruleset of a rule that is due. The tutor then asks it."""
        game = event.value.partition(".")[0]
        ruleset = next(r for r in (self.ruleset, *RULESETS) if event.value in syllabus(game, r))
        self._change(game, ruleset, "")

    def _change(self, game: str | None, ruleset: str | None, rule: str | None) -> None:
        self._set(game, ruleset, rule)
        for name in SETTINGS:
            self.progress.remember(f"practice-{name}", getattr(self, name))
        self.begin(self._next_task())

    def label(self) -> str:
        return {
            Reason.FOLLOW_UP: _("One more, to be sure"),
            Reason.RETRY: _("Another go at a rule you missed"),
            Reason.RETEST: _("Checking a rule you had mixed up"),
            Reason.REVIEW: _("Due for review"),
        }.get(self.reason, _("Practice"))

    def next_controls(self) -> Node:
        return button(_("Next"), "next", primary=True, focus="heir")

    def draw(self) -> Node:
        return [self.draw_settings(), super().draw()]

    def draw_settings(self) -> Node:
        rules = {"": _("All rules")} | {
            rule: rule_title(rule) if self.game else full_title(rule)
            for rule in syllabus(self.game, self.ruleset)
        }
        rulesets = {name: ruleset_name(name) for name in RULESETS}
        topic = f"{_games()[self.game]} · {rules[self.rule]}"
        return details(style="margin-bottom:0.4rem")[
            summary[_("Practising: {topic}. Change…", topic=topic)],
            bar(
                select(_("Game"), "game", _games(), self.game, "settings"),
                select(_("Ruleset"), "ruleset", rulesets, self.ruleset, "settings"),
                select(_("Rule"), "rule", rules, self.rule, "settings"),
            ),
        ]

    def draw_footer(self) -> Node:
        score = _("Right first time: {clean} of {asked}", clean=self._clean, asked=self._asked)
        return [
            div(role="alert", data_key="habit")[
                self._name(self._habit) if self._habit else None, map(_draw_mended, self._mended)
            ],
            super().draw_footer(),
            self._asked > 0 and p(".cs-quiet")[score],
            self._due_elsewhere(),
        ]

    def _name(self, belief: Misconception) -> Node:
        # Mixing up the rulesets is not about one rule, so the task's own is the one to quote.
        rule = belief.rules_touched[0] if belief.rulesets == RULESETS else self.round.task.rule
        lesson = lesson_on(rule, self._course)
        held = _("Your answers keep following a mistaken rule: “{belief}”.", belief=belief.title())
        return div(".cs-note")[
            p[b[held]],
            p[_("The real rule: {statement}", statement=rulebook()[rule].statement)],
            p[link(lesson, _("Lesson: {lesson}", lesson=lesson.title))] if lesson else None,
        ]

    def _due_elsewhere(self) -> Node:
        mixed_up = [belief.rules_touched[0] for belief in self.tutor.diagnosis.named()]
        waiting = dict.fromkeys((*mixed_up, *self._due))
        due = [rule for rule in waiting if rule in rule_ids() and rule not in self.tutor.rules]
        offers = [button(full_title(rule), "review", rule) for rule in due[:MOST_OFFERS]]
        return offers and [p(".cs-quiet")[_("Also due for review:")], bar(offers)]


def _draw_mended(belief: Misconception) -> Node:
    text = _("Mended! Your answers no longer follow “{belief}”.", belief=belief.title())
    return p(".cs-note")[b["✓ ", text]]


def _games() -> dict[str, str]:
    names = {game.id: game.name() for game in games().values()}
    return names | {"": _("Both games") if len(names) == 2 else _("All games")}
