"""The class's question as a pupil answers it."""

from collections.abc import Iterable
from dataclasses import replace

from htpy import Node, p

from cardwidgets.classroom.live.poll import QUESTION, Poll
from cardwidgets.classroom.live.question_board import QuestionBoard
from cardwidgets.drawing.cards import Look
from cardwidgets.drawing.controls import bar, link_button
from cardwidgets.exercises import Answer
from cardwidgets.exercises.picker import Picker
from cardwidgets.exercises.tutor import diagnosed
from cardwidgets.language import Message, _
from cardwidgets.panel.drafts import Draft
from cardwidgets.panel.host import START_PAGE, current_host
from cardwidgets.panel.panel import Panel
from cardwidgets.wording import sentences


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
            return p(".cs-quiet")[self.describe(), " ", _("It works in a room.")]
        if not self.poll.task:
            waiting = _("The teacher's next question will appear here.")
            return [p[waiting], bar(link_button(_("Course map"), START_PAGE))]
        return super().draw()

    def draw_footer(self) -> Node:
        return None

    def _look(self) -> Look:
        look = super()._look()
        return look if self.round.solved else replace(look, pressed=self.round.draft.cards)
