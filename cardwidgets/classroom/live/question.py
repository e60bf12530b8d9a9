"""The class's question, as a pupil answers it and as the projector shows it."""

from collections import Counter
from collections.abc import Iterable
from random import Random

import htpy as h
from htpy import Node

from cardwidgets.classroom.live.poll import QUESTION, VOTES, Poll
from cardwidgets.classroom.live.teacher_panel import TeacherPanel
from cardwidgets.classroom.quiz.settings_form import draw_tried, tried_questions
from cardwidgets.drawing import PLAIN, SIGNS, Look, field_and_button, fold, mark_name
from cardwidgets.drawing.charts import GREEN, GREY, meter
from cardwidgets.drawing.controls import bar, button, full_screen_button, link_button, select
from cardwidgets.exercises import Answer, Task, another, generate, kinds_for, parse_task
from cardwidgets.exercises.draw_scene import draw_answer, draw_question, draw_scene, solution_look
from cardwidgets.exercises.picker import Picker
from cardwidgets.exercises.tutor import diagnosed
from cardwidgets.exercises.tutor.diagnosis import fitting
from cardwidgets.game import rule_ids
from cardwidgets.language import Message, _, user_error
from cardwidgets.panel import START_PAGE, Draft, Event, Panel, current_host
from cardwidgets.visitors.room import WHO_IS_HERE
from cardwidgets.wording import sentences
from cardwidgets.wording.rulebook import full_title

MOST_BARS = 4


def class_question() -> Panel:
    """The board for a room's teacher, and the question for everybody else."""
    return QuestionBoard() if current_host().is_teacher else Question()


class Question(Picker):
    """Until the teacher shows the answers there is no verdict, and an answer can be changed."""

    helps = False
    describe = Message("One position for the whole class, and then the spread of their answers.")
    label = Message("Question for the class")
    check_label = Message("Send the answer")

    def __init__(self) -> None:
        self.poll = self.host.room.shared(Poll) if self.host.room else None
        self._on_show: object = None
        super().__init__("question")

    def topics(self) -> Iterable[str]:
        return (QUESTION,)

    def state(self) -> object:
        return (self.poll.id, self.poll.shown) if self.poll else ""

    def draft(self) -> Draft:
        """The room keeps the answer."""
        return {}

    def catch_up(self) -> None:
        if self._on_show == self.state():
            return
        self._on_show, poll = self.state(), self.poll
        if not (poll and poll.task):
            self.put_away()
            return
        self.begin(poll.task)
        given = poll.votes.get(self.progress.id)
        if poll.shown:
            self._judge(given)
        else:
            self.round.draft = given or self.round.draft
            self._say_vote()

    def _judge(self, given: Answer | None) -> None:
        task = self.round.task
        right = given if given and task.is_right(given) else task.answers()[0]
        self.round.finish(right)
        answer = sentences(_("Answer: {answer}.", answer=task.word(right)), task.explain(right))
        if given is None:
            self.say(answer)
        elif given == right:
            self.say(sentences(_("Right."), task.explain(right)), "right")
        else:
            yours = _("Your answer: {answer}.", answer=task.word(given))
            self.say(f"{sentences(yours, diagnosed(task, given))}\n{answer}", "wrong")

    def submit(self) -> None:
        # A click may have been on its way when the next question was put.
        if self.poll and self._on_show == self.state():
            self.poll.vote(self.progress.id, self.round.draft)
            self._say_vote()

    def _say_vote(self) -> None:
        if self.poll and (given := self.poll.votes.get(self.progress.id)):
            yours = _("Your answer: {answer}.", answer=self.round.task.word(given))
            self.say(sentences(yours, _("You can change it until the answers are shown.")))

    def draw(self) -> Node:
        self.catch_up()  # A dropped click may have it drawn before the room wakes it.
        if not self.poll:
            return h.p(".cs-quiet")[self.describe(), " ", _("It works in a room.")]
        if not self.poll.task:
            waiting = _("The teacher's next question will appear here.")
            return [h.p[waiting], bar(link_button(_("Course map"), START_PAGE))]
        return super().draw()

    def draw_footer(self) -> Node:
        return None

    def _look(self) -> Look:
        look = super()._look()
        return look if self.round.solved else look._replace(pressed=self.round.draft.cards)


class QuestionBoard(TeacherPanel):
    """No name is ever drawn here."""

    describe = Question.describe

    def __init__(self) -> None:
        self._tried = tried_questions(self.progress)

    def topics(self) -> Iterable[str]:
        return QUESTION, VOTES, WHO_IS_HERE

    def state(self) -> object:
        return (self.poll.id, self.poll.shown) if self.host.is_teacher else ""

    def on_rule(self, event: Event) -> None:
        self.ask(generate(event.fields["rule"], Random()))

    def on_position(self, event: Event) -> None:
        if not (typed := event.fields["position"].strip()):
            raise user_error("Type a position first.")
        self.ask(parse_task(typed, self.host.language))

    def on_tried(self, event: Event) -> None:
        self.ask(parse_task(event.fields["tried"]))

    def on_another(self, event: Event) -> None:
        if self.poll.task and self.poll.task.ruleset:
            self.ask(another(self.poll.task, Random()))

    def on_show(self, event: Event) -> None:
        self.poll.show()

    def on_back(self, event: Event) -> None:
        if page := self.poll.send_back():
            self.host.go(page)
        self.say(_("Pupils are back where they were."))

    def ask(self, task: Task) -> None:
        super().ask(task)
        self.say("")

    def draw_live(self) -> Node:
        if not (task := self.poll.task):
            return None
        spread, shown, right = self.poll.spread(), self.poll.shown, task.answers()[0]
        look = solution_look(task, right) if shown else PLAIN
        # Nobody waits for a pupil who is absent today.
        here = self.poll.votes.keys() | self.room.visitors.values()
        total = sum(pupil.id in here for pupil in self.room.pupils())
        count = _("Answered: {done} of {total}", done=spread.total(), total=total)
        return h.div(".cs-poll", data_key=self.poll.id)[
            draw_question(task, _("Question for the class")),
            h.div(".cs-poll-cards")[draw_scene(task.scene(), look)],
            h.div(".cs-poll-answers", aria_live="polite")[
                _draw_spread(task, spread) if shown else h.p(".cs-poll-count")[count]
            ],
            shown and h.p(".cs-poll-why")[draw_answer(task, right)],
        ]

    def draw_footer(self) -> Node:
        if not (task := self.poll.task):
            return self._draw_choice("")
        return [
            bar(
                task.ruleset and button(_("Another like it"), "another", primary=True, focus="heir")
                if self.poll.shown
                else button(_("Show the answers"), "show", primary=True, focus="heir"),
                button(_("Back to the lesson"), "back"),
                full_screen_button(),
            ),
            h.div(".cs-setup")[fold(_("Ask something else"), "else", self._draw_choice(task.rule))],
        ]

    def _draw_choice(self, chosen: str) -> Node:
        rules = {rule: full_title(rule) for rule in rule_ids() if kinds_for(rule)}
        typed = _("Or a position in one line")
        return h.div(".cs-sender", data_key="choice")[
            bar(select(_("Rule"), "rule", rules, chosen), button(_("Ask about this rule"), "rule")),
            bar(field_and_button(typed, _("Ask about this position"), "position", wide=True)),
            draw_tried(self._tried, _("Ask this question")),
        ]


def _draw_spread(task: Task, spread: Counter[Answer]) -> Node:
    """The commonest answers, and then the rest in two heaps, so that no right one looks wrong."""
    if not (total := spread.total()):
        return h.p[_("Nobody answered.")]
    # Ties go by the words, since the order of arrival would tell who gave which.
    ranked = sorted(spread, key=lambda answer: (-spread[answer], task.word(answer)))
    bars = []
    for each in ranked[:MOST_BARS]:
        belief = fits[0].sentence() if len(fits := fitting(task, each)) == 1 else ""
        bars.append((task.typeset(task.word(each)), task.is_right(each), spread[each], belief))
    for right, name in ((True, _("Other right answers")), (False, _("Other wrong answers"))):
        if rest := sum(spread[x] for x in ranked[MOST_BARS:] if task.is_right(x) == right):
            bars.append((name, right, rest, ""))
    return h.ul(".cs-spread")[[_draw_bar(*each, total) for each in bars]]


def _draw_bar(name: str, right: bool, count: int, note: str, total: int) -> Node:
    sign = h.span(role="img", aria_label=mark_name("right" if right else "wrong"))
    return h.li[
        h.div[h.span[sign[SIGNS["right" if right else "wrong"]], " ", name], " ", h.b[count]],
        meter([count], total, [GREEN if right else GREY]),
        note and h.span(".cs-quiet")[note],
    ]
