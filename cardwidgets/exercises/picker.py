"""The card picker: one task at a time, with its answer, hints and verdict."""

from typing import ClassVar

from htpy import Node, b, div, p, span

from cardwidgets.drawing import Look, Mark, bar, button, draw_chips, text_field
from cardwidgets.exercises import Answer, Task, format_answer, format_task
from cardwidgets.exercises.draw_scene import (
    draw_question,
    draw_scene,
    order_badges,
    plain_heading,
    solution_look,
)
from cardwidgets.exercises.generators import example_task
from cardwidgets.exercises.kinds.common import PLAYER_KEYS
from cardwidgets.exercises.round import Round
from cardwidgets.exercises.task import Pick, Place, selection, signed
from cardwidgets.language import Message, _
from cardwidgets.panel import Draft, Event, Panel, Tone
from cardwidgets.progress import Attempt
from cardwidgets.wording import sentences
from cardwidgets.wording.errors import EXPECTED
from rules import Card
from rules.notation import parse_card


class Picker(Panel):
    """A subclass says which task comes next, and what stands round it."""

    helps: ClassVar[bool] = True
    """Whether it gives hints, and shows the answer on request."""
    check_label = Message("Check")

    def __init__(self, exercise_id: str, task: Task | None = None) -> None:
        """With no task yet, the subclass must `begin` one or `put_away` the stand-in."""
        self.exercise_id = exercise_id
        self.begin(task or example_task())
        self.resume()

    def say(self, text: str, tone: Tone = "info") -> None:
        super().say(text and self.round.task.typeset(text), tone)

    def state(self) -> object:
        return self.round.id

    def draft(self) -> Draft:
        return {"round": self.round.written()}

    def recall_round(self) -> Round | None:
        """The round that was on show. For `resume`, which may `take_up` one that still fits."""
        written = self.recall_draft().get("round")
        try:
            return Round.read(written) if written else None
        except EXPECTED:
            return None  # A kind of task from another release.

    def take_up(self, round_: Round) -> None:
        self.round = round_
        self._say_verdict()

    # What subclasses change.

    def resume(self) -> None:
        """Pick up from stored progress, before the first drawing."""

    def label(self) -> str:
        return _("Exercise")

    def draw_preface(self) -> Node:
        """What is to be read before the question."""
        return None

    def next_controls(self) -> Node:
        """The way on from a finished task."""
        raise NotImplementedError

    def model_answer(self) -> Answer:
        """The right answer that "Show me" gives."""
        return self.round.task.answers()[0]

    def answered(self, attempt: Attempt) -> None:
        """Called with each attempt, once it is stored."""

    def begin(self, task: Task) -> None:
        self.round = Round(task)
        self.arriving = True
        self.say("")

    def put_away(self) -> None:
        """Until the next `begin` there is no question, and so its events are dropped."""
        self.round.solved = True
        self.say("")

    def submit(self) -> None:
        """Judge the draft, which is a whole answer."""
        round_ = self.round
        tries, right = round_.tries, round_.judge()
        self._say_verdict()
        self.record(round_.draft, right, tries)

    def _say_verdict(self) -> None:
        round_ = self.round
        text = round_.feedback.text if round_.feedback else ""
        if round_.revealed:
            answer = _("Answer: {answer}.", answer=round_.task.word(round_.draft))
            self.say(sentences(answer, text))
        elif round_.solved:
            self.say(sentences(_("Right."), text), "right")
        elif round_.rejected:
            from cardwidgets.exercises.tutor import diagnosed  # No page needs it to open.

            self.say(diagnosed(round_.task, round_.draft, text), "wrong")
        else:
            self.say(text)

    def record(self, answer: Answer, correct: bool, tries: int, **context: str | int) -> None:
        round_ = self.round
        attempt = Attempt(
            exercise=self.exercise_id,
            round=round_.id,
            rule=round_.task.rule,
            task=format_task(round_.task),
            answer=format_answer(answer),
            correct=correct,
            hints=round_.hints,
            revealed=round_.revealed,
            tries=tries,
            seconds=round_.seconds,
            context=context,
        )
        self.progress.record(attempt)
        self.answered(attempt)

    # Events. One that was under way when the task ended is dropped.

    def on_card(self, event: Event) -> None:
        card = parse_card(event.value)
        if not self.round.solved and card in self.round.task.form().cards:
            self.round.pick(card)
            if self.round.task.form().one_click:
                self.submit()

    def on_option(self, event: Event) -> None:
        form = self.round.task.form()
        if not self.round.solved and event.value in form.options:
            self.round.choose(event.value)
            if form.one_click and not form.preset:
                self.submit()

    def on_all(self, event: Event) -> None:
        if not self.round.solved:
            self.round.edit(selection(self.round.task.form().cards, self.round.draft.option))

    def on_clear(self, event: Event) -> None:
        if not self.round.solved:
            self.round.edit(Answer(self.round.draft.option))

    def on_chip(self, event: Event) -> None:
        player, step = map(int, event.value.split())
        if not self.round.solved and self.round.task.form().chips:
            gains = list(self.round.draft.numbers)
            gains[player] += step
            self.round.edit(Answer(numbers=tuple(gains)))

    def on_check(self, event: Event) -> None:
        if self.round.solved:
            return
        task = self.round.task
        if not task.form().chips:
            typed = [event.fields.get(f"number-{n}", "") for n in range(len(task.form().numbers))]
            self.round.edit(task.entered(self.round.draft, list(filter(str.strip, typed))))
        if missing := task.missing(self.round.draft):
            self.say(missing)
        else:
            self.submit()

    def on_hint(self, event: Event) -> None:
        if self.helps and self.round.task.hints() and not self.round.solved:
            self.say(self.round.hint().text)

    def on_reveal(self, event: Event) -> None:
        round_ = self.round
        if self.helps and not round_.solved:
            round_.revealed = True
            round_.finish(self.model_answer())
            self._say_verdict()
            self.record(round_.draft, False, round_.tries)

    # Drawing.

    def draw(self) -> Node:
        round_ = self.round
        task = round_.task
        scene = task.scene_after(round_.draft) if round_.solved else task.scene()
        placed = {place.option for place in scene.seats + scene.rows}
        # The focus goes to a new question, so that it is read out and Tab leads to its cards.
        question = div(tabindex=-1, data_focus=self.arriving and "take", style="outline:none")
        loose = [key for key in task.form().options if key not in placed]
        first = _("First choose how to play the card, and then pick the card.")
        return div(".cs-task", data_key=round_.id)[
            question[self.draw_preface(), draw_question(task, self.label())],
            # These stand above the cards, since a click on one of those is the whole answer.
            [p(".cs-quiet")[first], self._choices(loose)] if task.form().preset else None,
            draw_scene(scene, self._look(), self._heading),
            None if task.form().preset else self._answer_bar(loose),
        ]

    def draw_footer(self) -> Node:
        if self.round.solved:
            return bar(self.next_controls())
        return div(".cs-aids")[bar(self.help_controls())]

    def help_controls(self) -> Node:
        used, hints = self.round.hints, len(self.round.task.hints())
        hint = _("Next hint") if 0 < used < hints else _("Hint")
        return [hints > 0 and button(hint, "hint"), button(_("Show me"), "reveal")]

    def _look(self) -> Look:
        round_ = self.round
        task, draft, feedback = round_.task, round_.draft, round_.feedback
        form = task.form()
        if round_.solved:
            return solution_look(task, draft)
        marks: dict[Card, Mark] = {}
        if feedback:
            marks.update(dict.fromkeys(feedback.note, "note"))
            blamed = (card for card in feedback.wrong if round_.rejected or card in draft.cards)
            marks.update(dict.fromkeys(blamed, "wrong"))
        pressed = None if form.pick is Pick.ONE else draft.cards
        return Look(form.cards, pressed=pressed, marks=marks, badges=order_badges(task, draft))

    def _heading(self, place: Place) -> Node:
        form = self.round.task.form()
        if form.chips:
            return self._stepper(PLAYER_KEYS.index(place.option), place.title)
        return self._option(place.option) if place.option in form.options else plain_heading(place)

    def _option(self, key: str) -> Node:
        round_ = self.round
        form, chosen = round_.task.form(), round_.draft.option == key
        mark: Mark | None = None
        if chosen and round_.solved:
            mark = "right"
        elif chosen and round_.rejected and form.one_click and not form.preset:
            mark = "wrong"
        toggles = bool(form.preset) or not form.one_click
        return button(
            round_.task.typeset(form.options[key]),
            "option",
            key,
            pressed=chosen if toggles else None,
            disabled=round_.solved and not chosen,
            locked=round_.solved,
            mark=mark,
        )

    def _stepper(self, player: int, name: str) -> Node:
        gain, done = self.round.draft.numbers[player], self.round.solved
        fewer = _("{player}: one chip fewer", player=name)
        more = _("{player}: one chip more", player=name)
        return div(".cs-stepper", role="group", aria_label=name)[
            not done and button("−", "chip", f"{player} -1", label=fewer, repeats=True),
            span(aria_live="polite", aria_atomic="true")[f"{name}: {signed(gain)}"],
            not done and button("+", "chip", f"{player} 1", label=more, repeats=True),
        ]

    def _answer_bar(self, options: list[str]) -> Node:
        round_ = self.round
        form = round_.task.form()
        choices = self._choices(options)
        if form.one_click:
            return choices
        if round_.solved:
            return [choices, self._right_numbers() if form.numbers and not form.chips else None]
        shortcuts = [
            form.pick is Pick.MANY and button(_("Pick all"), "all"),
            form.pick is not None and button(_("Clear"), "clear"),
        ]
        if form.pick is Pick.ORDER:
            choices = p(".cs-quiet")[_("Pick them one by one. Pick a card again to take it back.")]
        if form.chips:
            left = max(0, form.chips - sum(round_.draft.numbers))
            entries: Node = span(".cs-check")[_("On the layout:"), draw_chips(left)]
        else:
            entries = [
                text_field(label, f"number-{index}", action="check", numeric=form.whole)
                for index, label in enumerate(form.numbers)
            ]
        check = button(self.check_label(), "check", primary=True)
        return [
            choices,
            bar(entries, check, span(".cs-shortcuts")[shortcuts] if form.pick else None),
        ]

    def _choices(self, options: list[str]) -> Node:
        return div(".cs-choices")[bar([self._option(key) for key in options])] if options else None

    def _right_numbers(self) -> Node:
        task, draft = self.round.task, self.round.draft
        if not task.form().whole:
            return p(".cs-numbers")[b[task.word(draft)]]
        numbers = zip(task.form().numbers, draft.numbers, strict=False)
        return p(".cs-numbers")[[span[label, ": ", b[number], " "] for label, number in numbers]]
