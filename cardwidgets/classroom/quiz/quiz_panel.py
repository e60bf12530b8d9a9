"""The quiz that a pupil takes."""

from htpy import Node, b, details, div, h2, h3, p, summary

from cardwidgets import classroom
from cardwidgets.classroom.live.live_class import LiveClass
from cardwidgets.classroom.marks.marking import SKIPPED, Marked, QuizGo, exercise_id
from cardwidgets.classroom.quiz.quiz_files import kept_quiz
from cardwidgets.classroom.quiz.taking import Entrance, QuizInProgress, RoomEntrance
from cardwidgets.drawing import SIGNS, Look, Mark, bar, button, mark_name
from cardwidgets.exercises import Answer, Task
from cardwidgets.exercises.draw_scene import draw_answer, draw_scene, solution_look
from cardwidgets.exercises.picker import Picker
from cardwidgets.files import file_name
from cardwidgets.language import Message, _
from cardwidgets.panel import Draft, Event, forget_typing
from cardwidgets.wording.rulebook import rule_title


class Quiz(Picker):
    """The first answer counts, and nothing says whether it was right until the end."""

    helps = False
    describe = Message("Type your name and the class code to start the quiz.")
    check_label = Message("Answer and go on")

    def __init__(self) -> None:
        self.taking: QuizInProgress | None = None
        self.number, self._skipping = 0, ""
        super().__init__("quiz")

    def resume(self) -> None:
        self._kept = self.recall_draft()
        self._show_entrance()
        self.entrance.resume()

    def state(self) -> object:
        if self.taking:
            return self.round.id if self.asking else "result"
        return "entry"

    def parts(self) -> list[object]:
        return [self.entrance]

    def draft(self) -> Draft:
        if self.taking:
            return super().draft() | {"place": self._place()} if self.asking else {}
        rest = {key: value for key, value in self._kept.items() if key != "file"}
        file = self.entrance.file
        return rest | {"file": classroom.write_quiz(file)} if file else rest

    @property
    def asking(self) -> bool:
        return not self.round.solved

    # Coming and going.

    def on_leave(self, event: Event) -> None:
        if self.taking:
            self.taking.leave()
        self._kept = {}
        self._show_entrance()

    def on_retake(self, event: Event) -> None:
        if self.taking and not self.asking:
            self.taking.retake()
            self._go_on()

    def on_hand_in(self, event: Event) -> None:
        if taking := self.taking or self.entrance.offered:
            name = file_name(taking.name, taking.quiz.id, suffix=".json")
            data = self.progress.export(learner=taking.learner.id)
            self.holder.download(name, data, "application/json")
            self.say(_("Give {file}, from your downloads, to your teacher.", file=name))

    def _show_entrance(self) -> None:
        self.taking = None
        self.put_away()
        room, file = self.host.room, kept_quiz(self._kept.get("file"))
        file = (room and room.shared(LiveClass).quiz) or file
        self.entrance = (RoomEntrance if room else Entrance)(self, self._enter, file)

    def _enter(self, taking: QuizInProgress) -> None:
        forget_typing(self.progress, self.key)
        self.taking, self.exercise_id = taking, exercise_id(taking.quiz)
        taking.enter()
        self._go_on()
        if self.asking and self.recall_draft().get("place") == self._place():
            self.round = self.recall_round() or self.round
            self._say_choice()

    def _go_on(self) -> None:
        assert self.taking
        self.taking.catch_up()
        if left := self.taking.left:
            self.number = left[0]
            self.begin(self.taking.tasks[self.number])
        else:
            self.put_away()

    def _place(self) -> str:
        assert self.taking
        taking = self.taking
        place = f"{taking.quiz.id} {taking.name} {taking.take} {self.number}"
        return f"{place} seeded" if taking.seed else place

    # Answering. A slip must not cost a mark, so no one click is an answer.

    def submit(self) -> None:
        if self.round.task.form().one_click:
            self._say_choice()
        else:
            self._store(self.round.draft)

    def on_option(self, event: Event) -> None:
        super().on_option(event)
        self._say_choice()

    def on_confirm(self, event: Event) -> None:
        if missing := self.round.task.missing(self.round.draft):
            self.say(missing)
        elif self.asking:
            self._store(self.round.draft)

    def on_skip(self, event: Event) -> None:
        if self._skipping != self.round.id:
            self._skipping = self.round.id
            self.say(_("Press “I don't know” again to go on without an answer."))
        elif self.asking:
            self._store(SKIPPED)

    def _say_choice(self) -> None:
        task, draft, self._skipping = self.round.task, self.round.draft, ""
        chosen = self.asking and task.form().one_click and not task.missing(draft)
        self.say(_("Your answer: {answer}.", answer=task.word(draft)) if chosen else "")

    def _store(self, answer: Answer) -> None:
        assert self.taking
        self.taking.catch_up()
        fresh = self.number in self.taking.left
        if fresh:
            right = self.round.task.is_right(answer)
            self.record(answer, right, 0, **self.taking.context(self.number))
        self._go_on()
        if not fresh:
            self.say(_("That question was answered in another tab, and that answer counts."))

    # Drawing.

    def label(self) -> str:
        assert self.taking
        name, length = self.taking.name, self.taking.quiz.length
        where = _("Question {number} of {length}", number=self.number + 1, length=length)
        return " · ".join(filter(None, (name, where, _("Retake") if self.taking.take else "")))

    def draw(self) -> Node:
        if not self.taking:
            return self.entrance.draw()
        hands_in = self.entrance.hands_in or not self.progress.saving
        return super().draw() if self.asking else _result(self.taking, hands_in)

    def draw_footer(self) -> Node:
        if self.asking:
            return super().draw_footer()
        return _review(self.taking.go) if self.taking and self.taking.go else None

    def help_controls(self) -> Node:
        one_click = self.round.task.form().one_click
        return [
            one_click and button(self.check_label(), "confirm", primary=True),
            button(_("I don't know"), "skip"),
            div(".cs-aside")[
                self.entrance.hands_in and button(_("Hand in unfinished"), "hand_in"),
                button(_("Leave the quiz"), "leave"),
            ],
        ]

    def _look(self) -> Look:
        return super()._look()._replace(pressed=self.round.draft.cards)


def _result(taking: QuizInProgress, hands_in: bool) -> Node:
    this, first = taking.go, taking.goes[0]
    assert this
    result = _("{name}: {score} of {length}", name=this.name, score=this.score, length=this.length)
    retake = _(
        "This was a retake. Your first go was {score} of {length}.",
        score=first.score,
        length=first.length,
    )
    return div(data_key="result")[
        h2(tabindex=-1, data_focus="heir")[result],
        this.retake and p[retake],
        hands_in and p[_("Your teacher sees your answers once you hand in your file.")],
        not hands_in and p[_("Your teacher has your answers. There is nothing to hand in.")],
        bar(
            hands_in and button(_("Download the file to hand in"), "hand_in", primary=True),
            button(_("Retake the quiz"), "retake"),
            button(_("Leave the quiz"), "leave"),
        ),
    ]


def _review(go: QuizGo) -> Node:
    """Question by question, with the verdicts that had to wait."""
    return div(".cs-quiz-review", data_key=go.id)[
        h3[_("Go through your answers")],
        [_question(number, marked) for number, marked in enumerate(go.answers, 1)],
    ]


def _question(number: int, marked: Marked) -> Node:
    task, given = marked.task, marked.answer
    right = given if marked.right else task.answers()[0]
    blamed = () if marked.right or given == SKIPPED else task.object_to(given).wrong
    verdict: Mark = "right" if marked.right else "wrong"
    title = rule_title(task.rule) if task.ruleset else _("Question")  # Or it would be an id.
    return details(class_=f"cs-{verdict}", open=not marked.right)[
        summary[f"{SIGNS[verdict]} {number}. {title}: {mark_name(verdict)}"],
        p[b[task.typeset(task.prompt())]],
        draw_scene(task.scene(), solution_look(task, right, blamed)),
        not marked.right and p[_objection(task, given)],
        p[draw_answer(task, right)],
    ]


def _objection(task: Task, given: Answer) -> Node:
    if given == SKIPPED:
        return _("You did not answer this one.")
    yours = _("Your answer: {answer}.", answer=task.word(given))
    return task.typeset(f"{yours} {task.object_to(given).text}")
