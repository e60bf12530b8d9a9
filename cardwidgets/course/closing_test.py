"""A game's closing test: one question a rule, and the first answer counts."""

from dataclasses import replace
from random import Random

from htpy import Node, b, div, p, span

from cardwidgets.course.catalogue import read_course
from cardwidgets.course.standing import Sitting, last_result, read_sittings
from cardwidgets.course.start.learner_panel import rule_link
from cardwidgets.drawing import bar, button, confirmation, figures
from cardwidgets.exercises import Answer, Task
from cardwidgets.exercises.picker import Picker
from cardwidgets.exercises.tutor import Tutor, diagnosed, syllabus
from cardwidgets.game import games
from cardwidgets.language import Message, _, user_error
from cardwidgets.panel import Draft, Event
from cardwidgets.progress import Attempt
from cardwidgets.wording import sentences
from cardwidgets.wording.rulebook import game_name, ruleset_name
from rules.cards import shuffled


class ClosingTest(Picker):
    """It goes on where it was left, so that a refresh neither loses nor wipes an answer."""

    _giving_up = False
    check_label = Message("This is my answer")

    def __init__(self, game: str, rng: Random | None = None) -> None:
        if game not in games():
            raise user_error("A closing test is for one of: {games}.", games=", ".join(games()))
        self.game, self._rng, self._course = game, rng or Random(), read_course(self.host.lessons)
        exercise = self.key = f"test-{game}"
        self._sittings = read_sittings(self.progress, exercise)
        self.sitting = self._sitting_left()
        self._showing_result = self.sitting.finished
        super().__init__(exercise, self._next_task())

    def _sitting_left(self) -> Sitting:
        """A test that has no answer yet, and the giving up of one, are known only to the draft."""
        left = self.recall_draft()
        if not left:
            return self._sittings[-1] if self._sittings else self._new_sitting(self.owner.rules)
        begun = next((each for each in self._sittings if each.id == left["paper"]), None)
        if begun and begun.finished:
            return last_result(self._sittings) or begun
        if not begun and left.get("after", "basic") != self.owner.rules:
            return self._new_sitting(self.owner.rules)
        return begun or replace(self._new_sitting(left["ruleset"]), id=left["paper"])

    def resume(self) -> None:
        left = self.recall_round()
        unasked = set(syllabus(self.game, self.sitting.ruleset)) - set(self.sitting.marks)
        same = self.recall_draft().get("paper") == self.sitting.id
        if same and left and left.task.rule in unasked and not left.solved:
            self.take_up(left)

    def draft(self) -> Draft:
        task = {} if self.sitting.finished else super().draft()
        return {**task, **self.sitting.context, "after": self.owner.rules}

    def state(self) -> object:
        return self.sitting.id if self._showing_result else super().state()

    def describe(self) -> str:
        return _("{game}: a test with one question for each rule.", game=game_name(self.game))

    def _new_sitting(self, ruleset: str) -> Sitting:
        return Sitting(ruleset, len(syllabus(self.game, ruleset)))

    def _next_task(self) -> Task:
        # In the rulebook's order, a question's place would give its answer away.
        rules = shuffled(syllabus(self.game, self.sitting.ruleset), self._rng)
        rule = next((each for each in rules if each not in self.sitting.marks), rules[0])
        task, _reason = Tutor((rule,), self.sitting.ruleset, self._rng).choose(now=0)
        return task

    def submit(self) -> None:
        task, given = self.round.task, self.round.draft
        if task.is_right(given):
            super().submit()
            return
        self.record(given, False, tries=0)
        right = task.answers()[0]
        self.round.finish(right)
        yours = _("You answered: {answer}.", answer=task.word(given))
        key = _("The right answer: {answer}.", answer=task.word(right))
        self.say(f"{yours}\n{diagnosed(task, given, sentences(key, task.explain(right)))}", "wrong")

    def record(self, answer: Answer, correct: bool, tries: int, **context: str | int) -> None:
        super().record(answer, correct, tries, **context, **self.sitting.context)

    def answered(self, attempt: Attempt) -> None:
        self.sitting.mark(attempt)
        if self.sitting.finished:
            self._sittings.append(self.sitting)

    def on_next(self, event: Event) -> None:
        if self.sitting.finished:
            self._showing_result = True
            self.say("")
        elif self.round.solved:
            self.begin(self._next_task())

    def on_again(self, event: Event) -> None:
        self.sitting, self._showing_result = self._new_sitting(event.value), False
        self.begin(self._next_task())

    def on_give_up(self, event: Event) -> None:
        self._giving_up = True

    def on_abandon(self, event: Event) -> None:
        self._giving_up = False
        if event.value:
            self.sitting = last_result(self._sittings) or self._new_sitting(self.sitting.ruleset)
            self._showing_result = self.sitting.finished
            self.begin(self._next_task())

    def label(self) -> str:
        number = len(self.sitting.marks) + (not self.round.solved)
        return _("Question {number} of {total}", number=number, total=self.sitting.length)

    def help_controls(self) -> Node:
        other = "traditional" if self.sitting.ruleset == "basic" else "basic"
        return [button(_("I don't know"), "reveal"), not self.sitting.marks and self._again(other)]

    def next_controls(self) -> Node:
        text = _("See the result") if self.sitting.finished else _("Next")
        return button(text, "next", primary=True, focus="heir")

    def draw(self) -> Node:
        if not self._showing_result:
            return super().draw()
        marks, total = self.sitting.marks, self.sitting.length
        score = _("You scored {score} of {total}.", score=self.sitting.score, total=total)
        asked = (rule for rule in syllabus(self.game, self.sitting.ruleset) if rule in marks)
        rows = [
            (rule_link(rule, self._course), self._draw_mark(rule))
            for rule in sorted(asked, key=marks.__getitem__)
        ]
        return [
            p(".cs-prompt", tabindex=-1, data_focus="take", style="outline:none")[
                b[score], f" {ruleset_name(self.sitting.ruleset)}."
            ],
            figures((_("Rule and its lesson"), _("Result")), rows, _("Result")),
        ]

    def draw_footer(self) -> Node:
        if self._showing_result:
            return bar(self._again("basic"), self._again("traditional"))
        if self._giving_up:
            question = _("Give up this test? It gets no score. Your answers stay in your progress.")
            return confirmation(question, _("Give up this test"), "abandon")
        last = last_result(self._sittings)
        if self.sitting.finished or not (last or self.sitting.marks):
            return super().draw_footer()
        before = last and _(
            "Your last result: {score} of {total} ({ruleset}).",
            score=last.score,
            total=last.length,
            ruleset=ruleset_name(last.ruleset),
        )
        give_up = button(_("Give up this test"), "give_up")
        strip = div(".cs-strip")[span(".cs-quiet")[before] if before else None, give_up]
        return [super().draw_footer(), strip]

    def _draw_mark(self, rule: str) -> Node:
        """In the words of the progress page."""
        if self.sitting.marks[rule]:
            return ["✓\u00a0", _("right")]
        return b["–\u00a0", _("shown")] if rule in self.sitting.shown else b["✗\u00a0", _("wrong")]

    def _again(self, ruleset: str) -> Node:
        if ruleset == "basic":
            return button(_("New test on the basic rules"), "again", ruleset)
        return button(_("New test on the traditional rules"), "again", ruleset)
